"""The agnostic learning page, as a viewer meets it."""

import re

import pytest

from core.agnostic import ExcessError, LargestGap
from tests.viewer import Viewer
from ui.course.agnostic.settings import TOPIC
from ui.formats import percent

EXTREMES = (
    "n=1&eps=0.5&delta=0.5&runs=100&noise=0&k=1&pieces=1&scale=log&present=1",
    "n=5000&eps=0.001&delta=0.0001&runs=100&run=100&noise=0.5&k=10&pieces=8&target=3",
    "n=5000&runs=100&noise=0",
)


@pytest.mark.parametrize("topic", TOPIC.options)
def test_every_topic_is_sound_at_its_defaults_and_extremes(topic):
    viewer = Viewer(f"agnostic?topic={topic}").assert_sound(validate=True)
    for query in EXTREMES:
        assert not viewer.go(f"agnostic?topic={topic}&{query}").assert_sound().warnings


@pytest.mark.parametrize(("topic", "lab"), [("erm", ExcessError()), ("band", LargestGap())])
def test_the_picture_is_a_counted_run(topic, lab):
    error = lab.simulate(runs=100, max_n=40, seed=1).errors(40)[4]
    picture = Viewer(f"agnostic?topic={topic}&run=5").charts["run"]
    assert percent(error) in picture["title"] + picture["caption"]


def test_a_constant_classifier_is_close_and_fails():
    words = Viewer("agnostic?topic=band&n=1000").words
    assert "in **2,000 of 2,000** runs" in words
    assert "**62.0%** against an opt of 20.0%, so every run fails" in words


def test_the_worst_run_is_an_eps_sample_that_leaves_erm_more_than_eps_from_opt():
    viewer = Viewer("agnostic?topic=proof").click("Show the worst run")
    chart = viewer.charts["run"]
    eps, true, opt = map(float, re.findall(r"([\d.]+)%", chart["title"] + chart["finding"]))
    assert eps < true - opt <= 2 * eps
    assert "more than 2ε in 0." in viewer.words


def test_a_harder_target_raises_training_error_and_leaves_the_gap_allowed():
    viewer = Viewer("agnostic?topic=harder")
    training, bound = (viewer.trace("curves", name)["y"] for name in ("Training", "Bound"))
    assert training[-1] > training[0] + 0.05
    assert bound[-1] - training[-1] == pytest.approx(bound[0] - training[0], abs=1e-6)


@pytest.mark.parametrize("topic", ["richer", "harder"])
def test_what_is_hidden_is_not_given_away(topic):
    viewer = Viewer(f"agnostic?topic={topic}&show_exact=0&show_bound=0")
    assert viewer.trace("curves", "Bound") is viewer.trace("curves", "opt") is None
    assert not re.search("bound is least|gap allowed stays", viewer.words)
