"""Drawing half-planes and examples in the square [−1, 1]²."""

import numpy as np
from numpy.typing import ArrayLike

from core.half_planes import HalfPlane, error_region
from core.numerics.arrays import Bools, Floats
from ui.charts.figures import Spec, area, axis, line, square
from ui.charts.palette import ERROR, LEARNER, TARGET, Colour
from ui.labs.boxes.canvas import labelled_dots
from ui.labs.labels import without_legend

_HALF_LENGTH = 1.5  # of a line, which then crosses the whole square
_MARK = 0.1  # the length of the mark on a line's positive side


def frame(traces: list[Spec]) -> Spec:
    side = axis(-1, 1, tickvals=[-1, -0.5, 0, 0.5, 1], fixedrange=True, mirror=True)
    return square(traces, side, side)


def run_frame(traces: list[Spec]) -> Spec:
    return without_legend(frame(traces), l=34, b=26, t=8)


def described(plane: HalfPlane) -> str:
    return "a half-plane" if any(plane.weights[1:]) else "a constant rule"


def paths(weights: ArrayLike) -> Floats:
    """[line, x or y, point]: each line, with a mark on its positive side. A constant has none."""
    w = np.reshape(weights, (-1, 3))
    length = np.hypot(w[:, 1], w[:, 2])[:, None]
    length[length == 0] = np.nan
    normal = w[:, 1:] / length
    middle, along = -w[:, :1] / length * normal, _HALF_LENGTH * normal[:, ::-1] * [1, -1]
    return np.stack([middle - along, middle + along, middle, middle + _MARK * normal], axis=-1)


def boundary(plane: HalfPlane, name: str = "Hypothesis", colour: Colour = LEARNER) -> Spec:
    x, y = paths(plane.weights)[0]
    return line(x, y, colour, name, width=2.5)


def target_line(target: HalfPlane) -> Spec:
    x, y = paths(target.weights)[0, :, :2]
    return line(x, y, TARGET, "Target", dash="dash", width=2.5)


def outlined(polygons: list[Floats]) -> tuple[Floats, Floats]:
    gap = np.full((1, 2), np.nan)
    x, y = np.concatenate([row for part in polygons for row in (part, part[:1], gap)] or [gap]).T
    return x, y


def error_area(target: HalfPlane, hypothesis: HalfPlane) -> Spec:
    return area(*outlined(error_region(target, hypothesis)), ERROR, "Error", opacity=0.35)


def example_dots(examples: Floats, labels: Bools) -> list[Spec]:
    return labelled_dots(examples[:, 0], examples[:, 1], labels)


def compared_lines(
    target: HalfPlane, hypothesis: HalfPlane, name: str = "Hypothesis"
) -> list[Spec]:
    return [error_area(target, hypothesis), target_line(target), boundary(hypothesis, name)]
