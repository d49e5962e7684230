"""The lower part of Explore: a histogram of the runs' errors, and failures against ε."""

import numpy as np

from core.numerics.arrays import Floats, Ints
from core.runs import TIE, exceeds
from ui.charts.figures import area, axis, dots, figure, line, outline, pieces, round_up, text
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT
from ui.charts.picture import Gestures, Picture
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.scene.blocks import Block, Blocks, Columns, Row, Text
from ui.scene.controls import Button
from ui.scene.figures import Figure
from ui.settings.common import EPS, RUN, N
from ui.settings.values import Changes, Values
from ui.text.formats import decimal, percent_beside
from ui.views.against_eps import failure_against_eps

_BARS = 40


def errors_view(values: Values, study: Study) -> Blocks:
    def nearest(point: list[float]) -> Changes:
        return {RUN: int(np.abs(study.errors - point[0]).argmin()) + 1}

    words = (
        "## The errors of all the runs\n\n"
        f"Each run draws its own sample, so the {study.error_name} varies from run to run. The "
        "histogram counts the runs by that value, and the runs to the right of the line at ε are "
        "the failures. The second chart shows how the probability of failure depends on ε."
    )
    notes, pick = study_notes(study.sweep), Gestures(nearest, draws=True, shows="instrument")
    charts = [
        Figure("errors", lambda: _histogram(values, study), gestures=pick, notes=notes),
        Figure("against-eps", lambda: failure_against_eps(study), notes=notes),
    ]
    button = failing_run_button(values, study, shows="instrument")
    return [Text(words, in_question=True), Columns(charts), button]


def failing_run_button(values: Values, study: Study, *, shows: str = "") -> Block:
    """Each press picks the next run that fails. `shows` is the key of that run's picture."""
    failing = np.flatnonzero(exceeds(study.errors, study.eps)) + 1
    if len(failing):
        following = failing[np.searchsorted(failing, values[RUN], "right") % len(failing)]
        return Row([Button("Show a failing run", {RUN: int(following)}, shows=shows)])
    possible = study.failure_is_possible(study.eps, study.n)
    caution = " A failure is still possible at this setting." if possible else ""
    none = Text(f"None of the {study.run_count:,} runs failed.{caution}")
    return Row([Button("Show a failing run", {}), none])


def _bars(study: Study, reach: float) -> tuple[Floats, Ints]:
    """Their edges, and each run's bar."""
    errors, eps = study.errors, study.eps
    # ε is an edge and a bar includes its right edge, so no bar mixes failures with successes.
    width = eps / max(1, round(_BARS * eps / reach)) if eps > reach / 100 else reach / _BARS
    edges = np.union1d(np.arange(0, max(reach, errors.max()) + width, width).round(12), [eps])
    return edges, np.maximum(np.searchsorted(edges, errors - TIE) - 1, 0)


def _histogram(values: Values, study: Study) -> Picture:
    errors, eps = study.errors, study.eps
    failed = exceeds(errors, eps)
    at_rest = study.at(values.at_rest[EPS], study.delta, min(values.at_rest[N], study.max_n))
    reach = min(1, round_up(max(at_rest.errors.max(), at_rest.eps) * 1.05))
    top = round_up(np.bincount(_bars(at_rest, reach)[1]).max() * 1.15)
    edges, bars = _bars(study, reach)
    counts = np.bincount(bars, minlength=len(edges) - 1)

    traces = []
    for name, colour, runs in (("Succeeds", LEARNER, ~failed), ("Fails", ERROR, failed)):
        own = np.unique(bars[runs])
        inset = (edges[own + 1] - edges[own]) * 0.06
        x, y = outline(edges[own] + inset, edges[own + 1] - inset, 0, counts[own])
        traces.append(area(np.append(x, np.nan), np.append(y, np.nan), colour, name, opacity=0.75))
        ticks = np.unique(np.round(errors[runs] / reach * 300)) * reach / 300  # one a pixel or so
        traces.append(
            line(pieces(ticks, ticks), pieces(ticks * 0 - 0.1 * top, -0.03 * top), colour, width=1)
        )
    side = "left" if eps > 0.7 * reach else "right"
    traces += [
        dots(
            errors[study.run],
            -0.065 * top,
            INK,
            "The run shown above",
            symbol="triangle-up",
            size=11,
        ),
        line(eps, [-0.12 * top, top], LIMIT, dash="dot"),
        text(eps, top, f" ε = {decimal(eps)} ", LIMIT, position=f"bottom {side}"),
    ]
    x_axis = axis(-0.01 * reach, reach, study.error_name, percent=True)
    y_axis = axis(
        -0.12 * top,
        top,
        "number of runs",
        grid=True,
        tickvals=np.linspace(0, top, 3).round().tolist(),
    )
    median, largest = (percent_beside(error, eps) for error in (np.median(errors), errors.max()))
    words = f"The median is {median} and the largest is {largest}."
    return Picture(
        f"The {study.error_name} of every run, at N = {study.n:,}",
        figure(traces, x_axis, y_axis),
        f"{words} {failed.sum():,} of {len(errors):,} runs are above ε.",
        f"{words} Click the chart to show the nearest run above.",
    )
