"""The capacity page's larger classes and boards, and its lower bound."""

import math

import numpy as np
import pytest

from core.course.capacity.growth import CLASSES
from core.course.capacity.shattering import labellings
from tests.core.test_lower_bound import by_inclusion_and_exclusion
from tests.core.test_shapes import DEGENERATE, scattered
from tests.ui.oracles import least_n, sauer
from tests.viewer import Viewer
from ui.course.bits import written
from ui.course.capacity.board import Board
from ui.course.capacity.gallery import all_labellings, labelling_at
from ui.course.capacity.outlines import HIGH, LOW, framed, outlines
from ui.course.capacity.settings import PLANE_PRESETS


def winds_around(path, point):
    turns = np.diff(np.angle((np.vstack([path, path[:1]]) - point) @ [1, 1j]))
    return abs(((turns + np.pi) % (2 * np.pi) - np.pi).sum()) > np.pi


@pytest.mark.slow
@pytest.mark.parametrize("name", ["squares", "discs", "triangles"])
def test_the_shape_that_is_drawn_separates_the_points(name):
    for points in [PLANE_PRESETS["8 points"], *DEGENERATE.values(), scattered(8, 10, 1)]:
        board = Board(CLASSES[name], points)
        for labels, found in board.witnesses.items():
            if found and any(labels):
                (path,) = map(framed, outlines(board.family, found, points, detail=24))
                assert tuple(winds_around(path, point) for point in points) == labels
                assert LOW - 1e-9 <= path.min() <= path.max() <= HIGH + 1e-9


@pytest.mark.slow
def test_triangles_shatter_seven_points_and_eight_need_a_proof():
    viewer = Viewer("capacity?class=triangles").type("Ready-made", "7 points")
    assert "Triangles **shatter** these 7 points" in viewer.words
    viewer.type("Ready-made", "8 points").assert_sound(validate=True)
    assert "254 of 256" in viewer.words
    assert "No triangle contains A, C, E and G without B, D, F and H." in viewer.words
    assert "not a proof that every set of 8 points fails" in viewer.words
    assert "octagon" not in viewer.words
    assert "is **7**" in viewer.click("Show the VC").words
    assert "**Proof for any 8 points.** If one point is in the convex hull" in viewer.words


@pytest.mark.parametrize("count", [7, 8])
def test_the_headings_of_a_large_gallery_give_the_labelling_that_a_click_chooses(count):
    board = Board(CLASSES["rectangles"], scattered(count, 10, 0))
    traces = all_labellings(board, labellings(count)[0]).figure["data"]
    rows, columns = (trace for trace in traces if trace["mode"] == "text")
    assert not any(trace["mode"] == "markers" for trace in traces)  # 2,048 would be slow
    assert len(rows["text"]) * len(columns["text"]) == 2**count
    for y, first in zip(rows["y"], rows["text"], strict=True):
        for x, last in zip(columns["x"], columns["text"], strict=True):
            assert written(labelling_at(board, x, y)) == first + last.replace("<br>", "")


def test_k_sets_the_number_of_intervals():
    viewer = Viewer("capacity?class=k_intervals").type("Ready-made", "7 points")
    assert "No 3 intervals contain A, C, E and G without B, D and F." in viewer.words
    assert "is **6**" in viewer.click("Show the VC").words
    assert "Unions of 4 intervals **shatter** these 7 points" in viewer.type("k", 4).words
    assert "G(N) = **1,013**" in viewer.type("Topic", "growth").words  # all but C(11, 10)


def test_a_square_is_written_out():
    words = Viewer("capacity?class=squares&points=2,2;6,6;9,9&labels=110").words
    assert "is 1.25 ≤ x ≤ 6.75 and 1.25 ≤ y ≤ 6.75." in words


@pytest.mark.parametrize(("name", "d"), [("squares", 3), ("triangles", 7)])
def test_the_sauer_bound_is_not_shown_as_the_growth_function(name, d):
    viewer = Viewer(f"capacity?topic=growth&class={name}&n=10")
    assert "G(N) = **" not in viewer.words
    assert f"bound on G(N) is {sauer(d, 10)}." in viewer.words
    assert max(viewer.trace("growth", "G(N)")["x"]) == d


@pytest.mark.parametrize("query", ["class=triangles", "class=k_intervals&k=10"])
@pytest.mark.parametrize("eps", [0.001, 0.1, 0.5])
def test_the_bound_of_a_large_class_rises_and_falls_inside_its_chart(query, eps):
    viewer = Viewer(f"capacity?topic=growth&{query}&eps={eps}").assert_sound()
    logs = viewer.trace("price", "With Sauer–Shelah")["y"]
    bottom, top = viewer.charts["price"]["figure"]["layout"]["yaxis"]["range"]
    assert logs[-1] < bottom < max(logs) < top


@pytest.mark.parametrize(
    ("query", "button", "needed"),
    [
        ("eps=0.01", "Use δ = 0.01", 19),
        ("eps=0.2&delta=0.001", "Use ε = 0.125", 2),
        ("eps=0.5&delta=0.5", "Use ε = 0.125 and δ = 0.01", 2),
    ],
)
def test_the_lower_bound_is_shown_only_where_it_holds(query, button, needed):
    viewer = Viewer(f"capacity?topic=lower&{query}").assert_sound(validate=True)
    assert "proved only for ε ≤ 0.125 and δ ≤ 0.01" in viewer.words
    assert "Every learner needs at least" not in viewer.words
    assert viewer.trace("sizes", "Lower") is viewer.trace("hard", "Lower bound") is None
    viewer.click(button).assert_sound(validate=True)
    assert f"Every learner needs at least **{needed} examples**" in viewer.words
    assert viewer.trace("hard", "Lower bound")["x"] == [needed, needed]
    assert "proved only" not in viewer.words


@pytest.mark.parametrize(("link", "delta"), [("", "0.01"), ("delta=0.2", "0.2")])
def test_the_tab_opens_with_a_lower_bound_unless_another_delta_was_chosen(link, delta):
    viewer = Viewer(f"capacity?{link}").type("Topic", "lower").assert_sound()
    assert viewer.link["delta"] == delta
    assert ("Every learner needs" in viewer.words) == (delta == "0.01")


@pytest.mark.parametrize(("d", "eps", "delta"), [(2, 0.5, 0.5), (4, 0.1, 0.05), (20, 0.05, 0.001)])
def test_the_sizes_beside_the_lower_bound(d, eps, delta):
    def first_below(log_bound):
        return least_n(lambda n: log_bound(n) <= math.log(delta))

    viewer = Viewer(f"capacity?topic=lower&d={d}&eps={eps}&delta={delta}").assert_sound()
    net = first_below(lambda n: math.log(2 * sauer(d, 2 * n)) - eps * n / 2 * math.log(2))
    sample = first_below(lambda n: math.log(4 * sauer(d, 2 * n)) - eps**2 * n / 8)
    assert viewer.readout("Upper").startswith(f"{net:,} ")
    assert f"case, {sample:,} " in viewer.words
    exact = int(viewer.readout("Exact").split()[0])
    assert by_inclusion_and_exclusion(d, exact, eps) <= delta
    assert exact == 0 or by_inclusion_and_exclusion(d, exact - 1, eps) > delta


def test_the_lower_bound_can_be_hidden():
    link = "capacity?topic=lower&d=100&eps=0.001&delta=0.0001"
    assert "3,094" in Viewer(link).assert_sound().words
    viewer = Viewer(f"{link}&show_bound=0&show_exact=0").assert_sound()
    assert "3,094" not in viewer.words
    assert {viewer.readout(name) for name in ("Lower", "Exact", "Upper")} == {"? (hidden)"}
    assert viewer.trace("sizes", "Lower") is viewer.trace("hard", "The best learner") is None
