"""The agnostic learning page, as a viewer meets it."""

import re

import pytest

from core.course.agnostic.erm import ExcessError, LargestGap
from core.runs import exceeds
from tests.ui.oracles import assert_bound
from tests.viewer import Viewer, shown
from ui.course.agnostic.settings import TOPIC
from ui.text.formats import percent

INSTRUMENTS = [("erm", ExcessError()), ("band", LargestGap())]
EXTREMES = (
    "n=1&eps=0.5&delta=0.5&runs=100&noise=0&k=1&pieces=1&scale=log&present=1",
    "n=5000&eps=0.001&delta=0.0001&runs=100&run=100&noise=0.5&k=10&pieces=8&target=3",
    "n=5000&runs=100&noise=0",
)


@pytest.mark.parametrize("topic", [topic for topic in TOPIC.options if topic != "stumps"])
@pytest.mark.slow
def test_every_topic_is_sound_at_its_defaults_and_right_at_its_extremes(topic):
    viewer = Viewer(f"agnostic?topic={topic}").assert_sound(validate=True)
    for query in EXTREMES:
        assert not viewer.go(f"agnostic?topic={topic}&{query}").assert_sound().warnings
        eps, pure_noise = float(viewer.link["eps"]), viewer.link["noise"] == "0.5"
        if topic in ("erm", "band"):
            rate = eps**2 / 2 if topic == "erm" else 2 * eps**2
            assert_bound(viewer, 2 * (1 + 21 * 20 // 2), rate)
        elif topic == "proof":
            assert f"opt is {'50.0%' if pure_noise else '0%'}" in viewer.words
            assert "above opt + 2ε in 0." in viewer.words
        elif pure_noise:  # every hypothesis is wrong half the time
            assert re.search(r"mean true error (is|goes from 50.0% to) 50.0%", viewer.words)
        else:  # the class holds the target, which fits the sample
            assert re.search(r"mean training error (is|goes from) 0%", viewer.words)


@pytest.mark.parametrize(("topic", "lab"), INSTRUMENTS)
def test_the_picture_is_a_counted_run(topic, lab):
    error = lab.simulate(runs=100, max_n=40, seed=1).errors(40)[4]
    picture = Viewer(f"agnostic?topic={topic}&run=5").charts["run"]
    assert percent(error) in picture["title"] + picture["caption"]


def test_a_constant_classifier_is_close_and_fails():
    words = Viewer("agnostic?topic=band&n=1000").words
    assert "in **2,000 of 2,000** runs" in words
    assert "**62.0%**, while that of the best interval (opt) is 20.0%. So this learner" in words


def test_the_worst_run_is_an_eps_sample_that_leaves_erm_more_than_eps_from_opt():
    viewer = Viewer("agnostic?topic=proof").click("Show the worst run")
    chart = viewer.charts["run"]
    eps, true, opt = map(float, re.findall(r"([\d.]+)%", chart["title"] + chart["finding"]))
    assert eps < true - opt <= 2 * eps
    assert "above opt + 2ε in 0." in viewer.words


def test_a_harder_target_raises_training_error_and_leaves_the_gap_allowed():
    viewer = Viewer("agnostic?topic=harder")
    training, bound = (viewer.trace("curves", name)["y"] for name in ("Training error", "Bound"))
    assert training[-1] > training[0] + 0.05
    assert bound[-1] - training[-1] == pytest.approx(bound[0] - training[0], abs=1e-6)


@pytest.mark.parametrize("topic", ["richer", "harder"])
def test_what_is_hidden_is_not_given_away(topic):
    viewer = Viewer(f"agnostic?topic={topic}&show_exact=0&show_bound=0")
    assert viewer.trace("curves", "Bound") is viewer.trace("curves", "opt") is None
    assert not re.search("bound is smallest|stays the same|vacuous", viewer.words)


@pytest.mark.parametrize(("topic", "lab"), INSTRUMENTS)
@pytest.mark.slow
def test_the_whole_tables_agree_with_a_fresh_page_and_with_core(topic, lab):
    link = f"agnostic?topic={topic}&runs=100&run=3"
    viewer = Viewer(link)
    tables, runs = viewer.whole_tables(), lab.simulate(runs=100, max_n=300, seed=1)
    for eps, delta, n in [(0.1, 0.05, 1), (0.3, 0.5, 7), (0.05, 0.001, 45), (0.01, 0.2, 300)]:
        fresh = viewer.go(f"{link}&eps={eps}&delta={delta}&n={n}").instrument
        looked_up = shown(tables, viewer.link)
        assert all(looked_up[part] == fresh[part] for part in ("readouts", "verdict"))
        for key, picture in fresh["pictures"].items():
            parts = ["title", "caption", "finding", *([] if picture["animation"] else ["figure"])]
            for part in parts:
                assert looked_up["pictures"][key][part] == picture[part], (key, part)
        assert f"{runs.tally(n, eps).failures} of 100" in " ".join(
            looked_up["readouts"]["simulated"]
        )
        assert f"**{lab.bound.n_for(eps, delta):,} examples**" in looked_up["verdict"]
        check_run_picture(looked_up["pictures"]["run"], lab, runs.errors(n)[2], eps)


def check_run_picture(picture, lab, error, eps):
    assert percent(round(error, 12) + 0.0) in picture["title"] + picture["caption"]
    if isinstance(lab, ExcessError):
        assert ("fails" in picture["title"]) == exceeds(error, eps)
        return
    inside, outside = (len(trace["x"]) for trace in picture["figure"]["data"][2:4])
    assert f"above ε for {outside} of {inside + outside} intervals" in picture["title"]
    assert (outside > 0) == exceeds(error, eps)


def test_the_worst_run_is_found_at_the_n_that_comes_with_the_click():
    expected = Viewer("agnostic?topic=proof&runs=100&n=7").click("Show the worst run").link["run"]
    viewer = Viewer("agnostic?topic=proof&runs=100")
    viewer.edit({"setting": "n", "value": "7"}, {"key": "Show the worst run"})
    assert viewer.link["run"] == expected


def test_no_k_wins_among_vacuous_bounds_or_equal_errors():
    viewer = Viewer("agnostic?topic=richer&n=1&noise=0.5&runs=100")
    assert "The true error is the same at every k. The bound is vacuous at every k" in viewer.words
    assert (
        "stays the same: above 100% (vacuous: it says nothing)."
        in viewer.type("Topic", "harder").words
    )
