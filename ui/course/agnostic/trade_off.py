"""Unions of k intervals: ERM's two errors and their bound, along k or along the target's size."""

from dataclasses import dataclass

import numpy as np

from core.course.agnostic.noisy_stripes import NoisyStripes
from core.course.agnostic.trade_off import fit_unions, gap_allowed
from core.numerics.arrays import Floats
from ui.cache import cached
from ui.charts.figures import axis, dots, figure, labelled, line, no_axis
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, MUTED, TARGET
from ui.charts.picture import Picture
from ui.course.agnostic.one_run import cell_row, sample_marks, temperatures
from ui.course.agnostic.settings import FINE_CELLS, FINE_RUNS, PIECES, K
from ui.instrument.notes import runs_note
from ui.scene.figures import Figure
from ui.settings.common import DELTA, NOISE, RUN, RUNS, SEED, N
from ui.settings.values import Values
from ui.text.formats import bound_in_words, is_vacuous, percent, setting_percent

_fits = cached(fit_unions)


@dataclass(frozen=True, eq=False)
class Curves:
    """Means over the runs, at 1, 2, 3, … intervals."""

    training: Floats
    true: Floats
    opt: Floats
    gap: Floats  # that the bound allows

    @property
    def bound(self) -> Floats:
        return self.training + self.gap


def run_count(values: Values) -> int:
    return min(values[RUNS], FINE_RUNS)


def along_k(values: Values) -> Curves:
    problem = NoisyStripes(FINE_CELLS, values[PIECES], values[NOISE])
    fits = _fits(problem, K.high, n=values[N], runs=run_count(values), seed=values[SEED])
    gaps = [gap_allowed(FINE_CELLS, k + 1, values[N], values[DELTA]) for k in range(K.high)]
    return Curves(fits.training.mean(axis=1), fits.true.mean(axis=1), fits.opt, np.array(gaps))


def _along_pieces(values: Values) -> Curves:
    problems = [NoisyStripes(FINE_CELLS, j + 1, values[NOISE]) for j in range(PIECES.high)]
    k, n, runs = values[K], values[N], run_count(values)
    fits = [_fits(each, k, n=n, runs=runs, seed=values[SEED]) for each in problems]
    training, true, opt = np.array(
        [(fit.training[-1].mean(), fit.true[-1].mean(), fit.opt[-1]) for fit in fits]
    ).T
    gap = gap_allowed(FINE_CELLS, k, n, values[DELTA])
    return Curves(training, true, opt, np.full(PIECES.high, gap))


def figures(values: Values, curves: Picture) -> list[Figure]:
    """One run's fit, and the curves."""
    runs = runs_note(values[N], run_count(values), values[SEED])
    notes = [f"δ = {DELTA.show(values[DELTA])}; {runs}"]
    return [
        Figure("run", lambda: _fit_picture(values), notes=notes),
        Figure("curves", curves, notes=notes),
    ]


def richer_picture(values: Values) -> Picture:
    curves, along = along_k(values), "k, the most intervals in a hypothesis"
    return _curves_picture(values, curves, along, values[K], _richer_in_words(values, curves))


def harder_picture(values: Values) -> Picture:
    curves, along = _along_pieces(values), "j, the number of intervals in the target"
    return _curves_picture(values, curves, along, values[PIECES], _harder_in_words(curves))


def _curves_picture(values: Values, curves: Curves, along: str, now: int, words: str) -> Picture:
    x = np.arange(1, len(curves.true) + 1)
    traces = [
        line(now, [-1, 2], MUTED, width=1),
        if_bound(line(x, curves.bound, BOUND, "Bound", dash="dash")),
        if_exact(line(x, curves.opt, INK, "opt", width=1.6)),
    ]
    for errors, colour, name, symbol in (
        (curves.true, ERROR, "True error", "diamond"),
        (curves.training, LEARNER, "Training error", "circle"),
    ):
        traces += [
            line(x, errors, colour, width=1.2, legendgroup=name),
            dots(x, errors, colour, name, symbol=symbol, size=8),
        ]
    off_the_chart = if_bound(" Above 100% it is vacuous.") if curves.bound.max() > 1 else ""
    caption = if_bound("The bound is the training error plus a bound on the gap.") + off_the_chart
    across = axis(0.6, x[-1] + 0.4, along, dtick=1)
    spec = labelled(figure(traces, across, axis(-0.02, 1.02, "error", percent=True, grid=True)))
    return Picture(f"ERM's errors, averaged over {run_count(values)} runs", spec, words, caption)


def _richer_in_words(values: Values, curves: Curves) -> str:
    k, true = values[K], curves.true.round(12)  # so that equal errors tie
    least = "the same at every k" if np.ptp(true) == 0 else f"smallest at k = {true.argmin() + 1}"
    words = (
        f"At k = {k}, the mean training error is {percent(curves.training[k - 1])} and the mean "
        f"true error is {percent(curves.true[k - 1])}. The true error is {least}."
    )
    if is_vacuous(curves.bound.min()):
        return words + if_bound(" The bound is vacuous at every k: it is never below 100%.")
    best = f"k = {curves.bound.argmin() + 1}, where it is {percent(curves.bound.min())}"
    return words + if_bound(f" The bound is smallest at {best}.")


def _harder_in_words(curves: Curves) -> str:
    words = (
        f"As j goes from 1 to {PIECES.high}, the mean training error goes from "
        f"{percent(curves.training[0])} to {percent(curves.training[-1])}, and the mean true "
        f"error goes from {percent(curves.true[0])} to {percent(curves.true[-1])}."
    )
    gap = bound_in_words(curves.gap[0])
    return words + if_bound(f" The bound on the gap between them stays the same: {gap}.")


def _fit_picture(values: Values) -> Picture:
    problem, k = NoisyStripes(FINE_CELLS, values[PIECES], values[NOISE]), values[K]
    run = min(values[RUN], run_count(values))
    counts = problem.samples(run, values[N], values[SEED]).counts(values[N]).of_run(run - 1)
    erm = counts.erm(k)[-1, 0]
    true, training = float(problem.true_error(erm)), float(counts.training_error(erm)[0])
    traces = [
        *sample_marks(counts),
        *cell_row(problem.target, -1.6, TARGET, "Target"),
        *cell_row(erm, -2.1, LEARNER, "ERM"),
    ]
    words = f"The training error is {percent(training)}, and the true error is {percent(true)}."
    title = f"Run {run}: ERM's hypothesis with k = {k}"
    return Picture(title, figure(traces, temperatures(), no_axis(-2.3, 1.1)), words, words)


def limits_in_words(values: Values) -> str:
    return (
        "For each k, the bound on the true error holds with probability at least "
        f"{setting_percent(1 - values[DELTA])}. The simulation draws every example, so this topic "
        f"allows at most N = {values.own(N).high:,} and {FINE_RUNS} runs."
    )
