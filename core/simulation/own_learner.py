"""Runs of a learner that a student wrote.

Nothing is known about such a learner, so no example can be skipped. Every sample is drawn in full
and kept, and the learner is called once for each run at each N that is asked for.
"""

import reprlib
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic

import numpy as np

from ..experiment import Experiment, check_simulation
from ..numerics.arrays import Bools, Examples, Floats
from ..numerics.checks import integer, whole
from ..runs import Runs
from .learning import Learning, R

Learner = Callable[[Examples, Bools], R]

_MOST_BYTES = 10**9  # of all the samples together


class OpenExperiment(Experiment, Generic[R]):
    """A lab that can run any learner for its class of hypotheses."""

    @abstractmethod
    def _returned(self, value: object) -> R:
        """What a learner returned, as a hypothesis that cannot change; or else `wrong_return`."""


class OpenLearning(Learning[R], OpenExperiment[R]):
    """Such a lab with one target for all runs, and no noise."""

    def _run_learner(self, learner: Learner[R], runs: int, max_n: int, seed: int) -> "OwnRuns[R]":
        check_learner(learner)
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        (example,) = self.draw(1, np.random.default_rng(seed))
        most = _MOST_BYTES // (example.nbytes + 1)  # a label takes one byte
        if runs * max_n > most:
            raise ValueError(
                f"runs × max_n must be at most {most:,} with your own learner, because every "
                f"example is kept in memory, not {runs:,} × {max_n:,}"
            )
        examples = np.empty((runs, max_n, *example.shape), example.dtype)
        labels = np.empty((runs, max_n), dtype=bool)
        for run in range(runs):
            examples[run] = self.draw(max_n, np.random.default_rng([seed, run]))
            labels[run] = self.label(examples[run])
        return OwnRuns(self, learner, seed, max_n, examples, labels, self._true_errors)


def check_learner(learner: object) -> None:
    if not callable(learner):
        raise ValueError(
            f"learner must be a function f(examples, labels), not {reprlib.repr(learner)}. "
            "Write learner=f, with no brackets after f."
        )


def wrong_return(value: object, kind: str, example: str) -> ValueError:
    return ValueError(
        f"learner must return {kind}, not {_SHORT.repr(value)}. For example:\n\n{example}\n"
    )


_SHORT = reprlib.Repr()
_SHORT.maxother = 120
_LIBRARY = __name__.removesuffix(".simulation.own_learner")  # pac_lab.core, once it is installed


def example_of(module: str, name: str, arguments: str) -> str:
    """Two lines that a student can paste into a learner."""
    return f"    from {_LIBRARY}.{module} import {name}\n    return {name}({arguments})"


@dataclass(frozen=True, eq=False, repr=False)
class OwnRuns(Runs, Generic[R]):
    """The error of such a learner may rise as well as fall, so each N is judged by itself."""

    experiment: OpenExperiment[R]
    learner: Learner[R]
    seed: int
    max_n: int
    _examples: Examples  # [run, example, coordinate]
    _labels: Bools
    _true_errors: Callable[[Sequence[R]], Floats]  # of one hypothesis for each run
    # No answer is ever dropped: a learner that makes random choices would not repeat it.
    _known: dict[int, Floats] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self._hypothesis(0, self.max_n)  # so that a wrong learner is reported at once

    @property
    def run_count(self) -> int:
        return len(self._labels)

    @property
    def learner_name(self) -> str:
        return str(getattr(self.learner, "__name__", type(self.learner).__name__))

    def __repr__(self) -> str:
        return (
            f"{self.run_count:,} runs of your learner, {self.learner_name}, up to "
            f"N = {self.max_n:,}.\nThe lab's exact law and bound are about its built-in learner, "
            "not about this learner."
        )

    def errors(self, n: int) -> Floats:
        n = integer("n", n, 0, self.max_n)
        if n not in self._known:
            hypotheses = [self._hypothesis(run, n) for run in range(self.run_count)]
            self._known[n] = self._true_errors(hypotheses)
        return self._known[n].copy()

    def _errors_at(self, ns: Sequence[int]) -> Iterable[Floats]:
        whole("ns", ns, 0, self.max_n)  # before any time is spent on the sizes in range
        return super()._errors_at(ns)

    @property
    def nbytes(self) -> int:
        return super().nbytes + 8 * self.run_count * (self.max_n + 1)

    def replay(self, run: int) -> "OwnReplay[R]":
        """One of the counted runs, numbered from 0."""
        return OwnReplay(self, integer("run", run, 0, self.run_count - 1))

    def replays(self) -> "list[OwnReplay[R]]":
        return [self.replay(run) for run in range(self.run_count)]

    def _hypothesis(self, run: int, n: int) -> R:
        # The learner gets copies, so it may sort or overwrite them, and sees no later example.
        examples, labels = self._examples[run, :n].copy(), self._labels[run, :n].copy()
        try:
            return self.experiment._returned(self.learner(examples, labels))
        except Exception as error:
            positives = self._labels[run, :n].sum()
            error.add_note(
                f"This happened when {self.learner_name}(examples, labels) was called in run "
                f"{run}, at N = {n:,}. Positive examples in that sample: {positives:,}."
            )
            raise


@dataclass(frozen=True, eq=False)
class OwnReplay(Generic[R]):
    """One run in full."""

    runs: OwnRuns[R]
    run: int

    def sample(self, n: int) -> Examples:
        """The first n examples."""
        return self.runs._examples[self.run, : integer("n", n, 0, self.runs.max_n)].copy()

    def labels(self, n: int) -> Bools:
        """The labels of the first n examples."""
        return self.runs._labels[self.run, : integer("n", n, 0, self.runs.max_n)].copy()

    def hypothesis(self, n: int) -> R:
        """The learner's answer to the first n examples. It is called again for this."""
        return self.runs._hypothesis(self.run, integer("n", n, 0, self.runs.max_n))
