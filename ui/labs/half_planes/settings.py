"""The half-plane lab's own settings."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from core.half_planes import HalfPlane, HalfPlanes
from ui.charts.palette import TARGET as TARGET_COLOUR
from ui.charts.picture import Gestures
from ui.settings import common
from ui.settings.kinds import Choice, Number, Setting, Several, steps
from ui.settings.values import Changes, Values

# The perceptron starts again at every stop of N, in every run.
N = common.N.but(default=20, high=200)
RUNS = common.RUNS.but(default=1000, high=2000)

LEARNER = Choice(
    "learner", "Learner", "perceptron", {"perceptron": "Perceptron", "margin": "Widest margin"}
)
TARGET = Choice("target", "Target", "fixed", {"fixed": "Fixed line", "random": "Random lines"})
_STOPS = steps(-1.0, (0.05, 1.0))
AX = Number("ax", "Target's point A, across", -0.8, -1.0, 1.0, _STOPS)
AY = Number("ay", "Target's point A, up", -0.4, -1.0, 1.0, _STOPS)
BX = Number("bx", "Target's point B, across", 0.8, -1.0, 1.0, _STOPS)
BY = Number("by", "Target's point B, up", 0.6, -1.0, 1.0, _STOPS)
POINTS = (AX, AY, BX, BY)
SETUP: tuple[Setting[Any], ...] = (LEARNER, TARGET, *POINTS)

GUESS = Several[float](
    "guess", "Two points of your line", (), AX, {4}, "across;up;across;up for two points"
)
EXPERIMENT = common.experiment_choice(noise="Wrong labels")
NOISE = common.NOISE.but(default=0.15)  # so that few samples of the first size have a line
OF_VIEWS = (GUESS, EXPERIMENT, NOISE)

_SAME_POINT = "A line needs two different points, so the {} was not changed."


def has_effect(values: Values, setting: Setting[Any]) -> bool:
    return setting not in POINTS or values[TARGET] == "fixed"


def experiment_of(values: Values) -> HalfPlanes:
    ends = [values[each] for each in POINTS]
    target = HalfPlane.through(ends[:2], ends[2:]) if values[TARGET] == "fixed" else None
    return HalfPlanes(target, values[LEARNER])


def with_real_lines(values: Values, before: Values | None) -> Values:
    """Two equal points give way to the values before the edit, or to the defaults."""
    if (values[AX], values[AY]) == (values[BX], values[BY]):
        earlier: Changes = {each: before[each] if before else each.default for each in POINTS}
        values = values.but(earlier).warning(_SAME_POINT.format("target"))
    if (guess := values[GUESS]) and guess[:2] == guess[2:]:
        values = values.but({GUESS: before[GUESS] if before else ()})
        values = values.warning(_SAME_POINT.format("guess"))
    return values


def as_sides(ends: Sequence[float]) -> tuple[float, ...]:
    """Gestures list both x before both y. The same swap turns them back."""
    return ends[0], ends[2], ends[1], ends[3]


def dragged(sides: Sequence[float], before: Sequence[float]) -> tuple[float, ...]:
    """The two points after a gesture. One that has not moved keeps every digit."""
    pairs = zip(as_sides(sides), before, strict=True)
    return tuple(x if x == old else float(np.clip(x, -1, 1).round(2)) + 0.0 for x, old in pairs)


def target_gestures(values: Values) -> Gestures | None:
    def move(sides: list[float]) -> Changes:
        return dict(zip(POINTS, dragged(sides, ends), strict=True))

    if values[TARGET] == "random":
        return None
    ends = [values[each] for each in POINTS]
    return Gestures(move, as_sides(ends), line=True, colour=TARGET_COLOUR)
