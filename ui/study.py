"""A study: one experiment at a scene's settings, with everything that the page says about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core import Bound, Experiment, Tally
from core.arrays import Floats
from ui.cache import remembered, simulated
from ui.scene import Scene
from ui.settings import DELTA, EPS, RUN, RUNS, SEED, SHOW_BOUND, SHOW_EXACT, N


@dataclass(frozen=True, eq=False)
class Study:
    scene: Scene
    experiment: Experiment
    also: tuple[Bound, ...] = ()  # drawn beside the experiment's own bound
    claim: Bound | None = None  # put to the test in place of the experiment's own bound
    broken: bool = False  # an assumption of the bound under test does not hold
    error_name: str = "true error"  # what is compared with ε
    example_name: str = "example"
    n_limit: int = N.high  # for simulations whose cost grows with N
    runs_limit: int = RUNS.high

    @property
    def eps(self) -> float:
        return self.scene[EPS]

    @property
    def delta(self) -> float:
        return self.scene[DELTA]

    @property
    def max_n(self) -> int:
        return min(self.n_limit, self.scene.own(N).high)

    @property
    def n(self) -> int:
        return min(self.scene[N], self.max_n)

    @property
    def run_count(self) -> int:
        return min(self.scene[RUNS], self.runs_limit)

    @property
    def run(self) -> int:
        """The index, from 0, of the run in the picture."""
        return min(self.scene[RUN], self.run_count) - 1

    @property
    def shows_exact(self) -> bool:
        return self.scene[SHOW_EXACT]

    @property
    def shows_bound(self) -> bool:
        return self.scene[SHOW_BOUND]

    @cached_property
    def bound(self) -> Bound:
        return self.claim or self.experiment.bound

    @cached_property
    def recipe(self) -> tuple[Experiment, int, int, int]:
        """What `simulated` needs. One simulation serves every ε, δ and N."""
        return self.experiment, self.run_count, self.max_n, self.scene[SEED]

    @property
    def runs(self) -> Any:
        """The experiment's own kind of `Runs`. Callbacks keep a study, so it must not keep them."""
        if self.recipe not in self.scene.borrowed:
            self.scene.borrowed[self.recipe] = simulated(*self.recipe)
        return self.scene.borrowed[self.recipe]

    @cached_property
    def errors(self) -> Floats:
        errors: Floats = self.runs.errors(self.n)
        return errors

    @cached_property
    def tally(self) -> Tally:
        tally: Tally = self.runs.tally(self.n, self.eps)
        return tally

    @cached_property
    def has_exact_law(self) -> bool:
        return _has_exact_law(self.experiment)

    def law(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """The exact law, or else the ceiling, along N or along ε."""
        return _law(self.experiment, tuple(np.ravel(n).tolist()), tuple(np.ravel(eps).tolist()))

    @cached_property
    def law_now(self) -> float | None:
        law = self.law(self.n, self.eps)
        return None if law is None else float(law[0])

    @property
    def bound_now(self) -> float:
        return float(self.bound.delta_for(self.n, self.eps))

    @cached_property
    def theorem_n(self) -> int:
        return self.bound.n_for(self.eps, self.delta)

    @property
    def enough(self) -> int | None:
        return enough_for(self.experiment, self.eps, self.delta)


@remembered
def _has_exact_law(experiment: Experiment) -> bool:
    return experiment.exact(1, 0.5) is not None


@remembered
def _law(experiment: Experiment, n: tuple[int, ...], eps: tuple[float, ...]) -> Floats | None:
    return experiment.ceiling(np.array(n), np.array(eps))


@remembered
def enough_for(experiment: Experiment, eps: float, delta: float) -> int | None:
    return experiment.enough(eps, delta)
