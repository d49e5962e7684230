"""The planner and the revision table, as a visitor reads them."""

import math
import re

import pytest

from core.catalogue import every_bound
from core.planner import Plan
from tests.viewer import Viewer
from ui.course.planner.settings import HYPOTHESES, TOPIC
from ui.course.planner.working import from_log, substituted, working
from ui.numerals import UnreadableError


def test_it_opens_on_both_rows_of_the_table_and_the_mistake():
    viewer = Viewer("planner").assert_sound(validate=True)
    for cells in ("0.05 | 250,000", "0.01628 | 26,492", "0.1 | 1,000,000", "0.03255 | 105,967"):
        assert cells in viewer.words
    assert "Chebyshev needs 1,000,000 and Hoeffding about 26,500" in viewer.words
    assert "**10.4%**" in viewer.words
    finding = viewer.click("Try ±1").charts["answers"]["finding"]
    assert "Hoeffding: 105,967; Chebyshev: 1,000,000" in finding
    assert "Hoeffding" not in viewer.click("Try the mistake").charts["answers"]["finding"]
    assert "gives σ = 0.5" in viewer.warnings[0]
    assert "105,967" in viewer.warnings[0]


def test_typed_values_reach_beyond_the_sliders_and_stay_in_the_link():
    viewer = Viewer("planner?topic=finite&eps=10%25").type("Type δ", "1e-9").type("Hyp", "3¹⁰¹")
    need = math.ceil(10 * (101 * math.log(3) + 9 * math.log(10)))
    assert f"Counting bound: {need:,};" in viewer.words
    assert (viewer.link["hypotheses"], float(viewer.link["delta"])) == ("3^101", 1e-9)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3^100", 3**100),
        ("3 ** 100 + 1", 3**100 + 1),
        ("3^100 1", 3**100 + 1),
        ("2^{10}", 1024),
        ("2.5×10^3", 2500),
        ("1e400", 10**400),
        ("1e30", 10**30),
        ("10^10000", 10**10_000),
        ("26 492", 26_492),
        ("1,000", 1000),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_a_class_size_is_read_as_typed(text, value):
    count = HYPOTHESES.read(text)
    assert math.log(count.value) == pytest.approx(math.log(value), rel=1e-15)
    assert HYPOTHESES.read(HYPOTHESES.write(count)) == count


@pytest.mark.parametrize("text", ["", "0", "0^5", "2^-1", "9^99999999999", "9^9^9", "2.5", "100%"])
def test_a_bad_class_size_is_refused(text):
    with pytest.raises(UnreadableError):
        HYPOTHESES.read(text)


@pytest.mark.parametrize("topic", TOPIC.options)
def test_the_extremes_are_sound(topic):
    viewer = Viewer(f"planner?topic={topic}")
    most = "hypotheses=10^10000&d=10000&variables=10000&low=-1e9&high=1e9&sigma=1e9"
    least = "hypotheses=1&d=1&variables=1&high=1e-9&sigma=1e-9"
    for solve in ("n", "eps", "delta"):
        for query in (
            f"eps=1e-9&delta=1e-100&n=1&{most}",
            f"eps=0.99&delta=0.99&n=1e15&{least}",
            "n=1e7",
        ):
            assert viewer.go(f"planner?topic={topic}&solve={solve}&{query}").assert_sound().charts
            assert not any("It must be" in warning for warning in viewer.warnings)


@pytest.mark.parametrize(
    ("query", "why"), [("low=2", "above the least"), ("topic=vc&eps=3", "ε below 1")]
)
def test_a_question_without_an_answer_is_explained(query, why):
    assert why in Viewer(f"planner?{query}").warnings[0]


def test_numbers_beyond_a_float_are_written():
    assert from_log(1000 * math.log(3)) == "1.322×10⁴⁷⁷"
    assert from_log(math.log(9.9999e-8)) == "1×10⁻⁷"


def test_the_working_leaves_no_symbol_but_the_unknown():
    assert (
        substituted(r"e^{-\varepsilon N/2n}", {"N": 5000, "2n": 20})
        == r"e^{-\varepsilon (5{,}000)/(20)}"
    )
    for goal, bound in every_bound():
        _, numbers = working(Plan("delta", 100, 0.1, 0.05), goal, bound)
        assert not re.search(
            r"[a-df-zA-Z]", re.sub(r"\\(frac|sqrt|ln|Phi|left|right)", "", numbers)
        )


def test_the_revision_table_has_each_bound_once():
    words = Viewer("revision").assert_sound().words
    rows = [line.split("|") for line in words.splitlines() if line.startswith("| **")]
    assert {len(cells) for cells in rows} == {7}
    needs = [int(cells[5].replace(",", "")) for cells in rows]
    assert needs == [185, 500, 74, 176, 1199, 100, 530, 2120, 185, 738, 877, 9053, 36_826]
    assert "| 26,492 |" in Viewer("revision?eps=0.01&delta=0.01").words
