"""The labs: their numbers, their extremes and their honest plots."""

import math
import re

import pytest

from tests.ui.oracles import assert_bound, assert_exact, lab_bound, lab_failure
from tests.viewer import LABS, LABS_WITH_A_LAW, Viewer
from ui.scene.blocks import Fold

EXTREMES = [
    "n=1&runs=100",
    "n=1&eps=0.5&delta=0.5&runs=100",
    "n=1000000&eps=0.001&delta=0.0001&runs=100&scale=log",
    "n=1000000&eps=0.5&runs=100&n_scale=linear",
    "n=1&eps=0.001&delta=0.0001&runs=100&n_scale=log&present=1",
]
# Each target's mass. One far below ε counts as 0.
MASSES = {
    "intervals?low=20&high=20": 0,
    "intervals?low=-100&high=100&dist=two_humps": 1,
    "intervals?low=-100&high=-99&dist=bell": 0,
    "rectangles?left=0&right=1&bottom=0&top=1&dist=skewed": 1,
    "rectangles?left=0.5&right=0.5&dist=clustered": 0,
    "rectangles?left=0.99&right=1&bottom=0.99&top=1&dist=skewed&n=1000000&runs=100": 0,
}
CORNERS = [
    *MASSES,
    "marble_bin?mu=0&chebyshev=1",
    "marble_bin?mu=1&chebyshev=1&scale=log",
    "marble_bin?mu=0.5&eps=0.5",
    "marble_bin?mu=0.001&n=300",
    "conjunctions?variables=1&literals=0",
    "conjunctions?variables=1&literals=1",
    "conjunctions?variables=100&literals=100&runs=100",
    "conjunctions?variables=100&literals=0&dist=biased&bias=0.99&n=5000&runs=100",
]


@pytest.mark.parametrize(
    ("link", "exact", "bound", "asked", "enough"),
    [
        ("marble_bin?n=100", "3.52%", "27.1%", "185 marbles", "99"),
        ("intervals?n=30&dist=bell", "18.4%", "44.6%", "74 examples", "46"),
        ("rectangles", "20.9%", "above 100%", "176 examples", "72"),
        ("conjunctions", "47.3%", "above 100%", "1,199 examples", "42"),
    ],
)
def test_a_lab_shows_the_reference_values(link, exact, bound, asked, enough):
    viewer = Viewer(link).assert_sound(validate=True)
    assert viewer.readout("Exact").startswith(exact)
    assert bound in viewer.readout("Bound")
    assert f"asks for **{asked}**" in viewer.words
    assert f"**{enough}** are enough" in viewer.words
    simulated = float(viewer.readout("Simulated").partition("%")[0])
    assert simulated == pytest.approx(float(exact[:-1]), abs=3.5)


@pytest.mark.parametrize(
    "link", [f"{lab}?{q}" for lab in LABS_WITH_A_LAW for q in EXTREMES] + CORNERS
)
def test_a_lab_shows_the_right_values_at_its_extremes(link):
    viewer, lab = Viewer(link).assert_sound(), link.partition("?")[0]
    assert not viewer.warnings
    assert {"run", "failures"} <= viewer.charts.keys()
    assert_bound(viewer, *lab_bound(lab, viewer))
    if "clustered" in link:  # it has no exact formula, and this target has no area
        assert viewer.readout("Exact") == "unknown (but it is at most 0%)"
        assert viewer.readout("Simulated").startswith("0 of")
    else:
        assert_exact(viewer, *lab_failure(lab, viewer, MASSES.get(link)))


@pytest.mark.parametrize("lab", LABS)
def test_a_first_visit_opens_where_runs_fail_and_the_theorems_n_ends_that(lab):
    viewer = Viewer(lab)
    assert float(viewer.readout("Simulated").partition("%")[0]) > 10
    if lab == "half_planes":  # its N stops at 200
        viewer.set(eps=0.4)
    viewer.use_size("theorem")
    assert f"asks for **{viewer.slider('N'):,} " in viewer.words
    assert 4.5 < float(viewer.readout("Bound").partition("%")[0]) <= 5


@pytest.mark.parametrize(("lab", "mass"), [("intervals", "ε/2"), ("rectangles", "ε/4")])
def test_the_strip_proof_allows_for_atoms(lab, mass):
    folds = Viewer(f"{lab}?view=proof&runs=100").blocks(Fold)
    (remark,) = [each.blocks[0].markdown for each in folds if "detail" in each.title]
    assert f"thinnest strip of mass at least {mass}" in remark
    assert f"could jump past {mass}" in remark


def test_a_tie_at_eps_is_no_failure():
    assert Viewer("marble_bin?mu=0.3&n=10").readout("Exact").startswith("30.0%")


def test_a_bound_above_one_says_from_which_n_it_speaks():
    detail = "the theorem's upper limit; vacuous (it says nothing) until N = 56"
    assert Viewer("rectangles").readout("Bound") == f"above 100% ({detail})"


def test_with_no_failure_a_log_axis_shows_an_upper_limit():
    viewer = Viewer("rectangles?n=176&scale=log")
    assert viewer.readout("Simulated").startswith("0 of 2,000")
    limits = next(
        t for t in viewer.charts["failures"]["figure"]["data"] if t.get("uid") == "limits"
    )
    assert limits["y"][limits["x"].index(176)] == pytest.approx(1 - 0.025 ** (1 / 2000))


def test_dependent_coordinates_get_a_ceiling_and_no_exact_curve():
    viewer = Viewer("rectangles?dist=clustered")
    assert viewer.trace("failures", "Exact") is None
    assert viewer.trace("failures", "Ceiling")
    assert viewer.readout("Exact").startswith("unknown")
    assert "**76** are enough" in viewer.words


def test_a_light_target_is_explained():
    viewer = Viewer("intervals?low=0&high=10")
    assert viewer.readout("Exact").startswith("0%")
    assert "No run can fail: the probability of a positive example, 5.00%," in viewer.words


def test_raising_n_extends_the_sample_and_moving_eps_keeps_it():
    def positives(viewer):
        traces = viewer.charts["run"]["figure"]["data"]
        return [t["x"] for t in traces if t.get("marker", {}).get("symbol") == "circle"][-1]

    viewer = Viewer("rectangles")
    before = positives(viewer)
    assert positives(viewer.type("ε", 0.2)) == before
    after = positives(viewer.type("N", 100))
    assert len(after) > len(before)
    assert after[: len(before)] == before
    assert positives(viewer.click("New sample")) != after


@pytest.mark.parametrize("lab", LABS)
@pytest.mark.slow
def test_the_picture_shows_the_error_that_was_counted(lab):
    viewer, verdicts = Viewer(lab), set()
    for run in range(1, 13):
        picture = viewer.go(f"{lab}?n=20&eps=0.125&run={run}&present=1").charts["run"]
        error = float(re.findall(r"([\d.]+)(?:%| point)", picture["finding"])[-1])
        verdicts.add((error > 12.5, "fails" in picture["title"]))
    assert verdicts <= {(True, True), (False, False)}
    assert (True, True) in verdicts


def test_the_csv_has_the_settings_and_every_curve_on_the_chart():
    rows = Viewer("conjunctions?eps=0.2&seed=4&n=33").csv()
    assert list(rows[0])[7:] == ["bound", "eps", "delta", "seed", "counting_bound"]
    row = next(row for row in rows if row["n"] == "33")
    assert (row["eps"], row["delta"], row["seed"]) == ("0.2", "0.05", "4")
    assert float(row["counting_bound"]) == pytest.approx((3**10 + 1) * math.exp(-0.2 * 33))


@pytest.mark.parametrize(
    ("link", "curve"),
    [
        ("rectangles?dist=clustered", "ceiling"),
        ("many_hypotheses?topic=best", "plain_hoeffding"),
        ("inequalities?topic=laws", "from_n_on"),
    ],
)
def test_a_pages_own_curve_is_the_last_column(link, curve):
    assert list(Viewer(f"{link}&runs=100").csv()[0])[-1] == curve
