"""Reads a formula as a student would, with no help from the code that wrote it."""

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
