"""The lower bound on the sample complexity, and the hard distribution that proves it."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from core.course.capacity.lower_bound import examples_needed, hard_examples_needed, hard_failure
from core.vc_bounds import eps_net_bound


def by_inclusion_and_exclusion(d, n, eps):
    """In fractions: exactly u rare points are unseen, and too many of those guesses are wrong."""
    eps, rare = Fraction(str(eps)), d - 1
    each = min(8 * eps, Fraction(1)) / rare

    def unseen(u):
        others = range(rare - u + 1)
        terms = ((-1) ** j * math.comb(rare - u, j) * (1 - (u + j) * each) ** n for j in others)
        return math.comb(rare, u) * sum(terms)

    def fails(u):
        return Fraction(sum(math.comb(u, w) for w in range(u + 1) if w * each > eps), 2**u)

    return sum(unseen(u) * fails(u) for u in range(rare + 1))


@pytest.mark.parametrize(
    ("d", "eps", "delta", "expected"),
    [
        (7, 0.01, 0.01, 19),
        (9, 0.01, 0.01, 25),  # a whole quotient
        (57, 0.035, 0.001, 50),  # and one that floats do not hit
        (2, 0.125, 0.01, 1),
        (100, 0.001, 0.0001, 3094),
        (1, 0.01, 0.01, None),
        (7, 0.126, 0.01, None),
        (7, 0.01, 0.0101, None),
    ],
)
def test_the_bound_and_its_conditions(d, eps, delta, expected):
    assert examples_needed(d, eps, delta) == expected


@pytest.mark.parametrize("d", [2, 3, 8, 9, 17, 25])  # at 9, 17 and 25 an error can equal ε
@pytest.mark.parametrize("eps", [0.01, 0.1, 0.125, 0.3, 0.5])
def test_the_hard_distributions_law(d, eps):
    for n in (0, 1, 7, 60):
        exact = float(by_inclusion_and_exclusion(d, n, eps))
        assert hard_failure(d, n, eps) == pytest.approx(exact, rel=1e-9, abs=1e-14)
    for delta in (0.5, 0.1, 0.02):  # at d = 2 the law can equal these
        n, limit = hard_examples_needed(d, eps, delta), Fraction(str(delta))
        assert by_inclusion_and_exclusion(d, n, eps) <= limit
        assert n == 0 or by_inclusion_and_exclusion(d, n - 1, eps) > limit


def test_a_learner_that_remembers_its_sample_fails_as_often_as_the_law_says():
    d, n, eps, runs, rng = 12, 30, 0.05, 20_000, np.random.default_rng(0)
    masses = np.r_[np.full(d - 1, 8 * eps / (d - 1)), 1 - 8 * eps]
    targets = np.c_[rng.random((runs, d - 1)) < 0.5, np.zeros(runs, bool)]
    hypotheses = targets & (rng.multinomial(n, masses, runs) > 0)
    share = ((hypotheses != targets) @ masses > eps).mean()
    assert share == pytest.approx(hard_failure(d, n, eps), abs=4 * 0.5 / math.sqrt(runs))


@pytest.mark.slow
def test_the_exact_need_lies_between_the_bounds():
    for d, eps in product((*range(2, 20), 33, 100), (0.001, 0.03, 0.125)):
        exact = hard_examples_needed(d, eps, 0.01)
        assert examples_needed(d, eps, 0.01) <= exact < eps_net_bound(d).n_for(eps, 0.01)


@pytest.mark.parametrize(
    ("argument", "call"),
    [
        ("d", lambda: examples_needed(0, 0.1, 0.01)),
        ("eps", lambda: examples_needed(3, 0, 0.01)),
        ("d", lambda: hard_failure(1, 5, 0.1)),
        ("delta", lambda: hard_examples_needed(3, 0.1, 0)),
    ],
)
def test_a_bad_argument_is_named(argument, call):
    with pytest.raises(ValueError, match=rf"^{argument} must "):
        call()
