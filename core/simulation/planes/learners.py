"""The two textbook learners of a half-plane: the perceptron and the widest margin."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from ...lines import HalfPlane
from ...numerics.arrays import Floats, Ints
from ...numerics.checks import bits, checked_points, integer
from ..learning import check_labels
from .margins import novikoff_limits, shortest_weights, signed

__all__ = ["Training", "novikoff_limit", "perceptron", "widest_margin"]

MOST_UPDATES = 20_000


class Random(Protocol):
    """Such as `np.random.default_rng(1)`."""

    def random(self) -> float: ...


@dataclass(frozen=True, eq=False)
class Training:
    """Every update of one perceptron. Its `len` is the number of updates.

    Update k, counted from 0, uses example `used[k]`, and turns `weights[k]` into `weights[k + 1]`.

    >>> training = perceptron([(0, 1)], [True], np.random.default_rng(1))
    >>> len(training), training.after(0).weights, training.hypothesis.weights
    (1, (0.0, 0.0, 0.0), (1.0, 0.0, 1.0))
    """

    weights: Floats
    used: Ints
    converged: bool

    def __len__(self) -> int:
        return len(self.used)

    def after(self, updates: int) -> HalfPlane:
        """The hypothesis after this many updates."""
        return HalfPlane(self.weights[integer("updates", updates, 0, len(self))])

    @property
    def hypothesis(self) -> HalfPlane:
        """The hypothesis after the last update."""
        return self.after(len(self))


def perceptron(
    examples: ArrayLike, labels: ArrayLike, rng: Random, most_updates: int = MOST_UPDATES
) -> Training:
    """From w = 0, add y·(1, x₁, x₂) for a misclassified example, chosen at random, until none is.

    >>> perceptron([(0, 1), (0, -1)], [True, False], np.random.default_rng(1)).converged
    True
    """
    z, most_updates = _signed(examples, labels), integer("most_updates", most_updates, 0)
    weights, used = [np.zeros(3)], list[int]()
    while True:
        wrong = np.flatnonzero(weights[-1] @ z <= 0)
        if len(wrong) == 0 or len(used) == most_updates:
            return Training(np.array(weights), np.array(used, dtype=int), len(wrong) == 0)
        used.append(wrong[int(rng.random() * len(wrong))])
        weights.append(weights[-1] + z[:, used[-1]])


def widest_margin(examples: ArrayLike, labels: ArrayLike) -> HalfPlane:
    """The separating line that is furthest from its nearest example, at distance 1/|(w₁, w₂)|.

    With one class only, or if no line separates the classes, it is the constant rule of the more
    common label.

    >>> widest_margin([(0, 1), (0, 0)], [True, False])
    HalfPlane(weights=(-1.0, 0.0, 2.0))
    """
    weights, _ = shortest_weights(_signed(examples, labels)[None], count_w0=False)
    return HalfPlane(weights[0])


def novikoff_limit(examples: ArrayLike, labels: ArrayLike) -> float:
    """(R/γ)², the most updates that the perceptron can make. Infinite if no line separates.

    R is the longest (1, x₁, x₂), and γ is the widest margin in that space of three dimensions.

    >>> round(novikoff_limit([(0, 1), (0, -1)], [True, False]), 6)
    2.0
    """
    return float(novikoff_limits(_signed(examples, labels)[None])[0])


def _signed(examples: ArrayLike, labels: ArrayLike) -> Floats:
    points = checked_points("examples", examples, 2)
    if not np.isfinite(points).all():
        raise ValueError("examples must be finite")
    return signed(points, check_labels(bits("labels", labels), points))
