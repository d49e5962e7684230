"""The lower part of Explore: a histogram of the runs' errors, and failures against ε."""

import numpy as np

from core.runs import TIE, exceeds
from ui.charts.figures import area, axis, dots, figure, line, outline, pieces, round_up, text
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT
from ui.charts.picture import Gestures, Picture
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.settings.common import RUN
from ui.settings.values import Values
from ui.text.formats import decimal, percent_beside
from ui.views.against_eps import failure_against_eps

_BARS = 40


def errors_view(values: Values, study: Study) -> None:
    def show_nearest(point: list[float]) -> None:
        values.update({RUN: int(np.abs(study.moved(values).errors - point[0]).argmin()) + 1})
        scroll_to(values, "instrument")

    prose(
        values,
        "## The errors of all the runs\n\n"
        f"Each run draws its own sample, so the {study.error_name} varies from run to run. The "
        "histogram counts the runs by that value, and the runs to the right of the line at ε are "
        "the failures. The second chart shows how the probability of failure depends on ε.",
    )
    notes, pick = study_notes(study.sweep), Gestures(show_nearest, draws=True)
    with side_by_side("errors"):
        chart(values, "errors", _histogram(values, study), gestures=pick, notes=notes)
        chart(values, "against-eps", failure_against_eps(study), notes=notes)
    failing_run_button(values, study, picture_key="instrument")


def failing_run_button(values: Values, study: Study, *, picture_key: str = "") -> None:
    """Each press shows the next run that fails, and scrolls to its picture if that is far away."""

    def show_next() -> None:
        now = study.moved(values)
        if len(failing := np.flatnonzero(exceeds(now.errors, now.eps))):
            following = failing[np.searchsorted(failing, values[RUN]) % len(failing)]
            values.update({RUN: int(following) + 1})
            if picture_key:
                scroll_to(values, picture_key)

    st.button("Show a failing run", on_click=values.after_moves(show_next))
    if not study.tally.failures:
        possible = study.failure_is_possible(study.eps, study.n)
        caution = " A failure is still possible at this setting." if possible else ""
        st.markdown(f"None of the {study.run_count:,} runs failed.{caution}")


def _histogram(values: Values, study: Study) -> Picture:
    errors, eps = study.errors, study.eps
    failed = exceeds(errors, eps)
    reach = values.held_during_drag("axis-errors", min(1, round_up(max(errors.max(), eps) * 1.05)))
    # ε is an edge and a bar includes its right edge, so no bar mixes failures with successes.
    width = eps / max(1, round(_BARS * eps / reach)) if eps > reach / 100 else reach / _BARS
    edges = np.union1d(np.arange(0, max(reach, errors.max()) + width, width).round(12), [eps])
    bars = np.maximum(np.searchsorted(edges, errors - TIE) - 1, 0)
    counts = np.bincount(bars, minlength=len(edges) - 1)
    top = values.held_during_drag("axis-counts", round_up(counts.max() * 1.15))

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
