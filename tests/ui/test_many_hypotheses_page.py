"""The Many hypotheses page, as a viewer meets it."""

import numpy as np
import pytest
from scipy import stats

from core.course.many_hypotheses.many_coins import ManyCoins, Pick
from tests.ui.oracles import assert_bound, assert_exact, counts_within, formula_value, n_eps_delta
from tests.viewer import Viewer, shown
from ui.course.many_hypotheses.settings import TOPIC
from ui.text.formats import chance, percent

TOPICS = ["best", "picks", "retest", "copies"]


def test_the_best_of_a_thousand_crosses_hoeffding():
    viewer = Viewer("many_hypotheses").assert_sound(validate=True).click("Try 1,000 coins")
    assert viewer.readout("Exact").startswith("62.4%")
    assert formula_value(viewer.instrument) == 34.8
    assert viewer.message["shows"] == "instrument"
    assert "(plain Hoeffding) is **3.48%** at this N, but" in viewer.words
    assert viewer.trace("failures", "Plain Hoeffding")


def test_only_the_pick_that_looks_breaks_the_bound():
    viewer = Viewer("many_hypotheses?topic=picks").assert_sound(validate=True)
    assert viewer.set(pick="random").readout("Bound").endswith("the probability of failure)")
    assert "exceeded: it does not apply" in viewer.set(pick="best").readout("Bound")


def test_a_retest_is_one_plain_coin():
    viewer = Viewer("many_hypotheses?topic=retest").assert_sound(validate=True)
    assert viewer.readout("Exact").startswith("3.52%")


def test_perfect_copies_are_worth_one_coin():
    viewer = Viewer("many_hypotheses?topic=copies&shared=1")
    assert "**1 independent coin**" in viewer.words
    assert formula_value(viewer.instrument) == 27.1


SECRETS = {
    "best": ["83.1%", "27.1%", "= **27.1**", "415", "274"],
    "picks": ["3.52%", "27.1%"],
    "retest": ["3.52%", "27.1%", "exact:"],
    "copies": ["8.03%", "= **27.1**", "415"],
}


@pytest.mark.parametrize("topic", TOPIC.options)
def test_hidden_values_stay_hidden_until_they_are_shown(topic):
    viewer = Viewer(f"many_hypotheses?topic={topic}&show_exact=0&show_bound=0").assert_sound()
    words = viewer.words
    assert [secret for each in SECRETS.values() for secret in each if secret in words] == []
    assert not viewer.trace("failures", "Plain Hoeffding")
    words = viewer.set(show_exact=1, show_bound=1).words
    assert [secret for secret in SECRETS[topic] if secret not in words] == []


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize(
    "extreme",
    [
        "hypotheses=1&n=1&eps=0.5&delta=0.5",
        "hypotheses=10000&n=1&eps=0.5&runs=300&run=300&pick=best&shared=0",
        "hypotheses=2&n=5000&eps=0.5&runs=100&scale=log",
        "hypotheses=1000&n=5000&eps=0.001&delta=0.0001&runs=100&pick=best&shared=0.5",
    ],
)
def test_the_values_at_the_extremes(topic, extreme):
    viewer = Viewer(f"many_hypotheses?topic={topic}&{extreme}").assert_sound()
    assert not viewer.warnings
    (n, eps, _), link = n_eps_delta(viewer), viewer.link
    keeps_best = topic in ("best", "copies") or (topic, link["pick"]) == ("picks", "best")
    coins = int(link["hypotheses"]) if keeps_best else 1
    if topic == "picks" and keeps_best:  # it is held against the bound for one coin
        assert "does not apply" in viewer.readout("Bound")
    else:
        assert_bound(viewer, 2 * coins, 2 * eps**2)

    # Given the heads that all coins share, the best is too low if any is, and too high if all are.
    common = int(float(link["shared"]) * n) if topic == "copies" else 0
    heads, (fewest, most) = np.arange(common + 1), counts_within(n, 0.5, eps)
    own = stats.binom(n - common, 0.5)
    fails = 1 - own.sf(fewest - 1 - heads) ** coins + own.sf(most - heads) ** coins
    assert_exact(viewer, stats.binom.pmf(heads, common, 0.5) @ fails, possible=eps < 0.5)


def _words_and_run(instrument):
    failures = instrument["pictures"]["failures"]
    run = instrument["pictures"]["run"] | {"variables": None}
    return instrument["readouts"], instrument["verdict"], failures["finding"], run


@pytest.mark.parametrize(
    ("state", "coins"),
    [
        ("topic=best", ManyCoins(20)),
        ("topic=picks&pick=best", ManyCoins(20)),
        ("topic=retest", ManyCoins(20, Pick.RETEST)),
        ("topic=copies", ManyCoins(20, shared=0.9)),
    ],
)
@pytest.mark.slow
def test_the_tables_agree_with_a_fresh_page_and_with_core(state, coins):
    link = f"many_hypotheses?{state}&hypotheses=20&runs=100"
    tables, runs = Viewer(link).whole_tables(), coins.simulate(runs=100, max_n=5000, seed=1)
    for eps, delta, n in [(0.1, 0.05, 100), (0.3, 0.5, 5), (0.01, 0.001, 3000)]:
        fresh = Viewer(f"{link}&eps={eps}&delta={delta}&n={n}")
        looked_up = shown(tables, fresh.link)
        assert _words_and_run(looked_up) == _words_and_run(fresh.instrument)
        assert looked_up["readouts"]["exact"][0] == chance(float(coins.exact(n, eps)))
        failures = runs.tally(n, eps).failures
        assert f", {failures} of 100 runs fail" in looked_up["pictures"]["failures"]["finding"]


def test_the_coins_drawn_as_outside_are_those_outside():
    viewer = Viewer("many_hypotheses?runs=100&eps=0.05")
    heads = ManyCoins().simulate(runs=100, max_n=100, seed=1).every_coin(0, 100)
    outside = np.flatnonzero(abs(heads - 50) > 5) + 1
    assert viewer.trace("run", "Gap above ε")["x"] == outside.tolist()
    assert f"The gap is above ε for {len(outside)} of 100 coins." in viewer.words


def test_the_bars_drawn_as_outside_are_those_that_fail():
    viewer = Viewer("many_hypotheses?topic=picks&runs=100&eps=0.12")
    heads = ManyCoins().simulate(runs=100, max_n=100, seed=1).heads(100, Pick.BEST)
    lefts = viewer.trace("run", "Gap above ε")["x"][::6]
    assert [round(100 * left) for left in lefts] == np.unique(heads[heads < 38]).tolist()
    mean, share = percent(heads.mean() / 100), percent(np.mean(heads < 38))
    assert f"Best coin: mean ν {mean}, {share} fail" in viewer.words


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("hypotheses=1000&shared=0", "all 1,000 coins are independent"),
        ("shared=0.05&n=10", "all 100 coins are independent"),
        ("hypotheses=1000&shared=0.01", "the best coin almost always fails"),
        ("shared=1&n=11&eps=0.001", "**1 independent coin**"),
        ("shared=0.9", "**5 independent coins**"),
    ],
)
def test_copies_are_compared_with_independent_coins_only_where_that_means_something(query, words):
    assert words in Viewer(f"many_hypotheses?topic=copies&runs=100&{query}").words


def test_plain_hoeffding_above_one_is_called_vacuous():
    assert "(plain Hoeffding) is **vacuous**" in Viewer("many_hypotheses?n=10&runs=100").words
