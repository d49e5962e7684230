"""The page on uniform convergence, as a visitor reads it."""

import math

import numpy as np
import pytest

from core.course.uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample, quantile
from core.intervals import DISTRIBUTIONS
from tests.ui.oracles import assert_bound, assert_exact, least_n, n_eps_delta, sauer
from tests.viewer import Viewer, shown
from ui.course.uniform_convergence.settings import TOPIC
from ui.text.formats import chance, percent


def test_it_opens_on_kolmogorovs_law_just_under_dkw():
    viewer = Viewer("uniform_convergence").assert_sound(validate=True)
    assert viewer.readout("Exact").startswith("25.3%")
    assert viewer.readout("Bound").startswith("27.1%")
    assert "the median, is above ε in 3.52%" in viewer.words


@pytest.mark.slow
def test_one_sample_is_judged_both_ways():
    viewer = Viewer("uniform_convergence?topic=need").assert_sound(validate=True)
    both = viewer.charts["run"]["finding"]
    assert "an ε-net needs **69** examples and an ε-sample needs **299**" in viewer.words
    for topic in ("net", "sample"):
        assert viewer.set(topic=topic).charts["run"]["finding"] in both
    assert "19,898" in viewer.words


SECRETS = {
    "cdf": ["25.3%", "27.1%", "185", "181"],
    "net": ["484", "69*"],
    "sample": ["738", "299", "19,898"],
    "need": ["484", "69*", "738", "299"],
}


@pytest.mark.parametrize("topic", TOPIC.options)
def test_hidden_values_stay_hidden_until_they_are_shown(topic):
    viewer = Viewer(
        f"uniform_convergence?topic={topic}&runs=100&show_exact=0&show_bound=0"
    ).assert_sound()
    words = viewer.words
    assert [secret for each in SECRETS.values() for secret in each if secret in words] == []
    words = viewer.set(show_exact=1, show_bound=1).words
    assert [secret for secret in SECRETS[topic] if secret not in words] == []


@pytest.mark.parametrize("topic", TOPIC.options)
@pytest.mark.parametrize(
    "query",
    [
        "n=1&eps=0.001&delta=0.0001&dist=bell",
        "n=2000&eps=0.5&delta=0.5&dist=two_humps&run=100&scale=log&present=1",
    ],
)
def test_the_values_at_the_extremes(topic, query):
    viewer = Viewer(f"uniform_convergence?topic={topic}&runs=100&{query}").assert_sound()
    assert not viewer.warnings
    n, eps, delta = n_eps_delta(viewer)
    net = least_n(lambda n: math.log2(2 * sauer(2, 2 * n)) - eps * n / 2 <= math.log2(delta))
    if topic == "need":
        sample = math.ceil(2 * math.log(2 / delta) / eps**2)
        assert f"ask for {net:,} and {sample:,}." in viewer.words
        return
    # One example always fails. With 2,000, a failure at ε = ½ is too rare for a float.
    assert_exact(viewer, 1 if n == 1 else 0)
    if topic == "net":
        assert f"asks for **{net:,} " in viewer.words
    else:
        assert_bound(viewer, 2, 2 * eps**2 if topic == "cdf" else eps**2 / 2)


@pytest.mark.parametrize(
    ("topic", "experiment", "failed"),
    [("cdf", EmpiricalCdf(), "fails"), ("net", EpsNet(), "not"), ("sample", EpsSample(), "not")],
)
@pytest.mark.slow
def test_the_tables_agree_with_a_fresh_page_and_with_core(topic, experiment, failed):
    link = f"uniform_convergence?topic={topic}&runs=100&dist=bell"
    tables, runs = Viewer(link).whole_tables(), experiment.simulate(runs=100, max_n=2000, seed=1)
    for eps, delta, n in [(0.1, 0.05, 100), (0.5, 0.5, 20), (0.002, 0.001, 1500)]:
        fresh = Viewer(f"{link}&eps={eps}&delta={delta}&n={n}")
        looked_up = shown(tables, fresh.link)
        for part in ("readouts", "verdict"):
            assert looked_up[part] == fresh.instrument[part]
        assert looked_up["pictures"]["run"] == fresh.charts["run"]
        assert looked_up["readouts"]["exact"][0] == chance(float(experiment.exact(n, eps)))
        caption, failures = looked_up["pictures"]["run"]["caption"], runs.tally(n, eps).failures
        assert f", {failures} of 100 runs fail" in looked_up["pictures"]["failures"]["finding"]
        assert percent(experiment.worst(runs.sample(0, n)).mass) in caption
        title = looked_up["pictures"]["run"]["title"]
        assert (failed in title + caption) == (runs.errors(n)[0] > eps)


@pytest.mark.parametrize("n", [3, 100, 2000])
def test_the_staircase_is_within_half_a_step_of_the_empirical_cdf(n):
    drawn = Viewer(f"uniform_convergence?runs=100&n={n}").trace("run", "Sample")
    sample = EmpiricalCdf().simulate(runs=100, max_n=2000, seed=1).sample(0, n)
    examples = quantile(DISTRIBUTIONS["uniform"], sample).round(2)
    between = np.unique(examples) + 0.005
    heights = np.array(drawn["y"])[np.searchsorted(drawn["x"], between) - 1]
    assert heights == pytest.approx(np.searchsorted(examples, between) / n, abs=0.00201)
