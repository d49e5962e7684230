"""Learning the conjunction x₁ ∧ … ∧ xₖ from independent bits.

The first positive example leaves one wrong literal on each free variable (one outside the target).
Each of those then waits, by itself, for a positive example in which its bit differs. The fast
simulation draws those waits, and the exact law counts the literals that are still waiting.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .bounds import Bound, counting_bound, literal_bound
from .numerics import binomial
from .numerics.arrays import Bools, Floats, Ints, tabulated
from .numerics.checks import n_and_eps
from .runs import exceeds
from .simulation.conjunction_learning import ConjunctionLearning
from .simulation.learning import check_labels
from .simulation.literals import Conjunction

__all__ = ["Conjunction", "Conjunctions", "eliminate_literals"]

_NEGLIGIBLE = 32  # a share of e⁻³² of a sum is left out
_UNDERFLOW = 760  # e⁻⁷⁶⁰ is 0 as a float


def eliminate_literals(examples: Bools, labels: Bools) -> Conjunction:
    """Start with all 2n literals, and eliminate those that are false in a positive example.

    >>> eliminate_literals(np.array([[1, 0], [1, 1]]), np.array([True, True]))
    Conjunction(literals=frozenset({1}))
    """
    variables = range(1, examples.shape[1] + 1)
    literals = {+i for i in variables} | {-i for i in variables}
    for example in examples[labels].tolist():
        # The number +i stands for xᵢ, and -i for ¬xᵢ.
        # A 1 makes ¬xᵢ false, and a 0 makes xᵢ false.
        literals -= {-i if bit else +i for i, bit in enumerate(example, start=1)}
    return Conjunction(frozenset(literals))


@dataclass(frozen=True)
class Conjunctions(ConjunctionLearning):
    """Learn x₁ ∧ … ∧ xₖ, with k = `literals`, from bits that are 1 with probability `bias`.

    >>> lab = Conjunctions(variables=10, literals=2, bias=0.5)
    >>> lab.target_mass, lab.true_error(lab.target), lab.counting_bound.n_for(0.1, 0.05)
    (0.25, 0.0, 140)
    """

    def learn(self, examples: Bools, labels: Bools) -> Conjunction:
        examples = self._check_examples(examples)
        return eliminate_literals(examples, check_labels(labels, examples))

    def true_error(self, hypothesis: Conjunction) -> float:
        variables = range(1, self.variables + 1)
        if not isinstance(hypothesis, Conjunction) or not all(
            abs(literal) in variables for literal in hypothesis.literals
        ):
            raise ValueError(
                f"hypothesis must be a Conjunction of literals ±1 to ±{self.variables}, "
                f"not {hypothesis!r}"
            )
        both = (hypothesis & self.target).mass(self.bias)
        return max(self.target_mass + hypothesis.mass(self.bias) - 2 * both, 0.0)

    @property
    def bound(self) -> Bound:
        return literal_bound(self.variables)

    @property
    def counting_bound(self) -> Bound:
        """Each variable is plain, negated or absent, and one more hypothesis accepts nothing."""
        return counting_bound(3**self.variables + 1)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        """Average P[failure | K positives] over K ~ B(N, p)."""
        self._refuse_overrides(ConjunctionLearning)
        sizes, limits = np.broadcast_arrays(*n_and_eps(n, eps, below=1))
        distinct, place = np.unique(limits, return_inverse=True)
        distinct = distinct[exceeds(self.target_mass, distinct)]  # at a larger ε no run fails
        # The error takes few values, so many ε share one law.
        sharing: dict[tuple[int, ...], list[int]] = {}
        for index, fatal in enumerate(self._fatal_ones(distinct)):
            sharing.setdefault(fatal, []).append(index)
        result = np.zeros(sizes.shape)
        for fatal, indexes in sharing.items():
            chosen = np.isin(place, indexes).reshape(sizes.shape)
            ns, back = np.unique(sizes[chosen], return_inverse=True)
            result[chosen] = self._averaged(ns, fatal)[back]
        return np.minimum(result, 1)

    def _averaged(self, ns: Floats, fatal_ones: tuple[int, ...]) -> Floats:
        fewest, counts = self._likely_positives(ns, fatal_ones)
        k, probabilities = binomial.stretches(fewest, counts, ns, self.target_mass)
        given = tabulated(lambda positives: self._failure_given(positives, fatal_ones), k)
        owner = np.repeat(np.arange(len(ns)), counts)
        return np.bincount(owner, probabilities * given, len(ns)).astype(float)

    def _likely_positives(self, ns: Floats, fatal_ones: tuple[int, ...]) -> tuple[Ints, Ints]:
        """For each N: the least K that can change the sum, and how many values of K can.

        P[failure | K] is between rᴷ and ways·rᴷ. Multiplying B(N, p) by rᴷ gives a binomial with a
        smaller p, and Bernstein's inequality says how far from its mean a term still matters.
        """
        log_r, log_ways = self._ways_to_fail(fatal_ones)
        with np.errstate(divide="ignore"):
            log_positive, log_negative = np.log([self.target_mass, 1 - self.target_mass])
        log_total = np.logaddexp(log_positive + log_r, log_negative)
        p, depth = np.exp(log_positive + log_r - log_total), _NEGLIGIBLE + log_ways
        reach = depth / 3 + np.sqrt(depth**2 / 9 + 2 * depth * ns * p * (1 - p))
        underflows = log_ways + ns * log_total < -_UNDERFLOW
        mean = np.where(underflows, -np.inf, ns * p)
        fewest, most = np.ceil(np.maximum(mean - reach, 0)), np.minimum(mean + reach, ns)
        return fewest.astype(int), np.maximum(most - fewest + 1, 0).astype(int)

    def _ways_to_fail(self, fatal_ones: tuple[int, ...]) -> tuple[float, float]:
        """ln r and ln ways. A way is a smallest set of wrong literals that makes a failure.

        The likeliest way survives one positive example with probability r.
        """
        free, log_one, log_zero = self._free, math.log(self.bias), math.log(1 - self.bias)
        sets = [(z, ones) for z, ones in enumerate((*fatal_ones, 0)) if z + ones <= free]
        # If no set is fatal, a run fails only while it has seen no positive example.
        log_r = max((z * log_zero + ones * log_one for z, ones in sets), default=-_UNDERFLOW)
        ways = sum(math.comb(free, z) * math.comb(free - z, ones) for z, ones in sets)
        return log_r, math.log(max(ways, 1))

    def _fatal_ones(self, epsilons: Floats) -> list[tuple[int, ...]]:
        """For each ε, and for 0, 1, … wrong ¬xᵢ: how many wrong xᵢ make a failure, while any do."""
        counts = np.arange(self._free + 1)
        errors = self._error(counts, counts[:, None])
        needed = (~exceeds(errors, epsilons[:, None, None])).sum(axis=2)
        return [tuple(filter(None, row)) for row in needed.tolist()]

    def _failure_given(self, positives: Ints, fatal_ones: tuple[int, ...]) -> Floats:
        k = np.maximum(positives, 1)
        stays_one, stays_zero = self.bias**k, (1 - self.bias) ** k
        one_if_not_zero = np.minimum(stays_one / (1 - stays_zero), 1)
        zeros = np.arange(len(fatal_ones))[:, None]
        by_ones = binomial.at_least(np.c_[list(fatal_ones)], self._free - zeros, one_if_not_zero)
        failure = (binomial.exactly(zeros, self._free, stays_zero) * by_ones).sum(axis=0)
        failure += binomial.at_least(len(fatal_ones), self._free, stays_zero)
        return np.where(positives == 0, 1.0, failure)
