"""Growth: the labellings of N points against Sauer–Shelah and 2^N, and the bound that follows."""

import math

import numpy as np

from core.course.capacity.growth import HypothesisClass, sauer, sauer_short_form
from core.course.capacity.unlearnable import log_shattered_bound
from core.vc_bounds import eps_sample_bound
from ui.charts.figures import (
    Spec,
    area,
    axis,
    dots,
    figure,
    labelled,
    line,
    outline,
    round_up,
    text,
)
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import BOUND, INK, LIMIT, MUTED, OTHER_BOUNDS
from ui.charts.picture import Picture
from ui.course.capacity.counts import count_in_words, decades
from ui.course.capacity.settings import N_POINTS, chosen_class
from ui.settings.common import DELTA, EPS
from ui.settings.values import Values
from ui.text.formats import bound_in_words, decimal, percent_beside, setting_percent

_LN_10 = math.log(10)


def labellings_picture(values: Values) -> Picture:
    family = chosen_class(values)
    n, d = values[N_POINTS], family.dimension
    held_d, held_n = _dimension_at_rest(values), values.at_rest[N_POINTS]
    reach = int(round_up(max(20, 5 * held_d, 1.1 * held_n)))  # for G(N) to fall well below 2ᴺ
    early = np.arange(min(reach, 30))  # where the curves part
    ns = np.union1d(early, np.geomspace(1, reach, 60).round()).astype(int).tolist()
    top = 1.5 * math.log10(sauer_short_form(held_d, reach)) if held_d else reach * math.log10(2)
    traces = [line([0, reach], [0, reach * math.log10(2)], MUTED, "All 2ᴺ", dash="dot")]
    if d:
        traces.append(if_bound(_sauer_curves(d, ns)))
    traces.append(if_exact(_growth_curve(family, ns, n)))
    traces += _marker(n, 0, top)
    unknown = f"We have no formula for G(N), so its curve ends at N = {d}."
    return Picture(
        f"The number of labellings that {family.name} can give",
        labelled(
            figure(traces, axis(0, reach, "N, the number of points"), decades(0, top, "labellings"))
        ),
        counts_in_words(values).replace("*", ""),
        "" if family.formula else unknown,
    )


def _sauer_curves(d: int, ns: list[int]) -> list[Spec]:
    late = [n for n in ns if n >= d]
    short = [math.log10(sauer_short_form(d, n)) for n in late]
    limit = [math.log10(sauer(d, n)) for n in ns]
    return [
        line(late, short, OTHER_BOUNDS[0], "(eN/d)ᵈ", dash="dashdot", width=1.2),
        line(ns, limit, BOUND, "Sauer–Shelah bound", dash="dash", width=3),
    ]


def _growth_curve(family: HypothesisClass, ns: list[int], now: int) -> list[Spec]:
    known = {n: math.log10(count) for n in ns if (count := family.growth(n))}
    traces = [line(list(known), list(known.values()), INK, "G(N)", width=1.6)]
    if count := family.growth(now):
        traces.append(dots(now, math.log10(count), INK, size=9))
    return traces


def bound_picture(values: Values) -> Picture:
    family, n, eps, delta = chosen_class(values), values[N_POINTS], values[EPS], values[DELTA]
    bound = eps_sample_bound(family.dimension) if family.dimension else None
    # Up to d = 4 the axes depend on ε alone, so they neither give a hidden bound away nor move with
    # the class. A larger d needs more room.
    room, squared = max(1, _dimension_at_rest(values) / 4), values.at_rest[EPS] ** 2
    reach = max(2 * N_POINTS.high, 3000 * room / squared)
    top = 6 * room * math.log10(100 / squared)
    ns = np.unique(np.geomspace(1, reach, 300).round())
    shattered = log_shattered_bound(ns, eps) / _LN_10
    traces = [
        area(*outline(1, reach, 0, top), MUTED, opacity=0.12),
        text(
            reach,
            top / 2,
            "vacuous: above 1, a bound says nothing ",
            MUTED,
            position="middle left",
            size=12,
        ),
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
        labelled(figure(traces, x, decades(-8, top, "bound (1 is 100%)"))),
        failure_in_words(values).replace("*", ""),
    )


def _dimension_at_rest(values: Values) -> int:
    return chosen_class(values.at_rest).dimension or 0


def _marker(n: int, bottom: float, top: float, leftward: bool = True) -> list[Spec]:
    position = "bottom left" if leftward and n > 3 else "bottom right"
    return [line(n, [bottom, top], MUTED, width=1), text(n, top, f" N = {n:,} ", position=position)]


def counts_in_words(values: Values) -> str:
    family, n = chosen_class(values), values[N_POINTS]
    d, count = family.dimension, family.growth(n)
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


def failure_in_words(values: Values) -> str:
    if not (d := chosen_class(values).dimension):
        return (
            f"The VC dimension is infinite, so at every N the bound is {bound_in_words(math.inf)}."
        )
    bound, eps, delta = eps_sample_bound(d), values[EPS], values[DELTA]
    now = float(bound.delta_for(values[N_POINTS], eps))
    written = percent_beside(now, delta) if delta / 2 < now < 1.5 * delta else bound_in_words(now)
    return if_bound(
        f"The bound on the probability of failure is {written}. It is at most "
        f"δ = {setting_percent(delta)} from **N = {bound.n_for(eps, delta):,}** on, although the "
        "class is infinite.",
        "Will the bound fall below δ if N is large enough?",
    )
