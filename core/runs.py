"""What a simulation returns: many runs, which can be judged at any N and ε afterwards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .numerics.arrays import Bools, Floats, Ints
from .numerics.checks import integer, listed, number, positive, positive_number, single, whole
from .numerics.confidence_limits import lower_limit, upper_limit

__all__ = ["CachingRuns", "Runs", "Tally", "clopper_pearson", "exceeds"]

# In floats, 0.4 − 0.3 > 0.1. An error this close to ε is a tie, and a tie is no failure.
TIE = 1e-13
_MOST_CACHED = 320_000  # errors kept per simulation, over all its runs


def exceeds(error: ArrayLike, eps: ArrayLike) -> Bools:
    """Whether an error is strictly above ε: the one definition of failure.

    >>> print(exceeds([0.4 - 0.3, 0.11], 0.1))
    [False  True]
    """
    return np.greater(error, np.add(eps, TIE))


def clopper_pearson(failures: ArrayLike, runs: int) -> tuple[Floats, Floats]:
    """The 95% interval for a probability of failure, from counts.

    >>> print(np.round(clopper_pearson(0, 2000), 4))
    [0.     0.0018]
    """
    k = whole("failures", failures, 0, runs)
    return lower_limit(k, runs, 0.025), upper_limit(k, runs, 0.025)


@dataclass(frozen=True)
class Tally:
    """How many runs failed, at one N and one ε.

    >>> tally = Tally(failures=10, runs=100)
    >>> tally.frequency, np.round(tally.interval, 3).tolist(), tally.is_above(0.05)
    (0.1, [0.049, 0.176], False)
    """

    failures: int
    runs: int

    def __post_init__(self) -> None:
        integer("failures", self.failures, 0, integer("runs", self.runs, 1))

    @property
    def frequency(self) -> float:
        """The share of runs that failed."""
        return self.failures / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Clopper–Pearson interval for the probability of failure."""
        low, high = clopper_pearson(self.failures, self.runs)
        return float(low), float(high)

    def is_above(self, probability: float) -> bool:
        """Whether the whole interval is: anything less could be simulation noise."""
        return self.interval[0] > number("probability", probability, 0)


class Runs(ABC):
    """Independent runs, each on one growing sample: a larger N extends the same examples.

    >>> runs = Intervals().simulate(runs=100, max_n=500, seed=1)
    >>> runs.tally(n=1, eps=0.1), runs.errors(50).shape, runs.nbytes < 10**6
    (Tally(failures=100, runs=100), (100,), True)
    >>> print(runs.failures([1, 500], 0.1), runs.failure_table([1, 500], [0.1]))
    [100   0] [[100   0]]
    >>> runs.error_table([5, 50]).shape
    (2, 100)
    """

    @abstractmethod
    def errors(self, n: int) -> Floats:
        """Each run's error after its first n examples."""

    def failures(self, ns: ArrayLike, eps: float) -> Ints:
        """How many runs fail, at each of several sample sizes."""
        return np.asarray(self.failure_table(ns, positive_number("eps", eps))[0])

    def failure_table(self, ns: ArrayLike, epsilons: ArrayLike) -> Ints:
        """[ε, N]: how many runs fail. Each N's errors are computed once, and judged by every ε."""
        limits = positive("eps", listed("epsilons", epsilons))
        sizes = whole("ns", listed("ns", ns), 0, 2**53).astype(int).tolist()
        table = np.zeros((len(limits), len(sizes)), dtype=int)
        for column, errors in enumerate(self._errors_at(sizes)):
            table[:, column] = len(errors) - np.searchsorted(np.sort(errors), limits + TIE, "right")
        return table

    def error_table(self, ns: Sequence[int]) -> Floats:
        """[N, run]: `errors` at several sample sizes."""
        return np.array(list(self._errors_at(ns)))

    def _errors_at(self, ns: Sequence[int]) -> Iterable[Floats]:
        """`errors` at each size. A subclass overrides it if the sizes can share work."""
        return map(self.errors, ns)

    def tally(self, n: int, eps: float) -> Tally:
        """How many runs fail at this N and ε, out of how many."""
        single("n", n)
        failed = exceeds(self.errors(n), positive_number("eps", eps))
        return Tally(int(failed.sum()), len(failed))

    @property
    def nbytes(self) -> int:
        """The most memory that these runs will ever hold, for those who cache them."""
        return sum(part.nbytes for part in vars(self).values() if isinstance(part, np.ndarray))


@dataclass(frozen=True, eq=False)
class CachingRuns(Runs):
    """For runs that must be worked through again at each N: recent answers are kept.

    >>> class Halving(CachingRuns):
    ...     def _work_out(self, n): return np.array([0.5**n])
    >>> Halving().tally(n=3, eps=0.1)
    Tally(failures=1, runs=1)
    """

    _known: dict[int, Floats] = field(default_factory=dict, init=False, repr=False)

    @abstractmethod
    def _work_out(self, n: int) -> Floats: ...

    def errors(self, n: int) -> Floats:
        single("n", n)
        errors = self._known.get(n)
        if errors is None:
            errors = self._work_out(n)
            if (len(self._known) + 1) * len(errors) > _MOST_CACHED:
                self._known.clear()
            self._known[n] = errors
        return errors

    @property
    def nbytes(self) -> int:
        return super().nbytes + 8 * _MOST_CACHED
