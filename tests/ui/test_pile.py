"""The pile, the marked point and the formula, against the library and SciPy."""

import json
import re

import numpy as np
import orjson
import pytest
from scipy.stats import binomtest

from benchmarks.links import PAGES
from core import Conjunctions, Intervals, MarbleBin, Rectangles
from tests.arithmetic import evaluated
from tests.viewer import Viewer, shown
from ui.instrument.pile import tallies
from ui.scene.figures import Instrument
from ui.text.formats import percent

LABS = {
    "marble_bin": MarbleBin(),
    "intervals": Intervals(),
    "rectangles": Rectangles(),
    "conjunctions": Conjunctions(),
}
SCENES = [f"{page.route}?{state}" for page in PAGES for state in page.states]
THOUSANDS = re.compile(r"(?<![\d.])(\d,?\d{3}[\d,.]*|[\d.]+×10[⁰¹²³⁴⁵⁶⁷⁸⁹]+)%")


def with_role(picture, role):
    return next(t for t in picture["figure"]["data"] if t.get("meta", {}).get("role") == role)


@pytest.mark.parametrize("route", LABS)
def test_the_bars_and_the_marked_point_count_the_librarys_runs(route):
    viewer = Viewer(route)
    tables, runs = viewer.whole_tables(), LABS[route].simulate(runs=2000, max_n=1000, seed=1)
    for eps, n in [(0.1, 50), (0.1, 10), (0.05, 20), (0.2, 5), (0.01, 1000), (0.5, 1)]:
        pictures = shown(tables, viewer.link | {"eps": str(eps), "n": str(n)})["pictures"]
        bars, errors = pictures["pile"]["bars"], runs.errors(n).round(10)
        failures = (errors > eps).sum()
        assert (sum(bars["counts"]), bars["failures"]) == (2000, failures)
        edges = (bars["width"] * np.arange(1, len(bars["counts"]))).round(10)
        assert np.cumsum(bars["counts"])[:-1].tolist() == [(errors <= e).sum() for e in edges]
        marked, interval = (with_role(pictures["failures"], r) for r in ("marked", "interval"))
        assert (marked["x"], marked["y"]) == ([n], [failures / 2000])
        assert interval["y"] == pytest.approx(binomtest(failures, 2000).proportion_ci(), rel=1e-3)


def test_the_intervals_of_the_first_runs_are_scipys():
    table = orjson.loads(orjson.dumps(tallies()))
    for runs in (1, 2, 11, 100):
        for failures, (share, words, *ends) in enumerate(table[runs - 1]):
            expected = binomtest(failures, runs).proportion_ci()
            read = [float(each[:-1]) / 100 for each in (share, *words.split(" to "))]
            assert ends == pytest.approx(expected, rel=5e-3)
            assert read == pytest.approx([failures / runs, *expected], abs=5.1e-4)


@pytest.mark.parametrize("link", SCENES)
def test_the_formula_gives_its_number_and_no_percentage_is_in_the_thousands(link):
    for settings in ("n=2&eps=0.01", "n=200&eps=0.2"):
        viewer = Viewer(f"{link}&runs=100&{settings}")
        assert not THOUSANDS.search(viewer.words + json.dumps(viewer.charts, ensure_ascii=False))
        if formula := viewer.instrument and viewer.instrument["readouts"].get("formula"):
            study = viewer.blocks(Instrument)[0].study
            left, right = formula[0].replace("**", "").split(" = ")
            log = float(study.bound.log_delta_for(study.n, study.eps))
            for side in (left, right):
                value = evaluated(side, getattr(study.bound, "d", None))
                assert float(value.ln()) == pytest.approx(log, abs=6e-3), formula


def test_a_value_of_ten_or_more_is_a_plain_number():
    values = (2.5, 9.99, 9.996, 34.84, 999.7, 123_456)
    assert [*map(percent, values)] == ["250%", "999%", "10", "34.8", "1.0×10³", "1.2×10⁵"]


@pytest.mark.parametrize("against", ["n", "eps"])
def test_nothing_of_a_hidden_bound_is_sent(against):
    def sent(show):
        viewer = Viewer(f"rectangles?runs=100&against={against}&show_bound={show}")
        parts = [viewer.whole_tables(), [data["now"] for data in viewer.sent("instrument")]]
        return json.dumps(parts, ensure_ascii=False)

    seen, hidden = sent(1), sent(0)
    for words in ("4·exp(", "the bound is", "176 examples", "until N = 56", '"Bound"'):
        assert words in seen
        assert words not in hidden


def test_a_prediction_is_marked_before_and_after_the_answer():
    def ticks(viewer):
        traces = viewer.charts["failures"]["figure"]["data"]
        return {t["meta"]["label"]: t["x"][0] for t in traces if t.get("meta", {}).get("tick")}

    viewer = Viewer("rectangles?prediction=100&show_bound=0&show_exact=0")
    assert ticks(viewer) == {"your guess: 100": 100}
    viewer.click("Reveal").click("Reveal")
    assert ticks(viewer) == {"your guess: 100": 100, "enough: 72": 72, "theorem: 176": 176}


def test_the_chart_against_eps_says_that_it_leaves_out_the_pins():
    key = Viewer("rectangles?against=eps&pins=dist:skewed").charts["failures"]["key"]
    assert "only on the chart against N" in key["note"]
    assert Viewer("rectangles?against=eps").charts["failures"]["key"] is None
