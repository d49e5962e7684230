"""Which VC-type bound is tightest: four bounds at the plan's N, and a chart against N."""

import math

import numpy as np

from core.course.planner.gap_bounds import gap_bounds
from core.course.planner.solving import Plan
from ui.charts.figures import axis, dots, figure, line
from ui.charts.palette import BOUND, MUTED, OTHER_BOUNDS
from ui.charts.picture import Picture
from ui.course.planner.settings import SOLVE
from ui.course.planner.working import written
from ui.scene.blocks import Block, Columns, Group, Text
from ui.scene.controls import Button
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
    "$N^d + 1$ beyond. Where ε is on both sides, the planner solves the equation. This Rademacher "
    "penalty has other constants than our Rademacher bound."
)


def comparison(plan: Plan, d: int) -> Block:
    """The bounds are compared at one N, so N and δ must be the given values."""
    if plan.unknown != "eps":
        words = f"{_HEADING}\n\n{_INTRODUCTION} To compare them, give N and δ, and solve for ε."
        button = Button("Compare the four bounds", {SOLVE: "eps"}, shows="gap-bounds")
        return Group([Text(words), button])
    answers = {name: float(eps) for name, eps in gap_bounds(d, plan.n, plan.delta).items()}
    items = [
        f"- {name}: **{_written(eps)}**  \n  $\\varepsilon = {_FORMULAS[name]}$"
        for name, eps in answers.items()
    ]
    verdict = f"At d = {d:,}, N = {plan.n:,} and δ = {written(plan.delta)}, {_verdict(answers)}"
    chart = Figure("gap-bounds", lambda: _picture(plan, d, answers), height=360)
    return Group(
        [
            Text(f"{_HEADING}\n\n{_INTRODUCTION} {verdict}"),
            Columns([chart, Text("\n".join(items))], equal=True),
            Text(_NOTE, "caption"),
        ]
    )


def _written(eps: float) -> str:
    if math.isinf(eps):
        return "no limit at this N"
    return f"{written(eps)}{' (vacuous)' if eps >= 1 else ''}"


def _verdict(answers: dict[str, float]) -> str:
    best = min(answers, key=answers.__getitem__)
    vacuous = " But all four are vacuous, because no gap is above 1." if answers[best] >= 1 else ""
    return f"the **{best}** bound is the tightest of the four.{vacuous}"


def _picture(plan: Plan, d: int, answers: dict[str, float]) -> Picture:
    first, last = max(1, plan.n // 10), max(10 * plan.n, 100)
    ns = np.unique(np.geomspace(first, last, 150).round())
    curves = gap_bounds(d, ns, plan.delta)
    finite = np.concatenate([each[np.isfinite(each)] for each in curves.values()])
    low, high = finite.min() / 1.4, finite.max() * 1.4
    traces = [line(plan.n, [low, high], MUTED, width=1)]
    styles = zip((BOUND, *OTHER_BOUNDS), ("dash", "dot", "dashdot", "longdash"), strict=True)
    for (name, curve), (colour, dash) in zip(curves.items(), styles, strict=True):
        shown = np.isfinite(curve)
        traces.append(line(ns[shown], curve[shown], colour, name, dash=dash))
        if math.isfinite(answers[name]):
            traces.append(dots(plan.n, answers[name], colour, size=7))
    x = axis(first, last, "N, on a log scale", log=True)
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    ticks = [float(f"{lead}e{power}") for power in powers for lead in (1, 2, 5)]
    marks = {"tickvals": ticks, "ticktext": [written(tick) for tick in ticks], "automargin": True}
    y = axis(low, high, "ε, on a log scale", log=True, grid=True) | marks
    finding = "; ".join(f"{name}: {_written(eps)}" for name, eps in answers.items())
    return Picture(
        "The gap ε that each bound guarantees",
        figure(traces, x, y),
        f"ε at N = {plan.n:,} by {finding}.",
        f"A lower curve is a tighter bound. The vertical line is at N = {plan.n:,}.",
    )
