"""One run of the interval lab. The density stands above the line, so that mass is area.

Heights are in units of the density's peak; the examples and the intervals lie below 0.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from core import Box
from core.boxes import cut_out
from core.distributions import Distribution
from core.intervals import COLDEST, HOTTEST
from core.numerics.arrays import Bools, Floats
from ui.cache import cached
from ui.charts.animation import appearing, moving
from ui.charts.figures import Spec, area, axis, figure, line, no_axis, text
from ui.charts.palette import ERROR, LEARNER, MUTED, TARGET
from ui.charts.picture import Picture
from ui.instrument.study import Sweep
from ui.labs.boxes.canvas import Canvas, growing_boxes, in_numbers, labelled_dots
from ui.labs.boxes.scale import Scale
from ui.labs.intervals.settings import HIGH, LOW
from ui.labs.intervals.table_picture import all_rows, rows_inside
from ui.labs.labels import NOWHERE, Place, label, moving_label, within, without_legend
from ui.labs.one_run import ShownRun, replay_of, shown_run

EXAMPLE_ROW, HYPOTHESIS_ROW, TARGET_ROW = -0.14, -0.36, -0.52
TOP = 1.2


def one_run(sweep: Sweep, scales: tuple[Scale, ...]) -> Picture:
    replay, n, canvas = replay_of(sweep), sweep.sizes[-1], canvas_for(scales)
    experiment: Any = replay.experiment
    run, target, distribution = shown_run(replay, n), experiment.target, experiment.distribution
    boxes = growing_boxes(replay, run, target)
    # Fewer digits are cheaper to send, but a table's values may differ only in later ones.
    if scales:
        wrong = (cut_out(target, h) for h in run.hypotheses.values())
        paths: list[Any] = [canvas.region(distribution, each) for each in wrong]
        errors = {f: (x, np.round(y, 3)) for f, (x, y) in zip(boxes, paths, strict=True)}
    else:  # always two pieces, so that they can glide
        spans = [s for h in boxes.values() for s in (target.low + h.low, h.high + target.high)]
        xs, ys = (each.reshape(len(boxes), -1) for each in under(distribution, *spans))
        errors = {f: (x, y) for f, x, y in zip(boxes, xs.round(2), ys.round(3), strict=True)}
    examples = run.examples if scales else run.examples.round(2)
    negatives, positives = example_dots(examples, run.labels)
    ends = (scales[0].low, scales[0].high) if scales else (COLDEST, HOTTEST)
    traces = [
        *canvas.density(distribution),
        moving(area([], [], ERROR, "Error", opacity=0.9 if scales else 0.55), errors),
        canvas.target(target),
        moving(
            line([], [], LEARNER, "Hypothesis", width=4),
            {f: bar(h, HYPOTHESIS_ROW) for f, h in boxes.items()},
        ),
        appearing(negatives, run.frames[~run.labels], source=(None, 1)),
        appearing(positives, run.frames[run.labels], source=(None, 1)),
        *_labels(run, target, errors, ends),
    ]
    return run.picture(sweep, without_legend(canvas.frame(traces), r=12), canvas.described)


def _labels(run: ShownRun[Box], target: Box, errors: dict[int, Any], ends: Place) -> list[Spec]:
    def over(box: Box, row: float) -> Place:
        return within((box.low[0] + box.high[0]) / 2, *ends, 0.1), row + 0.06

    boxes = run.hypotheses.items()
    named = {f: NOWHERE if h.is_empty else over(h, HYPOTHESIS_ROW) for f, h in boxes}
    empty = {f: (sum(ends) / 2, HYPOTHESIS_ROW) if h.is_empty else NOWHERE for f, h in boxes}
    wrong = {f: _over_largest(path) if run.errors[f] else NOWHERE for f, path in errors.items()}
    return [
        label("target", TARGET, over(target, TARGET_ROW)),
        moving_label("hypothesis", LEARNER, named),
        moving_label("the hypothesis is empty", LEARNER, dict(list(empty.items())[:2])),
        moving_label("error", ERROR, wrong),
    ]


def _over_largest(path: tuple[Floats, Floats]) -> Place:
    """Just above the largest of a path's pieces, which are equally long and end with a gap."""
    length = int(np.isnan(path[0]).argmax()) + 1
    if length == 1:
        return NOWHERE
    x, y = (np.reshape(each, (-1, length))[:, :-1] for each in path)
    largest = (np.ptp(x, axis=1) * y.mean(axis=1)).argmax()
    return x[largest].mean(), y[largest, length // 2] + 0.055


def thermometer(traces: list[Spec]) -> Spec:
    x = axis(COLDEST - 7, HOTTEST + 4, "temperature, °C (● works, × does not)", fixedrange=True)
    return figure(traces, x, no_axis(-0.62, TOP))


def example_dots(examples: Floats, labels: Bools) -> list[Spec]:
    """Negatives, then positives, scattered a little so that neighbours stay apart."""
    x = examples[:, 0]
    y = EXAMPLE_ROW + 0.16 * (np.arange(len(x)) * 0.618 % 1 - 0.4)
    return labelled_dots(x, y.round(2), labels)


@cached
def density(distribution: Distribution) -> list[Spec]:
    x, y = under(distribution, (COLDEST, HOTTEST), points=101)
    words = "area under the curve = probability"
    return [
        area(x, y, MUTED, opacity=0.14),
        line(x[1:-2], y[1:-2], MUTED, width=1.5),
        text(COLDEST, TOP, words, MUTED, position="bottom right", size=12),
    ]


def under(
    distribution: Distribution, *spans: Sequence[float], points: int = 30
) -> tuple[Floats, Floats]:
    """The path around the mass over each span of temperatures."""
    if not spans:
        return np.array([np.nan]), np.array([np.nan])
    low, high = np.transpose(spans)
    x, zero = np.linspace(low, high, points, axis=1), np.zeros(len(spans))
    y, gap = distribution.density(x[..., None]) / _peak(distribution), zero + np.nan
    return np.c_[low, x, high, gap].ravel(), np.c_[zero, y, zero, gap].ravel()


@cached
def _peak(distribution: Distribution) -> float:
    return float(distribution.density(np.linspace(COLDEST, HOTTEST, 201)[:, None]).max())


def bar(box: Box, row: float) -> tuple[list[float], list[float]]:
    return [box.low[0], box.high[0]], [row, row]


def described(box: Box) -> str:
    return "empty" if box.is_empty else f"{box.low[0]:.1f} to {box.high[0]:.1f} °C"


def _region(distribution: Distribution, boxes: Sequence[Box]) -> tuple[Floats, Floats]:
    return under(distribution, *((box.low[0], box.high[0]) for box in boxes))


CANVAS = Canvas(
    frame=thermometer,
    density=density,
    examples=example_dots,
    region=_region,
    edge=bar,
    described=described,
    sides=(LOW, HIGH),
    digits=(0,),
    target_row=TARGET_ROW,
    hypothesis_row=HYPOTHESIS_ROW,
)


def canvas_for(scales: tuple[Scale, ...]) -> Canvas:
    if not scales:
        return CANVAS
    (scale,) = scales
    return replace(
        CANVAS,
        frame=lambda traces: figure(traces, scale.axis(), no_axis(-0.62, TOP)),
        density=partial(all_rows, scale, TOP),
        region=partial(rows_inside, scale),
        described=in_numbers,
        digits=(scale.digits,),
        scales=scales,
    )
