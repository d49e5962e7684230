"""Which VC-type bound is tightest: four bounds' answers to a plan, and a chart against N."""

import math
from collections.abc import Mapping

import numpy as np

from core.course.planner.gap_bounds import gap_bounds, least_sizes, solved
from core.course.planner.solving import Plan
from core.numerics.arrays import Floats
from ui.charts.figures import Spec, axis, dots, figure, line
from ui.charts.palette import BOUND, MUTED, OTHER_BOUNDS
from ui.charts.picture import Picture
from ui.course.planner.answers import relation
from ui.course.planner.working import LETTERS, answer_written, written
from ui.scene.blocks import Block, Columns, Group, Text
from ui.scene.figures import Figure

_HEADING = "## Which VC-type bound is tightest?"
_FORMULAS = {
    "VC": r"\sqrt{\frac{8}{N}\ln\frac{4\,G(2N)}{\delta}}",
    "Rademacher penalty": r"\sqrt{\frac{2\ln(2N\,G(N))}{N}} + \sqrt{\frac{2}{N}\ln\frac{1}{\delta}}"
    r" + \frac{1}{N}",
    "Parrondo and Van den Broek": r"\sqrt{\frac{1}{N}\left(2\varepsilon + "
    r"\ln\frac{6\,G(2N)}{\delta}\right)}",
    "Devroye": r"\sqrt{\frac{1}{2N}\left(4\varepsilon(1 + \varepsilon) + "
    r"\ln\frac{4\,G(N^2)}{\delta}\right)}",
}
_INTRODUCTION = (
    "Caltech's course *Learning From Data* compares four bounds on the largest gap ε between "
    "training error and true error."
)
_NOTE = (
    "G(N) bounds the number of labellings of N points. Here it is $2^N$ up to N = d, and "
    "$N^d + 1$ beyond. The planner solves each equation for the value that you ask for. This "
    "Rademacher penalty has other constants than our Rademacher bound."
)
_STYLES = (BOUND, *OTHER_BOUNDS), ("dash", "dot", "dashdot", "longdash")
_DELTAS = np.array([*np.geomspace(1e-12, 0.5, 30), 0.8, 0.95, 0.99])  # of a curve of δ against N


def comparison(plan: Plan, d: int) -> Block:
    answers = solved(plan, d)
    items = [
        f"- {name}: **{_stated(plan, value)}**  \n  $\\varepsilon = {_FORMULAS[name]}$"
        for name, value in answers.items()
    ]
    given = {"n": f"{plan.n:,}", "eps": written(plan.eps), "delta": written(plan.delta)}
    at = " and ".join(f"{LETTERS[key]} = {given[key]}" for key in given if key != plan.unknown)
    verdict = f"At d = {d:,}, {at}, {_verdict(plan, answers)}"
    chart = Figure("gap-bounds", lambda: _picture(plan, d, answers), height=360)
    return Group(
        [
            Text(f"{_HEADING}\n\n{_INTRODUCTION} {verdict}"),
            Columns([chart, Text("\n".join(items))], equal=True),
            Text(_NOTE, "caption"),
        ]
    )


def _is_vacuous(plan: Plan, value: float) -> bool:
    return value >= {"n": math.inf, "eps": 1, "delta": 0}[plan.unknown]


def _stated(plan: Plan, value: float) -> str:
    if math.isinf(value):
        return "no limit at this N"
    vacuous = " (vacuous)" if _is_vacuous(plan, value) else ""
    return f"{LETTERS[plan.unknown]} {relation(answer_written(plan, value))}{vacuous}"


def _verdict(plan: Plan, answers: dict[str, float]) -> str:
    least = min(answers.values())
    if plan.unknown == "delta" and _is_vacuous(plan, least):
        return "all four are vacuous, because none gives a δ below 1. They need a larger N."
    best = [f"**{name}**" for name, value in answers.items() if value == least]
    if len(best) > 1:
        return f"the {' bound and the '.join(best)} bound are the tightest of the four."
    vacuous = " But all four are vacuous, because no gap is above 1." * _is_vacuous(plan, least)
    return f"the {best[0]} bound is the tightest of the four.{vacuous}"


def _picture(plan: Plan, d: int, answers: dict[str, float]) -> Picture:
    finding = "; ".join(f"{name}: {_stated(plan, value)}" for name, value in answers.items()) + "."
    given = f"The vertical line is at N = {plan.n:,}."
    if plan.unknown == "delta":
        title = f"The δ that each bound gives for ε = {written(plan.eps)}"
        legend = f"A curve that falls further to the left is a tighter bound. {given}"
        return Picture(title, _deltas_against_n(plan, d, answers), finding, legend)
    if plan.unknown == "n":
        given = f"Each dot is the smallest N at which a bound reaches ε = {written(plan.eps)}."
    title, legend = "The gap ε that each bound guarantees", "A lower curve is a tighter bound."
    return Picture(title, _gaps_against_n(plan, d, answers), finding, f"{legend} {given}")


def _gaps_against_n(plan: Plan, d: int, answers: dict[str, float]) -> Spec:
    for_n = plan.unknown == "n"
    points = {name: (float(v), plan.eps) if for_n else (plan.n, v) for name, v in answers.items()}
    sizes = [n for n, _ in points.values()]
    first, last = max(1, min(sizes) // 10), max(10 * max(sizes), 100)
    ns = np.unique(np.geomspace(first, last, 150).round())
    gaps = gap_bounds(d, ns, plan.delta).items()
    curves = {name: (ns[np.isfinite(eps)], eps[np.isfinite(eps)]) for name, eps in gaps}
    drawn = np.concatenate([eps for _, eps in curves.values()])
    low, high = drawn.min() / 1.4, drawn.max() * 1.4
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    ticks = [float(f"{lead}e{power}") for power in powers for lead in (1, 2, 5)]
    across, up = ([first, last], plan.eps) if for_n else (plan.n, [low, high])
    y = axis(low, high, "ε, on a log scale", log=True, grid=True) | _marks(ticks)
    return _figure(line(across, up, MUTED, width=1), curves, points, (first, last), y)


def _deltas_against_n(plan: Plan, d: int, logs: dict[str, float]) -> Spec:
    """A curve falls so steeply that it is drawn from the N at each δ."""
    curves = {n: (ns.astype(float), _DELTAS) for n, ns in least_sizes(d, plan.eps, _DELTAS).items()}
    low = float(_DELTAS[0])
    points = {n: (plan.n, math.exp(log)) for n, log in logs.items() if math.log(low) <= log < 0}
    sizes = np.concatenate([[float(plan.n)], *(ns for ns, _ in curves.values())])
    ticks = [10.0**power for power in range(-12, 1, 3)]
    y = axis(low, 2, "δ, on a log scale", log=True, grid=True) | _marks(ticks)
    given = line(plan.n, [low, 2], MUTED, width=1)
    return _figure(given, curves, points, (sizes.min() / 2, sizes.max() * 2), y)


def _marks(ticks: list[float]) -> Spec:
    return {"tickvals": ticks, "ticktext": [written(tick) for tick in ticks], "automargin": True}


def _figure(
    given: Spec,
    curves: Mapping[str, tuple[Floats, Floats]],
    points: Mapping[str, tuple[float, float]],
    sizes: tuple[float, float],
    y: Spec,
) -> Spec:
    traces = [given]
    for (name, curve), colour, dash in zip(curves.items(), *_STYLES, strict=True):
        traces.append(line(*curve, colour, name, dash=dash))
        if name in points and math.isfinite(points[name][1]):
            traces.append(dots(*points[name], colour, size=7))
    return figure(traces, axis(*sizes, "N, on a log scale", log=True), y)
