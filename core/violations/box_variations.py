"""The box labs with an assumption of the strip proof taken away. True errors are still exact.

The learners here fit many runs at once, from [example, run] arrays to [run, axis] corners.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..bounds import Bound
from ..boxes import Box, cut_out, tightest_corners
from ..distributions import Distribution
from ..numerics.arrays import Bools, Floats
from ..numerics.checks import positive, whole, within
from ..runs import TIE
from ..simulation.box_learning import BoxLearning
from ..simulation.plain import PlainExperiment, by_batches_of_runs, flipped
from ..tables import Table
from .false_bounds import one_region_bound

Corners = tuple[Floats, Floats]
BoxLearner = Callable[[Floats, Bools, Box], Corners]


def tightest(examples: Floats, labels: Bools, domain: Box) -> Corners:
    return tightest_corners(examples, labels)


def maximal(examples: Floats, labels: Bools, domain: Box) -> Corners:
    """Push the tightest box out, axis by axis, until negatives stop it. The order matters."""
    low, high = tightest(examples, labels, domain)
    found = labels.any(axis=0)
    coordinates = list(np.moveaxis(examples, -1, 0))
    for axis, x in enumerate(coordinates):
        in_the_way = ~labels
        for other, y in enumerate(coordinates):
            if other != axis:
                in_the_way &= (low[:, other] <= y) & (y <= high[:, other])
        below = np.where(in_the_way & (x < low[:, axis]), x, domain.low[axis]).max(axis=0)
        above = np.where(in_the_way & (x > high[:, axis]), x, domain.high[axis]).min(axis=0)
        low[found, axis] = np.nextafter(below, np.inf)[found]
        high[found, axis] = np.nextafter(above, -np.inf)[found]
    return low, high


def halfway(examples: Floats, labels: Bools, domain: Box) -> Corners:
    inner, outer = tightest(examples, labels, domain), maximal(examples, labels, domain)
    return (inner[0] + outer[0]) / 2, (inner[1] + outer[1]) / 2


@dataclass(frozen=True)
class BoxVariation(PlainExperiment):
    lab: BoxLearning
    noise: float = 0.0  # the probability that a label is wrong
    notch: float = 0.0  # the share of each side that is cut from the target's low corner
    trained_on: Distribution | None = None  # if not the lab's own, on which it is tested
    learner: BoxLearner = tightest

    def __post_init__(self) -> None:
        within("noise", self.noise, 0, 1)
        within("notch", self.notch, 0, 1)

    @property
    def bound(self) -> Bound:
        """The lab's own, which no longer applies."""
        return self.lab.bound

    @property
    def target(self) -> list[Box]:
        """As boxes that do not overlap."""
        box = self.lab.target
        if not self.notch:
            return [box]
        top = np.add(box.low, self.notch * np.subtract(box.high, box.low))
        corner = Box(box.low, tuple(top.tolist()))
        return box.without(corner) if self.lab.is_continuous else cut_out(box, corner)

    @property
    def error_in_the_end(self) -> float:
        """Of the tightest fit, with no noise, as N grows."""
        limit = self.lab.target
        if isinstance(table := self.lab.distribution, Table):
            limit = self.lab.learn(table.rows, self.label(table.rows))
        return float(self.error_parts(limit.low, limit.high)[1])

    @property
    def _border(self) -> Box:
        """A learner stops just short of it, so it must lie beyond a table's outermost rows."""
        domain = self.lab.distribution.domain
        if self.lab.is_continuous:
            return domain
        low, high = np.nextafter(domain.low, -np.inf), np.nextafter(domain.high, np.inf)
        return Box(tuple(low.tolist()), tuple(high.tolist()))

    def label(self, examples: Floats) -> Bools:
        """The true labels."""
        return sum((part.accepts(examples) for part in self.target), np.zeros(len(examples))) > 0

    def draw(self, n: int, rng: np.random.Generator) -> tuple[Floats, Bools]:
        examples = (self.trained_on or self.lab.distribution).sample(n, rng)
        return examples, flipped(self.label(examples), self.noise, rng)

    def learn(self, examples: Floats, labels: Bools) -> Box:
        """One run's hypothesis."""
        low, high = self.learner(examples[:, None], labels[:, None], self._border)
        return Box(tuple(low[0].tolist()), tuple(high[0].tolist()))

    def errors(self, examples: Floats, labels: Bools) -> Floats:
        domain = self._border
        low, high = by_batches_of_runs(lambda x, y: self.learner(x, y, domain), examples, labels)
        missed, wrongly_accepted = self.error_parts(low, high)
        return missed + wrongly_accepted

    def error_parts(self, low: ArrayLike, high: ArrayLike) -> tuple[Floats, Floats]:
        """The masses of the false negatives and the false positives of boxes with these corners."""
        masses, parts = self.lab.distribution.masses, self.target
        right = sum(masses(np.maximum(low, p.low), np.minimum(high, p.high)) for p in parts)
        positives = sum(masses(p.low, p.high) for p in parts)
        # On a table, an error of exactly 0 is common, and rounding must not hide that.
        least = 0 if self.lab.is_continuous else TIE
        missed, extra = positives - right, masses(low, high) - right
        return np.where(missed > least, missed, 0.0), np.where(extra > least, extra, 0.0)


@dataclass(frozen=True)
class FixedRegion(PlainExperiment):
    """A run fails if no example lands in the lowest stretch of mass ε, which no sample chose.

    On a table, the stretch holds just enough of the lowest rows to have mass above ε.
    """

    distribution: Distribution

    @property
    def bound(self) -> Bound:
        return one_region_bound()

    def draw(self, n: int, rng: np.random.Generator) -> tuple[Floats, Bools]:
        return self.distribution.sample(n, rng), np.ones(n, dtype=bool)

    def errors(self, examples: Floats, labels: Bools) -> Floats:
        """The mass below the lowest example."""
        lowest = examples.min(axis=0)
        if isinstance(self.distribution, Table):
            lowest = np.nextafter(lowest, -np.inf)
        return self.distribution.masses(np.full_like(lowest, -np.inf), lowest)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        mass = positive("eps", eps, 1)
        if isinstance(table := self.distribution, Table):
            shares = np.unique(table.rows, return_counts=True)[1].cumsum() / len(table.rows)
            mass = shares[shares[:-1].searchsorted(mass + TIE, side="right")]
        return (1 - mass) ** whole("n", n, 1)
