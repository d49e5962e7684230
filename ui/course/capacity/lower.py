"""The lower bound on the sample complexity: beside the upper bounds, and why it holds."""

import math

import numpy as np

from core.course.capacity import lower_bound
from core.course.capacity.lower_bound import LARGEST_DELTA, LARGEST_EPS, examples_needed
from core.vc_bounds import eps_net_bound, eps_sample_bound
from ui.cache import cached
from ui.charts.figures import Spec, area, axis, dots, figure, labelled, line, round_up, text
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import BOUND, ERROR, INK, LIMIT, MUTED, OTHER_BOUNDS
from ui.charts.picture import Picture
from ui.course.capacity.counts import decades
from ui.course.capacity.settings import DIMENSION
from ui.scene.blocks import Row, Text
from ui.scene.controls import Button
from ui.settings.common import DELTA, EPS
from ui.settings.values import Changes, Values
from ui.text.formats import counted, decimal, setting_percent

_DIMENSIONS = (2, 6, 25, 100)  # the upper bounds are nearly straight, and slow to search
_LIMITS = {EPS: ("ε", LARGEST_EPS), DELTA: ("δ", LARGEST_DELTA)}
_CONDITIONS = " and ".join(f"{sign} ≤ {decimal(most)}" for sign, most in _LIMITS.values())

_hard_need = cached(lower_bound.hard_examples_needed)


def conditions(values: Values) -> Row | None:
    """Says why there is no lower bound, if there is none, and offers the nearest one."""
    broken = {setting: limit for setting, limit in _LIMITS.items() if values[setting] > limit[1]}
    if not broken:
        return None
    wanted = " and ".join(f"{sign} = {decimal(most)}" for sign, most in broken.values())
    changes: Changes = {setting: most for setting, (_, most) in broken.items()}
    why = f"This lower bound is proved only for {_CONDITIONS} (and d ≥ 2), so it is not shown."
    return Row([Text(why), Button(f"Use {wanted}", changes, primary=True)])


@cached
def _upper_sizes(d: int, eps: float, delta: float) -> tuple[int, int]:
    return eps_net_bound(d).n_for(eps, delta), eps_sample_bound(d).n_for(eps, delta)


def sizes_picture(values: Values) -> Picture:
    d, eps, delta = values[DIMENSION], values[EPS], values[DELTA]
    ds = sorted({*_DIMENSIONS, d})
    net, sample = np.log10([_upper_sizes(each, eps, delta) for each in ds]).T

    now, top = ds.index(d), math.log10(40_000 / values.at_rest[EPS] ** 2)
    curves = [
        line(ds, sample, OTHER_BOUNDS[0], "Upper, agnostic", dash="dashdot", width=1.2),
        line(ds, net, BOUND, "Upper", dash="dash"),
        dots(d, sample[now], OTHER_BOUNDS[0], size=8),
        dots(d, net[now], BOUND, size=8),
    ]
    if needed := examples_needed(d, eps, delta):
        every = range(DIMENSION.low, DIMENSION.high + 1)
        lower = [math.log10(examples_needed(each, eps, delta) or 1) for each in every]
        curves += [
            area([*every, every[-1], every[0]], [*lower, 0, 0], ERROR, opacity=0.14),
            line(every, lower, ERROR, "Lower"),
            dots(d, math.log10(needed), ERROR, size=8),
        ]
    x = axis(1.8, 110, "d, the VC dimension", log=True, tickvals=[2, 5, 10, 20, 50, 100])
    traces = [line(d, [0, top], MUTED, width=1), if_bound(curves)]
    return Picture(
        "Bounds on the number of examples",
        labelled(figure(traces, x, decades(-0.1, top, "N, the sample size"))),
        verdict(d, eps, delta).replace("*", ""),
    )


@cached
def _failure_curve(d: int, eps: float, reach: int) -> Spec:
    ns = np.unique(np.linspace(0, reach, 61).round())
    return line(ns, lower_bound.hard_failure(d, ns, eps), INK, "The best learner")


def hard_picture(values: Values) -> Picture:
    d, eps, delta = values[DIMENSION], values[EPS], values[DELTA]
    # The axis does not depend on δ, so it does not give a hidden N away.
    farthest = _hard_need(values.at_rest[DIMENSION], values.at_rest[EPS], DELTA.low)
    reach = int(round_up(max(10, farthest)))
    enough = _hard_need(d, eps, delta)
    marker = dots(enough, lower_bound.hard_failure(d, enough, eps), INK, size=9)
    traces = [
        line([0, reach], delta, LIMIT, dash="dot", width=1.5),
        text(reach, delta, f"δ = {decimal(delta)} ", LIMIT, position="top left"),
        if_exact([_failure_curve(d, eps, reach), marker]),
    ]
    if needed := examples_needed(d, eps, delta):
        traces.append(if_bound(line(needed, [0, 1], ERROR, "Lower bound")))
    x = axis(0, reach, "N, the sample size")
    y = axis(-0.02, 1.02, "probability of failure", percent=True, grid=True)
    rare = setting_percent(lower_bound.rare_mass(eps))
    return Picture(
        "Why: a distribution that is hard for every learner",
        labelled(figure(traces, x, y)),
        if_exact(
            f"Here the best learner needs {counted(enough, 'example')}.", "Its curve is hidden."
        ),
        f"{rare} of the mass is on {counted(d - 1, 'rare point')}, labelled at random. A learner "
        "must guess any unseen label.",
    )


def readouts(d: int, eps: float, delta: float) -> dict[str, tuple[str, str]]:
    needed, (net, _) = examples_needed(d, eps, delta), _upper_sizes(d, eps, delta)
    lower = (f"{needed:,}", "(d − 1)/(32ε), rounded up") if needed else ("none", "does not apply")
    exact = f"{_hard_need(d, eps, delta):,}"
    return {
        "Lower": (if_bound(lower[0], "?"), if_bound(lower[1], "hidden")),
        "Exact": (if_exact(exact, "?"), if_exact("on the hard distribution", "hidden")),
        "Upper": (if_bound(f"{net:,}", "?"), if_bound("from the ε-net bound", "hidden")),
    }


def verdict(d: int, eps: float, delta: float) -> str:
    needed, (net, sample) = examples_needed(d, eps, delta), _upper_sizes(d, eps, delta)
    lower = ""
    if needed:
        least = counted(needed, "example")
        lower = f"Every learner needs at least **{least}** for some distribution and target. "
    return if_bound(
        f"{lower}For a consistent learner, **{net:,}** examples are enough. In the agnostic case, "
        f"{sample:,} are enough to put every training error within ε of its true error, with "
        "probability 1 − δ.",
        "How many examples does a class of VC dimension d need?",
    )
