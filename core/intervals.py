"""Learning the temperatures, in °C, at which a phone works."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from .bounds import Bound, strip_bound
from .boxes import Box
from .distributions import Bell, Distribution, Flat
from .numerics.arrays import Floats
from .simulation.box_learning import BoxLearning

__all__ = ["DISTRIBUTIONS", "Intervals", "interval"]

COLDEST, HOTTEST = -100.0, 100.0


def _bell(mean: float, sd: float) -> tuple[Bell]:
    return (Bell(mean, sd, low=COLDEST, high=HOTTEST),)


DISTRIBUTIONS = {
    "uniform": Distribution(((Flat(low=COLDEST, high=HOTTEST),),)),
    "bell": Distribution((_bell(20, 22),)),
    "two_humps": Distribution((_bell(-15, 14), _bell(35, 12)), (0.45, 0.55)),
}


def interval(low: float, high: float) -> Box:
    """The box from low to high on a line.

    >>> interval(-30, 50)
    Box(low=(-30,), high=(50,))
    """
    return Box((low,), (high,))


@dataclass(frozen=True)
class Intervals(BoxLearning):
    """Learn a target interval from temperatures that are labelled inside or outside.

    >>> Intervals().learn([[-20], [35], [80]], [True, True, False])
    Box(low=(-20.0,), high=(35.0,))
    """

    target: Box = interval(-30, 50)
    distribution: Distribution = DISTRIBUTIONS["uniform"]
    axes = 1

    @property
    def bound(self) -> Bound:
        """A run can fail only if its sample misses one of two strips of mass ε/2 at the ends."""
        return strip_bound(2)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """Wilks's law, P[B(N, ε) ≤ 1], for every continuous distribution. None for a table."""
        law = self._fewer_than_sides(n, eps)
        return law if self.is_continuous else None
