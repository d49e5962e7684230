"""The planner's settings, which reach far beyond the labs' sliders."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from ui import settings
from ui.numerals import UnreadableError, read_number
from ui.settings import Choice, Number, Setting, topic_choice

SMALLEST, LARGEST = 1e-9, 1e9  # in the data's units
_DIGITS = 10_000
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_POWER = re.compile(r"(?:([\d.,]+)[x×*·])?([\d,]+)\^[({]?([\d,]+)[)}]?(?:\+([\d,]+))?")


class Count(NamedTuple):
    """A whole number, and how it was spelled: nobody wants to read the digits of 3^100."""

    value: int
    spelling: str


@dataclass(frozen=True, eq=False)
class HugeCount(Setting[Count]):
    @property
    def allowed(self) -> str:
        return f"a whole number from 1 to 10^{_DIGITS}, such as 1,000, 1e30 or 3^100 + 1"

    def read(self, text: str) -> Count:
        if len(text) > 60:
            raise UnreadableError("is longer than 60 characters")
        if "%" in text:
            raise UnreadableError("is a percentage, and this is not a share")
        if power := _POWER.fullmatch(spelling := _with_carets(text)):
            return Count(_evaluate(*power.groups()), spelling)
        value = _whole(text, low=1)
        return Count(value, str(value) if value < 10**15 else f"{value:.15g}".replace("+", ""))

    def write(self, value: Count) -> str:
        return value.spelling


def _with_carets(text: str) -> str:
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda m: "^" + m[0].translate(_RAISED), text.strip().lower())
    text = re.sub(r"(?<=\d)e\+?(?=\d{3})", "*10^", text.replace("**", "^"))  # too large for a float
    text = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", text)
    # A link turns + into a space.
    return re.sub(r"(?<=\d) +(?=\d)", "+", text).replace(" ", "")


def _evaluate(times: str | None, base: str, exponent: str, plus: str | None) -> int:
    top, bottom = read_number(times or "1", low=1).as_integer_ratio()
    root, power = _whole(base, low=1), _whole(exponent)
    if power * math.log10(root) + math.log10(top / bottom) > _DIGITS:
        raise UnreadableError("is out of range")
    whole: int = (2 * top * root**power + bottom) // (2 * bottom)
    return whole + _whole(plus or "0")


def _whole(text: str, low: int = 0) -> int:
    return int(read_number(text, low=low, whole=True))


TOPIC = topic_choice(
    mean="A mean",
    intervals="Intervals",
    rectangles="Rectangles",
    conjunctions="Conjunctions",
    finite="Finite class",
    uniform="Nets and samples",
    vc="VC class",
)
SOLVE = Choice("solve", "Solve for", "n", {"n": "N", "eps": "ε", "delta": "δ"})
EPS = settings.EPS.but(default=0.01, low=SMALLEST, high=LARGEST)
DELTA = settings.DELTA.but(
    default=0.01, low=1e-100, high=0.99, stops=(1e-12, 1e-9, 1e-6, *settings.DELTA.stops)
)
N = settings.N.but(default=10_000, high=10**15, stops=(*settings.N.stops, 10**7, 10**9, 10**12))
LOW = Number("low", "Least value, a", 0.0, -LARGEST, LARGEST)
HIGH = Number("high", "Greatest value, b", 1.0, -LARGEST, LARGEST)
SIGMA = Number("sigma", "Spread, σ", 0.5, SMALLEST, LARGEST, aliases=("σ", "sd"))
VARIABLES = Number("variables", "Variables, n", 10, 1, 10_000)
HYPOTHESES = HugeCount(
    "hypotheses", "Hypotheses, |H|", Count(3**100, "3^100"), aliases=("h", "|h|", "m")
)
DIMENSION = Number("d", "VC dimension, d", 4, 1, 10_000, aliases=("vc", "dimension"))

SETTINGS = (TOPIC, SOLVE, EPS, DELTA, N, LOW, HIGH, SIGMA, VARIABLES, HYPOTHESES, DIMENSION)
