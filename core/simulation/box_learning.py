"""What intervals and rectangles share: the checks, the sample, the true error and the fast runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, overload

import numpy as np
from numpy.typing import ArrayLike

from ..boxes import Box, check_box, tightest_box
from ..distributions import Distribution
from ..experiment import check_simulation
from ..numerics import binomial
from ..numerics.arrays import Bools, Floats, Ints
from ..numerics.checks import checked_points, n_and_eps
from ..runs import exceeds
from ..tables import Table
from .box_mistakes import steps
from .learning import LearningRuns, Mistakes, check_labels
from .own_learner import Learner, OpenLearning, OwnRuns, example_of, wrong_return
from .table_mistakes import row_steps


@dataclass(frozen=True)
class BoxLearning(OpenLearning[Box]):
    target: Box
    distribution: Distribution
    axes: ClassVar[int]

    def __post_init__(self) -> None:
        check_box("target", self.target, self.axes)
        if not isinstance(self.distribution, Distribution):
            raise ValueError(f"distribution must be a Distribution, not {self.distribution!r}")
        domain = self.distribution.domain
        if len(domain.low) != self.axes:
            raise ValueError(f"distribution must have {self.axes} coordinate(s)")
        corners = np.array([self.target.low, self.target.high])
        if self.is_continuous and (self.target.is_empty or not domain.accepts(corners).all()):
            raise ValueError(f"target must have low ≤ high within {domain}, not {self.target}")
        if self.target.is_empty:  # a table's target may reach beyond its rows
            raise ValueError(f"target must have low ≤ high, not {self.target}")

    @property
    def is_continuous(self) -> bool:
        """Whether single points have no mass, which every exact law assumes."""
        return not isinstance(self.distribution, Table)

    @cached_property
    def target_mass(self) -> float:
        return self.distribution.mass(self.target)

    def draw(self, n: int, rng: np.random.Generator) -> Floats:
        return self.distribution.sample(n, rng)

    def label(self, examples: Floats) -> Bools:
        return self.target.accepts(examples)

    def learn(self, examples: Floats, labels: Bools) -> Box:
        """The tightest box around the positive examples. With none, it is empty."""
        examples = checked_points("examples", examples, self.axes)
        return tightest_box(examples, check_labels(labels, examples))

    def true_error(self, hypothesis: Box) -> float:
        """The mass that lies in the target or in the hypothesis, but not in both."""
        check_box("hypothesis", hypothesis, self.axes)
        both = hypothesis & self.target
        low, high = [hypothesis.low, both.low], [hypothesis.high, both.high]
        accepted, rightly = self.distribution.masses(low, high)
        return float(max(self.target_mass + accepted - 2 * rightly, 0))

    def _true_errors(self, hypotheses: Sequence[Box]) -> Floats:
        low, high = np.array([h.low for h in hypotheses]), np.array([h.high for h in hypotheses])
        both = np.maximum(low, self.target.low), np.minimum(high, self.target.high)
        accepted, rightly = self.distribution.masses(low, high), self.distribution.masses(*both)
        return np.maximum(self.target_mass + accepted - 2 * rightly, 0)

    def _returned(self, value: object) -> Box:
        if isinstance(value, Box) and len(value.low) == self.axes:
            return Box(tuple(map(float, value.low)), tuple(map(float, value.high)))
        corners = f"low={(0.25,) * self.axes}, high={(0.75,) * self.axes}"
        kind = f"a Box with {self.axes} coordinate(s) in each corner"
        raise wrong_return(value, kind, example_of("boxes", "Box", corners))

    def ceiling(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        """The exact law if there is one. Otherwise: one example per side fixes the hypothesis."""
        exact = self.exact(n, eps)
        return self._fewer_than_sides(n, eps) if exact is None else exact

    def _fewer_than_sides(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        """P[B(N, ε) < the number of sides], or 0 if even the empty box is good enough."""
        n, eps = self._check_law(n, eps)
        return binomial.at_most(2 * self.axes - 1, n, eps) * exceeds(self.target_mass, eps)

    def _check_law(self, n: ArrayLike, eps: ArrayLike) -> tuple[Floats, Floats]:
        self._refuse_overrides(BoxLearning)
        return n_and_eps(n, eps, below=1)

    @overload
    def simulate(
        self, *, runs: int, max_n: int, seed: int, learner: None = None
    ) -> LearningRuns[Box]: ...
    @overload
    def simulate(
        self, *, runs: int, max_n: int, seed: int, learner: Learner[Box]
    ) -> OwnRuns[Box]: ...
    def simulate(
        self, *, runs: int, max_n: int, seed: int, learner: Learner[Box] | None = None
    ) -> LearningRuns[Box] | OwnRuns[Box]:
        """Run the built-in learner, or your own: `learner(examples, labels)` returns a Box.

        The lab's exact law and bound are about the built-in learner, not about yours.
        """
        self._refuse_overrides(BoxLearning)
        if learner is not None:
            return self._run_learner(learner, runs, max_n, seed)
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        times, levels = [np.zeros(runs, dtype=np.int32)], []
        taken = (
            row_steps(self.distribution, self.target, range(runs), max_n, seed)
            if isinstance(self.distribution, Table)
            else steps(self.distribution, self.target, range(runs), max_n, seed)
        )
        for step in taken:
            times.append(np.full(runs, max_n + 1, dtype=np.int32))
            levels.append(np.zeros(runs))
            times[-1][step.going] = np.minimum(step.time, max_n + 1)
            levels[-1][step.going] = step.error
        levels.append(np.zeros(runs))  # the last time is "not yet" in every run
        return LearningRuns(self, seed, max_n, np.array(times), np.array(levels))

    def _mistakes_of(self, runs: LearningRuns[Box], which: range) -> Iterator[Mistakes]:
        owners, points = self._all_mistakes(which, runs.max_n, runs.seed)
        by_run = np.split(points[owners.argsort(kind="stable")], np.bincount(owners).cumsum()[:-1])
        for run, own in zip(which, by_run, strict=True):
            yield runs.times[1 : len(own) + 1, run], own

    def _all_mistakes(self, which: range, max_n: int, seed: int) -> tuple[Ints, Floats]:
        """The run of each mistake, and its example."""
        if isinstance(self.distribution, Table):
            going, _, _, rows = zip(
                *row_steps(self.distribution, self.target, which, max_n, seed), strict=True
            )
            return np.concatenate(going), np.concatenate(rows)
        taken = list(steps(self.distribution, self.target, which, max_n, seed))
        points = self.distribution.from_quantiles(
            np.concatenate([step.cluster for step in taken]),
            np.concatenate([step.quantiles for step in taken], axis=1),
        )
        owners = np.concatenate([step.going for step in taken])
        return owners, np.clip(points.T, self.target.low, self.target.high)
