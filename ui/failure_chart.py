"""The failure chart: how often runs did fail, must fail and may fail, against N or against ε."""

import csv
import io
import math
from collections.abc import Callable

import numpy as np
import streamlit as st

from core import Bound, Experiment, Runs
from core.arrays import Floats, Ints
from core.runs import clopper_pearson, exceeds
from ui.cache import simulated
from ui.chart import Picture
from ui.figures import Spec, area, axis, dots, figure, line, outline, pieces, round_up, text
from ui.formats import decimal
from ui.palette import BOUND, INK, LEARNER, LIMIT, MUTED, PAPER
from ui.readouts import finding
from ui.settings import EPS, N_SCALE, SCALE
from ui.study import Study

_POINTS = 20  # at least, and under twice as many
_CURVE_POINTS = 160
_HOVER = "%{x:,}: %{y:.3~%}<extra></extra>"


def failure_against_n(study: Study, title: str = "", *, key: str = "failures") -> Picture:
    reach, log = study.scene.steady(f"axis-{key}", _n_axis(study))
    ns = _plotted_sizes(study, reach, log)
    smooth = _sizes(reach, _CURVE_POINTS, log)
    x = axis(1 if log else 0, reach, f"N, {study.example_name}s in the sample", log=log)
    if log:
        x["tickformat"] = ",~r" if reach <= 10_000 else "~s"
    traces = _traces(
        study,
        points=(ns, study.runs.failures(ns, study.eps)),
        curve=(smooth, study.law(smooth, study.eps), lambda b: b.delta_for(smooth, study.eps)),
        span=(1 if log else 0, reach),
        now=(study.n, f"N = {study.n:,}"),
        log=log,
    )
    title = title or f"Many runs: how often is the {study.error_name} above ε?"
    return Picture(title, figure(traces, x, _y_axis(study)), finding(study))


def failure_against_eps(study: Study) -> Picture:
    low, high = EPS.low, EPS.high
    epsilons = np.union1d(np.geomspace(low, high, 25), [study.eps])
    # The law may jump, so it passes through every simulated point's ε as well.
    smooth = np.union1d(np.geomspace(low, high, 193), [study.eps])
    failures = exceeds(study.errors, epsilons[:, None]).sum(axis=1)
    traces = _traces(
        study,
        points=(epsilons, failures),
        curve=(smooth, study.law(study.n, smooth), lambda b: b.delta_for(study.n, smooth)),
        span=(low, high),
        now=(study.eps, f"ε = {decimal(study.eps)}"),
        log=True,
    )
    ticks: Spec = {"tickvals": [0.001, 0.003, 0.01, 0.03, 0.1, 0.3], "tickformat": "~g"}
    x = axis(low, high, "ε, the error allowed", log=True, **ticks)
    title = f"The same runs at N = {study.n:,}, judged by every ε"
    return Picture(title, figure(traces, x, _y_axis(study)), finding(study))


def csv_button(study: Study, *, key: str = "failures") -> None:
    """Goes with `failure_against_n` of the same key."""
    ns = _plotted_sizes(study, *study.scene.memory[f"axis-{key}"])
    # The file is written on the click, by which time the scene may have moved on.
    recipe, bound, eps = study.recipe, study.bound, study.eps
    st.download_button(
        "Download CSV",
        lambda: _csv(study.experiment, bound, simulated(*recipe), ns, eps),
        f"{study.scene.route}.csv",
        "text/csv",
        key=f"csv-{key}",
        on_click="ignore",
    )


def _csv(experiment: Experiment, bound: Bound, runs: Runs, ns: Ints, eps: float) -> str:
    failures, count = runs.failures(ns, eps), runs.tally(int(ns[0]), eps).runs
    exact = experiment.exact(ns, eps)
    low, high = clopper_pearson(failures, count)
    columns = {
        "n": ns,
        "runs": np.full(len(ns), count),
        "failures": failures,
        "frequency": failures / count,
        "ci_low": low,
        "ci_high": high,
        "exact": np.full(len(ns), "") if exact is None else exact,
        "bound": bound.delta_for(ns, eps),
    }
    file = io.StringIO()
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    csv.writer(file).writerows([list(columns), *rows])
    return file.getvalue()


def _n_axis(study: Study) -> tuple[int, bool]:
    """How far the axis reaches, and whether it is logarithmic."""
    chosen = study.scene[N_SCALE]
    # A bound that does apply in place of a broken one must be in sight too.
    rescues = [bound.n_for(study.eps, study.delta) for bound in study.also if study.broken]
    theorem = min(max([study.theorem_n, *rescues]), 10**9)
    lopsided = study.n > 10 * theorem or theorem > 10 * study.max_n
    log = chosen == "log" or (chosen == "auto" and lopsided)
    furthest = max(theorem, study.n, 10)
    return math.ceil(round_up(furthest * (2 if log else 1.15))), log


def _sizes(reach: int, count: int, log: bool) -> Ints:
    """Sizes with few binary digits, at which the marble bin is cheapest to count."""
    if not log:
        step = 2 ** max(0, int(math.log2(reach / count)))
        return np.union1d([1], np.arange(step, reach + 1, step))
    per_octave = 2 ** max(0, round(math.log2(count / math.log2(reach + 1))))
    octaves = 2 ** np.arange(reach.bit_length())[:, None]
    sizes = np.unique(octaves * np.arange(per_octave, 2 * per_octave) // per_octave)
    return np.asarray(sizes[sizes <= reach])


def _plotted_sizes(study: Study, reach: int, log: bool) -> Ints:
    return np.union1d(_sizes(min(reach, study.max_n), _POINTS, log), [study.n])


def _y_range(study: Study) -> tuple[float, float]:
    return (1e-6, 100) if study.scene[SCALE] == "log" else (-0.03, 1.37)


def _y_axis(study: Study) -> Spec:
    if study.scene[SCALE] == "log":
        ticks = [10.0**-k for k in range(7)]
        labels = ["100%", "10%", "1%", "0.1%", "10⁻⁴", "10⁻⁵", "10⁻⁶"]
        return axis(
            *_y_range(study), "runs that fail", log=True, grid=True, tickvals=ticks, ticktext=labels
        )
    return axis(
        *_y_range(study),
        "runs that fail",
        percent=True,
        grid=True,
        tickvals=[0, 0.25, 0.5, 0.75, 1],
    )


def _traces(
    study: Study,
    points: tuple[Floats | Ints, Ints],
    curve: tuple[Floats | Ints, Floats | None, Callable[[Bound], Floats]],
    span: tuple[float, float],
    now: tuple[float, str],
    log: bool,
) -> list[Spec]:
    (left, right), (bottom, top) = span, _y_range(study)
    smooth, law, bound_along = curve
    here = min(now[0], right)  # a drag can carry N off the axis, which holds still
    past_middle = here**2 > left * right if log else here > right / 2
    ceiling, nothing_y = (20, 4.5) if study.scene[SCALE] == "log" else (1.25, 1.125)
    traces = [
        line([left, right], study.delta, LIMIT, dash="dot", width=1.5),
        text(left, study.delta, f" δ = {decimal(study.delta)}", LIMIT, position="top right"),
    ]
    if study.shows_bound:
        traces += [
            area(*outline(left, right, 1, ceiling), MUTED, opacity=0.12),
            text(right, nothing_y, "says nothing ", MUTED, position="middle left", size=12),
            *_bounds(study, smooth, bound_along),
            area(*outline(left, right, ceiling, top), PAPER, opacity=1),  # room for the label
        ]
    label = f" {now[1]}{' →' * (now[0] > right)} "
    traces += [
        line(here, [bottom, top], MUTED, width=1),
        text(here, ceiling, label, position=f"top {'left' if past_middle else 'right'}"),
    ]
    if study.shows_exact and law is not None:
        name, dash = ("Exact", "solid") if study.has_exact_law else ("Ceiling", "longdash")
        traces.append(line(smooth, law, INK, name, dash=dash, width=1.6, hovertemplate=_HOVER))
    return traces + _simulated(study, *points, now[0])


def _bounds(study: Study, x: Floats | Ints, along: Callable[[Bound], Floats]) -> list[Spec]:
    name = study.bound.name if study.also or study.claim else "Bound"
    own = (MUTED, f"{name} (does not apply)") if study.broken else (BOUND, name)
    return [
        line(x, along(study.bound), *own, dash="dash", hovertemplate=_HOVER),
        *(
            line(x, along(bound), BOUND, bound.name, dash=dash, width=1.5, hovertemplate=_HOVER)
            for bound, dash in zip(study.also, ("dashdot", "dot", "longdashdot"), strict=False)
        ),
    ]


def _simulated(study: Study, x: Floats | Ints, failures: Ints, now: float) -> list[Spec]:
    low, high = clopper_pearson(failures, study.run_count)
    frequency = failures / study.run_count
    # A log axis has no 0, so where no run failed it shows the interval's upper end alone.
    unseen = (failures == 0) & (study.scene[SCALE] == "log")
    seen = ~unseen
    group: Spec = {"legendgroup": "Simulated"}
    shown = np.where(unseen, high, frequency)
    limits = "none failed: below %{y:.2~%}<extra></extra>"
    return [
        line(
            pieces(x[seen], x[seen]),
            pieces(low[seen], high[seen]),
            LEARNER,
            width=1.2,
            **group,
        ),
        dots(x, np.where(seen, frequency, np.nan), LEARNER, "Simulated", hovertemplate=_HOVER),
        dots(
            x[unseen],
            high[unseen],
            LEARNER,
            symbol="triangle-down-open",
            size=7,
            hovertemplate=limits,
            uid="limits",
            **group,
        ),
        dots(now, shown[x == now], LEARNER, symbol="circle-open", size=13, **group),
    ]
