"""Chebyshev's and Hoeffding's bounds against the exact tail, and a false one against both."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from core.bounds import chebyshev
from core.course.inequalities.averages import Average
from core.course.inequalities.tail_bounds import chebyshev_sizes, chebyshev_wins, variance_for_range
from core.numerics.arrays import Floats
from ui.charts.figures import (
    Spec,
    area,
    axis,
    figure,
    inside,
    labelled,
    line,
    outline,
    round_up,
    rounded,
    text,
)
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, by, joined
from ui.charts.palette import BOUND, LIMIT
from ui.charts.picture import Picture
from ui.course.inequalities.step import probability_axis
from ui.instrument.failure_chart import bound_styles, failure_chart, law_style
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.settings.common import EPS
from ui.settings.values import Values
from ui.text.formats import (
    bound_in_words,
    bounds_compared,
    chance,
    decimal,
    is_vacuous,
    setting_percent,
)

_TOO_LOW = 1e-7  # to be seen


def study_of(values: Values, data: Average) -> Study:
    """Hoeffding's bound under test, with Chebyshev's beside it where there is a variance."""
    also = (chebyshev(data.variance),) if math.isfinite(data.variance) else ()
    return Study.of(
        values, data, also=also, broken=not data.bounded, error_name="gap", example_name="value"
    )


def false_study(values: Values, data: Average) -> Study:
    claim = variance_for_range(data.variance)
    return replace(study_of(values, data), claim=claim, also=(data.bound,), broken=True)


def tails_panel(sweep: Sweep, data: Average) -> Panel:
    return Panel(_against_eps(sweep, data), note=if_bound(_which_is_smaller(sweep, data)))


def false_panel(sweep: Sweep, data: Average) -> Panel:
    title = "Many runs: does the σ² version hold?"
    return Panel(_against_eps(sweep, data), partial(failure_chart, sweep, title))


def _against_eps(sweep: Sweep, data: Average) -> Picture:
    """The same curves as the failure chart's, at one N and far down the tail."""
    label = sweep.by_eps(lambda eps: [f" ε = {decimal(eps)} "])
    traces = [
        line(sweep.by_eps(lambda eps: [eps, eps]), [1e-6, 10], LIMIT, dash="dot", width=1.5),
        inside(text(sweep.by_eps(lambda eps: [eps]), [10], label, LIMIT, position="bottom center")),
        None if sweep.broken else if_bound(sweep.by_n(lambda n: _chebyshev_band(data, n))),
        sweep.by_n(lambda n: _curves(sweep, data, n)),
    ]
    needed = np.maximum.outer([*map(_reach, 1.2 * np.array(sweep.epsilons))], _reaches(sweep.sizes))
    reaches, which = np.unique(needed, return_inverse=True)
    axes = [axis(0, reach, "ε, the gap allowed") for reach in reaches]
    return Picture(
        sweep.by_n(lambda n: f"The probability of failure at N = {n:,}"),
        labelled(figure(traces, axes[0], probability_axis("P[gap > ε]"), xaxis=by("reach", axes))),
        _finding(sweep),
        variables={"reach": sweep.by_eps_and_n(int, which.reshape(needed.shape))},
    )


def _reach(eps: float) -> float:
    return float(min(round_up(eps), EPS.high))


def _reaches(sizes: tuple[int, ...]) -> list[float]:
    """Far enough along ε to see the curves fall, at each N."""
    return [_reach(2.5 / math.sqrt(n)) for n in sizes]


def _chebyshev_band(data: Average, n: int) -> list[Spec]:
    low, high = np.sqrt(np.divide(chebyshev_wins(data.variance), n))
    return [
        area(*outline(low, high, 1e-6, 10), BOUND, opacity=0.12),
        text(low, 1.3e-6, " Chebyshev is smaller", BOUND, position="top right"),
    ]


def _curves(sweep: Sweep, data: Average, n: int) -> list[Any]:
    """They serve every ε. The law may jump, so it passes through each stop of the slider."""
    (reach,) = _reaches((n,))
    dense, sparse = np.linspace(0, reach, 101)[1:], np.geomspace(reach, EPS.high, 20)
    along = np.union1d(np.r_[dense, sparse].round(5), [*EPS.stops, *sweep.epsilons])
    bounds = [
        line(*_in_sight(along, bound.delta_for(n, along)), **dict[str, Any](style, name=bound.name))
        for bound, style in bound_styles(sweep)
    ]
    if data.bounded:  # the law can be slow, and it lies below Hoeffding's bound
        along, _ = _in_sight(along, data.bound.delta_for(n, along))
    law = line(*_in_sight(along, np.asarray(data.exact(n, along))), **law_style(sweep))
    return [if_bound(bounds), if_exact(law)]


def _in_sight(along: Floats, values: Floats) -> tuple[Floats, Any]:
    """A falling curve, up to its first point below the chart."""
    end = np.count_nonzero(values > _TOO_LOW) + 1
    return along[:end], rounded(values[:end])


def _finding(sweep: Sweep) -> Words:
    assert sweep.laws is not None
    possible = [[sweep.experiment.can_fail(eps)] for eps in sweep.epsilons]
    return joined(
        sweep.by_n(lambda n: f"At N = {n:,}, the probability of a gap above "),
        sweep.by_eps(setting_percent),
        " is ",
        if_exact(sweep.by_eps_and_n(chance, sweep.laws, possible), "hidden"),
        ".",
    )


def _which_is_smaller(sweep: Sweep, data: Average) -> Words:
    if not sweep.also:
        return "Cauchy data has no limited range and no variance, so **neither bound applies**."
    by_variance, by_range = sweep.bounds(sweep.also[0]), sweep.bounds()
    if not data.bounded:
        value = sweep.by_eps_and_n(bound_in_words, by_variance)
        words = "Normal data has no limited range, so **only Chebyshev's bound applies**. It is "
        return joined(words, value, ".")
    sizes = " Chebyshev's is below both Hoeffding's and 100% from N = {:,} to {:,}."
    return joined(
        sweep.by_eps_and_n(_compared, by_variance, by_range),
        sweep.by_eps(lambda eps: sizes.format(*chebyshev_sizes(data.variance, eps))),
    )


def _compared(by_variance: float, by_range: float) -> str:
    if is_vacuous(min(by_variance, by_range)):
        return "Neither bound is below 100% at this N: **both are vacuous** (they say nothing)."
    smaller = "Chebyshev" if by_variance < by_range else "Hoeffding"
    bounds = by_variance, by_range
    first, second = map(bound_in_words, bounds)
    if first == second:
        first, second = bounds_compared(*bounds)
    return (
        f"Chebyshev's bound is {first} and Hoeffding's is {second}, so **{smaller}'s is smaller**."
    )
