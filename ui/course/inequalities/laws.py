"""The laws of large numbers: running averages, judged at one N and from that N on."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from core.bounds import chebyshev
from core.course.inequalities.averages import Average, AverageRuns
from core.numerics.arrays import Floats, Ints
from core.runs import exceeds
from ui.cache import cached, simulated
from ui.charts.figures import Spec, area, axis, dots, figure, inside, line, outline, plain, text
from ui.charts.hiding import if_exact
from ui.charts.lookup import Words, by, joined, picked
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.instrument.failure_chart import FailureChart
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.settings.values import Values
from ui.text.formats import percent

_PATHS = 12
_INSIDE: Spec = {"name": "Inside from N on", "width": 1, "opacity": 0.7}
_OUTSIDE: Spec = {"name": "Outside at N or later", "width": 1, "opacity": 0.8}
_WORST: Spec = {"symbol": "diamond", "size": 7}


def chebyshev_study(values: Values, data: Average) -> Study:
    """Chebyshev's bound proves the weak law. With no variance, it is tried with σ = 1."""
    broken = math.isinf(data.variance)
    claim = chebyshev(1 if broken else data.variance)
    return Study.of(
        values, data, claim=claim, broken=broken, error_name="gap", example_name="value"
    )


def laws_panel(sweep: Sweep, data: Average) -> Panel:
    """The failure chart also has the share of runs that are outside at N or at any later size."""
    chart = FailureChart(sweep)
    limits = np.array(sweep.epsilons)[:, None]
    ever_outside = [
        exceeds(sweep.runs_as(AverageRuns).worst_from(n), limits).mean(axis=1)
        for n in chart.sizes.tolist()
    ]
    shares = np.stack(ever_outside, axis=1)
    rings = chart.points(shares, ERROR, "From N on", symbol="circle-open", size=7)
    failures = chart.picture("How often is the gap above ε?", [rings])
    words = _later_in_words(sweep, shares[:, np.searchsorted(chart.sizes, sweep.sizes)])
    never = if_exact(" Cauchy data has no mean, and **no N is enough**.") if sweep.broken else ""
    return Panel(
        _running_averages(sweep, data),
        lambda: replace(failures, finding=joined(failures.finding, " ", words)),
        joined(words, never),
    )


def _later_in_words(sweep: Sweep, shares: Floats) -> Words:
    def sizes(n: int) -> str:
        if n == sweep.max_n:
            return f"at N = {n:,}, the last size simulated."
        return f"at one or more sizes from {n:,} to {sweep.max_n:,}."

    return joined(
        "In ",
        sweep.by_eps_and_n(percent, shares),
        " of the runs, the gap is above ε ",
        sweep.by_n(sizes),
    )


def _running_averages(sweep: Sweep, data: Average) -> Picture:
    paths = _paths(data, sweep.run_count, sweep.max_n, sweep.seed)
    gaps = np.abs(paths - data.centre)
    worst = {n: n + gaps[n - 1 :].argmax(axis=0) for n in {*sweep.n_stops, *sweep.sizes}}
    later = np.array([_at(gaps, worst[n]) for n in sweep.sizes])
    leaving = by("n", map(sweep.above_eps, later))
    staying = by("n", (sweep.above_eps(row, otherwise=True) for row in later))
    thinned = _thinned(paths, worst)
    peaks = sweep.by_n(worst.__getitem__), sweep.by_n(lambda n: plain(_at(paths, worst[n])))
    axes = [_averages_axis(data, eps) for eps in sweep.epsilons]
    traces = [
        _band(sweep, data.centre),
        line(picked(thinned[0], staying), picked(thinned[1], staying), LEARNER, **_INSIDE),
        line(picked(thinned[0], leaving), picked(thinned[1], leaving), ERROR, **_OUTSIDE),
        dots(picked(peaks[0], leaving), picked(peaks[1], leaving), ERROR, **_WORST),
        *_marker(sweep, [plain(each["range"]) for each in axes]),
    ]
    x = axis(1, sweep.max_n, "number of values averaged", log=True, tickformat=",~r")
    words = _outside_in_words(sweep, gaps[np.subtract(sweep.sizes, 1)], later)
    return Picture(
        f"The averages of the first {_PATHS} runs",
        figure(traces, x, axes[0], yaxis=by("reach", axes)),
        words,
        joined(words, " ◆ marks a red run's largest gap from N on."),
        variables={"reach": by("eps", range(len(axes)))},
    )


def _at(values: Floats, sizes: Ints) -> Floats:
    """Each path's value at a size of its own."""
    return values[sizes - 1, np.arange(_PATHS)]


def _thinned(paths: Floats, worst: dict[int, Ints]) -> tuple[list[Any], list[Any]]:
    """Each path keeps its largest gap from every N on, so that a red one leaves the band."""
    shared = np.union1d(np.geomspace(1, len(paths), 160).round().astype(int), list(worst))
    kept = [np.union1d(shared, own) for own in np.transpose(list(worst.values()))]
    averages = [paths[ns - 1, run] for run, ns in enumerate(kept)]
    x, y = ([plain(np.append(each, np.nan)) for each in side] for side in (kept, averages))
    return x, y


def _averages_axis(data: Average, eps: float) -> Spec:
    spread = 6 if math.isinf(data.variance) else math.sqrt(data.variance)
    reach = min(max(0.7 * spread, 1.5 * eps), spread + 0.2)
    return axis(data.centre - reach, data.centre + reach, "average", grid=True)


def _band(sweep: Sweep, centre: float) -> Spec:
    y = sweep.by_eps(lambda eps: plain(outline(0, 0, centre - eps, centre + eps)[1]))
    return area(outline(1, sweep.max_n, 0, 0)[0], y, LIMIT, opacity=0.18)


def _marker(sweep: Sweep, spans: list[Any]) -> list[Spec]:
    top, label = by("reach", (span[1:] for span in spans)), sweep.by_n(lambda n: [f" N = {n:,} "])
    return [
        line(sweep.by_n(lambda n: [n, n]), by("reach", spans), MUTED, width=1.5),
        inside(text(sweep.by_n(lambda n: [n]), top, label, INK, position="bottom center")),
    ]


def _outside_in_words(sweep: Sweep, now: Floats, later: Floats) -> Any:
    """The gaps are [N, path]."""
    limits = np.array(sweep.epsilons)[:, None, None]
    counts = (exceeds(gaps, limits).sum(axis=2) for gaps in (now, later))
    return sweep.by_eps_and_n(
        "Runs outside the band: {} at N, and {} at N or later.".format, *counts
    )


@cached
def _paths(data: Average, runs: int, max_n: int, seed: int) -> Floats:
    result = simulated(data, runs, max_n, seed)
    assert isinstance(result, AverageRuns)
    return result.paths(_PATHS)
