"""The capacity page's settings."""

import re
from dataclasses import dataclass

from core.course.capacity.growth import CLASSES, HypothesisClass, interval_unions
from core.course.capacity.lower_bound import SMALLEST_D
from core.course.capacity.shapes import Point
from ui.course.bits import Bits
from ui.course.capacity.lists import with_semicolons
from ui.settings.common import DELTA, EPS, RUN, RUNS, SEED, SHOW_BOUND, SHOW_EXACT, N, topic_choice
from ui.settings.kinds import Choice, Number, Setting, Several, TypedText, steps
from ui.settings.values import Values
from ui.text.numerals import UnreadableError, read_number

SIDE, MOST_POINTS = 10, 8  # of the board; 8 is one more than triangles can shatter


@dataclass(frozen=True, eq=False)
class _Place(Setting[Point]):
    @property
    def allowed(self) -> str:
        return f"x,y or x alone, in whole numbers from 0 to {SIDE}"

    def read(self, text: str) -> Point:
        parts = re.findall(r"[^\s,()]+", text)
        if len(parts) not in (1, 2):
            raise UnreadableError("needs a semicolon between one point and the next")
        x, *y = (int(read_number(part, low=0, high=SIDE, whole=True)) for part in parts)
        return x, y[0] if y else SIDE // 2

    def write(self, value: Point) -> str:
        return f"{value[0]},{value[1]}"


@dataclass(frozen=True, eq=False)
class _PointNumbers(Several[int]):
    def read(self, text: str) -> tuple[int, ...]:
        try:
            return super().read(text)
        except UnreadableError:
            return super().read(with_semicolons(text))


@dataclass(frozen=True, eq=False)
class _AlongALine(Several[Point]):
    def show(self, value: tuple[Point, ...]) -> str:
        return "; ".join(str(x) for x, _ in value)


PLANE_PRESETS: dict[str, tuple[Point, ...]] = {
    "Triangle": ((2, 2), (5, 8), (8, 3)),
    "In a line": ((2, 2), (5, 5), (8, 8)),
    "Diamond": ((1, 4), (4, 9), (6, 1), (9, 6)),
    "One inside": ((1, 2), (4, 9), (5, 4), (9, 1)),
    "5 points": ((1, 5), (3, 1), (5, 9), (7, 2), (9, 6)),
    "6 points": ((0, 5), (2, 9), (3, 1), (7, 10), (8, 2), (10, 6)),
    "7 points": ((5, 8), (7, 7), (8, 4), (6, 2), (4, 2), (2, 4), (3, 7)),
    "8 points": ((4, 8), (6, 8), (8, 6), (8, 4), (6, 2), (4, 2), (2, 4), (2, 6)),
}
LINE_PRESETS: dict[str, tuple[Point, ...]] = {
    "1 point": ((5, 5),),
    "2 points": ((3, 3), (7, 7)),
    "3 points": PLANE_PRESETS["Triangle"],
    "4 points": PLANE_PRESETS["Diamond"],
    "5 points": PLANE_PRESETS["5 points"],
    "6 points": PLANE_PRESETS["6 points"],
    "7 points": tuple((x, 5) for x in range(2, 9)),
    "8 points": tuple((x, 5) for x in range(1, 9)),
    "Same place": ((5, 3), (5, 7)),
}

TOPIC = topic_choice(
    shatter="Shattering",
    growth="Growth function",
    lower="Lower bound",
    rademacher="Rademacher complexity",
    anything="Fitting any labels",
    time="Running time",
)
_NAMES = {key: family.name.capitalize() for key, family in CLASSES.items()}
_ON_A_LINE = {key: _NAMES[key] for key in ("rays", "intervals", "two_intervals")}
UNIONS = "k_intervals"
CLASS = Choice("class", "Class", "half_planes", _ON_A_LINE | {UNIONS: "k intervals"} | _NAMES)
K = Number("k", "k · the most intervals in a hypothesis", 3, 1, 10, steps(1, (1, 10)))
POINTS = Several[Point](
    "points",
    "Points, as x,y; x,y; …",
    PLANE_PRESETS["Diamond"],
    _Place("point", "Point", (0, 0)),
    range(MOST_POINTS + 1),
    f"up to {MOST_POINTS} points with semicolons between them",
)
POINTS_ON_A_LINE = _AlongALine(
    POINTS.name, "Points, as x; x; …", POINTS.default, POINTS.each, POINTS.counts, POINTS.how_many
)
LABELS = Bits(
    "labels", "Labels of A, B, … (1 is inside)", (), range(MOST_POINTS + 1), f"up to {MOST_POINTS}"
)
ASKED = TypedText("asked", "The class whose VC dimension is shown", "", private=True)

N_POINTS = N.but(default=10, label="N · the number of points")

DIMENSION = Number("d", "d · the VC dimension", 7, SMALLEST_D, 100, steps(1, (1, 20), (5, 100)))

FITTER = Choice("fitter", "Class", "intervals", _ON_A_LINE)
N_SIGNS = N_POINTS.but(name="n_signs", default=60, high=1000)

N_LABELS = N_POINTS.but(name="n_labels", default=8, high=24, stops=steps(1, (1, 24)))
FLIPS = _PointNumbers(
    "flips",
    "Points to relabel, such as 1; 4",
    (),
    N_LABELS,
    range(N_LABELS.high + 1),
    "point numbers with semicolons between them",
)

VARIABLES = Number("variables", "n · the number of variables", 10, 1, 100, steps(1, (1, 100)))

SETTINGS = (
    *(TOPIC, CLASS, K, POINTS, LABELS, ASKED, N_POINTS, DIMENSION),
    *(FITTER, N_SIGNS, N_LABELS, FLIPS, VARIABLES),
    *(EPS, DELTA, RUNS, SEED, SHOW_EXACT, SHOW_BOUND, RUN),
)


def chosen_class(values: Values) -> HypothesisClass:
    return interval_unions(values[K]) if values[CLASS] == UNIONS else CLASSES[values[CLASS]]


def class_sliders(values: Values) -> list[Number[int]]:
    return [K] if values[CLASS] == UNIONS else []
