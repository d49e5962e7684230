"""The capacity page, as a viewer meets it."""

import math
import re

import pytest

from tests.ui.oracles import least_n, sauer
from tests.viewer import Viewer
from ui.course.capacity.counts import count_in_words
from ui.course.capacity.lists import with_semicolons
from ui.course.capacity.settings import CLASS, FLIPS
from ui.text.numerals import UnreadableError


def test_it_opens_on_the_labelling_that_no_line_can_give():
    viewer = Viewer("capacity").assert_sound(validate=True)
    assert "14 of 16" in viewer.charts["gallery"]["title"]
    assert "No half-plane contains A and D without B and C" in viewer.charts["board"]["finding"]
    viewer.type("Class", "rectangles")
    assert "Rectangles **shatter** these 4 points" in viewer.words


def test_three_points_in_line_do_not_lower_the_dimension():
    viewer = Viewer("capacity").type("Ready-made", "In a line")
    assert "6 of 8" in viewer.charts["gallery"]["title"]
    assert "is **3**: *some* set of 3 points" in viewer.click("Show the VC").words
    assert viewer.link["points"] == "2,2;5,5;8,8"


def test_the_vc_dimension_is_shown_only_for_the_class_that_was_asked_about():
    def stated(viewer):
        return re.findall(r"VC dimension (?:of this class )?(?:is )?\**(\d|inf)", viewer.page_words)

    viewer = Viewer("capacity")
    assert not stated(viewer)
    assert stated(viewer.click("Show the VC")) == ["3"]
    assert stated(viewer.type("Points", "1,1")) == ["3"]
    assert "asked" not in viewer.link
    assert not stated(viewer.type("Class", "convex_sets"))
    assert stated(viewer.click("Show the VC")) == ["inf"]
    assert not stated(viewer.go("capacity?class=half_planes"))


def test_the_board_is_square():
    assert Viewer("capacity").charts["board"]["figure"]["layout"]["yaxis"]["scaleanchor"] == "x"


def test_a_click_adds_or_removes_a_point_until_the_board_is_full():
    viewer = Viewer("capacity?points=1,1;2,5&labels=10").press("board", [6.6, 11])
    assert (viewer.link["points"], viewer.link["labels"]) == ("1,1;2,5;7,10", "")
    assert viewer.press("board", [2.2, 4.9]).link["points"] == "1,1;7,10"
    full = viewer.type("Ready-made", "8 points").link["points"]
    assert "room for only 8 points" in viewer.press("board", [0, 0]).warnings[0]
    assert viewer.link["points"] == full


def test_points_and_labels_by_keyboard():
    viewer = Viewer("capacity?class=intervals").type("Points", "1; (4, 2); 9")
    assert "No interval contains A and C without B." in viewer.words
    viewer.click("Next labelling")
    assert viewer.link["labels"] == "110"
    assert "The hypothesis is 0.5 ≤ x ≤ 4.5." in viewer.words
    assert "Click on the board" in viewer.click("Clear").assert_sound().words


def test_a_half_plane_is_written_out():
    assert "The hypothesis is x − y > 0." in Viewer("capacity?points=2,0;0,2&labels=10").words


@pytest.mark.parametrize(
    "query",
    ["points=1,2,3", "points=11,0", "points=0.5,1", "points=1;2;3;4;5;6;7;8;9", "labels=12"],
)
def test_a_bad_link_gets_a_warning(query):
    (warning,) = Viewer(f"capacity?{query}").assert_sound().warnings
    assert warning.startswith(f"**{query.partition('=')[0]}**")


@pytest.mark.parametrize("family", CLASS.options)
@pytest.mark.slow
def test_every_class_at_its_extremes(family):
    viewer = Viewer(f"capacity?class={family}&points=3,3;3,3")
    assert "A and B are in the same place" in viewer.assert_sound().words
    for query in ["points=", "points=10,10&labels=000", "points=0,0;0,10;10,0;10,10;5,5;0,5"]:
        assert not viewer.go(f"capacity?class={family}&{query}").assert_sound().warnings

    d = {"rays": 1, "intervals": 2, "two_intervals": 4, "k_intervals": 6, "rectangles": 4}
    d = (d | {"triangles": 7, "convex_sets": None}).get(family, 3)
    for n, eps, delta in [(10**6, 0.001, 0.0001), (1, 0.5, 0.5)]:
        viewer.go(f"capacity?class={family}&topic=growth&n={n}&eps={eps}&delta={delta}")
        assert not viewer.assert_sound().warnings
        assert "above 100% (vacuous: it says nothing)" in viewer.words
        if d:
            assert f"**N = {vc_sample_size(d, eps, delta):,}**" in viewer.words
    assert "G(N) = **2**" in viewer.words


def vc_sample_size(d, eps, delta):
    return least_n(lambda n: math.log(4 * sauer(d, 2 * n)) - eps**2 * n / 8 <= math.log(delta))


def test_growth_and_its_price():
    words = Viewer("capacity?topic=growth&class=intervals").assert_sound(validate=True).words
    assert "1,024 labellings. Intervals can give G(N) = **56** of them" in words
    assert "d = 2, so the Sauer–Shelah bound on G(N) is 56." in words
    assert "**N = 19,898**" in words


def test_random_signs():
    viewer = Viewer("capacity?topic=rademacher&fitter=rays&n_signs=10").assert_sound(validate=True)
    assert viewer.readout("Exact").startswith("0.417")
    assert viewer.readout("Bound").startswith("0.693")
    assert float(viewer.readout("Simulated").split()[0]) == pytest.approx(0.417, abs=0.03)
    assert viewer.type("Class", "two_intervals").readout("Exact").startswith("unknown")


def test_hidden_values_are_not_given_away():
    words = Viewer("capacity?topic=growth&class=intervals&present=1").words
    assert "56" in words
    assert "19,898" in words
    hidden = "show_exact=0&show_bound=0&present=1"
    viewer = Viewer(f"capacity?topic=growth&class=intervals&{hidden}").assert_sound()
    assert "56" not in viewer.words
    assert "19,898" not in viewer.words
    viewer.go(f"capacity?topic=rademacher&{hidden}").assert_sound()
    assert viewer.readout("Exact") == viewer.readout("Bound") == "? (hidden)"
    assert (
        viewer.trace("complexity", "Exact") is viewer.trace("complexity", "Massart's bound") is None
    )


def test_relabelling_a_point_changes_one_digit_of_h():
    viewer = Viewer("capacity?topic=anything").assert_sound(validate=True)
    before = viewer.charts["sine"]["finding"]
    after = viewer.type("Points to relabel", "3").charts["sine"]["finding"]
    changed = [i for i, (a, b) in enumerate(zip(before, after, strict=True)) if a != b]
    assert changed == [before.index("0.") + 4]
    assert viewer.press("sine", [4.8, 0]).link["flips"] == "3;5"
    assert viewer.press("sine", [3.1, 0]).link["flips"] == "5"


def test_the_price_of_a_3_cnf():
    assert "**8,071** examples" in Viewer("capacity?topic=time").assert_sound(validate=True).words


def massart(labellings, n):
    return f"{math.sqrt(2 * math.log(labellings) / n):.3f}"


def dnf_and_cnf_sizes(variables, eps, delta):
    clauses = sum(math.comb(variables, i) * 2**i for i in (1, 2, 3))
    logs = (3 * math.log(3**variables + 1), clauses * math.log(2))
    return [f"**{math.ceil((log - math.log(delta)) / eps):,}** examples" for log in logs]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("topic=rademacher&n_signs=1&runs=100&run=100&delta=0.5", ["Exact 1.000", massart(2, 1)]),
        (
            "topic=rademacher&n_signs=1000&runs=100&fitter=two_intervals&delta=0.0001",
            [f"Bound {massart(sauer(4, 1000), 1000)}"],
        ),
        ("topic=anything&n_labels=1", ["No point is ●", "h/π = 0.11."]),
        ("topic=anything&n_labels=1&flips=1;24", ["h/π = 0.01."]),
        ("topic=anything&n_labels=24", ["24 points"]),
        ("topic=time&variables=1&eps=0.5&delta=0.5", dnf_and_cnf_sizes(1, 0.5, 0.5)),
        ("topic=time&variables=100&eps=0.001&delta=0.0001", dnf_and_cnf_sizes(100, 0.001, 0.0001)),
    ],
)
def test_the_other_topics_at_their_extremes(query, expected):
    viewer = Viewer(f"capacity?{query}").assert_sound()
    assert not viewer.warnings
    for words in expected:
        assert words in viewer.words


def test_large_counts_round_up_into_the_next_decade():
    assert count_in_words(999_999_999) == "999,999,999"
    assert count_in_words(9_990_000_000) == "1.0×10¹⁰"
    assert count_in_words(2**1_000_000) == "9.9×10³⁰¹⁰²⁹"


@pytest.mark.parametrize("text", ["3,7", "3, 7", " 3 7 ", "3;7;", "3 ; 7"])
def test_a_list_may_have_any_one_separator(text):
    assert with_semicolons(text) == "3; 7"
    assert FLIPS.read(text) == (3, 7)


@pytest.mark.parametrize("text", ["3,0", "1,5; 3,5", "1,5 3,5", "2, 3; 4, 5", "1; 9 9"])
def test_a_list_with_two_readings_is_refused(text):
    with pytest.raises(UnreadableError):
        with_semicolons(text)


def test_a_comma_parts_two_points_on_a_line_and_two_coordinates_in_the_plane():
    viewer = Viewer("capacity?class=intervals").type("Points", "3,7")
    assert viewer.link["points"] == "3,5;7,5"
    assert "mixes separators" in viewer.type("Points", "1,5; 3,5").warnings[0]
    assert "not a whole number" in viewer.type("Points", "3.7").warnings[0]
    assert viewer.link["points"] == "3,5;7,5"
    assert viewer.type("Class", "rectangles").type("Points", "3,7").link["points"] == "3,7"
    assert "this point" in viewer.go("capacity?class=intervals&points=3,7").words


def test_typed_points_do_not_inherit_the_old_labels():
    viewer = Viewer("capacity?labels=1100")
    assert viewer.type("Points", "1,99").link["labels"] == "1100"
    assert viewer.type("Points", "1,1; 2,5; 7,3").link["labels"] == ""


def test_a_new_sample_forgets_the_relabelling_but_a_link_keeps_it():
    viewer = Viewer("capacity?topic=anything&flips=2;3")
    assert viewer.type("N", 9).link["flips"] == "2;3"
    assert viewer.go("capacity?topic=anything&flips=4&seed=9").link["flips"] == "4"
    assert "contains a **target** that gives those labels" in viewer.words
    assert viewer.click("New sample").link["flips"] == ""


@pytest.mark.parametrize("n", [1, 16, 17, 40, 100])
def test_the_time_marker_is_on_the_chart(n):
    viewer = Viewer(f"capacity?topic=time&variables={n}")
    figure = viewer.charts["effort"]["figure"]
    search = figure["data"][4]["y"][0]
    assert search == pytest.approx(3 * math.log10(3**n + 1))
    assert search < figure["layout"]["yaxis"]["range"][1]
    assert ("The second N is smaller" in viewer.words) == (n < 3)


def test_bounds_above_one_are_called_vacuous():
    viewer = Viewer("capacity?topic=growth&n_signs=1&runs=100")
    assert "of failure is above 100% (vacuous: it says nothing)." in viewer.words
    viewer.type("Topic", "rademacher")
    assert (
        viewer.readout("Bound")
        == "above 1 (Massart's lemma gives 1.177, which is vacuous: it says nothing)"
    )
    assert "that bound is **above 100% (vacuous: it says nothing)**" in viewer.words


@pytest.mark.parametrize(
    ("link", "moved"),
    [
        ("capacity?topic=growth&class=k_intervals", {"k": 10, "n": 900, "eps": 0.01}),
        ("capacity?topic=lower", {"d": 90, "eps": 0.01}),
        ("capacity?topic=time", {"variables": 90}),
        ("agnostic?topic=proof&runs=100", {"n": 900, "noise": 0}),
    ],
)
def test_the_axes_hold_still_until_a_drag_ends(link, moved):
    def ranges(viewer):
        layouts = [chart["figure"]["layout"] for chart in viewer.charts.values()]
        return [[layout[axis]["range"] for axis in ("xaxis", "yaxis")] for layout in layouts]

    viewer = Viewer(link)
    before = ranges(viewer)
    after = ranges(viewer.set(**moved))
    assert all(one != other for one, other in zip(before, after, strict=True))
    assert ranges(viewer.edit(before_drag=link.partition("?")[2])) == before
