"""The parts of a formula in plain text."""

import math

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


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
