"""Learning a half-plane from uniform points in the square [−1, 1]²."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np
from numpy.typing import ArrayLike

from .bounds import Bound
from .experiment import MAX_BINOMIAL_N
from .lines import HalfPlane, disagreement, disagreements, error_region
from .numerics import binomial
from .numerics.arrays import Floats
from .numerics.checks import integer, n_and_eps, number
from .simulation.own_learner import Learner, OpenExperiment, check_learner, example_of, wrong_return
from .simulation.planes.learners import (
    MOST_UPDATES,
    Training,
    novikoff_limit,
    perceptron,
    widest_margin,
)
from .simulation.planes.runs import OwnPlaneRuns, PlaneRuns, draw_samples
from .vc_bounds import eps_net_bound

__all__ = [
    "METHODS",
    "MOST_N",
    "MOST_NOISY_UPDATES",
    "MOST_RUNS",
    "MOST_UPDATES",
    "TARGET",
    "HalfPlane",
    "HalfPlanes",
    "Training",
    "disagreement",
    "error_region",
    "novikoff_limit",
    "perceptron",
    "widest_margin",
]

MOST_N = 1000  # every example is kept, and the perceptron's work grows as N²
MOST_RUNS = 10_000
MOST_NOISY_UPDATES = 300  # with noise nearly every run reaches its limit, so that limit is low
METHODS = ("perceptron", "margin")
TARGET = HalfPlane.through((-0.8, -0.4), (0.8, 0.6))


@dataclass(frozen=True)
class HalfPlanes(OpenExperiment[HalfPlane]):
    """Learn a line. With `target=None`, each run draws its own, through two uniform points.

    Each label is wrong with probability `noise`. The true error is measured against the target.

    >>> lab = HalfPlanes(method="margin")
    >>> lab.enough(eps=0.1, delta=0.05), lab.bound.n_for(eps=0.1, delta=0.05)
    (61, 680)
    >>> lab.most_updates, HalfPlanes(noise=0.1).most_updates
    (20000, 300)
    >>> lab.simulate(runs=100, max_n=200, seed=1).tally(n=200, eps=0.1)
    Tally(failures=0, runs=100)
    """

    target: HalfPlane | None = TARGET
    method: str = "perceptron"
    noise: float = 0.0

    _most_searched = MAX_BINOMIAL_N

    def __post_init__(self) -> None:
        if not isinstance(self.target, HalfPlane | None):
            raise ValueError(f"target must be a HalfPlane or None, not {self.target!r}")
        if self.method not in METHODS:
            raise ValueError(f'method must be "perceptron" or "margin", not {self.method!r}')
        number("noise", self.noise, 0, 0.5)

    @property
    def most_updates(self) -> int:
        """The perceptron is stopped after this many updates."""
        return MOST_NOISY_UPDATES if self.noise else MOST_UPDATES

    @property
    def bound(self) -> Bound:
        """Half-planes have VC dimension 3, and this bound covers every consistent learner."""
        return eps_net_bound(3)

    def ceiling(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """P[B(N, ε) ≤ 2], for the widest margin without noise: three examples fix its line."""
        n, eps = n_and_eps(n, eps, below=1)
        return binomial.at_most(2, n, eps) if self.method == "margin" and not self.noise else None

    @overload
    def simulate(self, *, runs: int, max_n: int, seed: int, learner: None = None) -> PlaneRuns: ...
    @overload
    def simulate(
        self, *, runs: int, max_n: int, seed: int, learner: Learner[HalfPlane]
    ) -> OwnPlaneRuns: ...
    def simulate(
        self, *, runs: int, max_n: int, seed: int, learner: Learner[HalfPlane] | None = None
    ) -> PlaneRuns | OwnPlaneRuns:
        """Run the built-in learner, or your own: `learner(examples, labels)` returns a HalfPlane.

        Every learner gets the same samples from the same seed.
        """
        runs, max_n = integer("runs", runs, 1, MOST_RUNS), integer("max_n", max_n, 1, MOST_N)
        seed = integer("seed", seed, 0)
        targets, examples, labels, keys = draw_samples(self.target, self.noise, runs, max_n, seed)
        if learner is None:
            return PlaneRuns(self.method, self.most_updates, targets, examples, labels, keys)

        def judge(hypotheses: Sequence[HalfPlane]) -> Floats:
            return disagreements(targets, np.array([each.weights for each in hypotheses]))

        check_learner(learner)
        return OwnPlaneRuns(self, learner, seed, max_n, examples, labels, judge, targets)

    def _returned(self, value: object) -> HalfPlane:
        if isinstance(value, HalfPlane):
            return value
        example = example_of("half_planes", "HalfPlane", "(0.1, -0.5, 1.0)")
        raise wrong_return(value, "a HalfPlane", example)
