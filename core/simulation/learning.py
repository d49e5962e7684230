"""Learners that change only on a mistake, and their runs.

Such a run is a short list of mistakes, however large N is. Simulations keep that list alone, and
a replay fills the waits between the mistakes with examples that were no mistake.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..experiment import MAX_BINOMIAL_N, Experiment, check_table
from ..numerics.arrays import Bools, Examples, Floats, Ints
from ..numerics.checks import bits, integer, listed, number, positive_number, whole
from ..runs import TIE, Runs, exceeds


class Rule(Protocol):
    """A target or a hypothesis."""

    def accepts(self, examples: Examples) -> Bools: ...


Mistakes = tuple[Ints, Examples]
R = TypeVar("R", bound=Rule)


class Learning(Experiment, Generic[R]):
    """An experiment in which the hypothesis grows inside the target."""

    _most_searched = MAX_BINOMIAL_N

    @abstractmethod
    def draw(self, n: int, rng: np.random.Generator) -> Examples:
        """n examples, one in each row."""

    @abstractmethod
    def label(self, examples: Examples) -> Bools:
        """The target's label for each example."""

    @abstractmethod
    def learn(self, examples: Examples, labels: Bools) -> R:
        """The textbook learner."""

    @abstractmethod
    def true_error(self, hypothesis: R) -> float:
        """The exact mass on which any hypothesis of the class and the target disagree."""

    def _true_errors(self, hypotheses: Sequence[R]) -> Floats:
        """`true_error` of many hypotheses. A lab overrides it if it can take them all at once."""
        return np.array([self.true_error(each) for each in hypotheses])

    @property
    @abstractmethod
    def target_mass(self) -> float:
        """The probability that an example is positive."""

    @abstractmethod
    def simulate(self, *, runs: int, max_n: int, seed: int) -> "LearningRuns[R]": ...

    @abstractmethod
    def _mistakes_of(self, runs: "LearningRuns[R]", which: range) -> Iterator[Mistakes]:
        """For each of these runs, the example numbers at which it erred, and those examples."""

    def can_fail(self, eps: float) -> bool:
        return bool(exceeds(self.target_mass, number("eps", eps, 0)))

    def enough_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints | None:
        epsilons, deltas = check_table(epsilons, deltas)
        if epsilons.min(initial=1) < self.target_mass <= TIE:  # every error would count as a tie
            raise ValueError(f"eps must be at least {TIE:g} for a target of so little mass")
        return super().enough_table(epsilons, deltas)

    def _refuse_overrides(self, base: type) -> None:
        """The fast simulation and the laws are derived from the lab's methods, and call none."""
        lab = next(kind for kind in type(self).__mro__ if base in kind.__bases__)
        for name in ("learn", "draw", "label", "true_error"):
            if getattr(type(self), name) is not getattr(lab, name):
                raise ValueError(
                    f"{name} must not be overridden, as {type(self).__name__} does: simulate, "
                    f"exact and enough hold only for the built-in {name}. To run a learner of "
                    "your own, call simulate(learner=f)."
                )


def check_labels(labels: Bools, examples: Examples) -> Bools:
    if examples.ndim != 2:
        raise ValueError(f"examples must have one row each, not shape {examples.shape}")
    labels = bits("labels", labels)
    if labels.shape != (len(examples),):
        raise ValueError(f"labels must have shape ({len(examples)},), not {labels.shape}")
    return labels


@dataclass(frozen=True, eq=False)
class LearningRuns(Runs, Generic[R]):
    """Each run's true error as a staircase: from example times[step, run], it is levels[step, run].

    A time past max_n stands for "not yet", and its level means nothing.
    """

    experiment: Learning[R]
    seed: int
    max_n: int
    times: Ints
    levels: Floats

    def errors(self, n: int) -> Floats:
        n = integer("n", n, 0, self.max_n)
        return _at_step(self.levels, (self.times <= n).sum(axis=0, dtype=np.int16) - 1)

    def failures(self, ns: ArrayLike, eps: float) -> Ints:
        # The error never rises, so a run fails until one moment and succeeds ever after.
        bad_steps = exceeds(self.levels, positive_number("eps", eps)).sum(axis=0, dtype=np.int16)
        success = np.sort(_at_step(self.times, np.minimum(bad_steps, len(self.times) - 1)))
        sizes = listed("ns", whole("ns", ns, 0, self.max_n))
        return len(success) - np.searchsorted(success, sizes, side="right")

    def replay(self, run: int) -> "Replay[R]":
        """One of the counted runs, numbered from 0."""
        run = integer("run", run, 0, self.times.shape[1] - 1)
        return next(self._replays(range(run, run + 1)))

    def replays(self, start: int = 0, stop: int | None = None) -> "list[Replay[R]]":
        """All the runs, or a slice of them, which is far quicker than asking for each."""
        start = integer("start", start, 0, self.times.shape[1] - 1)
        stop = None if stop is None else integer("stop", stop, start + 1)
        return list(self._replays(range(self.times.shape[1])[start:stop]))

    def _replays(self, which: range) -> "Iterator[Replay[R]]":
        each = self.experiment._mistakes_of(self, which)
        for run, (times, mistakes) in zip(which, each, strict=True):
            seen = times <= self.max_n
            yield Replay(self.experiment, (self.seed, run), self.max_n, times[seen], mistakes[seen])


def _at_step(table: Examples, steps: Ints) -> Examples:
    return table[steps, np.arange(table.shape[1])]


@dataclass(frozen=True, eq=False)
class Replay(Generic[R]):
    """One run in full. Examples are numbered from 1."""

    experiment: Learning[R]
    seed: tuple[int, int]
    max_n: int
    times: Ints
    mistakes: Examples

    def hypothesis(self, n: int) -> R:
        """The textbook learner's answer to the first n examples."""
        n = integer("n", n, 0, self.max_n)
        mistakes = self.mistakes[self.times <= n]
        return self.experiment.learn(mistakes, np.ones(len(mistakes), dtype=bool))

    def history(self, n: int) -> tuple[list[R], Floats]:
        """The first hypothesis and the one after each mistake up to n; and their true errors."""
        times = self.times[self.times <= integer("n", n, 0, self.max_n)]
        hypotheses = [self.hypothesis(time) for time in [0, *times.tolist()]]
        return hypotheses, self.experiment._true_errors(hypotheses)

    def sample(self, n: int) -> Examples:
        """The first n examples."""
        n = integer("n", n, 0, self.max_n)
        edges = [0, *self.times[self.times <= n].tolist(), n + 1]
        pieces = []
        for step in range(len(edges) - 1):
            pieces.append(self._fill(edges[step], edges[step + 1] - edges[step] - 1))
            pieces.append(self.mistakes[step : step + 1])
        return np.concatenate(pieces)[:n]

    def _fill(self, after: int, count: int) -> Examples:
        """Examples that the hypothesis after this many gets right, by rejection."""
        kept = self.mistakes[:0]
        if count == 0:
            return kept
        hypothesis = self.hypothesis(after)
        rng = np.random.default_rng([*self.seed, after, 1])
        while len(kept) < count:
            drawn = self.experiment.draw(count + 32, rng)
            right = hypothesis.accepts(drawn) == self.experiment.label(drawn)
            kept = np.concatenate([kept, drawn[right]])
        return kept[:count]


def geometric_wait(probability: ArrayLike, uniform: Floats) -> Floats:
    """The number of tries up to a first hit; infinite if the probability is 0."""
    with np.errstate(divide="ignore", over="ignore"):
        return np.floor(np.log(uniform) / np.log1p(np.negative(probability))) + 1
