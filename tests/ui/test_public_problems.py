"""Problems from public courses, at the links that the manual gives."""

import math
from decimal import Decimal

import numpy as np
import pytest
from scipy import stats
from scipy.optimize import brentq

from core import Holdout
from core.course.planner.gap_bounds import gap_bounds, log_deltas, solved
from core.course.planner.solving import Plan
from tests.ui.oracles import assert_exact, counts_within
from tests.viewer import Viewer


@pytest.mark.parametrize(("coins", "shown"), [(1000, "0.0102%"), (10**6, "9.73%")])
def test_some_biased_coin_shows_no_head(coins, shown):
    viewer = Viewer(f"many_hypotheses?mu=0.8&hypotheses={coins}&n=10").assert_sound()
    assert f"**no head** in 10 flips is **{shown}**" in viewer.words
    assert shown not in viewer.set(show_exact=0).words


@pytest.mark.parametrize("topic", ["best", "picks", "retest", "copies"])
@pytest.mark.parametrize("mu", [0, 0.2, 1])
def test_every_topic_follows_mu(topic, mu):
    viewer = Viewer(f"many_hypotheses?topic={topic}&mu={mu}&hypotheses=7&n=30&runs=100&shared=0")
    viewer.assert_sound(validate=True)
    assert "fair" not in viewer.words
    assert "½" not in viewer.words.replace("if μ is not ½", "")
    coins, heads = 7 if topic in ("best", "copies") else 1, stats.binom(30, mu)
    fewest, most = counts_within(30, mu, 0.1)
    fails = 1 - heads.sf(fewest - 1) ** coins + heads.sf(most) ** coins
    assert_exact(viewer, fails, possible=0 < mu < 1)


def test_very_many_coins_lower_the_runs_and_n_and_say_so():
    viewer = Viewer("many_hypotheses?hypotheses=20000&n=500")
    assert viewer.link["n"] == "100"
    assert viewer.warnings
    assert "only 20 runs" in viewer.words
    assert "20 of 20 runs fail" in viewer.readout("Simulated")


def test_four_bounds_on_the_gap():
    viewer = Viewer("planner?topic=vc&solve=eps&d=50&n=10000&delta=0.05")
    words = viewer.assert_sound(validate=True).words
    for shown in (
        "VC: **ε = 0.6322**",
        "penalty: **ε = 0.3313**",
        "Broek: **ε = 0.2237**",
        "Devroye: **ε = 0.2152**",
        "the **Devroye** bound is the tightest",
    ):
        assert shown in words


@pytest.mark.parametrize(("d", "n"), [(50, 10_000), (50, 5), (1, 3), (4, 10**12)])
def test_the_four_bounds_solve_their_equations(d, n):
    def ln(factor, points):
        return math.log(factor * (2**points if points <= d else points**d + 1))

    def root(right):
        return brentq(lambda eps: eps - math.sqrt(right(eps)), 0, 1000, xtol=1e-15)

    expected = [
        math.sqrt(8 / n * ln(4 * 20, 2 * n)),
        math.sqrt(2 * ln(2 * n, n) / n) + math.sqrt(2 / n * math.log(20)) + 1 / n,
        root(lambda eps: (2 * eps + ln(6 * 20, 2 * n)) / n),
        root(lambda eps: (4 * eps * (1 + eps) + ln(4 * 20, n * n)) / (2 * n)),
    ]
    assert list(gap_bounds(d, n, 0.05).values()) == pytest.approx(expected)
    for name, eps in zip(gap_bounds(d, n, 0.05), expected, strict=True):
        assert log_deltas(d, np.float64(n), eps)[name] == pytest.approx(math.log(0.05))


@pytest.mark.parametrize("d", [1, 4, 50, 400])
@pytest.mark.parametrize(("eps", "delta"), [(0.99, 0.99), (0.5, 1e-100), (0.2, 0.05)])
def test_each_of_the_four_bounds_first_reaches_eps_at_its_n(d, eps, delta):
    for name, n in solved(Plan("n", 1, eps, delta), d).items():
        gaps = gap_bounds(d, np.arange(1, n + 100), delta)[name]
        assert gaps[n - 1 :].max() <= eps < gaps[: n - 1].min()


def test_the_four_bounds_are_shown_for_n_and_for_delta():
    viewer = Viewer("planner?topic=vc&d=10&eps=0.05&delta=0.05").assert_sound(validate=True)
    assert "- VC: **N = 452,957**" in viewer.words  # Caltech's homework 4, problem 1
    assert "gap-bounds" in viewer.charts
    viewer.go("planner?topic=vc&solve=delta&d=50&n=10000&eps=0.22").assert_sound(validate=True)
    devroye = 4 * (10**400 + 1) / Decimal(2 * 10**4 * 0.22**2 - 4 * 0.22 * 1.22).exp()
    assert f"{devroye:.3e}" == "4.691e-20"
    assert "Devroye: **δ ≈ 4.691×10⁻²⁰**" in viewer.words
    assert "the **Devroye** bound is the tightest" in viewer.words
    assert "all four are vacuous" in viewer.set(eps=0.2).words
    assert "is the tightest" not in viewer.words


@pytest.mark.parametrize("solve", ["n", "delta"])
@pytest.mark.parametrize(
    "query", ["d=1&n=1e15&eps=0.99&delta=0.99", "d=10000&n=1&eps=1e-9&delta=1e-100"]
)
def test_the_four_bounds_for_n_and_delta_at_the_extremes(solve, query):
    viewer = Viewer(f"planner?topic=vc&solve={solve}&{query}").assert_sound(validate=True)
    assert viewer.charts["gap-bounds"]["finding"].count({"n": "N ", "delta": "δ "}[solve]) == 4


@pytest.mark.parametrize("query", ["d=1&n=1", "d=10000&n=2", "d=10000&n=1e15&delta=1e-100"])
def test_the_four_bounds_at_the_extremes(query):
    viewer = Viewer(f"planner?topic=vc&solve=eps&{query}").assert_sound(validate=True)
    assert ("all four are vacuous" in viewer.words) == ("1e15" not in query)


def test_a_test_set_for_a_margin_of_one_in_ten_thousand():
    viewer = Viewer("planner?topic=test&margin=0.0001&delta=0.05").assert_sound()
    n = 149_786_614
    assert math.exp(-2e-8 * n) <= 0.05 < math.exp(-2e-8 * (n - 1))
    assert f"needs **N = {n:,}**" in viewer.words
    assert "only up to N = 10,000,000" in viewer.words
    assert "about **N = 19,100,000**" in viewer.set(errors=760).words
    assert "only up to" not in viewer.set(margin=0.001).words


@pytest.mark.parametrize("margin", [1e-4, 1e-5, 1e-6])
@pytest.mark.parametrize("delta", [0.05, 1e-12])
def test_the_exact_n_for_a_small_margin(margin, delta):
    test, z = Holdout(delta=delta), stats.norm.isf(delta)
    assert test.exact_n(margin, 0) == pytest.approx(math.log(delta) / math.log1p(-margin), rel=1e-4)
    for share in (0.076, 0.5, 0.9):
        by_normal = z**2 * share * (1 - share) / margin**2
        assert test.exact_n(margin, share) == pytest.approx(by_normal, rel=30 * margin)
