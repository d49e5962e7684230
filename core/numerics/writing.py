"""Formulas with numbers in them: as LaTeX, and as plain text where nothing typesets LaTeX."""

import math
from collections.abc import Mapping
from decimal import Decimal

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def with_numbers(formula: str, values: Mapping[str, float | str]) -> str:
    """A LaTeX formula with values in place of symbols, in brackets unless they stand alone.

    A symbol must not occur inside another. So "d", which \\delta holds, counts only as a subscript.
    """
    for symbol, value in values.items():
        number = value if isinstance(value, str) else latex_number(value)
        formula = formula.replace(f"_{symbol}", f"_{{{number}}}")
        if symbol != "d":
            formula = formula.replace(f"{{{symbol}}}", f"{{{number}}}")
            formula = formula.replace(f"({symbol})", symbol).replace(symbol, f"({number})")
    return formula


def latex_number(value: float) -> str:
    """A count may be too large for a float."""
    if 1e-4 <= value < 1e7:
        return f"{value:,.7g}".replace(",", "{,}")
    lead, power = f"{Decimal(value):.4e}".split("e")
    times = "" if float(lead) == 1 else rf"{float(lead):g}{{\times}}"
    return f"{times}10^{{{int(power)}}}"


def written_from_log(log: float, digits: int) -> str:
    """The number with this natural logarithm, even if it is too large or too small for a float."""
    if log == -math.inf:
        return "0"
    if math.log(1e-4) <= log < math.log(1e7):
        return f"{float(f'{math.exp(log):.{digits}g}'):,.12g}"
    exponent, fraction = divmod(log / math.log(10), 1)
    mantissa, carry = f"{10**fraction:.{min(digits, 4) - 1}e}".split("e")
    return f"{float(mantissa):g}×10{str(int(exponent) + int(carry)).translate(_RAISED)}"


def written_exponent(eps: str, power: int, n: str, scale: float) -> str:
    """εᵖN / scale."""
    product = f"{eps}{'²' * (power == 2)}·{n}"
    if scale == 1:
        return product
    return f"{product}/{scale:.6g}" if scale > 1 else f"{1 / scale:.6g}·{product}"
