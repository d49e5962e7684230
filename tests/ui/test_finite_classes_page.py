"""The finite classes page, as a viewer meets it."""

import pytest

from core.gallery import Gallery
from core.reduced_learning import CnfLearning
from tests.viewer import Viewer
from ui.course.finite_classes.settings import TOPIC
from ui.formats import percent

EXTREMES = (
    "n=1&eps=0.5&delta=0.5&runs=100&marks=3&variables=4&k=1&target=1&scale=log&present=1",
    "n=1000000&eps=0.001&delta=0.0001&runs=100&run=100&marks=2000001&variables=10&k=3&target=34",
)


@pytest.mark.parametrize("topic", TOPIC.options)
def test_every_topic_is_sound_at_its_defaults_and_extremes(topic):
    viewer = Viewer(f"finite_classes?topic={topic}").assert_sound(validate=True)
    for query in EXTREMES:
        assert not viewer.go(f"finite_classes?topic={topic}&{query}").assert_sound().warnings


def test_the_gallery_shows_a_counted_run():
    runs = Gallery().simulate(runs=100, max_n=6, seed=1)
    left = (runs.struck[6] > 6).sum()
    words = Viewer("finite_classes?run=7&n=6").words
    assert f"After 6 examples: {left} left, {left - 1} of them bad." in words
    assert f"errs by {percent(runs.errors(6)[6])}" in words


def test_the_clauses_are_those_of_a_counted_run():
    error = CnfLearning().simulate(runs=100, max_n=20, seed=1).errors(20)[2]
    title = Viewer("finite_classes?topic=cnf&run=3&n=20").charts["run"]["title"]
    assert title.endswith(f"true error is {percent(error)}")


def test_a_finer_thermometer_raises_the_theorems_n_and_hardly_the_need():
    viewer = Viewer("finite_classes?topic=thermometer")
    assert "**130 examples**. Here **43** are enough" in viewer.words
    assert "**222 examples**. Here **46** are enough" in viewer.slide("g", 20_001).words


def test_what_is_hidden_is_not_given_away():
    viewer = Viewer("finite_classes?show_exact=0&show_bound=0")
    assert "exact mean" not in viewer.words
    assert "bound allows" not in viewer.words
    assert viewer.trace("survivors", "Exact mean") is None
    viewer.choose("Topic", "thermometer")
    assert not any(number in viewer.words for number in ("130", " 43", " 46"))
    assert viewer.trace("run", "Enough") is viewer.trace("run", "The theorem's N") is None
