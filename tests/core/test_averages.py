"""Averages and their tail bounds, against SciPy, exact sums and whole paths."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from core.course.inequalities.averages import Cauchy, Coin, Normal, Uniform
from core.course.inequalities.tail_bounds import (
    OneTail,
    chebyshev_sizes,
    variance_for_range,
)
from core.numerics.irwin_hall import uniform_tail
from tests.core.lab_cases import assert_plausible

DATA = [Coin(), Coin(0.1), Uniform(), Normal(), Cauchy()]


def test_the_tempting_mistakes():
    assert Coin().exact(100, 0.1) == pytest.approx(0.035200, abs=1e-6)
    assert variance_for_range(0.25).delta_for(100, 0.1) == pytest.approx(0.00067, abs=5e-6)
    assert Normal().exact(26_492, 0.01) == pytest.approx(0.104, abs=5e-4)


@pytest.mark.parametrize("n", [1, 2, 40, 41, 60, 200])
def test_the_uniform_tail_against_fractions(n):
    for eps in (0.001, 0.02, 0.1, 0.3, 0.45, 0.49, 0.499):
        t = n * (Fraction(1, 2) - Fraction(str(eps)))
        terms = ((-1) ** k * math.comb(n, k) * (t - k) ** n for k in range(int(t) + 1))
        expected = float(sum(terms) / math.factorial(n))
        assert uniform_tail(n, eps) == pytest.approx(expected, rel=1e-9, abs=1e-300)
    assert uniform_tail(n, 0.5) == 0


def test_continuous_laws_against_scipy():
    assert Uniform().exact(1000, 0.03) == pytest.approx(2 * stats.irwinhall(1000).cdf(470))
    nearly = stats.norm.sf(0.001 * math.sqrt(12e6))
    assert uniform_tail(10**6, 0.001) == pytest.approx(nearly, rel=1e-4)
    assert Cauchy().exact([1, 5000], 0.1) == pytest.approx([2 * stats.cauchy.sf(0.1)] * 2)
    assert Normal().enough(0.1, 0.05) == math.ceil((stats.norm.isf(0.025) / 0.1) ** 2)
    assert Cauchy().enough(0.5, 0.5) is None


@pytest.mark.parametrize("data", DATA, ids=repr)
def test_the_simulation_follows_the_law(data):
    runs = data.simulate(runs=4000, max_n=300, seed=5)
    for n in (1, 32, 33, 100, 300):
        assert_plausible(runs.tally(n, 0.06).failures, 4000, data.exact(n, 0.06))


@pytest.mark.parametrize("data", DATA[:-1], ids=repr)
def test_the_variance_is_that_of_the_values(data):
    values = data.draw((500, 500), np.random.default_rng(0))
    assert values.var() == pytest.approx(data.variance, rel=0.02)


@pytest.mark.parametrize("data", DATA, ids=repr)
def test_gaps_against_whole_paths(data):
    gaps = np.abs(data.simulate(runs=50, max_n=100, seed=1).paths(20) - data.centre)
    runs = data.simulate(runs=20, max_n=100, seed=1)
    for n in range(1, 101):
        assert runs.errors(n) == pytest.approx(gaps[n - 1])
        assert runs.worst_from(n) == pytest.approx(gaps[n - 1 :].max(axis=0))


@pytest.mark.parametrize(("mu", "eps"), [(0.5, 0.1), (0.1, 0.3), (0.9, 0.05), (0.5, 0.5)])
@pytest.mark.parametrize("n", [1, 10, 100])
def test_each_bound_is_the_mean_of_a_curve_above_the_step(mu, eps, n):
    step, heads = OneTail(mu, eps), np.arange(n + 1)
    law, above = stats.binom.pmf(heads, n, mu), heads / n > mu + eps + 1e-12
    assert step.tail(n) == pytest.approx(law @ above)
    for name, curve in step.curves(n, heads / n).items():
        assert (curve >= above).all()
        assert step.bounds(n)[name] == pytest.approx(law @ curve, rel=1e-9, abs=0)


def test_chernoff_at_its_best_s_is_the_relative_entropy_bound():
    divergence = stats.entropy([0.4, 0.6], [0.3, 0.7])
    assert OneTail(0.3, 0.1).bounds(50)["Chernoff"] == pytest.approx(math.exp(-50 * divergence))


@pytest.mark.parametrize("variance", ["1/4", "9/100", "1/12"])
@pytest.mark.parametrize("eps", ["1/20", "1/10"])
def test_where_chebyshev_wins_against_every_n(variance, eps):
    variance, eps = Fraction(variance), Fraction(eps)
    wins = [
        n for n in range(1, 2000) if variance / (n * eps**2) < min(1, 2 * math.exp(-2 * eps**2 * n))
    ]
    first, last = chebyshev_sizes(float(variance), float(eps))
    assert wins == list(range(first, last + 1))
