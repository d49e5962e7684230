"""Plain simulation: draw every example of every run, and run the learner at each N asked for.

Its time and memory grow with N × runs, but it serves any learner and any labels.
"""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from ._checks import integer, whole
from .arrays import Bools, Examples, Floats
from .experiment import Experiment, check_simulation
from .runs import RememberingRuns


class PlainExperiment(Experiment):
    @abstractmethod
    def draw(self, n: int, rng: np.random.Generator) -> tuple[Examples, Bools]:
        """One run's examples, and the labels that the learner is told."""

    @abstractmethod
    def errors(self, examples: Examples, labels: Bools) -> Floats:
        """Each run's error. The arguments are indexed [example, run]."""

    def simulate(self, *, runs: int, max_n: int, seed: int) -> "PlainRuns":
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        drawn = [self.draw(max_n, np.random.default_rng([seed, run])) for run in range(runs)]
        examples, labels = (np.stack(part, axis=1) for part in zip(*drawn, strict=True))
        return PlainRuns(self, examples, labels)


@dataclass(frozen=True, eq=False)
class PlainRuns(RememberingRuns):
    experiment: PlainExperiment
    examples: Examples
    labels: Bools

    def sample(self, run: int, n: int) -> tuple[Examples, Bools]:
        """The first n examples of one run, numbered from 0, and their labels."""
        whole("run", run, 0, self.labels.shape[1] - 1)
        whole("n", n, 1, len(self.labels))
        return self.examples[:n, run], self.labels[:n, run]

    def _work_out(self, n: int) -> Floats:
        n = integer("n", n, 1, len(self.labels))
        return self.experiment.errors(self.examples[:n], self.labels[:n])


def flipped(labels: Bools, noise: float, rng: np.random.Generator) -> Bools:
    """Each label is wrong with probability `noise`. A stream of its own spares the examples."""
    return labels ^ (rng.spawn(1)[0].random(len(labels)) < noise)
