"""One run of ERM over stumps: the table, the sample, ERM's threshold and the best one."""

import math
from typing import Any

import numpy as np

from core.course.agnostic.stumps import Stump, StumpRuns, Stumps
from core.numerics.arrays import Floats, Ints
from ui.charts.figures import Spec, area, axis, beside, dots, figure, line
from ui.charts.lookup import by, joined
from ui.charts.palette import INK, LEARNER, MUTED, TARGET
from ui.charts.picture import Picture
from ui.course.agnostic.stump_problem import StumpProblem
from ui.instrument.judging import run_title
from ui.instrument.study import Sweep
from ui.instrument.tables import Panel
from ui.text.formats import counted, decimal, in_chart, percent, quoted

_MOST_ROWS, _MOST_EXAMPLES = 350, 200  # that are drawn


class _Plane:
    """Where the rows and the stumps lie in the picture. With one column, the label is the y."""

    def __init__(self, problem: StumpProblem, stumps: Stumps) -> None:
        self.problem, self.stumps = problem, stumps
        self.limits = [_padded(values) for values in stumps.values]
        self.points = stumps.rows
        if len(problem.columns) == 1:
            spread = np.random.default_rng(0).uniform(-0.3, 0.3, len(stumps.rows)).round(3)
            self.points = np.column_stack([stumps.rows, stumps.labels + spread])
            self.limits.append((-0.5, 1.5))

    def axes(self) -> list[Spec]:
        titles = [in_chart(self.problem.table.label(name)) for name in self.problem.columns]
        axes = [
            axis(*limits, title, tickformat="", automargin=True)
            for limits, title in zip(self.limits, titles, strict=False)
        ]
        ticks: Spec = {"tickvals": [0, 1], "ticktext": ["no", "yes"], "fixedrange": True}
        return [*axes, axis(*self.limits[1], "label", **ticks)][:2]

    def rows(self, numbers: Ints, yes: str = "", no: str = "", **style: Any) -> list[Spec]:
        points, labels = self.points[numbers], self.stumps.labels[numbers]
        return [
            dots([], [], TARGET, yes, **style) | _at(points[labels]),
            dots([], [], MUTED, no, symbol="x-thin", **style) | _at(points[~labels]),
        ]

    def threshold(self, stump: Stump) -> Spec:
        """The x and y of its line. A constant rule has none."""
        if stump.threshold == -math.inf:
            return _at(np.empty((0, 2)))
        ends = np.array(self.limits).T
        ends[:, stump.column] = self._between_values(stump)
        return _at(ends)

    def yes_side(self, stump: Stump) -> Spec:
        limits = np.array(self.limits)
        limits[stump.column, 0 if stump.yes_above else 1] = self._between_values(stump)
        (left, right), (bottom, top) = limits
        return _at(np.array([[left, bottom], [right, bottom], [right, top], [left, top]]))

    def _between_values(self, stump: Stump) -> float:
        """Halfway to the table's next value, so that no row lies on the line."""
        values = self.stumps.values[stump.column]
        following = values[values.searchsorted(stump.threshold, "right")]
        return float(max(stump.threshold / 2 + following / 2, self.limits[stump.column][0]))


def _padded(values: Floats) -> tuple[float, float]:
    low, high = float(values[0]), float(values[-1])
    margin = high / 20 - low / 20 or abs(low) / 20 or 1
    return low - margin, high + margin


def _at(points: Floats) -> Spec:
    """With every digit: a user's column may differ only in its eighth."""
    return {"x": points[:, 0].tolist(), "y": points[:, 1].tolist()}


def stump_panel(sweep: Sweep) -> Panel:
    runs = sweep.runs_as(StumpRuns)
    problem, stumps = sweep.experiment, runs.experiment
    assert isinstance(problem, StumpProblem)
    plane, sample = _Plane(problem, stumps), runs.sample(sweep.run, max(sweep.sizes))
    numbers = stumps.erm(sample[None], sweep.sizes)[:, 0]
    erms, true = [stumps.stump(number) for number in numbers], stumps.true_errors[numbers]
    training = (
        np.mean(erm.predict(stumps.rows[sample[:n]]) != stumps.labels[sample[:n]])
        for erm, n in zip(erms, sweep.sizes, strict=True)
    )
    background = np.random.default_rng(0).permutation(len(stumps.rows))[:_MOST_ROWS]
    yes, no = f"Yes: {in_chart(problem.positive, 16)}", "No"
    shade = area([], [], LEARNER, opacity=0.1)
    edge = beside(line([], [], LEARNER, "ERM", width=2.5), along=1)
    best = line([], [], INK, f"Best: opt = {percent(stumps.opt)}", dash="dash", width=1.6)
    traces = [
        by("n", (shade | plane.yes_side(erm) for erm in erms)),
        *plane.rows(background, size=4, opacity=0.3),
        sweep.by_n(lambda n: plane.rows(sample[: min(n, _MOST_EXAMPLES)], yes, no, size=7)),
        by("n", (edge | plane.threshold(erm) for erm in erms)),
        beside(best, along=0) | plane.threshold(stumps.stump(stumps.best)),
    ]
    words = joined(
        by("n", (f"ERM says {_rule(problem, erm)}. Its training error is " for erm in erms)),
        by("n", map(percent, training)),
        by("n", (f", and its true error is {percent(error)}. " for error in true)),
        sweep.by_n(lambda n: _drawn_in_words(n, len(stumps.rows))),
    )
    title = by("n", (run_title(sweep, error - stumps.opt) for error in true))
    picture = Picture(title, figure(traces, *plane.axes()), words, words)
    note = f"The error is measured from **opt = {percent(stumps.opt)}**"
    return Panel(picture, note=f"{note}, and |H| = {stumps.hypotheses:,}.")


def _rule(problem: StumpProblem, stump: Stump) -> str:
    if stump.threshold == -math.inf:
        return f"{'yes' if stump.yes_above else 'no'} for every row"
    column = problem.table.label(problem.columns[stump.column])
    return f"yes if {column} {'>' if stump.yes_above else '≤'} {decimal(stump.threshold)}"


def _drawn_in_words(n: int, rows: int) -> str:
    sample = f"the first {_MOST_EXAMPLES} examples" if n > _MOST_EXAMPLES else "the sample"
    table = f"{_MOST_ROWS} random rows" if rows > _MOST_ROWS else "all rows"
    return f"Large marks show {sample}, and faint marks {table}."


def class_in_words(problem: StumpProblem) -> str:
    """In Markdown: how |H| is counted."""
    stumps = problem.stumps
    counts = [len(values) for values in stumps.values]
    columns = " and ".join(
        f"{quoted(problem.table.label(name))} has {counted(count, 'different value')}"
        for name, count in zip(problem.columns, counts, strict=True)
    )
    terms = " + ".join(f"2 × {count - 1:,}" for count in counts)
    return (
        "## Counting the stumps\n\n"
        "A column with v different values has v − 1 places for a threshold. Each place gives two "
        "stumps, because a stump can say yes above the threshold or below it. The class also has "
        f"the two constant rules, “always yes” and “always no”. Here {columns}, so "
        f"|H| = {terms} + 2 = **{stumps.hypotheses:,}**."
    )
