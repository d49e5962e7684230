"""One run of ERM over intervals: its sample, and both errors of every hypothesis."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from core.course.agnostic.erm import AgnosticRuns, ExcessAgainstGap, largest_gap
from core.course.agnostic.interval_unions import all_intervals
from core.course.agnostic.noisy_stripes import Counts, NoisyStripes
from core.intervals import COLDEST, HOTTEST
from core.numerics.arrays import Bools, Ints
from core.runs import exceeds
from ui.charts.figures import (
    Spec,
    area,
    axis,
    beside,
    dots,
    figure,
    line,
    no_axis,
    outline,
    pieces,
    plain,
    rounded,
    text,
)
from ui.charts.lookup import Lookup, by, joined, picked
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT, MUTED, TARGET, Colour
from ui.charts.picture import Picture
from ui.instrument.failure_chart import failure_chart
from ui.instrument.judging import run_title
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.text.formats import percent, percents_with_gap, setting_percent


@dataclass(frozen=True)
class ShownRun:
    """The run in the picture, among all the runs of a study."""

    study: Study

    @property
    def problem(self) -> NoisyStripes:
        problem: NoisyStripes = self.study.runs_as(AgnosticRuns).samples.problem
        return problem

    @property
    def name(self) -> str:
        return f"Run {self.study.run + 1:,}"

    @cached_property
    def all_counts(self) -> Counts:
        counts: Counts = self.study.runs_as(AgnosticRuns).samples.counts(self.study.n)
        return counts

    @cached_property
    def all_excesses(self) -> ExcessAgainstGap:
        return ExcessAgainstGap(largest_gap(self.problem, self.all_counts), self.study.errors)

    @cached_property
    def counts(self) -> Counts:
        run, samples = self.study.run, self.study.runs_as(AgnosticRuns).samples
        return samples.counts(self.study.n, run + 1).of_run(run)

    @cached_property
    def erm(self) -> Bools:
        return np.asarray(self.counts.erm()[0, 0])

    @cached_property
    def gap(self) -> float:
        return _tidy(largest_gap(self.problem, self.counts)[0])

    def errors(self, hypothesis: Bools) -> tuple[float, float]:
        """Its true error, and its training error."""
        training = self.counts.training_error(hypothesis)[0]
        return float(self.problem.true_error(hypothesis)), float(training)


def _tidy(difference: float) -> float:
    """Equal errors differ by exactly 0, whatever the rounding."""
    return round(float(difference), 12) + 0.0


def _at_each_n(sweep: Sweep) -> list[ShownRun]:
    """A run's sample and errors depend on neither ε nor δ."""
    return [ShownRun(sweep.at(sweep.epsilons[0], sweep.deltas[0], n)) for n in sweep.sizes]


def erm_panel(sweep: Sweep) -> Panel:
    runs = _at_each_n(sweep)
    problem, opt = runs[0].problem, runs[0].problem.opt()
    true, training = zip(*(run.errors(run.erm) for run in runs), strict=True)
    labels = (f"ERM: true error {percent(error)}" for error in true)
    erms = (cell_row(r.erm, -2.4, LEARNER, label) for r, label in zip(runs, labels, strict=True))
    traces = [
        by("n", (sample_marks(run.counts) for run in runs)),
        *cell_row(problem.target, -1.5, TARGET, "Target"),
        *cell_row(problem.best(), -1.95, INK, f"A best interval: opt = {percent(opt)}"),
        by("n", erms),
    ]
    words = joined(
        "ERM's training error is ",
        by("n", map(percent, training)),
        ". No interval labels less of this sample wrongly.",
    )
    against_opt = joined(by("n", map(percent, true)), f", and opt is {percent(opt)}.")
    picture = Picture(
        by("n", (run_title(sweep, _tidy(error - opt), "its excess error") for error in true)),
        figure(traces, temperatures(), no_axis(-2.55, 1.1)),
        joined(words, " ERM's true error is ", against_opt),
        words,
    )
    failures = partial(failure_chart, sweep, "How often is the excess error above ε?")
    return Panel(picture, failures, "The error is measured from opt, not from 0.")


def temperatures() -> Spec:
    return axis(COLDEST - 6, HOTTEST + 3, "temperature, °C", fixedrange=True)


def sample_marks(counts: Counts) -> list[Spec]:
    """One run's examples, piled on their cells: positives above the line, negatives below."""
    yes, no = counts.positives[0], counts.negatives[0]
    tallest = max(yes.max(), no.max())
    return [
        *_piles(yes, tallest, TARGET, "Works", "circle"),
        *_piles(-no, tallest, MUTED, "Does not work", "x-thin"),
        line([COLDEST, HOTTEST], 0, MUTED, width=1),
    ]


def _piles(counts: Ints, tallest: int, colour: Colour, name: str, symbol: str) -> list[Spec]:
    """One mark for each example, or a bar for each cell once the marks would overlap."""
    edges = np.linspace(COLDEST, HOTTEST, len(counts) + 1)
    if tallest > 8:
        margin = (edges[1] - edges[0]) / 10
        bars = outline(edges[:-1] + margin, edges[1:] - margin, 0, counts / tallest)
        return [area(*bars, colour, name, opacity=0.6, hatched=symbol != "circle")]
    cell, level = np.nonzero(np.arange(tallest) < abs(counts)[:, None])
    y = np.sign(counts[cell]) * (level + 0.7) / max(tallest, 5)
    return [dots((edges[cell] + edges[cell + 1]) / 2, y, colour, name, symbol=symbol, size=7)]


def cell_row(cells: Bools, y: float, colour: Colour, label: str) -> list[Spec]:
    """A union of intervals as a row of thick strokes, under its label."""
    edges = np.linspace(COLDEST, HOTTEST, len(cells) + 1)
    ends = edges[np.diff(cells, prepend=False, append=False)]
    level = np.full(len(ends) // 2, y)
    return [
        line([COLDEST, HOTTEST], y, MUTED, width=0.6, opacity=0.5),
        line(pieces(ends[::2], ends[1::2]), pieces(level, level), colour, width=5),
        text(COLDEST, y + 0.04, label, colour, position="top right", size=12),
    ]


def band_panel(sweep: Sweep) -> Panel:
    runs = _at_each_n(sweep)
    problem, hypotheses = runs[0].problem, all_intervals(runs[0].problem.cells)
    true, always = problem.true_error(hypotheses), np.ones(problem.cells, dtype=bool)
    training = np.array([run.counts.training_error(hypotheses) for run in runs])
    gaps = abs(true - training)

    def marks(*, inside: bool) -> tuple[Lookup, Lookup]:
        which = by("n", (sweep.above_eps(row, otherwise=inside) for row in gaps))
        return picked(plain(true), which), picked(by("n", rounded(training)), which)

    traces = [
        sweep.by_eps(_band),
        dots(*marks(inside=True), MUTED, size=5, opacity=0.7),
        dots(*marks(inside=False), ERROR, "Gap above ε", symbol="diamond", size=6),
        by("n", (_two_learners(run, always) for run in runs)),
    ]
    x = axis(-0.02, 1.02, "true error", percent=True)
    y = axis(-0.02, 1.02, "training error", percent=True, grid=True)
    largest = by("n", (percent(run.gap) for run in runs))
    words = joined("Each point is one interval. The largest gap is ", largest, ".")
    outside = sweep.by_eps_and_n(str, [exceeds(gaps, eps).sum(axis=1) for eps in sweep.epsilons])
    title = joined(
        f"{runs[0].name}: the gap is above ε for ", outside, f" of {len(true)} intervals"
    )
    failures = partial(failure_chart, sweep, "How often is some gap above ε?")
    return Panel(Picture(title, figure(traces, x, y), words, words), failures)


def _band(eps: float) -> list[Spec]:
    edges = [0, 1, np.nan, 0, 1], [-eps, 1 - eps, np.nan, eps, 1 + eps]
    return [
        area([0, 1, 1, 0], [-eps, 1 - eps, 1 + eps, eps], LIMIT, opacity=0.1),
        beside(line(*edges, LIMIT, "Band ± ε", dash="dot")),
    ]


def _two_learners(run: ShownRun, always: Bools) -> list[Spec]:
    return [
        dots(*run.errors(run.erm), LEARNER, "ERM", symbol="circle-open", size=14),
        dots(*run.errors(always), INK, "Always “works”", symbol="square-open", size=12),
    ]


def constant_in_words(run: ShownRun) -> str:
    """How "always yes" keeps its two errors close, and learns nothing."""
    study, always = run.study, np.ones(run.problem.cells, dtype=bool)
    true, opt = float(run.problem.true_error(always)), run.problem.opt()
    close = ~exceeds(abs(run.all_counts.training_error(always) - true), study.eps)
    written_true, written_opt = percents_with_gap(true, opt, study.eps)
    verdict = (
        "So this learner is more than ε above opt in every run, at every N."
        if exceeds(true - opt, study.eps)
        else "That is within ε of opt at these settings, but with a small ε and a small η it is "
        "not, however large N is."
    )
    return (
        "Consider a learner that ignores the sample and always predicts “works”. Its gap is at "
        f"most {setting_percent(study.eps)} in **{close.sum():,} of {len(close):,}** runs, and "
        f"this share tends to 100% as N grows. Its true error is **{written_true}**, while that "
        f"of the best interval (opt) is {written_opt}. {verdict}"
    )
