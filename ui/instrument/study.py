"""An experiment as a page shows it: at one setting of ε, δ and N, or at every stop of each."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from core import Bound, Experiment, Runs, Tally
from core.numerics.arrays import Floats, Ints
from core.runs import clopper_pearson, exceeds
from core.violations.worst_samples import largest_error_found
from ui.cache import cached, simulated
from ui.charts.lookup import before, by, by_two
from ui.settings.common import AGAINST, DELTA, EPS, N_SCALE, PREDICTION, RUN, RUNS, SCALE, SEED, N
from ui.settings.kinds import Number
from ui.settings.values import Values

P = ParamSpec("P")
R = TypeVar("R", bound=Runs)
T = TypeVar("T")


@dataclass(frozen=True)
class Pin:
    """A curve that stays on the failure chart while the set-up changes."""

    label: str
    settings: str  # as in a link
    simulation: "Simulation"


@dataclass(frozen=True)
class Pinned:
    current: str  # the label of the page's own curve
    pins: tuple[Pin, ...]


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """All that the sliders for ε, δ and N leave alone. One simulation serves all their values."""

    experiment: Experiment
    run_count: int = RUNS.default
    max_n: int = N.high
    seed: int = SEED.default
    run: int = 0  # the index of the run in the picture
    also: tuple[Bound, ...] = ()  # drawn beside the experiment's own bound
    claim: Bound | None = None  # put to the test in place of the experiment's own bound
    broken: bool = False  # an assumption of the bound under test does not hold
    error_name: str = "true error"  # what is compared with ε
    example_name: str = "example"
    scale: str = SCALE.default
    n_scale: str = N_SCALE.default
    against: str = AGAINST.default
    prediction: int | None = None  # a student's guess of the N that is enough
    n_stops: tuple[int, ...] = N.stops  # at which the failure chart has its dots
    pinned: Pinned | None = None

    @cached_property
    def bound(self) -> Bound:
        return self.claim or self.experiment.bound

    @property
    def runs(self) -> Runs:
        """A cache's key may hold a simulation, so it must not keep them."""
        return simulated(self.experiment, self.run_count, self.max_n, self.seed)

    def runs_as(self, kind: type[R]) -> R:
        """For a picture that needs more of the runs than their errors."""
        runs = self.runs
        assert isinstance(runs, kind)
        return runs

    @cached_property
    def has_exact_law(self) -> bool:
        return _has_exact_law(self.experiment)

    def law(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """The exact law, or else the ceiling, along N or along ε."""
        return _law(self.experiment, tuple(np.ravel(n).tolist()), tuple(np.ravel(eps).tolist()))

    def intervals(self, failures: Ints) -> tuple[Floats, Floats]:
        """The ends of the 95% interval, for each count of failures."""
        low, high = _all_intervals(self.run_count)
        return low[failures], high[failures]

    def failure_is_possible(self, eps: float, n: int = 1) -> bool:
        """True only if some sample is known to fail. Where a law is known, N does not matter."""
        found = _largest_error_found(self.experiment, min(n, 2))
        return self.experiment.can_fail(eps) if found is None else bool(exceeds(found, eps))

    def at(self, eps: float, delta: float, n: int) -> "Study":
        return Study(**self._fields(), eps=eps, delta=delta, n=min(n, self.max_n))

    def over(
        self, epsilons: tuple[float, ...], deltas: tuple[float, ...], sizes: tuple[int, ...]
    ) -> "Sweep":
        return Sweep(**self._fields(), epsilons=epsilons, deltas=deltas, sizes=sizes)

    def _fields(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(Simulation)}


@dataclass(frozen=True, kw_only=True)
class Study(Simulation):
    """A simulation at one ε, one δ and one N."""

    eps: float
    delta: float
    n: int

    @staticmethod
    def of(values: Values, experiment: Experiment, **options: Any) -> "Study":
        """At a scene's settings. The options are other fields of `Simulation`."""
        simulation = Simulation(
            experiment=experiment,
            run_count=values[RUNS],
            max_n=values.own(N).high,
            seed=values[SEED],
            run=values[RUN] - 1 if RUN in values else 0,
            scale=values[SCALE],
            n_scale=values[N_SCALE],
            against=values[AGAINST],
            prediction=next(iter(values.by_name.get(PREDICTION.name, ())), None),
            n_stops=values.own(N).stops_in_range,
            **options,
        )
        return simulation.at(values[EPS], values[DELTA], values[N])

    @property
    def simulation(self) -> Simulation:
        return Simulation(**self._fields())

    def limited(self, *, n: int = N.high, runs: int = RUNS.high) -> Self:
        """For a simulation that draws every example."""
        max_n, runs = min(self.max_n, n), min(self.run_count, runs)
        run = min(self.run, runs - 1)
        return replace(self, max_n=max_n, n=min(self.n, max_n), run_count=runs, run=run)

    @cached_property
    def sweep(self) -> "Sweep":
        """With one stop for each slider, its tables are plain values."""
        return self.over((self.eps,), (self.delta,), (self.n,))

    @cached_property
    def errors(self) -> Floats:
        return self.runs.errors(self.n)

    @cached_property
    def tally(self) -> Tally:
        return self.runs.tally(self.n, self.eps)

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


@dataclass(frozen=True, kw_only=True)
class Sweep(Simulation):
    """A simulation at every stop of the three sliders. Arrays are indexed [ε, N] or [ε, δ]."""

    epsilons: tuple[float, ...]
    deltas: tuple[float, ...]
    sizes: tuple[int, ...]

    @property
    def stops(self) -> dict[Number[Any], tuple[Any, ...]]:
        return {EPS: self.epsilons, DELTA: self.deltas, N: self.sizes}

    @cached_property
    def failures(self) -> Ints:
        return self.runs.failure_table(self.sizes, self.epsilons)

    @cached_property
    def laws(self) -> Floats | None:
        laws = [self.law(self.sizes, eps) for eps in self.epsilons]
        return None if laws[0] is None else np.array(laws)

    @cached_property
    def theorem_ns(self) -> Ints:
        return self.bound.n_table(self.epsilons, self.deltas)

    @cached_property
    def enough(self) -> Ints | None:
        return enough_table(self.experiment, self.epsilons, self.deltas)

    def bounds(self, bound: Bound | None = None) -> Floats:
        return (bound or self.bound).delta_for(self.sizes, np.array(self.epsilons)[:, None])

    def by_eps(self, entry: Callable[[float], Any]) -> Any:
        return by(EPS.name, map(entry, self.epsilons))

    def by_delta(self, entry: Callable[[float], Any]) -> Any:
        return by(DELTA.name, map(entry, self.deltas))

    def by_n(self, entry: Callable[[int], Any]) -> Any:
        return by(N.name, map(entry, self.sizes))

    def by_eps_and_n(self, entry: Callable[..., Any], *arrays: ArrayLike) -> Any:
        """`entry` gets one number from each array. They are broadcast to [ε, N]."""
        return by_two(EPS.name, N.name, entry, self._grids(arrays, self.sizes))

    def by_eps_and_delta(self, entry: Callable[..., Any], *arrays: ArrayLike) -> Any:
        return by_two(EPS.name, DELTA.name, entry, self._grids(arrays, self.deltas))

    def above_eps(self, errors: ArrayLike, *, otherwise: bool = False) -> Any:
        """For `picked`: the indexes of the errors that are above ε; or else of all the others."""
        ends = exceeds(np.ravel(errors)[:, None], self.epsilons).sum(axis=1)
        if len(self.epsilons) == 1:  # a chart that the server draws has no sliders to look at
            return np.flatnonzero((ends > 0) != otherwise).tolist()
        return before(EPS.name, ends, otherwise=otherwise)

    def _grids(self, arrays: tuple[ArrayLike, ...], stops: tuple[Any, ...]) -> list[Any]:
        return [np.broadcast_to(array, (len(self.epsilons), len(stops))) for array in arrays]


def for_all_seeds(part: Callable[Concatenate[Sweep, P], T]) -> Callable[Concatenate[Sweep, P], T]:
    """Cache a part of the tables that never looks at the runs, so that a new sample reuses it."""
    kept = cached(part)

    @wraps(part)
    def call(sweep: Sweep, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return kept(replace(sweep, seed=0, run=0, pinned=None), *args, **kwargs)

    return call


@cached
def _all_intervals(runs: int) -> tuple[Floats, Floats]:
    return clopper_pearson(np.arange(runs + 1), runs)


@cached
def _largest_error_found(experiment: Experiment, n: int) -> float | None:
    return largest_error_found(experiment, n)


@cached
def _has_exact_law(experiment: Experiment) -> bool:
    return experiment.exact(1, 0.5) is not None


@cached
def _law(experiment: Experiment, n: tuple[int, ...], eps: tuple[float, ...]) -> Floats | None:
    return experiment.ceiling(np.array(n), np.array(eps))


@cached
def enough_for(experiment: Experiment, eps: float, delta: float) -> int | None:
    return experiment.enough(eps, delta)


@cached
def enough_table(
    experiment: Experiment, epsilons: tuple[float, ...], deltas: tuple[float, ...]
) -> Ints | None:
    return experiment.enough_table(epsilons, deltas)
