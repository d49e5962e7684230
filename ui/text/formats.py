"""Writing numbers and users' text for the screen."""

import html
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

import numpy as np

from core.runs import TIE, exceeds

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_PLACES = 11  # of a percentage: enough to show any difference above `TIE`


def decimal(value: float) -> str:
    """Every digit of a setting, and no more."""
    short = repr(float(value)).removesuffix(".0")
    return np.format_float_positional(value) if 1e-6 <= abs(value) < 1e-4 else short


def raised(exponent: int) -> str:
    return str(exponent).translate(_SUPERSCRIPT)


def without_noise(value: float) -> float:
    """Processors differ in a result's last digits, which must not decide how a half is rounded."""
    return float(f"{value:.12g}")


def scientific(value: float, places: int = 1) -> str:
    mantissa, exponent = f"{without_noise(value):.{places}e}".split("e")
    return f"{mantissa}×10{raised(int(exponent))}"


def percent(share: float) -> str:
    """A computed share, never rounded to a 0% or a 100% that it is not.

    A formula's value of 10 or more is written as a plain number.
    """
    return "over 10³⁰⁰" if share > 1e300 else _rounded(float(share), 0)[0]


@lru_cache(maxsize=4096)  # a title writes one error beside every stop of ε
def _rounded(share: float, least_places: int) -> tuple[str, float]:
    """The share as it is written, and the value that a reader takes from that."""
    share = without_noise(share)
    if share in (0, 1):
        return f"{share:z.0%}", share
    if share >= 9.995:
        return scientific(share) if share >= 999.5 else f"{share:.3g}", share
    if share < 1e-5:
        places = max(least_places, 1)
        return scientific(share, places), float(f"{share:.{places}e}")
    places = 0 if share >= 1.1 else 1 if share >= 0.1 else 2 if share >= 0.001 else 4
    places = max(places, least_places, 2 if 0.9995 <= share <= 1.0005 else 0)
    while (read := float((words := f"{share:.{places}%}")[:-1])) == 100:
        places += 1
    return words, read / 100


def side(value: float, other: float) -> int:
    """1 if the value is above the other, −1 if it is below, and 0 if only rounding parts them."""
    tie = min(TIE, 1e-9 * max(abs(value), abs(other)))
    return int(value > other + tie) - int(value < other - tie)


def _order(*values: float) -> list[int]:
    return [side(a, b) for a, b in combinations(values, 2)]


def compared(*shares: float, claim: Callable[..., object] = _order) -> list[str]:
    """Shares with enough digits that a reader who checks the claim gets the true answer.

    The claim is a function of the shares. By default it is their order.
    """
    truth = claim(*shares)
    for places in range(_MOST_PLACES + 1):
        words, read = zip(*(_rounded(float(share), places) for share in shares), strict=True)
        if claim(*read) == truth:
            break
    return list(words)


def percent_beside(share: float, limit: float) -> str:
    """A share that is compared with a number written in full, such as ε or δ."""
    if not limit / 2 < share < 2 * limit:  # the usual case, which must be quick
        return percent(share)
    return compared(share, claim=lambda read: side(read, limit))[0]


def percents_with_gap(first: float, second: float, limit: float) -> list[str]:
    """Two shares whose difference is compared with a number written in full."""
    return compared(first, second, claim=lambda a, b: side(abs(a - b), limit) > 0)


def number_beside(value: float, *limits: float, places: int) -> str:
    """As `percent_beside`, for a number that is not a share."""
    while any(side(round(value, places), limit) != side(value, limit) for limit in limits):
        places += 1
    return f"{value:.{places}f}"


def chance(probability: float, possible: bool = True) -> str:
    """A probability that may have underflowed: 0% is kept for what cannot happen.

    Near 0 and 1 it is a phrase, so it cannot follow "at most", "about" or "=".
    """
    if possible and probability < 1e-300:
        return "below 10⁻³⁰⁰"
    almost_certain = without_noise(probability) >= 0.9995 and probability < 1 - 1e-15
    return "over 99.9%" if almost_certain else percent(probability)


def at_most(limit: float, possible: bool = True) -> str:
    """An upper limit on a probability, to follow "is"."""
    if possible and limit < 1e-300:
        return chance(limit)
    return f"at most {'100%' if limit > 0.999 else percent(limit)}"


def bound_value(bound: float) -> str:
    """What a bound allows. No probability is above 100%, so such a bound is vacuous."""
    return "above 100%" if bound > 1 else chance(bound)


def setting_percent(share: float) -> str:
    """A share that the user chose, such as ε or 1 − δ, in full."""
    return f"{100 * share:.10g}%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(text: str) -> str:
    """Users' text inside Markdown. A code span shows it as it is, and only ` can end one."""
    text = re.sub(r"\s+", " ", text.replace("`", "ˋ")).strip()
    return f"`{text[:40]}{'…' * (len(text) > 40)}`" if text else "an empty value"


def in_chart(text: str, longest: int = 40) -> str:
    """Users' text inside a Plotly figure, which would read tags and entities in it."""
    return html.escape(text[:longest] + "…" * (len(text) > longest), quote=False)


def is_vacuous(bound: float) -> bool:
    """A bound of exactly 100% is vacuous too, on whichever side rounding has left it."""
    return not exceeds(1, bound)


def bounds_compared(*bounds: float) -> list[str]:
    """As `bound_value`, but bounds that would read the same get the digits that part them."""
    usual = [bound_value(bound) for bound in bounds]
    alike = {i: b for i, b in enumerate(bounds) if usual.count(usual[i]) > 1 and 1e-300 <= b <= 1}
    apart = dict(zip(alike, compared(*alike.values()), strict=True)) if alike else {}
    return [apart.get(i, words) for i, words in enumerate(usual)]


def bound_in_words(bound: float) -> str:
    if not is_vacuous(bound):
        return bound_value(bound)
    return f"{bound_value(bound if exceeds(bound, 1) else 1)} (vacuous: it says nothing)"
