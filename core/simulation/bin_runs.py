"""The marble bin's fast runs: the first marbles are drawn singly, and the rest are counted."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from ..numerics.arrays import Bools, Floats, Ints
from ..numerics.checks import integer
from ..runs import Runs

DRAWN_SINGLY = 256  # later marbles are counted in blocks
# A new block costs a quarter as much as splitting one, so blocks stay short beside the row.
_BLOCKS = (DRAWN_SINGLY, 2**10, 2**15, 2**20, 2**25)
_MOST_CACHED = 640_000  # counts in each of a simulation's two stores, over all its runs


@dataclass(frozen=True, eq=False)
class BinRuns(Runs):
    """Each run is one endless row of marbles, of which only the counts asked for are drawn.

    >>> MarbleBin(mu=1.0).simulate(runs=2, max_n=1000, seed=1).reds(1000).tolist()
    [1000, 1000]
    """

    mu: float
    seed: int
    max_n: int
    early_reds: Ints  # [n − 1, run], for the marbles that were drawn singly
    # An answer takes many steps, which must not push out the other answers.
    _answers: dict[int, Ints] = field(default_factory=dict, init=False, repr=False)
    _steps: dict[int, Ints] = field(default_factory=dict, init=False, repr=False)

    def reds(self, n: int) -> Ints:
        """How many of each run's first n marbles are red."""
        return self._reds(integer("n", n, 1, self.max_n), self._answers)

    def errors(self, n: int) -> Floats:
        return np.abs(self.reds(n) / n - self.mu)

    def marbles(self, run: int) -> Bools:
        """The first marbles of one run, numbered from 0; True is red."""
        run = integer("run", run, 0, self.early_reds.shape[1] - 1)
        return np.diff(self.early_reds[:, run], prepend=0) > 0

    @property
    def nbytes(self) -> int:
        return self.early_reds.nbytes + 2 * 4 * _MOST_CACHED

    def _reds(self, n: int, store: dict[int, Ints]) -> Ints:
        if n <= DRAWN_SINGLY:
            return np.asarray(self.early_reds[n - 1])
        reds = self._answers.get(n, self._steps.get(n))
        if reds is None:
            reds = self._count(n).astype(np.int32)
        if n not in store:
            if (len(store) + 1) * len(reds) > _MOST_CACHED:
                store.clear()
            store[n] = reds
        return reds

    def _count(self, n: int) -> Ints:
        """Add a block to the row, or split a block that is already counted at its middle.

        Each count has a seed of its own, so the order of the questions changes no answer.
        """
        rng = np.random.default_rng([self.seed, n])
        half = n & -n  # the largest power of two that divides n
        block = max(size for size in _BLOCKS if size < n)
        if half >= block:
            before = self._reds(n - block, self._steps)
            return before + rng.binomial(block, self.mu, len(before))
        before = self._reds(n - half, self._steps)
        in_block = self._reds(n + half, self._steps).astype(int) - before
        return np.asarray(before + rng.hypergeometric(in_block, 2 * half - in_block, half))


def draw_runs(mu: float, runs: int, max_n: int, seed: int) -> BinRuns:
    marbles = np.random.default_rng(seed).random((runs, DRAWN_SINGLY), np.float32) < mu
    reds = marbles.T.astype(np.int16, order="C")
    for before, after in pairwise(reds):  # several times quicker than cumsum
        after += before
    return BinRuns(mu, seed, max_n, reds)
