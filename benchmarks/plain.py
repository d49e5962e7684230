"""The labs at their defaults in plain vectorised NumPy, which draws every example.

Each function gives the true errors [run, sample size] of one batch of runs.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core import Conjunctions, HalfPlanes, Intervals, MarbleBin, Rectangles
from core.half_planes import disagreement
from core.numerics.arrays import Floats, Ints
from core.runs import exceeds

Lab = MarbleBin | Intervals | Rectangles | Conjunctions
Running = Callable[[np.ufunc, NDArray[Any], Ints], NDArray[Any]]

_EXAMPLES_PER_BATCH = 100_000  # small enough to stay in the processor's cache


def after_every_example(fold: np.ufunc, values: NDArray[Any], ns: Ints) -> NDArray[Any]:
    """Keeps the hypothesis at every N, so that, like `simulate`, it could answer any N."""
    return fold.accumulate(values, axis=-1)[..., ns - 1]


def at_plotted_sizes(fold: np.ufunc, values: NDArray[Any], ns: Ints) -> NDArray[Any]:
    """Quicker, but answers only the sizes that it was told in advance."""
    return fold.accumulate(fold.reduceat(values, np.r_[0, ns[:-1]], axis=-1), axis=-1)


def failures(lab: Lab, runs: int, ns: Ints, eps: float, running: Running) -> Ints:
    rng = np.random.default_rng(0)
    batch = max(1, _EXAMPLES_PER_BATCH // int(ns[-1]))
    counts = np.zeros(len(ns), dtype=int)
    for done in range(0, runs, batch):
        size = min(batch, runs - done)
        if isinstance(lab, MarbleBin):
            errors = _marble_errors(lab, size, ns, rng, running)
        elif isinstance(lab, Conjunctions):
            errors = _conjunction_errors(lab, size, ns, rng, running)
        else:
            errors = _box_errors(lab, size, ns, rng, running)
        counts += exceeds(errors, eps).sum(axis=0)
    return counts


def half_plane_errors(lab: HalfPlanes, runs: int, ns: list[int]) -> Floats:
    """[N, run]: a loop that calls the textbook learner on one sample at a time."""
    replays = list(map(lab.simulate(runs=runs, max_n=ns[-1], seed=1).replay, range(runs)))
    return np.array([[disagreement(r.target, r.hypothesis(n)) for r in replays] for n in ns])


def _marble_errors(
    lab: MarbleBin, runs: int, ns: Ints, rng: np.random.Generator, running: Running
) -> Floats:
    red = rng.random((runs, ns[-1])) < lab.mu
    return np.asarray(np.abs(running(np.add, red, ns) / ns - lab.mu))


def _box_errors(
    lab: Intervals | Rectangles, runs: int, ns: Ints, rng: np.random.Generator, running: Running
) -> Floats:
    """For the uniform distribution, with the domain scaled to the unit cube."""
    domain = lab.distribution.domain
    corners = np.subtract([lab.target.low, lab.target.high], domain.low)
    low, high = (corners / np.subtract(domain.high, domain.low))[..., None, None]
    examples = rng.random((lab.axes, runs, ns[-1]))
    positive = ((low <= examples) & (examples <= high)).all(axis=0)
    least = running(np.minimum, np.where(positive, examples, 1.0), ns)
    most = running(np.maximum, np.where(positive, examples, 0.0), ns)
    return np.asarray((high - low).prod() - np.maximum(most - least, 0).prod(axis=0))


def _conjunction_errors(
    lab: Conjunctions, runs: int, ns: Ints, rng: np.random.Generator, running: Running
) -> Floats:
    """For fair bits."""
    bits = rng.integers(2, size=(lab.variables, runs, ns[-1]), dtype=bool)
    positive = bits[: lab.literals].all(axis=0)
    seen_one = running(np.logical_or, bits & positive, ns)
    seen_zero = running(np.logical_or, ~bits & positive, ns)
    # A variable lets through the values that some positive example has shown.
    accepted = (0.5 * seen_one + 0.5 * seen_zero).prod(axis=0)
    return np.asarray(0.5**lab.literals - accepted)
