"""Every inverse, put back into its forward function, at round numbers and at random ones."""

import math
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import stats

from core import Conjunctions, Holdout, Intervals, MarbleBin, Rectangles, intervals
from core.course.capacity.lower_bound import hard_examples_needed
from core.course.inequalities.averages import Cauchy, Coin, Normal, Uniform
from core.course.inequalities.tail_bounds import chebyshev_wins
from core.course.many_hypotheses.many_coins import ManyCoins, Pick
from core.course.planner import catalogue
from core.course.planner.other_books import book_form
from core.course.planner.solving import LEAST_EPS, Plan
from core.course.uniform_convergence import worst_set
from core.distributions import Bell, Flat, Skewed
from core.runs import clopper_pearson
from core.violations.false_bounds import misplaced_bracket

TIED = 1 + 1e-9


def sweep(rounds, low, high, count):
    """The round numbers, and seeded ones that are spread evenly on a log scale."""
    logs = np.random.default_rng(count).uniform(math.log(low), math.log(high), count)
    return [*rounds, *np.exp(logs).tolist()]


def whole_sweep(rounds, high, count):
    return sorted({round(n) for n in sweep(rounds, 1, high, count)})


EPSILONS = sweep([0.01, 0.05, 0.1, 0.125, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75], 0.01, 0.9, 5)
DELTAS = sweep([0.9, 0.5, 0.25, 0.125, 0.1, 0.05, 0.01, 1e-6, 1e-12, 1e-30, 1e-100], 1e-40, 1, 6)
SIZES = whole_sweep([1, 2, 3, 10, 100, 999, 1000, 1001, 2000, 10089, 561000, 10**7], 10**7, 25)


def summed_at_most(k, n, p):
    """P[B(n, p) ≤ k], term by term in 60 digits, with no beta function."""
    with localcontext(prec=60, Emin=-(10**9)):
        p = Decimal(float(p))
        total = term = (1 - p) ** n
        for i in range(k):
            term *= (n - i) * p / ((i + 1) * (1 - p))
            total += term
        return total


@pytest.mark.parametrize(("n", "shown"), [(561_000, "0.1876%"), (10_089, "10.4%")])
def test_the_limit_for_999_errors(n, shown):
    _, upper = Holdout(delta=0.05).exact_limits(999, n)
    assert float(summed_at_most(999, n, upper)) == pytest.approx(0.05, rel=1e-8)
    assert upper == pytest.approx(float(shown[:-1]) / 100, rel=1e-3)


@pytest.mark.parametrize("n", [2000, 10_089, 20_000, 561_000])
@pytest.mark.parametrize("limits", [clopper_pearson, Holdout(two_sided=True).exact_limits])
def test_both_limits_where_a_shape_is_1000(limits, n):
    for k in (999, 1000):
        (lower, upper), mirrored = limits(k, n), limits(n - k, n)
        assert float(summed_at_most(k, n, upper)) == pytest.approx(0.025, rel=1e-8)
        assert float(summed_at_most(k - 1, n, lower)) == pytest.approx(0.975, rel=1e-9)
        assert mirrored == pytest.approx((1 - upper, 1 - lower), rel=1e-9)


def counts_for(n):
    counts = np.array(whole_sweep([0, 1, 2, 10, 99, 100, 500, 999, 1000, 1001, 10**4], 10**7, 40))
    counts = counts[counts <= n]
    return np.unique([*counts, *(n - counts), n // 2])


def assert_limits_have_these_tails(limits, k, n, level):
    """The level lies between the tails just inside a limit and just outside it."""
    lower, upper = limits
    assert (lower[0], upper[-1]) == (0, 1)
    less, more = (np.minimum(lower[1:] * step, 1) for step in (1 - 1e-8, 1 + 1e-8))
    assert (stats.binom.sf(k[1:] - 1, n, less) <= level).all(), n
    assert (stats.binom.sf(k[1:] - 1, n, more) >= level).all(), n
    less, more = (np.minimum(upper[:-1] * step, 1) for step in (1 - 1e-8, 1 + 1e-8))
    assert (stats.binom.cdf(k[:-1], n, less) >= level).all(), n
    assert (stats.binom.cdf(k[:-1], n, more) <= level).all(), n


@pytest.mark.parametrize("models", [1, 1000, 10**6])
@pytest.mark.parametrize("delta", [0.5, 0.05, 0.01, 1e-12])
def test_a_test_sets_limits(delta, models):
    test = Holdout(delta=delta, models=models, two_sided=True)
    for n in SIZES:
        k = counts_for(n)
        assert_limits_have_these_tails(test.exact_limits(k, n), k, n, delta / models / 2)


@pytest.mark.parametrize("runs", [1, 100, 1000, 1999, 2000, 5000, 10_000, 10_089, 20_000])
def test_the_interval_at_every_count_of_failures(runs):
    k = np.arange(runs + 1)
    assert_limits_have_these_tails(clopper_pearson(k, runs), k, runs, 0.025)


def test_a_margin_that_ends_at_0_or_1_needs_one_example():
    for percent in range(1, 51):
        margin = percent / 100
        assert Holdout().exact_n(margin, (100 - percent) / 100) == 1
    assert Holdout(two_sided=True).exact_n(0.5, 0.5) == 1


@pytest.mark.parametrize("two_sided", [False, True])
@pytest.mark.parametrize("delta", [0.5, 0.05, 1e-12])
def test_a_test_sets_size(delta, two_sided):
    test, level = Holdout(delta=delta, two_sided=two_sided), delta / (1 + two_sided)
    shares = sweep([0, 0.001, 0.01, 0.07, 0.1, 0.5, 0.9, 0.93, 0.99, 0.999, 1], 1e-4, 1, 4)
    for margin, share in product(sweep([0.001, 0.01, 0.07, 0.1, 0.5], 0.001, 0.5, 3), shares):
        least = test.exact_n(margin, share)
        n = np.unique([*range(1, 30), *np.geomspace(1, 3 * least, 50).round(), least])
        n = np.union1d(n, max(least - 1, 1))
        tails = np.zeros(len(n))
        if (high := round(share + margin, 14)) < 1:
            tails = stats.beta.sf(high, share * n + 1, n - share * n)
        if two_sided and (low := round(share - margin, 14)) > 0:
            tails = np.maximum(tails, stats.beta.cdf(low, share * n, n - share * n + 1))
        assert (tails[n >= least] <= level * TIED).all(), (margin, share)
        assert (tails[n < least] > level).all(), (margin, share)


def test_the_better_of_two_coins_at_a_tiny_delta():
    def failure(n):
        ways = total = 1
        for heads in range(math.ceil(Fraction(45, 100) * n) - 1):
            ways = ways * (n - heads) // (heads + 1)
            total += ways
        return 2 * Fraction(total, 2**n)  # 1 − (1 − t)² + t²

    assert ManyCoins(2, Pick.BEST).enough(0.05, 1e-30) == 13_270
    assert failure(13_269) > Fraction(1, 10**30) >= max(map(failure, range(13_270, 13_291)))


@pytest.mark.parametrize("coins", [2, 3, 100, 1000, 10**6])
def test_the_winners_failure_passes_delta_at_enough_n(coins):
    contest = ManyCoins(coins)
    (enough,) = contest.enough_table([0.1], DELTAS)
    assert (contest.exact(enough, 0.1) <= np.multiply(DELTAS, 1 + 1e-9)).all()
    later = enough > 1
    assert (contest.exact(enough[later] - 1, 0.1) > np.array(DELTAS)[later]).all()


def test_independent_coins_are_worth_their_number():
    """Except two: the better of two coins fails exactly as often as one coin."""
    for coins, n in product([1, 3, 10, 100, 1000], [100, 1000, 2000]):
        assert ManyCoins(coins).worth(n, 0.15) == coins


LAWS = [
    *(MarbleBin(mu) for mu in (0.5, 0.1, 0.3, 0.999, 0.001)),
    *(ManyCoins(coins) for coins in (2, 1000)),
    Intervals(),
    Rectangles(),
    Conjunctions(10, 2),
    Conjunctions(6, 1, 0.3),
    Coin(0.25),
    Uniform(),
    Normal(),
    worst_set.EmpiricalCdf(),
    worst_set.EpsNet(),
    worst_set.EpsSample(),
]


@pytest.mark.parametrize("lab", LAWS, ids=lambda lab: repr(lab)[:30])
def test_the_n_that_is_enough(lab):
    table = lab.enough_table(EPSILONS, DELTAS)
    for (i, eps), (j, delta) in product(enumerate(EPSILONS), enumerate(DELTAS)):
        n = int(table[i, j])
        sawtooth = isinstance(lab, MarbleBin | ManyCoins | Coin)
        later = n + np.arange(300 if sawtooth else 2)
        assert lab.exact(later, eps).max() <= delta * TIED, (eps, delta)
        assert n == 1 or lab.exact(n - 1, eps) > delta, (eps, delta)


def test_one_cauchy_value_is_enough_where_its_law_equals_delta():
    for delta in (0.5, 0.25, 0.2, 0.1, 0.05, 0.01):
        eps = 1 / math.tan(math.pi * delta / 2)
        assert Cauchy().enough(eps, delta) == 1
        assert Cauchy().enough(eps * 0.999, delta) is None


def all_bounds():
    for size in (1, 10, 1000):
        for goal, bound in catalogue.every_bound(size, size, min(size, 50)):
            yield bound
            if form := book_form(goal, bound):
                yield form.bound
    yield misplaced_bracket(10)


@pytest.mark.parametrize("bound", dict.fromkeys(all_bounds()), ids=lambda bound: bound.name)
def test_a_bound_solved_for_n_and_for_eps(bound):
    table, goals = bound.n_table(EPSILONS, DELTAS), np.log(DELTAS)
    epsilons = np.array(EPSILONS)[:, None]
    assert (bound.log_delta_for(table, epsilons) <= goals + 1e-9).all()
    fewer = np.maximum(table - 1, 1)
    too_few = bound.log_delta_for(fewer, epsilons) > goals
    assert (too_few | (table == 1) | (table > 1e13)).all()  # a float cannot take 1 from more
    for n, delta in product(SIZES[::3], DELTAS):
        if (eps := bound.eps_for(n, delta)) < math.inf:
            assert bound.log_delta_for(n, eps) == pytest.approx(math.log(delta), abs=1e-7)


GOALS = [
    *catalogue.mean(),
    *catalogue.intervals(),
    *catalogue.rectangles(),
    *catalogue.conjunctions(),
    *catalogue.uniform_convergence(),
]


@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: goal.setting)
def test_the_planners_exact_eps(goal):
    cases = list(product([1, 2, 3, 4, 5, 10, 1000], [0.5, 0.25, 0.125, 0.0625, 0.05, 1e-12]))
    if goal.setting == "A mean":  # its law is a staircase, so try each δ that is one of the steps
        for n in range(2, 25):
            cases += [
                (n, 2 * sum(math.comb(n, i) for i in range(k)) / 2**n) for k in range(1, n // 2)
            ]
    for n, delta in cases:
        eps = Plan("eps", n, 0.1, delta).exactly(goal)
        assert goal.law.exact(n, max(eps, LEAST_EPS)) <= delta * TIED, (n, delta)
        assert eps == 0 or goal.law.exact(n, eps * (1 - 1e-6)) > delta * TIED, (n, delta)


@pytest.mark.parametrize("eps", [0.01, 0.05, 0.1, 0.125])
def test_the_n_for_the_hard_distribution(eps):
    def failure(d, n):
        """With d ≤ 8 one wrong guess fails. Sum over the sets of rare points that are missed."""
        rare, mass = d - 1, 8 * Fraction(str(eps))
        return -sum(
            math.comb(rare, j) * Fraction(-1, 2) ** j * (1 - j * mass / rare) ** n
            for j in range(1, d)
        )

    for d, delta in product([2, 3, 8], DELTAS):
        n = hard_examples_needed(d, eps, delta)
        assert failure(d, n) <= delta * TIED, (d, delta)
        assert n == 0 or failure(d, n - 1) > delta, (d, delta)


def test_where_chebyshevs_bound_meets_hoeffdings():
    for variance in sweep([0.25, 1 / 12, 0.09, 0.01, 0.001], 1e-9, 0.34, 50):
        _, x = chebyshev_wins(variance)
        assert x > 0.5
        assert variance / x == pytest.approx(2 * math.exp(-2 * x), rel=1e-10, abs=0)


SHARES = np.array(sweep([0, 0.001, 0.025, 0.1, 0.25, 0.5, 0.75, 0.975, 0.999, 1], 1e-9, 1, 200))


@pytest.mark.parametrize(
    "marginal",
    [
        Flat(),
        *map(Skewed, (0.5, 1, 2, 1000)),
        *(Bell(mean, sd) for mean, sd in product((0, 0.3, 1), (0.001, 0.1, 1, 1000))),
        Bell(-0.5, 0.1),
        Bell(1.5, 0.1),
    ],
    ids=repr,
)
def test_a_marginals_quantiles(marginal):
    assert marginal.cdf(marginal.quantile(SHARES)) == pytest.approx(SHARES, abs=1e-9)


@pytest.mark.parametrize("name", intervals.DISTRIBUTIONS)
def test_a_mixtures_quantiles(name):
    distribution = intervals.DISTRIBUTIONS[name]
    back = worst_set.cdf(distribution, worst_set.quantile(distribution, SHARES))
    assert back == pytest.approx(SHARES, abs=1e-9)
