"""How many examples every learner needs, by Ehrenfeucht, Haussler, Kearns and Valiant.

Their *hard distribution* lies on d shattered points. The d − 1 *rare* points share a mass of 8ε,
and the target labels each by a fair coin, so a learner can only guess at those it has not seen.
"""

import math
import sys
from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ...experiment import ROUNDING
from ...numerics import binomial
from ...numerics.arrays import Floats
from ...numerics.checks import integer, positive, whole
from ...runs import exceeds

LARGEST_EPS, LARGEST_DELTA, SMALLEST_D = 1 / 8, 0.01, 2
_NEGLIGIBLE = 1e-16  # as a share of the probability that is asked about


def examples_needed(d: int, eps: float, delta: float) -> int | None:
    """(d − 1)/(32ε), rounded up, or None where that bound does not apply.

    With fewer examples, every learner for a class of VC dimension d fails with probability above δ
    on some target and distribution.

    >>> examples_needed(7, 0.01, 0.01), examples_needed(7, 0.01, 0.05)
    (19, None)
    """
    eps, delta = float(positive("eps", eps, 1)), float(positive("delta", delta, 1))
    if integer("d", d, 1) < SMALLEST_D or eps > LARGEST_EPS or delta > LARGEST_DELTA:
        return None
    # ε is read as its decimal digits, so that a whole quotient is not rounded up any further.
    return math.ceil((d - 1) / (32 * Fraction(str(eps))))


def rare_mass(eps: float) -> float:
    """Of all the rare points together. Above ε = 1/8 they have all the mass that there is."""
    return min(8 * float(positive("eps", eps, 1)), 1)


def hard_failure(d: int, n: ArrayLike, eps: float) -> Floats:
    """P[failure] of the best learner on the hard distribution, over the sample and the target.

    >>> print(hard_failure(2, [0, 1], 0.1).round(6))  # a miss, and then a wrong guess
    [0.5 0.1]
    """
    return _failure(d, n, eps, _NEGLIGIBLE)


def hard_examples_needed(d: int, eps: float, delta: float) -> int:
    """The smallest N at which `hard_failure` is at most δ.

    >>> hard_examples_needed(2, 0.1, 0.01)
    3
    """
    delta = float(positive("delta", delta, 1))
    negligible = max(delta * _NEGLIGIBLE, sys.float_info.min)

    def is_enough(n: int) -> bool:
        return bool(_failure(d, n, eps, negligible) <= delta * ROUNDING)

    # By the union bound, this many examples show every rare point with probability 1 − δ.
    plenty = math.ceil(d / rare_mass(eps) * (math.log(d) - math.log(delta)))
    return bisect_left(range(plenty), True, key=is_enough)


def _failure(d: int, n: ArrayLike, eps: float, negligible: float) -> Floats:
    """`hard_failure`, too low by `negligible` at most."""
    rare, mass = integer("d", d, SMALLEST_D) - 1, rare_mass(eps)
    most_wrong = int(np.sum(~exceeds(np.arange(1, rare + 1) * mass / rare, eps)))
    failures = _failure_by_rare_examples(rare, most_wrong, negligible)
    chances = binomial.exactly(np.arange(len(failures)), whole("n", n, 0)[..., None], mass)
    return np.asarray(chances @ failures)


@lru_cache(maxsize=32)
def _failure_by_rare_examples(rare: int, most_wrong: int, negligible: float) -> Floats:
    """Entry K is P[more than `most_wrong` guesses are wrong], when K of the examples are rare."""
    unseen = np.arange(rare + 1)
    guesses_fail = binomial.at_least(most_wrong + 1, unseen, 0.5)
    chances, failures = (unseen == rare) * 1.0, []  # of each number of unseen points
    while (failure := chances @ guesses_fail) > negligible:
        failures.append(failure)
        shows_a_new_point = chances * unseen / rare
        chances += np.append(shows_a_new_point[1:], 0) - shows_a_new_point
    return np.array(failures)
