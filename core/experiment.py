"""An experiment: one way to fail, seen by simulation, by an exact law and by a theorem."""

from abc import ABC, abstractmethod

from numpy.typing import ArrayLike

from ._checks import integer, positive
from .arrays import Floats
from .bounds import Bound
from .runs import Runs
from .search import least_n

MAX_N = 1_000_000_000  # example numbers are kept in 32 bits


class Experiment(ABC):
    """Subclasses are frozen dataclasses, so that an experiment can be a cache key."""

    @property
    @abstractmethod
    def bound(self) -> Bound:
        """The theorem that the experiment puts to the test."""

    @abstractmethod
    def simulate(self, *, runs: int, max_n: int, seed: int) -> Runs:
        """Run the learner. More runs, or a larger max_n, extend what the seed gave before."""

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """P[failure], with n and eps broadcast together; None where no law is known."""
        return None

    def ceiling(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """A limit on P[failure] that is far closer than the bound, where one is known."""
        return self.exact(n, eps)

    def can_fail(self, eps: float) -> bool:
        """Tells a probability that is 0 from one that is too small for a float."""
        return True

    def enough(self, eps: float, delta: float) -> int | None:
        """The least N from which the exact law, or else the ceiling, stays at most δ."""
        positive("delta", delta, below=1)

        def works(n: int) -> bool:
            chance = self.ceiling(n, eps)
            return chance is not None and bool(chance <= delta * (1 + 1e-12))

        return None if self.ceiling(1, eps) is None else least_n(works)


def check_simulation(runs: int, max_n: int, seed: int) -> tuple[int, int, int]:
    return integer("runs", runs, 1), integer("max_n", max_n, 1, MAX_N), integer("seed", seed, 0)
