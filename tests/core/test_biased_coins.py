"""Coins with any probability of heads, and very many of them."""

import tracemalloc
from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import stats

from core.course.many_hypotheses.best_coin import mean_of_fewest, some_coin_has_no_head
from core.course.many_hypotheses.many_coins import ManyCoins, Pick


@pytest.mark.parametrize(("coins", "value"), [(1000, "0.000102"), (10**6, "0.0973")])
def test_some_coin_shows_no_head(coins, value):
    probability = some_coin_has_no_head(10, coins, 0.8)
    assert f"{probability:.3g}" == value
    assert probability == pytest.approx(float(1 - (1 - Decimal("0.2") ** 10) ** coins))
    assert probability == pytest.approx(ManyCoins(coins, mu=0.8).exact(10, 0.75))


@pytest.mark.parametrize("mu", ["0", "0.1", "0.65", "1"])
@pytest.mark.parametrize(("shared", "common"), [(0, 0), (0.4, 2), (1, 5)])
def test_the_law_against_every_outcome(mu, shared, common):
    p, own, law = Fraction(mu), 5 - common, [0] * 6
    for flips in product((0, 1), repeat=common + 2 * own):
        fewest = sum(flips[:common]) + min(sum(flips[common:5]), sum(flips[5:]))
        law[fewest] += p ** sum(flips) * (1 - p) ** flips.count(0)
    for eps in ("0.05", "0.1", "0.25", "0.5"):
        expected = sum(law[k] for k in range(6) if abs(Fraction(k, 5) - p) > Fraction(eps))
        exact = ManyCoins(2, shared=shared, mu=float(p)).exact(5, float(eps))
        assert exact == pytest.approx(float(expected))
    if not shared:
        assert mean_of_fewest(5, 2, float(p)) == pytest.approx(float(np.dot(law, range(6)) / 5))


@pytest.mark.parametrize("mu", [0, 0.01, 0.1, 0.3, 0.8, 0.99, 1])
@pytest.mark.parametrize("coins", [2, 30, 10**6])
def test_enough_against_every_n(mu, coins):
    contest, ns = ManyCoins(coins, mu=mu), np.arange(1, 6000)
    epsilons, deltas = [0.05, 0.1, 0.3, 0.5], [0.0001, 0.05, 0.5]
    laws = [contest.exact(ns, eps) for eps in epsilons]
    expected = [[ns[law > d * (1 + 1e-12)].max(initial=0) + 1 for d in deltas] for law in laws]
    assert contest.enough_table(epsilons, deltas).tolist() == expected


@pytest.mark.parametrize("mu", [0.05, 0.2, 0.9])
def test_worth_where_a_second_coin_can_lower_the_probability_of_failure(mu):
    for n, shared in product((3, 10, 25), (0.4, 0.9, 1)):
        copies = ManyCoins(12, shared=shared, mu=mu)
        least = copies.exact(n, 0.1) * (1 - 1e-9)
        matching = (m for m in range(1, 12) if ManyCoins(m, mu=mu).exact(n, 0.1) >= least)
        assert copies.worth(n, 0.1) == next(matching, 12)


@pytest.mark.parametrize("mu", [0.003, 0.25, 0.8])
def test_the_heads_are_binomial(mu):
    runs = ManyCoins(100_000, mu=mu).simulate(runs=1, max_n=150, seed=1)
    for n in (1, 64, 150):
        shares = np.bincount(runs.every_coin(0, n), minlength=n + 1).cumsum() / 100_000
        assert np.abs(shares - stats.binom.cdf(np.arange(n + 1), n, mu)).max() < 0.006


@pytest.mark.parametrize("pick", Pick)
@pytest.mark.parametrize(("mu", "shared"), [(0.8, 0), (0.15, 0.6), (0, 0), (1, 0.5)])
def test_the_simulation_agrees_with_the_law(pick, mu, shared):
    contest = ManyCoins(20, pick, shared, mu)
    runs = contest.simulate(runs=2000, max_n=100, seed=1)
    for n in (10, 100):
        low, high = stats.binom.interval(0.9999, 2000, contest.exact(n, 0.08))
        assert low <= runs.tally(n, 0.08).failures <= high


def test_more_biased_coins_leave_the_earlier_ones_as_they_were():
    few, many = (ManyCoins(m, mu=0.3).simulate(runs=60, max_n=99, seed=2) for m in (700, 900))
    assert (few.every_coin(55, 99) == many.every_coin(55, 99)[:700]).all()


def test_a_million_coins_need_little_memory():
    tracemalloc.start()
    try:
        ManyCoins(10**6, mu=0.8).simulate(runs=2, max_n=100, seed=1).error_table([10, 50, 100])
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
