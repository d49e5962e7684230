"""Three curves over one step, the bounds that their means give, and Hoeffding's beside them."""

import math
from itertools import pairwise

import numpy as np

from core.course.inequalities.tail_bounds import OneTail
from core.numerics import binomial
from ui.charts.figures import Spec, axis, dots, figure, labelled, line, pieces, round_up, text
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import BOUND, INK, LEARNER, MUTED, OTHER_BOUNDS
from ui.charts.picture import Picture
from ui.course.inequalities.settings import MU
from ui.instrument.axes import LOG_TICKS
from ui.settings.common import EPS, N
from ui.settings.values import Values
from ui.text.formats import (
    bounds_compared,
    chance,
    counted,
    is_vacuous,
    percent,
    setting_percent,
)

_LOOKS: dict[str, Spec] = {  # Hoeffding and Chebyshev look as they do in the failure chart
    "Markov": {"colour": OTHER_BOUNDS[1], "dash": "dot"},
    "Chebyshev": {"colour": OTHER_BOUNDS[0], "dash": "dashdot"},
    "Chernoff": {"colour": OTHER_BOUNDS[2], "dash": "longdashdot"},
    "Hoeffding": {"colour": BOUND, "dash": "dash"},
}
_ORIGINS = {
    "Markov": "the mean of the line",
    "Chebyshev": "the mean of the parabola",
    "Chernoff": "the mean of the exponential",
    "Hoeffding": "exp(−2ε²N), for one tail",
}
_TOP = 2.4


def over_the_step(values: Values, step: OneTail) -> Picture:
    n, mu, edge = values[N], step.mu, step.edge
    left, right = _span(values.at_rest)
    margin = 0.02 * (right - left)
    nu = np.union1d(np.linspace(left, right, 200), [edge])
    heads = np.unique(np.linspace(left * n, min(right, 1) * n, 121).round())
    heights = binomial.exactly(heads, n, mu) / binomial.exactly(int((n + 1) * mu), n, mu)
    stems = pieces(heads / n, heads / n), pieces(0, 0.6 * heights)
    traces = [
        line(*stems, LEARNER, width=3, opacity=0.45),
        line([left, edge, edge, max(right + margin, edge)], [0, 0, 1, 1], INK, "Step", width=2.5),
        *(
            line(nu, np.minimum(curve, 10 * _TOP), name=name, **_LOOKS[name])
            for name, curve in step.curves(n, nu).items()
        ),
    ]
    x = axis(left - margin, right + margin, "ν, the share of heads", percent=True)
    place = (
        f"at ν = {setting_percent(edge)}" if step.reachable else "at μ + ε, which ν cannot exceed"
    )
    finding = f"The step rises {place}. All three curves touch it there."
    return Picture(
        "Three curves on or above the step",
        labelled(figure(traces, x, axis(-0.05, _TOP, grid=True))),
        finding,
        "The step is 1 where ν > μ + ε. The bars show how probable each value of ν is.",
    )


def _span(values: Values) -> tuple[float, float]:
    mu, eps = values[MU], values[EPS]
    reach = max(2 * eps, 3.5 * math.sqrt(mu * (1 - mu) / values[N]))
    return max(mu - reach, 0), max(min(mu + reach, 1), OneTail(mu, eps).edge)


def means_against_n(values: Values, step: OneTail) -> Picture:
    n, rest = values[N], values.at_rest
    reach = min(round_up(max(2 * rest[N], 6 / rest[EPS] ** 2)), values.own(N).high)
    ns = np.union1d(np.linspace(1, reach, 300).round(), [n])
    here = min(n, reach)
    side = "left" if here > reach / 2 else "right"
    bounds = [line(ns, bound, name=name, **_LOOKS[name]) for name, bound in step.bounds(ns).items()]
    now = [dots(n, bound, _LOOKS[name]["colour"], size=8) for name, bound in step.bounds(n).items()]
    traces = [
        line(here, [1e-6, 10], MUTED, width=1),
        text(here, 10, f" N = {n:,} ", position=f"bottom {side}"),
        if_bound([*bounds, *now]),
        if_exact([line(ns, step.tail(ns), INK, "Exact", width=1.6), dots(n, step.tail(n), INK)]),
    ]
    listed = "; ".join(f"{name} {value}" for name, (value, _) in readouts(values, step).items())
    spec = labelled(
        figure(traces, axis(0, reach, "N, the number of flips"), probability_axis("P[ν > μ + ε]"))
    )
    return Picture("How does each bound change with N?", spec, f"At N = {n:,}: {listed}.")


def probability_axis(title: str) -> Spec:
    return axis(1e-6, 10, title, log=True, grid=True, **LOG_TICKS)


def ranking(step: OneTail, n: int, third: str = "Hoeffding") -> str:
    """The three inequalities' bounds on one tail, smallest first: "A < B = C"."""
    bounds = step.bounds(n)
    values = {name: float(bounds[name]) for name in ("Markov", "Chebyshev", third)}
    names = sorted(values, key=values.__getitem__)
    return names[0] + "".join(
        f" {'=' if math.isclose(values[smaller], values[larger]) else '<'} {larger}"
        for smaller, larger in pairwise(names)
    )


def readouts(values: Values, step: OneTail) -> dict[str, tuple[str, str]]:
    tail = chance(float(step.tail(values[N])), step.reachable)
    bounds = {name: float(bound) for name, bound in step.bounds(values[N]).items()}
    written = bounds_compared(*bounds.values())
    return {"Exact": (if_exact(tail, "?"), if_exact("the mean of the step", "hidden"))} | {
        name: (if_bound(words, "?"), if_bound(_detail(name, bound), "hidden"))
        for (name, bound), words in zip(bounds.items(), written, strict=True)
    }


def _detail(name: str, bound: float) -> str:
    if is_vacuous(bound):
        return f"vacuous: it says nothing; the formula gives {percent(bound)}"
    return _ORIGINS[name]


def comparison(values: Values, step: OneTail) -> str:
    if not step.reachable:
        return if_exact(
            "Here μ + ε is at least 100%, so the share of heads cannot be above it. "
            "Lower μ or ε to compare the bounds.",
            "Can the share of heads be above μ + ε here?",
        )
    event = f"more than {setting_percent(step.edge)} heads in {counted(values[N], 'flip')}"
    return if_bound(
        f"For {event}, the order of the three inequalities is **{ranking(step, values[N])}**, and "
        "a smaller bound is better. For the three curves, it is "
        f"**{ranking(step, values[N], 'Chernoff')}**. This event is one tail. For both tails "
        "together, Hoeffding's bound doubles and Chebyshev's stays the same.",
        f"Which inequality gives the smallest bound on the probability of {event}?",
    )
