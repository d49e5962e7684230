"""A problem that no interval solves: a striped target on a row of cells, and wrong labels.

An example is a random cell. Errors are measured against the labels, wrong ones included.
"""

from dataclasses import dataclass

import numpy as np

from ...numerics.arrays import Bools, Floats, Ints
from ...numerics.checks import integer, within
from .interval_unions import best_unions

_BLOCK = 128  # examples that are drawn together, for all runs


@dataclass(frozen=True)
class NoisyStripes:
    cells: int = 20
    pieces: int = 1  # the intervals in the target
    noise: float = 0.2  # the probability that a label is flipped

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", integer("cells", self.cells, 3))
        most = (self.cells - 1) // 2
        object.__setattr__(self, "pieces", integer("pieces", self.pieces, 1, most))
        within("noise", self.noise, 0, 0.5)

    @property
    def target(self) -> Bools:
        """Every second one of 2·pieces + 1 equal stripes. A cell goes by its centre."""
        stripe = (2 * np.arange(self.cells) + 1) * (2 * self.pieces + 1) // (2 * self.cells)
        return np.asarray(stripe % 2 == 1)

    def true_error(self, hypotheses: Bools) -> Floats:
        off_target = (hypotheses != self.target).mean(axis=-1)
        return np.asarray(self.noise + (1 - 2 * self.noise) * off_target)

    def best(self, k: int = 1) -> Bools:
        """A union of at most k intervals with the least true error."""
        return np.asarray(best_unions(np.where(self.target, 1, -1)[None], k)[-1, 0])

    def opt(self, k: int = 1) -> float:
        return float(self.true_error(self.best(k)))

    def draw(self, block: int, runs: int, seed: int) -> tuple[Ints, Bools]:
        """[run, example]: the cells and the labels of one block of every run's sample."""
        place = np.random.default_rng([seed, block]).random((runs, _BLOCK)) * self.cells
        cells = place.astype(np.intp)
        # The place within the cell is a second uniform number, independent of the first.
        return cells, self.target[cells] ^ (place - cells < self.noise)

    def samples(self, runs: int, max_n: int, seed: int) -> "Samples":
        totals = np.zeros((max_n // _BLOCK + 1, runs, self.cells, 2), np.min_scalar_type(max_n))
        for block in range(len(totals) - 1):
            totals[block + 1] = totals[block] + _tally(*self.draw(block, runs, seed), self.cells)
        return Samples(self, seed, max_n, totals)


@dataclass(frozen=True, eq=False)
class Counts:
    """Samples of one size, as much of them as matters: each label's count in each [run, cell]."""

    negatives: Ints
    positives: Ints

    def of_run(self, run: int) -> "Counts":
        return Counts(self.negatives[[run]], self.positives[[run]])

    def training_error(self, hypotheses: Bools) -> Floats:
        mistakes = np.where(hypotheses, self.negatives, self.positives).sum(axis=-1)
        return np.asarray(mistakes / (self.negatives + self.positives).sum(axis=-1))

    def erm(self, k: int = 1) -> Bools:
        """[i, run, cell]: a union of at most i + 1 intervals with the least training error."""
        return best_unions(self.positives - self.negatives, k)


@dataclass(frozen=True, eq=False)
class Samples:
    """A growing sample for each run. Only the counts at the end of each block are kept."""

    problem: NoisyStripes
    seed: int
    max_n: int
    totals: Ints  # [block, run, cell, label]

    def counts(self, n: int, runs: int | None = None) -> Counts:
        """Of all the runs, or only of so many of the first."""
        block, rest = divmod(integer("n", n, 1, self.max_n), _BLOCK)
        counts = self.totals[block, :runs].astype(int)
        if rest:
            cells, labels = self.problem.draw(block, len(counts), self.seed)
            counts += _tally(cells[:, :rest], labels[:, :rest], self.problem.cells)
        return Counts(counts[..., 0], counts[..., 1])


def _tally(cells: Ints, labels: Bools, width: int) -> Ints:
    runs = len(cells)
    slots = 2 * (np.arange(runs)[:, None] * width + cells) + labels
    return np.bincount(slots.ravel(), minlength=2 * runs * width).reshape(runs, width, 2)
