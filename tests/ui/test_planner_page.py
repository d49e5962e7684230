"""The planner and the revision table, as a visitor reads them."""

import math
import re

import numpy as np
import pytest
from scipy.optimize import brentq

from core.course.planner.catalogue import every_bound, mean
from core.course.planner.solving import Plan
from tests.arithmetic import evaluated_latex
from tests.ui.oracles import least_n, n_eps_delta
from tests.viewer import Viewer
from ui.course.planner.settings import HYPOTHESES, TOPIC
from ui.course.planner.working import from_log, working
from ui.text.glossary import GLOSSARY
from ui.text.numerals import UnreadableError


def test_it_opens_on_both_rows_of_the_table_and_the_mistake():
    viewer = Viewer("planner").assert_sound(validate=True)
    for cells in ("0.05 | 250,000", "0.01628 | 26,492", "0.1 | 1,000,000", "0.03255 | 105,967"):
        assert cells in viewer.words
    assert "Chebyshev needs 1,000,000 and Hoeffding about 26,500" in viewer.words
    assert "**10.4%**" in viewer.words
    finding = viewer.click("Try [−1, 1]").charts["answers"]["finding"]
    assert "Hoeffding: 105,967; Chebyshev: 1,000,000" in finding
    assert "Hoeffding" not in viewer.click("Try the mistake").charts["answers"]["finding"]
    assert "gives σ = 0.5" in viewer.warnings[0]
    assert "105,967" in viewer.warnings[0]


def test_typed_values_reach_beyond_the_sliders_and_stay_in_the_link():
    viewer = Viewer("planner?topic=finite&eps=10%25").type("Type δ", "1e-9").type("|H|", "3¹⁰¹")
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
        ("2^(2^10)", 2**1024),
        ("2^2^10", 2**1024),
        ("3*3*3*3+1", 82),
        ("3*3*3*3 1", 82),
        ("2^10 − 1", 1023),
        ("10!", 3_628_800),
        ("2^3!", 64),
        ("C(20,3)*2^3", 9120),
        ("1,000 × C(200, 199)", 200_000),
        ("C(C(5,2),2)", 45),
        ("1.5*3^2", 14),
        ("2^1e3", 2**1000),
        ("1e+30", 10**30),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_a_class_size_is_read_as_typed(text, value):
    count = HYPOTHESES.read(text)
    assert math.log(count.value) == pytest.approx(math.log(value), rel=1e-15)
    assert HYPOTHESES.read(HYPOTHESES.write(count)) == count


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "0",
            "0^5",
            "2^-1",
            "2.5",
            "100%",
            "1-2",
            "2.5^2",
            "1 5",
            "2(3)",
            "5!!",
            "2^",
            "C(5)",
        ),
        *("9^99999999999", "9^9^9", "(10^9)!", "C(10^99,10^98)", "10^9999*10^9999", "2^(10^9999)"),
        *("2^10 100", "abs(1)", "(1).real", "(1,2)", "()"),
    ],
)
def test_a_bad_class_size_is_refused(text):
    with pytest.raises(UnreadableError):
        HYPOTHESES.read(text)


def numbers_in(words):
    plain = words.replace(",", "").replace("×10", "e")
    plain = plain.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
    found = re.findall(r"(\d+(?:\.\d+)?(?:e-?\d+)?)(%?)", plain)
    return [float(number) / (100 if is_share else 1) for number, is_share in found]


def first_bound(link):
    """The logarithm of the topic's first bound, as a function of N and ε."""
    width, literals = float(link["high"]) - float(link["low"]), 2 * int(link["variables"])
    base, _, power = link["hypotheses"].partition("^")
    d = int(link["d"])

    def log_sauer(n):
        if n <= d:
            return n * math.log(2)
        i = np.arange(d)
        return np.logaddexp.reduce([0, *np.cumsum(np.log((float(n) - i) / (i + 1)))])

    return {
        "mean": lambda n, eps: math.log(2) - 2 * n * (eps / width) ** 2,
        "intervals": lambda n, eps: math.log(2) - eps * n / 2,
        "rectangles": lambda n, eps: math.log(4) - eps * n / 4,
        "conjunctions": lambda n, eps: math.log(literals) - eps * n / literals,
        "finite": lambda n, eps: int(power or 1) * math.log(int(base)) - eps * n,
        "uniform": lambda n, eps: math.log(2) - 2 * n * eps**2,
        "vc": lambda n, eps: log_sauer(2 * n) + math.log(2) * (1 - eps * n / 2),
    }[link["topic"]]


def expected_answer(viewer):
    """None where the bound is vacuous or below the range of floats."""
    (n, eps, delta), log_bound = n_eps_delta(viewer), first_bound(viewer.link)
    if viewer.link["solve"] == "n":
        return least_n(lambda n: log_bound(n, eps) <= math.log(delta))
    if viewer.link["solve"] == "delta":
        return math.exp(log_bound(n, eps)) if -690 < log_bound(n, eps) < 0 else None
    if log_bound(n, 1) > math.log(delta):
        return None
    return math.exp(brentq(lambda log: log_bound(n, math.exp(log)) - math.log(delta), -100, 0))


@pytest.mark.parametrize("topic", [topic for topic in TOPIC.options if topic != "test"])
@pytest.mark.slow
def test_the_first_bounds_answers_at_the_extremes(topic):
    viewer = Viewer(f"planner?topic={topic}")
    most = "hypotheses=10^10000&d=10000&variables=10000&low=-1e9&high=1e9&sigma=1e9"
    least = "hypotheses=1&d=1&variables=1&high=2e-9&sigma=1e-9"
    for solve in ("n", "eps", "delta"):
        for query in (
            f"eps=1e-9&delta=1e-100&n=1&{most}",
            f"eps=0.99&delta=0.99&n=1e15&{least}",
            "n=1e7",
        ):
            assert viewer.go(f"planner?topic={topic}&solve={solve}&{query}").assert_sound().charts
            assert not any("It must be" in warning for warning in viewer.warnings)
            if answer := expected_answer(viewer):
                tolerance = {"n": 0.001, "eps": 0.01, "delta": 0.05}[solve]  # of the digits shown
                findings = " ".join(chart["finding"] for chart in viewer.charts.values())
                assert pytest.approx(answer, rel=tolerance, abs=0) in numbers_in(findings), findings


@pytest.mark.parametrize(
    ("query", "why"), [("low=2", "above the least"), ("topic=vc&eps=3", "ε below 1")]
)
def test_a_question_without_an_answer_is_explained(query, why):
    assert why in Viewer(f"planner?{query}").warnings[0]


def test_sigma_follows_the_range_unless_it_is_given():
    viewer = Viewer("planner?topic=mean&low=0&high=100&eps=1")
    assert "Chebyshev: 250,000" in viewer.words  # 50² / (0.01 · 1²)
    assert "σ = (b − a)/2 = 50," in viewer.words
    assert "Chebyshev: 25." in viewer.type("σ", "0.5").words
    assert "Chebyshev: 250,000" in viewer.type("σ", "").words
    assert "Chebyshev: 1,000,000" in viewer.click("Try [0, 1]").type("b ·", "2").words
    assert "Chebyshev: 25." in viewer.go("planner?low=0&high=100&eps=1&sigma=0.5").words
    assert "Chebyshev: 10,000;" in viewer.go("planner?low=36.5&high=36.7").words


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("sigma=3&solve=delta&n=1", "Chebyshev: above 100% (vacuous)"),
        ("sigma=3&solve=delta&n=1", "Hoeffding's δ is above 100%."),
        ("solve=delta&n=25&eps=0.1", "Chebyshev: 100% (vacuous)"),
        ("sigma=3&solve=eps&n=100", "Chebyshev: 3."),
        ("sigma=0.50000000001", "have σ = 0.50000000001."),
        ("topic=finite&hypotheses=1&solve=delta&n=1&eps=1e-9", "Counting bound: over 99.9%;"),
        ("topic=conjunctions&variables=101", "too long for more than 100 variables"),
        ("topic=intervals&eps=0.5", "no run can fail"),
    ],
)
def test_what_is_said_at_a_corner_is_true(query, said):
    assert said in Viewer(f"planner?{query}").words


def test_the_theorems_n_and_enough_n_are_told_apart():
    words = Viewer("planner?topic=rectangles&eps=0.1&delta=0.05").words
    assert "4-strip bound: **the theorem's N = 176**" in words
    assert "Exact: **enough N = 72**" in words
    assert "the VC dimension is d = 4" in words


def test_revision_lists_the_whole_glossary_in_order():
    words = Viewer("revision").words
    assert re.findall(r"(?m)^- \*\*(.+?)\*\*: ", words) == sorted(GLOSSARY, key=str.casefold)
    assert "| The theorem's N |" in words
    assert "Enough N" not in words


def test_numbers_beyond_a_float_are_written():
    assert from_log(1000 * math.log(3)) == "1.322×10⁴⁷⁷"
    assert from_log(math.log(9.9999e-8)) == "1×10⁻⁷"


@pytest.mark.parametrize(("n", "eps", "delta"), [(100, 0.1, 0.05), (12_345, 0.15, 2.5e-7)])
def test_the_working_is_arithmetic_that_gives_the_answer(n, eps, delta):
    (wide,) = mean(3, 0.7)
    for goal, bound in [*every_bound(hypotheses=10**30), *((wide, each) for each in wide.bounds)]:
        for_delta, for_n, for_eps = (
            working(Plan(unknown, n, eps, delta), goal, bound)[1].removeprefix("= ")
            for unknown in ("delta", "n", "eps")
        )
        expected = pytest.approx(float(bound.delta_for(n, eps)), rel=1e-9, abs=0)
        assert evaluated_latex(for_delta) == expected
        left, right = for_eps.replace(r"\varepsilon", f"({eps})").split(r"\le ")
        assert (evaluated_latex(left), evaluated_latex(right)) == (expected, pytest.approx(delta))
        if bound.n_formula:
            assert math.ceil(evaluated_latex(for_n) - 1e-3) == bound.n_for(eps, delta)


def test_the_revision_table_has_each_bound_once():
    words = Viewer("revision").assert_sound().words
    rows = [line.split("|") for line in words.splitlines() if line.startswith("| **")]
    assert {len(cells) for cells in rows} == {8}
    needs = [int(cells[6].replace(",", "")) for cells in rows]
    assert needs == [185, 500, 74, 176, 1199, 100, 530, 2120, 185, 738, 877, 9053, 36_826, 680]
    failures = {cells[1].split("·")[1].strip(): cells[2].strip() for cells in rows}
    assert failures["Hoeffding"] == "the sample's mean is more than ε from the true mean"
    assert failures["Counting bound"] == "the true error is above ε"
    assert failures["Agnostic bound"] == "the true error is above opt + ε"
    assert "| 26,492 |" in Viewer("revision?eps=0.01&delta=0.01").words
