"""Experiments for the two reductions, on fair bits. True errors count all 2ⁿ inputs."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from ...bounds import Bound, counting_bound
from ...conjunctions import Conjunctions
from ...experiment import Experiment, check_simulation
from ...numerics.arrays import Bools, Floats, Ints
from ...numerics.checks import integer, whole
from ...runs import Runs, exceeds
from ...simulation.first_draws import NEVER, first_draws
from .reductions import (
    Cnf,
    Disjunction,
    all_clauses,
    clause,
    clause_values,
    learn_cnf,
    learn_disjunction,
)

MIN_VARIABLES, MAX_VARIABLES = 4, 10

_CNF_TARGETS = {
    1: (clause(1), clause(-2)),
    2: (clause(1, 2), clause(-2, 3)),
    3: (clause(1, 2, 3), clause(-2, 3, -4), clause(-1, 2, 4)),
}


@dataclass(frozen=True)
class ReducedLearning(Experiment):
    variables: int = 5

    def __post_init__(self) -> None:
        variables = integer("variables", self.variables, MIN_VARIABLES, MAX_VARIABLES)
        object.__setattr__(self, "variables", variables)

    @property
    @abstractmethod
    def target(self) -> Disjunction | Cnf: ...

    @abstractmethod
    def learn(self, examples: Bools, labels: Bools) -> Disjunction | Cnf:
        """The reduction itself."""

    @abstractmethod
    def _learned_at(self, seen: Ints) -> Ints:
        """[run, input]: the example from which it is labelled rightly. Some never need one."""

    @property
    def inputs(self) -> Bools:
        """The rows of the truth table."""
        return np.indices((2,) * self.variables).reshape(self.variables, -1).T.astype(bool)

    def true_error(self, hypothesis: Disjunction | Cnf) -> float:
        return float((hypothesis.accepts(self.inputs) != self.target.accepts(self.inputs)).mean())

    def can_fail(self, eps: float) -> bool:
        at_first = self.learn(self.inputs[:0], np.zeros(0, dtype=bool))
        return bool(exceeds(self.true_error(at_first), eps))

    def simulate(self, *, runs: int, max_n: int, seed: int) -> "ReducedRuns":
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        seen = first_draws(2**self.variables, runs, seed)
        return ReducedRuns(self, seen, np.sort(self._learned_at(seen), axis=1))

    def _accepted_at(self, seen: Ints, positives: Bools, k: int) -> Ints:
        """[run, positive]: when, on every k variables, some positive example has agreed with it."""
        n = self.variables
        cube = np.where(positives, seen, NEVER).T.copy().reshape(*(2,) * n, -1)
        accepted = np.zeros_like(cube)
        for others in combinations(range(n), n - k):
            np.maximum(accepted, cube.min(axis=others, keepdims=True), out=accepted)
        return np.asarray(accepted.reshape(2**n, -1)[positives].T)


@dataclass(frozen=True)
class DisjunctionLearning(ReducedLearning):
    @property
    def target(self) -> Disjunction:
        return clause(1, -2)

    @property
    def bound(self) -> Bound:
        return counting_bound(3**self.variables + 1)

    def learn(self, examples: Bools, labels: Bools) -> Disjunction:
        return learn_disjunction(examples, labels)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        """The law of its mirror image."""
        return Conjunctions(self.variables, len(self.target.literals)).exact(n, eps)

    def _learned_at(self, seen: Ints) -> Ints:
        return self._accepted_at(seen, ~self.target.accepts(self.inputs), 1)


@dataclass(frozen=True)
class CnfLearning(ReducedLearning):
    k: int = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "k", integer("k", self.k, 1, max(_CNF_TARGETS)))

    @property
    def target(self) -> Cnf:
        return Cnf(frozenset(_CNF_TARGETS[self.k]))

    @property
    def bound(self) -> Bound:
        """Each clause is kept or not."""
        return counting_bound(2 ** len(all_clauses(self.variables, self.k)))

    def learn(self, examples: Bools, labels: Bools) -> Cnf:
        return learn_cnf(examples, labels, self.k)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """A 1-CNF is a conjunction. Longer clauses overlap, and no law is known for them."""
        if self.k > 1:
            return None
        return Conjunctions(self.variables, len(self.target.clauses)).exact(n, eps)

    def _learned_at(self, seen: Ints) -> Ints:
        return self._accepted_at(seen, self.target.accepts(self.inputs), self.k)


@dataclass(frozen=True, eq=False)
class ReducedRuns(Runs):
    experiment: ReducedLearning
    seen: Ints  # [run, input]: the example that first shows it
    learned: Ints  # [run, i]: the example that puts one more input right, in order

    def sample(self, run: int, n: int) -> tuple[Bools, Bools]:
        """The first n examples of one run, numbered from 0, without repeats; and their labels."""
        seen = self.seen[integer("run", run, 0, len(self.seen) - 1)]
        examples = self.experiment.inputs[np.argsort(seen)[: (seen <= whole("n", n, 0)).sum()]]
        return examples, self.experiment.target.accepts(examples)

    def eliminations(self, run: int) -> Ints:
        """For each of `all_clauses`: the example of one run that eliminates it, or `NEVER`."""
        lab, seen = self.experiment, self.seen[integer("run", run, 0, len(self.seen) - 1)]
        # A CNF loses a clause that a positive fails, and a disjunction one that a negative meets.
        k, label = (lab.k, True) if isinstance(lab, CnfLearning) else (1, False)
        used = lab.target.accepts(lab.inputs) == label
        wrong = clause_values(lab.inputs[used], all_clauses(lab.variables, k)) != label
        return np.asarray(np.where(wrong, seen[used, None], NEVER).min(axis=0))

    def errors(self, n: int) -> Floats:
        return np.asarray((self.learned > integer("n", n, 0)).sum(axis=1) / self.seen.shape[1])

    def _errors_at(self, ns: Sequence[int]) -> Floats:
        sizes = np.minimum([integer("n", n, 0) for n in ns], NEVER).astype(self.learned.dtype)
        right = np.transpose([each.searchsorted(sizes, "right") for each in self.learned])
        return np.asarray((self.learned.shape[1] - right) / self.seen.shape[1])
