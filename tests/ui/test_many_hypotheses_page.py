"""The Many hypotheses page, as a viewer meets it."""

import pytest

from tests.viewer import Viewer

TOPICS = ["best", "picks", "retest", "copies"]


def test_the_best_of_a_thousand_crosses_hoeffding():
    viewer = Viewer("many_hypotheses").assert_sound(validate=True).click("Try 1,000 coins")
    assert viewer.readout("Exact").startswith("62.4%")
    assert viewer.readout("Bound").startswith("3,484%")
    assert "Plain Hoeffding would allow **3.48%** at this N, but" in viewer.words
    assert viewer.trace("failures", "Plain Hoeffding")


def test_only_the_pick_that_looks_breaks_the_bound():
    viewer = Viewer("many_hypotheses?topic=picks").assert_sound(validate=True)
    assert viewer.choose("Coin kept", "random").readout("Bound").endswith("theorem allows)")
    assert "exceeded: it does not apply" in viewer.choose("Coin kept", "best").readout("Bound")


def test_a_retest_is_one_plain_coin():
    viewer = Viewer("many_hypotheses?topic=retest").assert_sound(validate=True)
    assert viewer.readout("Exact").startswith("3.52%")


def test_perfect_copies_are_worth_one_coin():
    viewer = Viewer("many_hypotheses?topic=copies&shared=1")
    assert "**1 independent coin**" in viewer.words
    assert viewer.readout("Bound").startswith("2,707%")


@pytest.mark.parametrize("topic", TOPICS)
def test_hidden_values_stay_hidden(topic):
    viewer = Viewer(f"many_hypotheses?topic={topic}&show_exact=0&show_bound=0").assert_sound()
    for secret in ("83.1%", "3.52%", "8.03%", "27.1%", "2,707%", "415", "274", "exact:"):
        assert secret not in viewer.words
    assert not viewer.trace("failures", "Plain Hoeffding")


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
def test_extremes(topic, extreme):
    assert not Viewer(f"many_hypotheses?topic={topic}&{extreme}").assert_sound().warnings
