"""Chebyshev's and Hoeffding's bounds against the exact tail, and a false one against both."""

import math
from dataclasses import replace

import numpy as np

from core.averages import Average
from core.bounds import chebyshev
from core.tail_bounds import chebyshev_wins, variance_for_range
from ui.chart import Picture
from ui.course.inequalities.step import chance_axis
from ui.figures import area, axis, figure, line, outline, round_up, text
from ui.formats import chance, decimal
from ui.palette import BOUND, INK, LIMIT, MUTED
from ui.readouts import finding
from ui.scene import Scene
from ui.settings import EPS
from ui.study import Study


def study_of(scene: Scene, data: Average) -> Study:
    """Hoeffding's bound under test, with Chebyshev's beside it where there is a variance."""
    also = (chebyshev(data.variance),) if math.isfinite(data.variance) else ()
    return Study(scene, data, also, broken=not data.bounded, error_name="gap", example_name="value")


def false_study(scene: Scene, data: Average) -> Study:
    claim = variance_for_range(data.variance)
    return replace(study_of(scene, data), claim=claim, also=(data.bound,), broken=True)


def against_eps(study: Study, data: Average) -> Picture:
    """The same curves as the failure chart's, at one N and far down the tail."""
    n, eps = study.n, study.eps
    widest = min(round_up(max(1.2 * eps, 2.5 / math.sqrt(n))), EPS.high)
    reach = study.scene.steady("eps-reach", widest)
    along = np.union1d(np.linspace(0, reach, 161)[1:], [eps])
    here = min(eps, reach)
    side = "left" if here > reach / 2 else "right"
    traces = [
        line(here, [1e-6, 10], LIMIT, dash="dot", width=1.5),
        text(here, 10, f" ε = {decimal(eps)} ", LIMIT, position=f"bottom {side}"),
    ]
    if study.shows_bound and not study.broken:
        low, high = np.sqrt(np.divide(chebyshev_wins(data.variance), n))
        traces += [
            area(*outline(low, high, 1e-6, 10), BOUND, opacity=0.12),
            text(low, 1.3e-6, " Chebyshev wins", BOUND, position="top right"),
        ]
    if study.shows_bound:
        colour = MUTED if study.broken else BOUND
        own = study.bound
        traces.append(line(along, own.delta_for(n, along), colour, own.name, dash="dash"))
        traces += [
            line(along, bound.delta_for(n, along), BOUND, bound.name, dash="dashdot", width=1.5)
            for bound in study.also
        ]
    if study.shows_exact and (law := study.law(n, along)) is not None:
        traces.append(line(along, law, INK, "Exact", width=1.6))
    spec = figure(traces, axis(0, reach, "ε, the gap allowed"), chance_axis("P[gap > ε]"))
    return Picture(f"Down the tail, at N = {n:,}", spec, finding(study))


def who_wins(study: Study, data: Average) -> str:
    if not study.shows_bound:
        return ""
    if not study.also:
        return "Cauchy data has no range and no variance, so **neither bound applies**."
    by_variance = float(study.also[0].delta_for(study.n, study.eps))
    if not data.bounded:
        return (
            f"Normal data has no range, so **only Chebyshev applies**: {chance(by_variance)} here."
        )
    low, high = np.divide(chebyshev_wins(data.variance), study.eps**2)
    winner = "Chebyshev" if by_variance < study.bound_now else "Hoeffding"
    first, last = math.floor(low) + 1, math.ceil(high) - 1
    return (
        f"Chebyshev gives {chance(by_variance)} and Hoeffding {chance(study.bound_now)}: "
        f"**{winner} wins**. Chebyshev is the lower from N = {first:,} to {last:,}."
    )
