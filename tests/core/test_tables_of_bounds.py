"""Every table over ε, δ and N agrees, cell by cell, with a direct calculation."""

import math

import numpy as np
import pytest
from scipy import stats

from core import Conjunctions, Intervals, MarbleBin, Rectangles, bounds, vc_bounds
from core.course.agnostic.erm import ExcessError, LargestGap
from core.course.finite_classes.board_rectangles import BoardRectangles
from core.course.finite_classes.reduced_learning import CnfLearning, DisjunctionLearning
from core.course.finite_classes.thermometer import Thermometer
from core.course.inequalities.averages import Cauchy, Coin, Normal, Uniform
from core.course.many_hypotheses.many_coins import ManyCoins, Pick
from core.course.uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample
from core.numerics import binomial
from core.violations.box_variations import BoxVariation, FixedRegion
from core.violations.clumped_bin import ClumpedBin
from core.violations.false_bounds import misplaced_bracket, one_region_bound
from core.violations.noisy_conjunctions import NoisyConjunctions
from tests.core.lab_cases import LABS

FALLING = {name: lab for name, lab in LABS.items() if not isinstance(lab, MarbleBin)} | {
    "uniform": Uniform(),
    "normal": Normal(),
    "thermometer": Thermometer(),
    "gallery": BoardRectangles(),
    "disjunctions": DisjunctionLearning(),
    "1-cnf": CnfLearning(k=1),
    "cdf": EmpiricalCdf(),
    "net": EpsNet(),
    "sample": EpsSample(),
    "fixed-region": FixedRegion(Intervals().distribution),
}
SAWTEETH = {f"bin-{mu}": MarbleBin(mu) for mu in (0, 0.004, 0.1, 0.3, 0.5, 0.77, 0.99, 1)} | {
    "coin": Coin(0.2),
    "best-coin": ManyCoins(20),
    "retested-coin": ManyCoins(20, Pick.RETEST),
    "identical-coins": ManyCoins(20, shared=1),
}
UNANSWERED = {
    "cauchy": Cauchy(),
    "near-copies": ManyCoins(20, shared=0.5),
    "clumped": ClumpedBin(),
    "2-cnf": CnfLearning(),
    "excess-error": ExcessError(),
    "largest-gap": LargestGap(),
    "noisy-box": BoxVariation(Rectangles(), noise=0.05),
    "noisy-conjunction": NoisyConjunctions(Conjunctions(), 0.05),
}
EXPERIMENTS = FALLING | SAWTEETH | UNANSWERED
BOUNDS = [
    bounds.hoeffding(),
    bounds.chebyshev(0.25),
    bounds.strip_bound(4),
    bounds.counting_bound(3**100),
    one_region_bound(),
    misplaced_bracket(10),
    vc_bounds.eps_net_bound(2),
    vc_bounds.eps_sample_bound(4),
    vc_bounds.rademacher_bound(3),
]


def some_values(low, high, count, seed):
    """Spread evenly on a log scale, in no order."""
    return np.exp(np.random.default_rng(seed).uniform(np.log(low), np.log(high), count)).tolist()


def searched(experiment, eps, delta):
    def is_enough(n):
        return experiment.ceiling(n, eps) <= delta * (1 + 1e-12)

    too_few, enough = 0, 1
    while not is_enough(enough):
        too_few, enough = enough, 2 * enough
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if is_enough(middle) else (middle, enough)
    return enough


def scanned(experiment, eps, deltas):
    ns = np.arange(1, experiment.bound.n_for(eps, min(deltas)) + 1)
    law = experiment.exact(ns, eps)
    return [ns[law > delta * (1 + 1e-12)].max(initial=0) + 1 for delta in deltas]


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_failure_table_matches_each_tally(name):
    ns = [10, 1, 300, 20, 10, 64, 65, 257, 4]
    epsilons = [0.1, 0.25, 0.5, 0.05, *some_values(0.001, 0.5, 4, 1)]  # round values give ties
    runs, same_runs = (EXPERIMENTS[name].simulate(runs=60, max_n=300, seed=3) for _ in range(2))
    expected = [[same_runs.tally(n, eps).failures for n in ns] for eps in epsilons]
    assert runs.failure_table(ns, epsilons).tolist() == expected
    assert runs.failures(ns, epsilons[0]).tolist() == expected[0]


def test_failure_table_of_more_sizes_than_coin_runs_keep():
    runs, ns = ManyCoins(5).simulate(runs=50, max_n=200, seed=1), range(1, 201)
    assert runs.failure_table(ns, [0.1]).tolist() == [[runs.tally(n, 0.1).failures for n in ns]]


@pytest.mark.parametrize("name", FALLING)
def test_enough_table_matches_a_search_of_each_cell(name):
    epsilons, deltas = [0.5, 0.25, *some_values(0.002, 0.3, 2, 2)], [0.5, 1e-4, 0.05]
    expected = [[searched(FALLING[name], eps, delta) for delta in deltas] for eps in epsilons]
    assert FALLING[name].enough_table(epsilons, deltas).tolist() == expected


@pytest.mark.parametrize("name", SAWTEETH)
@pytest.mark.slow
def test_enough_table_finds_the_last_tooth(name):
    epsilons = [0.5, 0.3, 0.1, 0.01, *some_values(0.02, 0.5, 6, 3)]
    deltas = [0.5, 0.25, *some_values(1e-4, 0.5, 12, 4)]
    expected = [scanned(SAWTEETH[name], eps, deltas) for eps in epsilons]
    assert SAWTEETH[name].enough_table(epsilons, deltas).tolist() == expected


@pytest.mark.parametrize("mu", [0.02, 0.5, 0.7])
@pytest.mark.parametrize("eps", [0.05, 0.29, 0.45])
def test_enough_table_finds_the_last_tooth_at_a_tiny_delta(mu, eps):
    lab, deltas = MarbleBin(mu), [1e-100, 1e-20]
    assert lab.enough_table([eps], deltas).tolist() == [scanned(lab, eps, deltas)]


@pytest.mark.parametrize("name", UNANSWERED)
def test_there_is_no_table_where_enough_is_unknown(name):
    assert UNANSWERED[name].enough_table([0.1, 0.5], [0.05, 0.5]) is None
    assert UNANSWERED[name].enough(0.1, 0.05) is None


def test_enough_may_be_too_large_for_64_bits():
    expected = [searched(Normal(), eps, 1e-100) for eps in (0.1, 1e-12)]
    assert Normal().enough_table([0.1, 1e-12], [1e-100])[:, 0].tolist() == expected
    assert Normal().enough(1e-12, 1e-100) == expected[1] > 2**64


@pytest.mark.parametrize("bound", BOUNDS, ids=lambda bound: bound.name)
@pytest.mark.slow
def test_n_table_matches_n_for(bound):
    epsilons, deltas = [0.001, 1e-20, *some_values(0.001, 0.5, 2, 5)], [1, 0.05, 1e-100]
    expected = [[bound.n_for(eps, delta) for delta in deltas] for eps in epsilons]
    assert bound.n_table(epsilons, deltas).tolist() == expected


@pytest.mark.parametrize("bound", BOUNDS, ids=lambda bound: bound.name)
def test_n_table_holds_the_least_n_that_reaches_delta(bound):
    epsilons, deltas = some_values(0.001, 0.5, 8, 6), [1, *some_values(1e-4, 0.5, 8, 7)]
    table = bound.n_table(epsilons, deltas)
    assert table.dtype == np.int64
    assert (bound.delta_for(table, np.c_[epsilons]) <= deltas).all()
    assert (bound.delta_for(np.maximum(table - 1, 1), np.c_[epsilons]) > deltas)[table > 1].all()


@pytest.mark.parametrize("p", [0.03, 0.5, 0.9])
def test_limits_on_neighbouring_tails_are_close_and_never_below(p):
    n = np.arange(5000.0, 4900, -1)[None]
    k = np.floor(n * (p + 0.01)) + 1
    ratio = binomial.at_least_limits(k, n, p) / stats.binom.sf(k - 1, n, p)
    assert ((ratio > 1) & (ratio < 1 + 1e-6)).all()


@pytest.mark.parametrize(
    "lab", [Conjunctions(), Conjunctions(40, 3, 0.9), Conjunctions(3, 3), Conjunctions(5, 1, 0.2)]
)
@pytest.mark.parametrize("share", [0.01, 0.6, 0.99])
def test_the_conjunction_law_leaves_out_no_term_that_matters(lab, share):
    eps, ns = share * lab.target_mass, [1, 30, 400, 2500]
    (fatal,) = lab._fatal_ones(np.array([eps]))
    k = np.arange(max(ns) + 1)
    terms = stats.binom.pmf(k, np.c_[ns], lab.target_mass) * lab._failure_given(k, fatal)
    expected = [math.fsum(row) for row in terms]
    assert lab.exact(ns, eps) == pytest.approx(expected, rel=1e-10, abs=1e-280)


def test_tables_name_a_bad_argument():
    runs = MarbleBin().simulate(runs=10, max_n=10, seed=1)
    for name, call in [
        ("eps", lambda: runs.failure_table([5], [0.1, 0])),
        ("n", lambda: runs.failure_table([5, 11], [0.1])),
        ("eps", lambda: Intervals().enough_table([0.1, -1], [0.05])),
        ("delta", lambda: MarbleBin().enough_table([0.1], [0.05, 1])),
        ("delta", lambda: vc_bounds.eps_net_bound(2).n_table([0.1], [0.05, 2])),
    ]:
        with pytest.raises(ValueError, match=f"^{name} must"):
            call()
