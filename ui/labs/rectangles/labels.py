"""Where the words "target", "hypothesis" and "error" stand among two rectangles."""

from collections.abc import Sequence

import numpy as np

from core import Box
from ui.charts.animation import moving
from ui.charts.figures import Spec, line
from ui.charts.palette import ERROR, LEARNER, TARGET
from ui.labs.labels import NOWHERE, Place, label, moving_label, within
from ui.labs.one_run import ShownRun

# All lengths are shares of an axis.
_LINE = 0.05  # the height of a word
_WORD = 0.12  # the width of "target" or "error"; "hypothesis" is twice as wide

Sides = tuple[float, float, float, float]  # left, bottom, right, top


def region_labels(run: ShownRun[Box], target: Box, axes: Sequence[Place]) -> list[Spec]:
    (x0, x1), (y0, y1) = axes
    dx, dy = x1 - x0, y1 - y0

    def sides(box: Box) -> Sides:
        (left, bottom), (right, top) = box.low, box.high
        return (left - x0) / dx, (bottom - y0) / dy, (right - x0) / dx, (top - y0) / dy

    def at(place: Place) -> Place:
        return x0 + round(place[0], 3) * dx, y0 + round(place[1], 3) * dy

    outer = sides(target)
    inner = {frame: None if h.is_empty else sides(h) for frame, h in run.hypotheses.items()}
    errors = {f: _error(outer, h) if run.errors[f] else (NOWHERE,) * 2 for f, h in inner.items()}
    pointers = {f: np.transpose([*map(at, _pointer(*places))]) for f, places in errors.items()}
    named = {f: at(_hypothesis(h)) if h else NOWHERE for f, h in inner.items()}
    empty = at((within((outer[0] + outer[2]) / 2, 0, 1, 0.25), _middle(outer) + _LINE / 2))
    return [
        moving(line([], [], ERROR, width=1.5), {f: (x, y) for f, (x, y) in pointers.items()}),
        label("target", TARGET, at(_target(outer)), "middle right"),
        moving_label("hypothesis", LEARNER, named, "middle right"),
        moving_label(
            "the hypothesis is empty",
            LEARNER,
            {frame: NOWHERE if h else empty for frame, h in list(inner.items())[:2]},
        ),
        moving_label("error", ERROR, {frame: at(word) for frame, (word, _) in errors.items()}),
    ]


def _middle(box: Sides) -> float:
    return within((box[1] + box[3]) / 2, 0, 1, 2 * _LINE)


def _target(target: Sides) -> Place:
    """Above the top left corner, clear of its handle; or just inside if there is no room."""
    left, _, _, top = target
    return min(left + 0.025, 1 - _WORD), top + (0.6 if top < 1 - _LINE else -0.6) * _LINE


def _hypothesis(hypothesis: Sides) -> Place:
    left, bottom, _, _ = hypothesis
    return min(left + 0.02, 1 - 2 * _WORD), min(bottom + 0.7 * _LINE, 1 - 2 * _LINE)


def _error(target: Sides, hypothesis: Sides | None) -> tuple[Place, Place]:
    """The word, and the point in the error region that it names."""
    left, bottom, right, top = target
    x = within((left + right) / 2, 0, 1, _WORD / 2)
    if hypothesis is None:
        return ((x, _middle(target) - _LINE / 2),) * 2
    below, above = (bottom + hypothesis[1]) / 2, (top + hypothesis[3]) / 2
    if hypothesis[1] - bottom >= _LINE:
        return ((x, below),) * 2
    if top - hypothesis[3] >= _LINE and min(above - hypothesis[1], 1 - above) >= 2 * _LINE:
        return ((x, above),) * 2
    if bottom >= 1.5 * _LINE:
        return (x, bottom - 1.1 * _LINE), (x, below)
    x = within(right - _WORD / 2, 0, 1, _WORD / 2)
    return (x, hypothesis[1] + 2 * _LINE), (x, below)


def _pointer(word: Place, point: Place) -> tuple[Place, Place]:
    """From the edge of the word, if the word is not on the point."""
    if word == point:
        return NOWHERE, NOWHERE
    return (word[0], word[1] + float(np.sign(point[1] - word[1])) * 0.4 * _LINE), point
