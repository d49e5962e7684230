"""Reads a formula as a student would, with no help from the code that wrote it."""

import math
import re
from decimal import Decimal
from math import comb

_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def evaluated(text, d=None):
    """A Decimal, which holds what a float cannot. Φ is Sauer's bound for VC dimension d."""
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"^({power[0].translate(_LOWERED)})", text)
    for sign, python in {",": "", "·": "*", "×": "*", "−": "-", "^": "**"}.items():
        text = text.replace(sign, python)
    names = {
        "D": Decimal,
        "exp": Decimal.exp,
        "Φ": lambda m: sum(comb(int(m), i) for i in range(d + 1)),
    }
    return eval(re.sub(r"[\d.]+", r"D('\g<0>')", text), names)


def evaluated_latex(latex):
    """The little LaTeX that a line of working uses, as arithmetic."""
    for pattern, python in (
        (r"\\left\\lceil (.*) \\right\\rceil", r"ceil(\1)"),
        (r"\\left\((.*)\\right\)_\+", r"max(\1, 0)"),
        (r"\\\\ &\\quad|\{,\}|\\,", ""),
        (r"\\cdot|\{\\times\}", "*"),
        (r"\\Phi_\{(\d+)\}\((\d+\(.*?\)|.*?)\)", r"(phi(\1, \2))"),
        (r"\^\{([^{}]*)\}", r"**(\1)"),
        (r"\\t?binom\{(.*?)\}\{(.*?)\}", r"comb(\1, \2)"),
        (r"\\frac\{(.*?)\}\{(.*?)\}", r"((\1) / (\2))"),
        (r"\\ln", "log"),
        (r"\\sqrt", "sqrt"),
        (r"\^", "**"),
        (r"\{", "("),
        (r"\}", ")"),
        (r"(?<=[\d)]) *(?=[(a-z])|(?<=\))(?=\d)", "*"),
    ):
        latex = re.sub(pattern, python, latex)
    return eval(latex, vars(math) | {"phi": lambda d, m: sum(comb(m, i) for i in range(d + 1))})
