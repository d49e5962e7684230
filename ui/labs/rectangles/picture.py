"""One run of the rectangle lab: examples, target, tightest fit and the error between."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from core import Box
from core.distributions import Distribution
from core.numerics.arrays import Bools, Floats
from core.tables import Table
from ui.cache import cached
from ui.charts.animation import appearing, moving, ringed_while_new
from ui.charts.figures import Spec, area, axis, dots, figure, line, outline, square
from ui.charts.palette import ERROR, INK, LEARNER, MUTED
from ui.charts.picture import Picture
from ui.instrument.study import Sweep
from ui.labs.boxes.canvas import Canvas, growing_boxes, in_numbers, labelled_dots
from ui.labs.boxes.scale import Scale
from ui.labs.labels import without_legend
from ui.labs.one_run import replay_of, shown_run
from ui.labs.rectangles.labels import region_labels
from ui.labs.rectangles.settings import SIDES

_CELLS = 32  # along each side of a grey background
_MOST_ROWS_DRAWN = 500


def one_run(sweep: Sweep, scales: tuple[Scale, ...]) -> Picture:
    replay, n, canvas = replay_of(sweep), sweep.sizes[-1], canvas_for(scales)
    experiment: Any = replay.experiment
    run, target = shown_run(replay, n), experiment.target
    boxes = growing_boxes(replay, run, target)
    # A table's values may differ only in later digits.
    examples = run.examples if scales else run.examples.round(3)
    negatives, positives = example_dots(examples, run.labels)
    traces = [
        *canvas.density(experiment.distribution),
        moving(
            area([], [], ERROR, "Error", opacity=0.35),
            {f: between(target, h) for f, h in boxes.items()},
        ),
        canvas.target(target),
        moving(line([], [], LEARNER, "Hypothesis"), {f: edge(h) for f, h in boxes.items()}),
        appearing(negatives, run.frames[~run.labels]),
        appearing(positives, run.frames[run.labels]),
        ringed_while_new(dots([], [], INK, symbol="circle-open", size=16)),
        *region_labels(run, target, [(each.low, each.high) for each in scales] or [(0, 1)] * 2),
    ]
    drawn = without_legend(canvas.frame(traces)) if scales else _bare_square(traces)
    return run.picture(sweep, drawn, canvas.described)


def _bare_square(traces: list[Spec]) -> Spec:
    """The coordinates do not matter here, so the square takes the room of their ticks."""
    side = axis(-0.01, 1.01, ticks="", showticklabels=False, fixedrange=True, mirror=True)
    drawn = square(traces, side, side | {"constraintoward": "top"})
    return without_legend(drawn, l=2, r=2, b=2)


def unit_square(traces: list[Spec]) -> Spec:
    side = axis(-0.01, 1.01, tickvals=[0, 0.2, 0.4, 0.6, 0.8, 1], fixedrange=True, mirror=True)
    return square(traces, side, side)


def example_dots(examples: Floats, labels: Bools) -> list[Spec]:
    return labelled_dots(examples[:, 0], examples[:, 1], labels)


@cached
def density(distribution: Distribution) -> list[Spec]:
    """Darker where examples are likelier. A uniform density is left blank."""
    centres = (np.arange(_CELLS) + 0.5) / _CELLS
    heights = distribution.density(np.stack(np.meshgrid(centres, centres), axis=-1))
    return [_grey(heights, (0, 1), (0, 1))] if np.ptp(heights) else []


@cached
def _all_rows(scales: tuple[Scale, ...], table: Distribution) -> list[Spec]:
    """A dot for each row, or a grey background if there are too many."""
    assert isinstance(table, Table)
    if len(table.rows) <= _MOST_ROWS_DRAWN:
        x, y = table.rows.T
        return [dots(x, y, MUTED, "Rows", size=4, opacity=0.35)]
    across, up = ((scale.low, scale.high) for scale in scales)
    counts, _ = np.histogramdd(table.rows, _CELLS, [across, up])
    return [_grey(counts.T, across, up) | {"zsmooth": False}]


def _grey(heights: Floats, across: tuple[float, float], up: tuple[float, float]) -> Spec:
    dx, dy = ((high - low) / _CELLS for low, high in (across, up))
    return {
        "type": "heatmap",
        "z": np.round(99 * heights / heights.max()).astype(int).tolist(),
        "x0": across[0] + dx / 2,
        "dx": dx,
        "y0": up[0] + dy / 2,
        "dy": dy,
        "zsmooth": "fast",
        "colorscale": [[0, MUTED.css(0)], [1, MUTED.css(0.45)]],
        "showscale": False,
        "hoverinfo": "skip",
    }


def edge(box: Box) -> tuple[Floats, Floats]:
    """The path around a box; an empty box has none."""
    if box.is_empty:
        return np.array([np.nan]), np.array([np.nan])
    (left, bottom), (right, top) = box.low, box.high
    return np.array([left, right, right, left, left]), np.array([bottom, bottom, top, top, bottom])


def between(outer: Box, inner: Box) -> tuple[Floats, Floats]:
    """The path of a box with a hole: round the outside one way, and the inside the other."""
    (x, y), (hole_x, hole_y) = edge(outer), edge(inner)
    return np.concatenate([x, hole_x[::-1]]), np.concatenate([y, hole_y[::-1]])


def described(box: Box) -> str:
    if box.is_empty:
        return "empty"
    (left, bottom), (right, top) = box.low, box.high
    return f"[{left:.3f}, {right:.3f}] × [{bottom:.3f}, {top:.3f}]"


def _region(distribution: Distribution, boxes: Sequence[Box]) -> tuple[Floats, Floats]:
    corners = np.array([box.low + box.high for box in boxes] or [(np.nan,) * 4])
    left, bottom, right, top = corners.T
    return outline(left, right, bottom, top)


CANVAS = Canvas(
    frame=unit_square,
    density=density,
    examples=example_dots,
    region=_region,
    edge=lambda box, row: edge(box),
    described=described,
    sides=SIDES,
    digits=(2, 2),
)


def canvas_for(scales: tuple[Scale, ...]) -> Canvas:
    if not scales:
        return CANVAS
    across, up = scales
    return replace(
        CANVAS,
        frame=lambda traces: figure(traces, across.axis(), up.axis()),
        density=partial(_all_rows, scales),
        described=in_numbers,
        digits=(across.digits, up.digits),
        scales=scales,
    )
