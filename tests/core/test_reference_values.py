"""Values worked out from the formulas, at ε = 0.1 and δ = 0.05 unless stated."""

import numpy as np
import pytest

from core import Conjunctions, Intervals, MarbleBin, Rectangles
from core.bounds import chebyshev, counting_bound, hoeffding
from core.rectangles import DISTRIBUTIONS


@pytest.mark.parametrize(
    ("lab", "theorem", "enough"),
    [
        (MarbleBin(0.5), 185, 99),
        (Intervals(), 74, 46),
        (Rectangles(), 176, 72),
        (Rectangles(distribution=DISTRIBUTIONS["clustered"]), 176, 76),
        (Conjunctions(10, 2), 1199, 42),
    ],
)
def test_sample_sizes(lab, theorem, enough):
    assert lab.bound.n_for(0.1, 0.05) == theorem
    assert lab.enough(0.1, 0.05) == enough


@pytest.mark.parametrize(
    ("lab", "n", "value"),
    [
        (MarbleBin(0.3), 10, "0.299577"),
        (MarbleBin(0.5), 100, "0.035200"),
        (Intervals(), 30, "0.184"),
        (Rectangles(), 50, "0.209466"),
        (Rectangles(), 176, "0.000009580"),
        (Conjunctions(10, 2), 20, "0.473437"),
    ],
)
def test_exact_laws(lab, n, value):
    assert f"{float(lab.exact(n, 0.1)):.{len(value) - 2}f}" == value


def test_the_fair_bin_first_works_at_90():
    assert np.argmax(MarbleBin(0.5).exact(np.arange(1, 200), 0.1) <= 0.05) + 1 == 90


def test_chebyshev_beats_hoeffding_for_a_fair_coin_at_100():
    assert MarbleBin(0.5).chebyshev.delta_for(100, 0.1) == pytest.approx(0.25)
    assert MarbleBin(0.5).bound.delta_for(100, 0.1) == pytest.approx(0.2707, abs=5e-5)


@pytest.mark.parametrize(
    ("bound", "eps", "n"),
    [
        (chebyshev(0.25), 0.05, 250_000),
        (chebyshev(1), 0.1, 1_000_000),
        (hoeffding(), 0.01628, 26_492),
        (hoeffding(2), 0.03255, 105_967),
    ],
)
def test_inequalities_at_one_percent(bound, eps, n):
    assert bound.eps_for(10_000, 0.01) == pytest.approx(eps, abs=5e-6)
    assert bound.n_for(0.01, 0.01) == n


def test_counting_bounds():
    bound = Conjunctions(10, 2).counting_bound
    assert (bound.n_for(0.1, 0.05), bound.n_for(0.1, 0.02)) == (140, 149)
    three_cnf_clauses = 10 * 2 + 45 * 4 + 120 * 8
    assert counting_bound(2**three_cnf_clauses).n_for(0.1, 0.05) == 8071


def test_a_bound_above_one_keeps_its_raw_value():
    assert Rectangles().bound.delta_for(50, 0.1) == pytest.approx(4 * np.exp(-1.25))
