"""The theorems themselves, and each bound's three solved forms against one another."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import Conjunctions, Intervals, MarbleBin, Rectangles, bounds, intervals, rectangles
from core.vc_bounds import eps_net_bound, eps_sample_bound, rademacher_bound

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=60)

# Sizes on a log scale, since both sides of an inequality are 0 at most large N.
sizes = st.floats(0, 6).map(lambda power: round(10**power))
epsilons = st.floats(0.001, 0.5)
deltas = st.floats(0.0001, 0.5)


def spans(low, high):
    return st.lists(st.floats(low, high), min_size=2, max_size=2).map(sorted)


def distributions_of(module):
    return st.sampled_from(list(module.DISTRIBUTIONS.values()))


@st.composite
def boxes(draw):
    if draw(st.booleans()):
        target = intervals.interval(*draw(spans(-100, 100)))
        return Intervals(target, draw(distributions_of(intervals)))
    target = rectangles.rectangle(*draw(spans(0, 1)), *draw(spans(0, 1)))
    return Rectangles(target, draw(distributions_of(rectangles)))


@st.composite
def conjunctions(draw):
    variables = draw(st.integers(1, 100))
    literals = draw(st.integers(0, min(variables, 4)) | st.integers(0, variables))
    return Conjunctions(variables, literals, draw(st.just(0.5) | st.floats(0.01, 0.99)))


all_bounds = st.one_of(
    st.floats(0.1, 10).map(bounds.hoeffding),
    st.floats(0.001, 10).map(bounds.chebyshev),
    st.integers(1, 8).map(bounds.strip_bound),
    st.integers(1, 100).map(bounds.literal_bound),
    st.integers(0, 2000).map(lambda n: bounds.counting_bound(3**n + 1)),
    st.integers(0, 2000).map(lambda n: bounds.union_bound(3**n)),
    st.integers(0, 2000).map(lambda n: bounds.agnostic_bound(3**n)),
    st.just(bounds.dkw_bound()),
    st.integers(1, 50).map(eps_net_bound),
    st.integers(1, 50).map(eps_sample_bound),
    st.integers(1, 50).map(rademacher_bound),
)


def assert_allowed(law, bound, n, eps):
    assert 0 <= law <= 1
    assert law <= bound.delta_for(n, eps) * (1 + 1e-9) + 1e-300


@repeatable
@given(st.floats(0, 1), sizes, epsilons)
def test_the_bin_obeys_hoeffding_and_chebyshev(mu, n, eps):
    lab = MarbleBin(mu)
    assert_allowed(lab.exact(n, eps), lab.bound, n, eps)
    assert_allowed(lab.exact(n, eps), lab.chebyshev, n, eps)


@repeatable
@given(boxes(), sizes, epsilons)
def test_boxes_obey_the_strip_bound(lab, n, eps):
    assert_allowed(lab.ceiling(n, eps), lab.bound, n, eps)


@repeatable
@given(conjunctions(), sizes, epsilons)
def test_conjunctions_obey_both_bounds(lab, n, eps):
    assert_allowed(lab.exact(n, eps), lab.bound, n, eps)
    assert_allowed(lab.exact(n, eps), lab.counting_bound, n, eps)


@repeatable
@given(boxes() | conjunctions(), sizes, epsilons)
def test_more_examples_or_a_looser_eps_never_fail_more(lab, n, eps):
    law = lab.ceiling(np.c_[[n, n + 1, 2 * n]], [eps, 1.1 * eps])
    assert (law <= law[0, 0] * (1 + 1e-8) + 1e-300).all()


@settings(repeatable, max_examples=120)
@given(all_bounds, epsilons, deltas)
def test_n_for_is_the_first_n_at_which_delta_for_allows_delta(bound, eps, delta):
    n = bound.n_for(eps, delta)
    assert bound.log_delta_for(n, eps) <= math.log(delta) + 1e-12
    assert n == 1 or bound.log_delta_for(n - 1, eps) > math.log(delta) - 1e-12


@settings(repeatable, max_examples=120)
@given(all_bounds, sizes, deltas)
def test_eps_for_inverts_both_other_forms(bound, n, delta):
    eps = bound.eps_for(n, delta)
    assert bound.delta_for(n, eps) == pytest.approx(delta, rel=1e-9)
    assert bound.n_for(eps * (1 + 1e-12), delta) == n
    assert bound.n_for(eps * (1 - 1e-12), delta) == n + 1
