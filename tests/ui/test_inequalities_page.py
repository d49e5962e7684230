"""The Inequalities page, as a viewer meets it."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from core.course.inequalities.averages import Coin
from core.course.inequalities.tail_bounds import OneTail
from core.runs import exceeds
from tests.ui.oracles import assert_exact, coin_failure, counts_within, n_eps_delta, spellings
from tests.viewer import Viewer, shown
from ui.course.inequalities.settings import TOPIC
from ui.course.inequalities.step import ranking
from ui.text.formats import bound_in_words, percent


def test_it_opens_on_three_bounds_over_the_exact_tail():
    viewer = Viewer("inequalities").assert_sound(validate=True)
    shown = [viewer.readout(name).split()[0] for name in ("Exact", "Markov", "Cheb", "Chernoff")]
    assert shown == ["1.76%", "83.3%", "25.0%", "13.4%"]
    assert viewer.readout("Hoeffding").startswith("13.5%")
    assert "**Hoeffding < Chebyshev < Markov**" in viewer.words


@pytest.mark.parametrize(("mu", "eps"), [("1/2", "1/10"), ("1/100", "1/5"), ("9/10", "1/20")])
def test_the_ranking_agrees_with_the_textbook_formulas_for_one_tail(mu, eps):
    mu, eps = Fraction(mu), Fraction(eps)
    step = OneTail(float(mu), float(eps))
    for n in (*range(1, 120), 5000):
        bounds = {
            "Markov": mu / (mu + eps),
            "Chebyshev": mu * (1 - mu) / (n * eps**2),
            "Hoeffding": math.exp(-2 * eps**2 * n),
        }
        words = ranking(step, n).split()
        assert sorted(words[::2]) == sorted(bounds)
        for left, sign, right in (words[:3], words[2:]):
            assert bounds[left] <= bounds[right]
            assert (sign == "=") == (bounds[left] == bounds[right])
        assert step.bounds(n)["Hoeffding"] == pytest.approx(bounds["Hoeffding"], rel=1e-9, abs=0)
        assert step.tail(n) <= step.bounds(n)["Chernoff"] <= step.bounds(n)["Hoeffding"]


def test_markovs_bound_is_the_smallest_up_to_nine_flips_as_the_first_task_says():
    orders = [ranking(OneTail(0.5, 0.1), n) for n in range(1, 200)]
    assert orders[:9] == ["Markov < Hoeffding < Chebyshev"] * 9
    assert not any(order.startswith("Markov") for order in orders[9:])


def test_chebyshev_wins_for_a_while():
    viewer = Viewer("inequalities?topic=tails").assert_sound(validate=True)
    assert "25.0% and Hoeffding's is 27.1%, so **Chebyshev's is smaller**" in viewer.words
    assert "below both Hoeffding's and 100% from N = 26 to 107." in viewer.words
    assert "**Hoeffding's is smaller**" in viewer.set(n=110).words


def test_the_variance_version_is_refuted():
    viewer = Viewer("inequalities?topic=variance").assert_sound()
    assert (
        viewer.readout("Bound") == "0.0671% (the claimed upper limit; exceeded: it does not apply)"
    )
    assert "at N = 47" in viewer.words
    assert "the exact probability is 14.4%" in viewer.words


@pytest.mark.parametrize("topic", ["tails", "variance", "laws"])
@pytest.mark.slow
def test_the_whole_tables_agree_with_fresh_pages_and_with_core(topic):
    link = f"inequalities?topic={topic}&runs=100"
    tables = Viewer(link).whole_tables()
    runs = Coin().simulate(runs=100, max_n=5000, seed=1)
    for eps, delta, n in [(0.1, 0.05, 100), (0.3, 0.5, 3), (0.02, 0.001, 2000)]:
        fresh = Viewer(f"{link}&eps={eps}&delta={delta}&n={n}")
        looked_up = shown(tables, fresh.link)
        assert looked_up["readouts"] == fresh.instrument["readouts"]
        assert looked_up["verdict"] == fresh.instrument["verdict"]
        for key, picture in looked_up["pictures"].items():
            for part in ("title", "caption", "finding", "figure"):
                assert picture[part] == fresh.charts[key][part], (key, part)
        exact = float(Coin().exact(n, eps))
        assert looked_up["readouts"]["exact"][0] == percent(exact)
        assert f"{runs.tally(n, eps).failures} of 100" in fresh.readout("Simulated")
        if topic == "laws":
            assert (
                f"{percent(exceeds(runs.worst_from(n), eps).mean())} of the runs"
                in looked_up["verdict"]
            )
        else:
            curve = fresh.trace("run", "Exact")
            assert curve["y"][curve["x"].index(eps)] == pytest.approx(exact, rel=1e-3)


def test_the_red_paths_are_those_that_leave_the_band_from_n_on():
    viewer = Viewer("inequalities?topic=laws&runs=100&n=40")
    gaps = np.abs(Coin().simulate(runs=100, max_n=5000, seed=1).paths(12) - 0.5)
    outside = gaps[39:] > 0.1 + 1e-12
    red = outside.any(axis=0).sum()
    assert 0 < red < 12
    assert viewer.trace("run", "Outside at N or later")["x"].count(None) == red
    assert viewer.trace("run", "Inside from N on")["x"].count(None) == 12 - red
    assert f": {outside[0].sum()} at N, and {red} at N or later." in viewer.words


def test_cauchy_averages_never_settle():
    viewer = Viewer("inequalities?topic=laws&dist=cauchy&n=5000&runs=200")
    assert viewer.assert_sound(validate=True).readout("Exact").startswith("93.7%")
    assert "no N is enough" in viewer.words


SECRETS = {
    "step": ["1.76%", "25.0%", "13.5%", "< Markov"],
    "tails": ["3.52%", "25.0%", "27.1%", "**99**", "185"],
    "variance": ["3.52%", "0.0671%", "**99**", "185"],
    "laws": ["3.52%", "25.0%", "**99**"],
}


@pytest.mark.parametrize("topic", TOPIC.options)
def test_hidden_values_stay_hidden_until_they_are_shown(topic):
    viewer = Viewer(f"inequalities?topic={topic}&show_exact=0&show_bound=0").assert_sound()
    words = viewer.words
    assert [secret for each in SECRETS.values() for secret in each if secret in words] == []
    assert not any(viewer.trace(key, "Exact") for key in viewer.charts)
    words = viewer.set(show_exact=1, show_bound=1).words
    assert [secret for secret in SECRETS[topic] if secret not in words] == []


@pytest.mark.parametrize("extreme", ["n=1&eps=0.5&delta=0.5", "n=5000&eps=0.001&delta=0.0001"])
@pytest.mark.parametrize(
    "query",
    [
        "mu=0.01",
        "mu=0.99",
        "topic=variance",
        *(f"topic=tails&dist={dist}" for dist in ("rare", "uniform", "normal", "cauchy")),
        *(f"topic=laws&dist={dist}" for dist in ("coin", "uniform", "cauchy")),
    ],
)
def test_the_values_at_the_extremes(query, extreme):
    viewer = Viewer(f"inequalities?{query}&{extreme}&runs=100").assert_sound()
    assert not viewer.warnings
    (n, eps, _), mu = n_eps_delta(viewer), float(viewer.link["mu"])
    if viewer.link["topic"] == "step":
        most = counts_within(n, mu, eps)[1]
        exact = spellings(stats.binom.sf(most, n, mu), most < n)
        assert viewer.readout("Exact").partition(" (")[0] in exact
        assert viewer.readout("Markov").startswith(percent(mu / (mu + eps)))
        assert viewer.readout("Hoeffding").startswith(percent(math.exp(-2 * eps**2 * n)))
        return
    failure = {
        "coin": coin_failure(n, 0.5, eps),
        "rare": coin_failure(n, 0.1, eps),
        # At N = 5,000 the central limit theorem is good to the digits shown.
        "uniform": (2 * stats.norm.sf(eps * math.sqrt(12 * n)), True) if n > 1 else (0, False),
        "normal": (2 * stats.norm.sf(eps * math.sqrt(n)), True),
        "cauchy": (2 * stats.cauchy.sf(eps), True),
    }
    assert_exact(viewer, *failure[viewer.link["dist"]])


@pytest.mark.parametrize("query", ["mu=0.99&eps=0.5&n=1", "mu=0.7&eps=0.3"])
def test_a_step_that_no_sample_reaches_has_no_winner(query):
    words = Viewer(f"inequalities?{query}").words
    assert "the share of heads cannot be above it" in words
    assert "149%" not in words
    assert "the order of" not in words


def test_a_curve_whose_mean_is_above_one_is_vacuous():
    readout = Viewer("inequalities?n=10").readout("Cheb")
    assert readout == "above 100% (vacuous: it says nothing; the formula gives 250%)"


def test_a_vacuous_bound_never_wins():
    viewer = Viewer("inequalities?topic=tails&runs=100")
    tables = viewer.whole_tables()
    for eps in (0.05, 0.1, 0.5):
        for n in (1, 2, 10, 25, 30, 35, 100, 110):
            verdict = shown(tables, viewer.link | {"eps": str(eps), "n": str(n)})["verdict"]
            useful = round(n * eps**2, 9) > 0.25  # Hoeffding's bound needs ln(2)/2, which is more
            assert ("is smaller**" in verdict) == useful, (eps, n)
            assert ("both are vacuous" in verdict) != useful, (eps, n)


@pytest.mark.parametrize(
    ("bound", "words"),
    [
        (0.25, "25.0%"),
        (1 - 4e-15, "100% (vacuous: it says nothing)"),
        (1 + 4e-15, "100% (vacuous: it says nothing)"),
        (2.5, "above 100% (vacuous: it says nothing)"),
    ],
)
def test_a_bound_in_a_sentence(bound, words):
    assert bound_in_words(bound) == words


def test_the_last_size_is_not_a_range():
    words = Viewer("inequalities?topic=laws&n=5000&runs=100").words
    assert "In 0% of the runs, the gap is above ε at N = 5,000, the last size simulated." in words
