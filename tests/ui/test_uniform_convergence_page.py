"""The page on uniform convergence, as a visitor reads it."""

import pytest

from tests.viewer import Viewer
from ui.course.uniform_convergence.settings import TOPIC


def test_it_opens_on_kolmogorovs_law_just_under_dkw():
    viewer = Viewer("uniform_convergence").assert_sound(validate=True)
    assert viewer.readout("Exact").startswith("25.3%")
    assert viewer.readout("Bound").startswith("27.1%")
    assert "fixed beforehand, fails in 3.52%" in viewer.words


def test_one_sample_is_judged_both_ways():
    viewer = Viewer("uniform_convergence?topic=need").assert_sound(validate=True)
    both = viewer.charts["run"]["finding"]
    assert "An ε-net needs **69** examples and an ε-sample **299**" in viewer.words
    for topic in ("net", "sample"):
        assert viewer.choose("Topic", topic).charts["run"]["finding"] in both
    assert "19,898" in viewer.words


@pytest.mark.parametrize("topic", TOPIC.options)
def test_hidden_values_stay_hidden(topic):
    words = Viewer(f"uniform_convergence?topic={topic}&runs=100&show_exact=0&show_bound=0").words
    for secret in ("25.3%", "27.1%", "185", "181", "484", "69*", "738", "299", "19,898"):
        assert secret not in words


@pytest.mark.parametrize("topic", TOPIC.options)
@pytest.mark.parametrize(
    "query",
    [
        "n=1&eps=0.001&delta=0.0001&dist=bell",
        "n=2000&eps=0.5&delta=0.5&dist=two_humps&run=100&scale=log&present=1",
    ],
)
def test_the_extremes_are_sound(topic, query):
    assert not Viewer(f"uniform_convergence?topic={topic}&runs=100&{query}").assert_sound().warnings
