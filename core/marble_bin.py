"""Estimating the share μ of red marbles in a bin by the share ν in a sample."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .bounds import Bound, chebyshev, hoeffding
from .experiment import MAX_BINOMIAL_N, ROUNDING, Experiment, check_simulation, check_table
from .numerics import binomial
from .numerics.arrays import Bools, Floats, Ints
from .numerics.checks import n_and_eps, number, single
from .numerics.search import least_n_table
from .runs import TIE, exceeds
from .simulation.bin_runs import BinRuns, draw_runs

__all__ = ["BinRuns", "MarbleBin", "red_share"]

_SCANNED = 4096  # sizes that are examined together, when few cells of a table are left


def red_share(marbles: Bools) -> float:
    """The estimate ν: the share of the sample that is red.

    >>> red_share(np.array([True, False, False, False]))
    0.25
    """
    return int(marbles.sum()) / len(marbles)


@dataclass(frozen=True)
class MarbleBin(Experiment):
    """A bin in which a share μ of the marbles is red. A run fails if |ν − μ| > ε.

    >>> lab = MarbleBin(mu=0.5)
    >>> print(np.round(lab.tails(2, 0.1), 2), lab.exact(2, 0.1).round(2))
    [0.25 0.25] 0.5
    >>> lab.bound.n_for(0.1, 0.05), lab.chebyshev.n_for(0.1, 0.05)
    (185, 500)
    """

    mu: float = 0.5

    def __post_init__(self) -> None:
        number("mu", self.mu, 0, 1)

    @property
    def bound(self) -> Bound:
        return hoeffding()

    @property
    def chebyshev(self) -> Bound:
        """Chebyshev's bound, which needs the variance μ(1 − μ)."""
        return chebyshev(self.mu * (1 - self.mu))

    def can_fail(self, eps: float) -> bool:
        eps = number("eps", eps, 0)
        return 0 < self.mu < 1 and bool(exceeds(max(self.mu, 1 - self.mu), eps))

    def simulate(self, *, runs: int, max_n: int, seed: int) -> BinRuns:
        return draw_runs(self.mu, *check_simulation(runs, max_n, seed))

    def tails(self, n: ArrayLike, eps: ArrayLike) -> tuple[Floats, Floats]:
        """P[ν < μ − ε] and P[ν > μ + ε]."""
        n, eps = n_and_eps(n, eps)
        too_few, too_many = self._failing_counts(n, eps)
        return binomial.at_most(too_few, n, self.mu), binomial.at_least(too_many, n, self.mu)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return np.minimum(self._failure(*self.tails(n, eps)), 1)

    def enough(self, eps: float, delta: float) -> int:
        return int(self.enough_table(single("eps", eps), single("delta", delta))[0, 0])

    def enough_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints:
        """The law is a sawtooth, so look downwards for the last N that fails."""
        epsilons, deltas = check_table(epsilons, deltas)
        table = least_n_table(self._over_the_teeth, epsilons, deltas, MAX_BINOMIAL_N)
        width = 8  # most cells need few steps, but a small ε needs about 1/ε
        rows, columns = np.nonzero(table > 1)
        while len(rows):
            ns = table[rows, columns][:, None] - np.arange(1, width + 1)
            passed = self._passes_in_a_row(ns, epsilons[rows], deltas[columns])
            table[rows, columns] -= passed
            rows, columns = rows[passed == width], columns[passed == width]
            width = min(2 * width, max(128, _SCANNED // (len(rows) + 1)))
        return table

    def _failure(self, below: Floats, above: Floats) -> Floats:
        """P[failure] from the two tails. The search for enough N needs it to rise with each."""
        return below + above

    def _failing_counts(self, n: Floats, eps: Floats) -> tuple[Floats, Floats]:
        """The largest count of reds that is too few, and the smallest that is too many."""
        eps = eps + TIE
        return np.ceil(n * (self.mu - eps)) - 1, np.floor(n * (self.mu + eps)) + 1

    def _over_the_teeth(self, n: Floats, eps: Floats) -> Floats:
        """A smooth, falling curve that is never below the law."""
        below = binomial.at_most(n * (self.mu - eps), n, self.mu)
        return self._failure(below, binomial.at_least(n * (self.mu + eps), n, self.mu))

    def _passes_in_a_row(self, ns: Ints, eps: Floats, delta: Floats) -> Ints:
        """For each row of falling sizes: how many are enough, before the first that is not."""
        n = np.maximum(ns, 0).astype(float)
        too_few, too_many = self._failing_counts(n, eps[:, None])
        at_worst = self._failure(
            binomial.at_least_limits(n - too_few, n, 1 - self.mu),
            binomial.at_least_limits(too_many, n, self.mu),
        )
        doubtful = (at_worst > delta[:, None]) | (n == 0)
        fails, count = np.zeros_like(doubtful), 1
        # The law itself decides. The first doubtful size nearly always fails, so start with one.
        while doubtful.any():
            row, place = np.nonzero(doubtful & (doubtful.cumsum(axis=1) <= count))
            probability = self.exact(np.maximum(n[row, place], 1), eps[row])
            fails[row, place] = (probability > delta[row] * ROUNDING) | (n[row, place] == 0)
            doubtful[row, place] = doubtful[fails.any(axis=1)] = False
            count *= 8
        return np.asarray(np.where(fails.any(axis=1), fails.argmax(axis=1), ns.shape[1]))
