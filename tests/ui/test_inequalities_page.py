"""The Inequalities page, as a viewer meets it."""

import pytest

from tests.viewer import Viewer


def test_it_opens_on_three_bounds_over_the_exact_tail():
    viewer = Viewer("inequalities").assert_sound(validate=True)
    shown = [viewer.readout(name).split()[0] for name in ("Exact", "Markov", "Cheb", "Chernoff")]
    assert shown == ["1.76%", "83.3%", "25.0%", "13.4%"]


def test_chebyshev_wins_for_a_while():
    viewer = Viewer("inequalities?topic=tails").assert_sound(validate=True)
    assert "25.0% and Hoeffding 27.1%: **Chebyshev wins**" in viewer.words
    assert "from N = 18 to 107" in viewer.words
    assert "**Hoeffding wins**" in viewer.slide("N", 110).words


def test_the_variance_version_is_refuted():
    viewer = Viewer("inequalities?topic=variance").assert_sound()
    assert viewer.readout("Bound") == "0.0671% (exceeded: it does not apply)"
    assert "the promise is broken" in viewer.words


def test_cauchy_averages_never_settle():
    viewer = Viewer("inequalities?topic=laws&dist=cauchy&n=5000&runs=200")
    assert viewer.assert_sound(validate=True).readout("Exact").startswith("93.7%")
    assert "no N is enough" in viewer.words


@pytest.mark.parametrize("topic", ["step", "tails", "variance", "laws"])
def test_hidden_values_stay_hidden(topic):
    viewer = Viewer(f"inequalities?topic={topic}&show_exact=0&show_bound=0").assert_sound()
    for secret in ("1.76%", "3.52%", "25.0%", "27.1%", "0.0671%", "**99**", "185"):
        assert secret not in viewer.words
    assert not any(viewer.trace(key, "Exact") for key in viewer.charts)


@pytest.mark.parametrize("extreme", ["n=1&eps=0.5&delta=0.5", "n=5000&eps=0.001&delta=0.0001"])
@pytest.mark.parametrize(
    "scene",
    [
        "mu=0.01",
        "mu=0.99",
        "topic=variance",
        *(f"topic=tails&dist={dist}" for dist in ("rare", "uniform", "normal", "cauchy")),
        *(f"topic=laws&dist={dist}" for dist in ("coin", "uniform", "cauchy")),
    ],
)
def test_extremes(scene, extreme):
    assert not Viewer(f"inequalities?{scene}&{extreme}&runs=100").assert_sound().warnings
