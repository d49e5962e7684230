"""Runs of the half-plane lab. Every example is kept, and the learner starts again at each N."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...lines import HalfPlane, disagreements, scores, weights_through
from ...numerics.arrays import Bools, Floats, Ints
from ...numerics.checks import integer, whole
from ...runs import Runs
from ..own_learner import OwnReplay, OwnRuns
from .learners import MOST_UPDATES, Training, perceptron, widest_margin
from .margins import novikoff_limits, shortest_weights, signed
from .perceptrons import Choices, Keys, train

_BATCH_EXAMPLES = 40_000  # worked on together: they fit in the processor's cache
_MOST_CACHED = 200_000  # results kept, over all runs and sizes


def draw_samples(
    target: HalfPlane | None, noise: float, runs: int, max_n: int, seed: int
) -> tuple[Floats, Floats, Bools, Keys]:
    """Each run's target, examples and labels, and the key to its perceptron's choices."""
    ends, keys = np.empty((runs, 2, 2)), np.empty(runs, dtype=np.uint64)
    examples, flipped = np.empty((runs, max_n, 2)), np.empty((runs, max_n), dtype=bool)
    for run in range(runs):
        rng = np.random.default_rng([seed, run])
        keys[run], ends[run] = rng.bit_generator.random_raw(), 2 * rng.random((2, 2)) - 1
        drawn = rng.random((max_n, 3))
        examples[run], flipped[run] = 2 * drawn[:, :2] - 1, drawn[:, 2] < noise
    targets = weights_through(ends[:, 0], ends[:, 1])
    if target is not None:
        targets[:] = target.weights
    return targets, examples, (scores(targets[:, None], examples) > 0) ^ flipped, keys


class _Outcome(NamedTuple):
    weights: Floats
    errors: Floats
    updates: Ints
    cut_short: Bools


@dataclass(frozen=True, eq=False, repr=False)
class PlaneRuns(Runs):
    """Sizes that are asked for together, as in `failures` or `error_table`, share their work."""

    method: str
    most_updates: int
    _targets: Floats
    _examples: Floats  # [run, example, coordinate]
    _labels: Bools
    _keys: Keys
    _known: dict[int, _Outcome] = field(default_factory=dict, init=False)

    @property
    def run_count(self) -> int:
        return len(self._labels)

    @property
    def max_n(self) -> int:
        return int(self._labels.shape[1])

    def errors(self, n: int) -> Floats:
        """Each run's true error. A run that was cut short is judged by the rule that it holds."""
        return self._outcome(n).errors.copy()

    def weights(self, n: int) -> Floats:
        """[run, 3]: each run's hypothesis."""
        return self._outcome(n).weights.copy()

    def updates(self, n: int) -> Ints:
        """How many updates each run's perceptron made. The widest margin makes none."""
        return self._outcome(n).updates.copy()

    def cut_short(self, n: int) -> Bools:
        """Which runs found no consistent line: stopped at the limit, or with no margin at all."""
        return self._outcome(n).cut_short.copy()

    def replay(self, run: int) -> "PlaneReplay":
        """One of the counted runs, numbered from 0."""
        return PlaneReplay(self, integer("run", run, 0, self.run_count - 1))

    @property
    def nbytes(self) -> int:
        return super().nbytes + 41 * min(_MOST_CACHED, self.run_count * (self.max_n + 1))

    def _errors_at(self, ns: Sequence[int]) -> Iterable[Floats]:
        sizes = whole("ns", ns, 0, self.max_n).astype(int).tolist()
        together = _MOST_CACHED // self.run_count
        for start in range(0, len(sizes), together):
            for outcome in self._outcomes(sizes[start : start + together]):
                yield outcome.errors

    def _outcome(self, n: int) -> _Outcome:
        return self._outcomes([integer("n", n, 0, self.max_n)])[0]

    def _outcomes(self, sizes: list[int]) -> list[_Outcome]:
        known = self._known.copy()  # viewers share these runs, and another may clear them
        if new := sorted(set(sizes) - set(known)):
            known.update(zip(new, self._work_out(new), strict=True))
            if len(known) * self.run_count > _MOST_CACHED:
                self._known.clear()
            self._known.update({n: known[n] for n in sizes})
        return [known[n] for n in sizes]

    def _work_out(self, sizes: list[int]) -> Iterator[_Outcome]:
        total = len(sizes) * self.run_count
        if self.method == "perceptron":
            weights, updates, consistent = train(self._batches(sizes), total, self.most_updates)
        else:
            solved = [shortest_weights(z, count_w0=False) for z, _ in self._batches(sizes)]
            weights, consistent = (np.concatenate(parts) for parts in zip(*solved, strict=True))
            updates = np.zeros(total, dtype=int)
        for start in range(0, total, self.run_count):
            part = slice(start, start + self.run_count)
            errors = disagreements(self._targets, weights[part])
            yield _Outcome(weights[part].copy(), errors, updates[part].copy(), ~consistent[part])

    def _batches(self, sizes: list[int]) -> Iterator[tuple[Floats, Keys]]:
        for n in sizes:
            size = _BATCH_EXAMPLES // max(n, 1)
            for start in range(0, self.run_count, size):
                part = slice(start, start + size)
                yield signed(self._examples[part, :n], self._labels[part, :n]), self._keys[part]


@dataclass(frozen=True, eq=False)
class PlaneReplay:
    """One counted run in full, made again by the textbook learner."""

    runs: PlaneRuns
    run: int

    @property
    def target(self) -> HalfPlane:
        return HalfPlane(self.runs._targets[self.run])

    def sample(self, n: int) -> Floats:
        """The first n examples."""
        return self.runs._examples[self.run, : integer("n", n, 0, self.runs.max_n)].copy()

    def labels(self, n: int) -> Bools:
        """The labels that the learner is told, with any noise."""
        return self.runs._labels[self.run, : integer("n", n, 0, self.runs.max_n)].copy()

    def updates(self, n: int, most: int = MOST_UPDATES) -> Training:
        """The perceptron's updates on the first n examples, whichever method was counted."""
        choices, limit = Choices(self.runs._keys[self.run : self.run + 1]), self.runs.most_updates
        return perceptron(self.sample(n), self.labels(n), choices, min(most, limit))

    def hypothesis(self, n: int) -> HalfPlane:
        """The learner's answer to the first n examples."""
        if self.runs.method == "perceptron":
            return self.updates(n).hypothesis
        return widest_margin(self.sample(n), self.labels(n))

    def novikoff_limits(self, sizes: Sequence[int]) -> Floats:
        """`novikoff_limit` at each sample size."""
        return novikoff_limits(self._samples(sizes))

    def widest_margins(self, n: int) -> dict[int, HalfPlane]:
        """`widest_margin` of a sample without noise, by each size up to n at which it changes."""
        weights, _ = shortest_weights(self._samples(range(1, n + 1)), count_w0=False)
        weights = np.vstack([widest_margin(self.sample(0), self.labels(0)).weights, weights])
        moved = ~np.isclose(weights[1:], weights[:-1], rtol=1e-9).all(axis=1)
        return {
            size: HalfPlane(weights[size]) for size in (0, *(np.flatnonzero(moved) + 1).tolist())
        }

    def _samples(self, sizes: Sequence[int]) -> Floats:
        """[size, 3, example]. Copies of the first example fill each sample, and move no margin."""
        most = int(whole("sizes", sizes, 1).max())
        z = signed(self.sample(most), self.labels(most))
        return np.where(np.arange(most) < np.reshape(sizes, (-1, 1, 1)), z, z[:, :1])


@dataclass(frozen=True, eq=False, repr=False)
class OwnPlaneRuns(OwnRuns[HalfPlane]):
    _targets: Floats

    def replay(self, run: int) -> "OwnPlaneReplay":
        run = integer("run", run, 0, self.run_count - 1)
        return OwnPlaneReplay(self, run, HalfPlane(self._targets[run]))


@dataclass(frozen=True, eq=False)
class OwnPlaneReplay(OwnReplay[HalfPlane]):
    target: HalfPlane
