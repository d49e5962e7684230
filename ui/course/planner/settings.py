"""The planner's settings, which reach far beyond the labs' sliders."""

from dataclasses import dataclass
from typing import NamedTuple

from core.holdout import LEAST_MARGIN, MOST_EXAMPLES, MOST_MODELS
from ui.course.planner.arithmetic import MOST_DIGITS, evaluate, is_arithmetic, tidy
from ui.settings import common
from ui.settings.kinds import Choice, Number, Setting, Several
from ui.text.glossary import GLOSSARY
from ui.text.numerals import UnreadableError, read_number

SMALLEST, LARGEST = 1e-9, 1e9  # in the data's units


class Count(NamedTuple):
    """A whole number, and how it was spelled: nobody wants to read the digits of 3^100."""

    value: int
    spelling: str


@dataclass(frozen=True, eq=False)
class HugeCount(Setting[Count]):
    @property
    def allowed(self) -> str:
        return f"a whole number from 1 to 10^{MOST_DIGITS}, such as 1,000, 1e30, 3^100 + 1 or 10!"

    def read(self, text: str) -> Count:
        if len(text) > 60:
            raise UnreadableError("is longer than 60 characters")
        if "%" in text:
            raise UnreadableError("is a percentage, and this is not a share")
        if is_arithmetic(spelling := tidy(text)):
            if (value := evaluate(spelling)) < 1:
                raise UnreadableError("is out of range")
            return Count(value, spelling)
        value = int(read_number(text, low=1, whole=True))
        return Count(value, str(value) if value < 10**15 else f"{value:.15g}".replace("+", ""))

    def write(self, value: Count) -> str:
        return value.spelling


TOPIC = common.topic_choice(
    mean="A mean",
    intervals="Intervals",
    rectangles="Rectangles",
    conjunctions="Conjunctions",
    finite="Finite class",
    uniform="Uniform convergence",
    vc="VC dimension",
    test="Test a classifier",
)
SOLVE = Choice("solve", "Solve for", "n", {"n": "N", "eps": "ε", "delta": "δ"})
EPS = common.EPS.but(default=0.01, low=SMALLEST, high=LARGEST)
DELTA = common.DELTA.but(
    default=0.01, low=1e-100, high=0.99, stops=(1e-12, 1e-9, 1e-6, *common.DELTA.stops)
)
N = common.N.but(default=10_000, high=10**15, stops=(*common.N.stops, 10**7, 10**9, 10**12))
LOW = Number("low", "a · the least value", 0.0, -LARGEST, LARGEST)
HIGH = Number("high", "b · the greatest value", 1.0, -LARGEST, LARGEST)
_SPREAD = Number("sigma", "σ · the standard deviation", 0.5, SMALLEST, LARGEST)
# Left empty, σ follows the range.
SIGMA = Several[float]("sigma", _SPREAD.label, (), _SPREAD, {1}, "one value", aliases=("σ", "sd"))
VARIABLES = Number("variables", "n · the number of variables", 10, 1, 10_000)
HYPOTHESES = HugeCount(
    "hypotheses",
    "|H| · the number of hypotheses",
    Count(3**100, "3^100"),
    aliases=("h", "|h|"),
    help=GLOSSARY["class"],
)
DIMENSION = Number(
    "d",
    "d · the VC dimension",
    4,
    1,
    10_000,
    aliases=("vc", "dimension"),
    help=GLOSSARY["VC dimension"],
)
ERRORS = Number(
    "errors",
    "k · the number of errors",
    38,
    0,
    MOST_EXAMPLES,
    (*range(50), *common.N.stops),
    aliases=("k",),
)
MODELS = Number(
    "models", "M · the models compared", 1, 1, MOST_MODELS, help=GLOSSARY["union bound"]
)
SIDES = Choice("sides", "Limits", "1", {"1": "One-sided", "2": "Two-sided"})
MARGIN = Number(
    "margin", "The margin that you want", 0.02, LEAST_MARGIN, 0.5, unit="%", help=GLOSSARY["margin"]
)

SETTINGS = (
    *(TOPIC, SOLVE, EPS, DELTA, N, LOW, HIGH, SIGMA, VARIABLES, HYPOTHESES, DIMENSION),
    *(ERRORS, MODELS, SIDES, MARGIN),
)
