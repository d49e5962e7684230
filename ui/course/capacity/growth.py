"""Growth: the labellings of N points against Sauer–Shelah and 2^N, and the bound that follows."""

import math

import numpy as np

from core.course.capacity.growth import HypothesisClass, sauer, sauer_short_form
from core.course.capacity.unlearnable import log_shattered_bound
from core.course.capacity.vc_bounds import eps_sample_bound
from ui.charts.chart import chart
from ui.charts.figures import Spec, area, axis, dots, figure, line, outline, round_up, text
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import BOUND, INK, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.course.capacity.counts import count_in_words, decades
from ui.course.capacity.settings import CLASS, N_POINTS, UNIONS, K, chosen_class
from ui.course.metrics import metrics
from ui.frame.controls import choice
from ui.frame.page import side_by_side
from ui.instrument.sliders import sliders
from ui.settings.common import DELTA, EPS
from ui.settings.values import Values
from ui.text.formats import bound_in_words, decimal, percent_beside, setting_percent

_LN_10 = math.log(10)


def growth(values: Values) -> None:
    family = chosen_class(values)
    sliders(values, EPS, DELTA, N_POINTS, *([K] if values[CLASS] == UNIONS else []))
    choice(values, CLASS, hide_label=True)
    with side_by_side("equal-growth"):
        chart(values, "growth", _labellings(values, family), unused=["eps", "delta", "seed"])
        bounds = [eps_sample_bound(family.dimension)] if family.dimension else []
        chart(values, "price", _failure_bound(values, family), bounds=bounds, unused=["seed"])
    metrics(values, {}, f"{_counts_in_words(values, family)} {_bound_in_words(values, family)}")


def _labellings(values: Values, family: HypothesisClass) -> Picture:
    n, d = values[N_POINTS], family.dimension
    far_enough = max(20, 5 * (d or 0), 1.1 * n)  # for G(N) to fall well below 2ᴺ
    reach = values.held_during_drag("growth-reach", int(round_up(far_enough)))
    early = np.arange(min(reach, 30))  # where the curves part
    ns = np.union1d(early, np.geomspace(1, reach, 60).round()).astype(int).tolist()
    top = 1.5 * math.log10(sauer_short_form(d, reach)) if d else reach * math.log10(2)
    traces = [line([0, reach], [0, reach * math.log10(2)], MUTED, "All 2ᴺ", dash="dot")]
    if d:
        traces.append(if_bound(_sauer_curves(d, ns)))
    traces.append(if_exact(_growth_curve(family, ns, n)))
    traces += _marker(n, 0, top)
    unknown = f"We have no formula for G(N), so its curve ends at N = {d}."
    return Picture(
        f"The number of labellings that {family.name} can give",
        figure(traces, axis(0, reach, "N, the number of points"), decades(0, top, "labellings")),
        _counts_in_words(values, family).replace("*", ""),
        "" if family.formula else unknown,
    )


def _sauer_curves(d: int, ns: list[int]) -> list[Spec]:
    late = [n for n in ns if n >= d]
    short = [math.log10(sauer_short_form(d, n)) for n in late]
    limit = [math.log10(sauer(d, n)) for n in ns]
    return [
        line(late, short, BOUND, "(eN/d)ᵈ", dash="dashdot", width=1.2),
        line(ns, limit, BOUND, "Sauer–Shelah bound", dash="dash", width=3),
    ]


def _growth_curve(family: HypothesisClass, ns: list[int], now: int) -> list[Spec]:
    known = {n: math.log10(count) for n in ns if (count := family.growth(n))}
    traces = [line(list(known), list(known.values()), INK, "G(N)", width=1.6)]
    if count := family.growth(now):
        traces.append(dots(now, math.log10(count), INK, size=9))
    return traces


def _failure_bound(values: Values, family: HypothesisClass) -> Picture:
    n, eps, delta = values[N_POINTS], values[EPS], values[DELTA]
    bound = eps_sample_bound(family.dimension) if family.dimension else None
    # Up to d = 4 the axes depend on ε alone, so they neither give a hidden bound away nor move with
    # the class. A larger d needs more room.
    room = max(1, (family.dimension or 0) / 4)
    reach = values.held_during_drag("bound-reach", max(2 * N_POINTS.high, 3000 * room / eps**2))
    top = values.held_during_drag("bound-top", 6 * room * math.log10(100 / eps**2))
    ns = np.unique(np.geomspace(1, reach, 300).round())
    shattered = log_shattered_bound(ns, eps) / _LN_10
    traces = [
        area(*outline(1, reach, 0, top), MUTED, opacity=0.12),
        text(reach, top / 2, "vacuous ", MUTED, position="middle left", size=12),
        line([1, reach], math.log10(delta), LIMIT, dash="dot", width=1.5),
        text(1, math.log10(delta), f" δ = {decimal(delta)}", LIMIT, position="bottom right"),
        line(ns, shattered, MUTED, "With all 2²ᴺ labellings", dash="dot"),
    ]
    if bound:
        falling = bound.log_delta_for(ns, eps) / _LN_10
        traces.append(if_bound(line(ns, falling, BOUND, "With Sauer–Shelah", dash="dash")))
    traces += _marker(n, -8, top, leftward=n**2 > reach)
    x = axis(1, reach, "N, the sample size", log=True)
    return Picture(
        "The bound on the probability of failure",
        figure(traces, x, decades(-8, top, "bound (1 is 100%)")),
        _bound_in_words(values, family).replace("*", ""),
    )


def _marker(n: int, bottom: float, top: float, leftward: bool = True) -> list[Spec]:
    position = "bottom left" if leftward and n > 3 else "bottom right"
    return [line(n, [bottom, top], MUTED, width=1), text(n, top, f" N = {n:,} ", position=position)]


def _counts_in_words(values: Values, family: HypothesisClass) -> str:
    n, d, count = values[N_POINTS], family.dimension, family.growth(values[N_POINTS])
    name = family.name.capitalize()
    words = f"For N = {n:,} there are {count_in_words(1 << n)} labellings."
    if count:
        words += if_exact(f" {name} can give G(N) = **{count_in_words(count)}** of them.")
    if d:
        words += if_bound(
            f" The VC dimension is d = {d}, so the Sauer–Shelah bound on G(N) is "
            f"{count_in_words(sauer(d, n))}."
        )
    return words


def _bound_in_words(values: Values, family: HypothesisClass) -> str:
    if not family.dimension:
        return "The VC dimension is infinite, so the bound is above 100% (vacuous) at every N."
    bound, eps, delta = eps_sample_bound(family.dimension), values[EPS], values[DELTA]
    now = float(bound.delta_for(values[N_POINTS], eps))
    written = percent_beside(now, delta) if delta / 2 < now < 1.5 * delta else bound_in_words(now)
    return if_bound(
        f"The bound on the probability of failure is {written}. It is at most "
        f"δ = {setting_percent(delta)} from **N = {bound.n_for(eps, delta):,}** on, although the "
        "class is infinite.",
        "Will the bound fall below δ if N is large enough?",
    )
