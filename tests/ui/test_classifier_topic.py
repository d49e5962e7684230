"""The planner's "Test a classifier", as a visitor reads it."""

import re
from itertools import product

import numpy as np
import pytest
from scipy import stats

from core import Holdout
from tests.viewer import Viewer
from ui.course.planner import claims


def visit(query):
    return Viewer(f"planner?topic=test&{query}")


def test_m_in_a_link_is_not_passed_over_in_silence():
    assert "Write `models`" in visit("M=20").warnings[0]
    assert not visit("models=20").warnings
    assert not visit("hypotheses=20").warnings


def test_a_result_becomes_a_sentence_for_a_report():
    viewer = visit("errors=50&n=1000&delta=0.05").assert_sound(validate=True)
    assert "Hoeffding: the true error is **at most 8.88%**" in viewer.words  # 0.088702, rounded up
    assert viewer.listings[0] == (
        "The classifier made 50 errors on 1,000 test examples (5%). With 95% confidence, its true "
        "error is at most 6.29% (exact one-sided Clopper-Pearson limit)."
    )
    report = viewer.type("M ·", " 20 ").listings[0]
    assert re.search("at most 7.25%.*Bonferroni correction for the 20 models", report)


def test_the_band_holds_the_curve():
    band = visit("n=500&delta=0.05").trace("wrong-limits", "Exact limit")["y"]
    most, least = np.array(band[:100]), np.array(band[:99:-1])
    p = np.linspace(0.0005, 0.9995, 1000).reshape(100, 10, 1)
    tails = stats.binom.cdf(np.arange(501), 500, p)
    curve = np.where(tails < 0.05, tails, 0).max(axis=-1)
    assert (least - 1e-6 <= curve.min(axis=1)).all()
    assert (curve.max(axis=1) <= most + 1e-6).all()
    assert least[50] > 0.04


def test_two_sided_limits_and_the_n_for_a_margin():
    viewer = visit("errors=38&n=500&confidence=95").type("Limits", "2").type("The margin", "10 %")
    assert tuple(stats.binomtest(38, 500).proportion_ci()) == pytest.approx(
        (0.05434, 0.10283), 1e-4
    )
    assert "**between 5.43% and 10.3%**" in viewer.words
    assert re.search(r"within 10 percentage points.*\*\*N = 185\*\*", viewer.words)


@pytest.mark.parametrize("two_sided", [False, True])
def test_written_limits_contain_the_exact_ones_and_little_more(two_sided):
    for n, delta in product((1, 3, 500, 10**7), (0.5, 0.05, 1e-12)):
        test = Holdout(delta=delta, two_sided=two_sided)
        for errors in np.unique([0, 1, n // 13, n // 2, n - 1, n]):
            lower, upper = limits = test.exact_limits(errors, n)
            shown = re.findall(r"([\d.]+)%", claims.limits_written(test, limits))
            least, most = (float(f"{each}e-2") for each in ["0", *shown][-2:])
            assert 0.99 * lower - 1e-12 <= least <= lower
            assert upper <= most <= min(1.0101 * upper, 1)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("errors=0&n=100&delta=0.05", "does not show that the true error is 0.*at most 2.96%"),
        ("errors=20&n=20", "Every answer was wrong.*at most 100%.*vacuous.*any N is enough"),
        ("errors=20&n=20&delta=0.05&sides=2", "between 83.1% and 100%"),  # 0.025^(1/20) = 0.8316
        ("errors=99999&n=100000", r"k/N = \*\*99.999%"),
    ],
)
def test_what_is_said_at_a_corner_is_true(query, said):
    assert re.search(f"(?s){said}", visit(query).assert_sound().words)


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("errors=501&n=500", "cannot make 501 errors on 500 examples"),
        ("n=1e9", "at most 10,000,000"),
        ("delta=0.95", "95% confidence means δ = 0.05"),
        ("delta=1e-13", "δ must be from"),
    ],
)
def test_a_question_without_an_answer_is_explained(query, why):
    viewer = visit(query)
    assert why in viewer.warnings[0]
    assert not viewer.charts
    assert not viewer.listings


@pytest.mark.parametrize(
    "query",
    [
        "errors=0&n=1&delta=0.5&sides=2&margin=0.5",
        "n=500&delta=0.05",
        "n=10000&models=20&sides=2",
        pytest.param("n=1e7&delta=1e-12&models=1e6&sides=2&margin=0.001", marks=pytest.mark.slow),
    ],
)
def test_the_chart_comes_near_delta_and_never_passes_it(query):
    viewer = visit(query).assert_sound()
    delta = float(viewer.link["delta"])
    exact, by_hoeffding = (
        max(viewer.trace("wrong-limits", name)["y"])
        for name in ("Exact limit", "Hoeffding's limit")
    )
    assert by_hoeffding <= exact
    assert 0.49 * delta < exact <= delta * (1 + 1e-6)  # a chart has seven digits
