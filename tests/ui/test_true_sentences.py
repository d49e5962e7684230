"""A sentence that states a result is true as it is written."""

import json
import re

import pytest

from tests.viewer import Viewer
from ui.course.inequalities.tails import _compared

STILL_POSSIBLE = "A failure is still possible"


def all_words(link):
    viewer = Viewer(link)
    return viewer.page_words + json.dumps(viewer.charts, ensure_ascii=False, default=str)


@pytest.mark.parametrize(
    ("link", "possible"),
    [
        # The hypothesis and the target both lie in a set of mass 0.4, or 0.36.
        ("intervals?view=break&experiment=shift&eps=0.45", False),
        ("intervals?view=break&experiment=shift&eps=0.39&n=2000", True),
        ("rectangles?view=break&experiment=shape&eps=0.4", False),
        ("rectangles?view=break&experiment=shape&eps=0.35&n=500", True),
        # One example gives a point, whose error is the notched target's mass, 0.208.
        ("rectangles?view=break&experiment=shape&eps=0.25&n=1", False),
        ("rectangles?view=break&experiment=noise&noise=0&eps=0.4", False),
        ("rectangles?view=break&experiment=learners&eps=0.45&n=500", True),
        ("rectangles?view=break&experiment=learners&left=0.2&right=0.2", False),
        ("conjunctions?view=break&experiment=noise&noise=0&eps=0.4", False),
        # After one example of one fair bit, the error is exactly a half.
        ("conjunctions?variables=1&literals=0&eps=0.5", False),
        ("conjunctions?variables=1&literals=0&eps=0.49&n=100", True),
    ],
)
def test_a_failure_is_called_possible_only_where_it_is(link, possible):
    words = Viewer(link).open_panel("Set-up").page_words
    assert re.search(r"None of the [\d,]+ runs failed", words)
    assert (STILL_POSSIBLE in words) == possible


def test_a_failure_that_cannot_happen_has_probability_zero():
    readout = str(Viewer("conjunctions?variables=1&literals=0&eps=0.5").readout("Exact"))
    assert "0%" in readout
    assert "below" not in readout


def test_the_proof_shows_that_a_failing_error_is_above_eps():
    words = Viewer("rectangles?view=proof&step=2&run=405").page_words
    error = re.search(r"Its true error is ([\d.]+)%, so it fails", words)[1]
    assert 10 < float(error) < 10.05


def test_a_target_just_below_eps_is_written_below_it():
    viewer = Viewer("rectangles?left=0&right=0.599&bottom=0&top=0.601&eps=0.36")
    assert "35.9999%, is at most ε" in json.dumps(viewer.instrument, ensure_ascii=False)


@pytest.mark.parametrize("bounds", [(0.25001, 0.25004), (0.99996, 0.99991), (3.01e-9, 3.02e-9)])
def test_the_smaller_of_two_bounds_reads_differently(bounds):
    first, second = re.search(r"is (.+) and Hoeffding's is (.+), so", _compared(*bounds)).groups()
    assert first != second


@pytest.mark.parametrize(
    "link",
    [
        "rectangles?dist=clustered&n=5&eps=0.02",
        "rectangles?dist=clustered&n=1000000",
        "planner?topic=test&errors=99999&n=100000",
    ],
)
def test_a_number_has_only_one_qualifier(link):
    viewer = Viewer(link)
    words = viewer.page_words if "planner" in link else str(viewer.readout("Exact"))
    assert not re.search(r"(at most|at least|about|to|=) \**(over|under|below|above) \d", words)


def test_a_margin_that_just_reaches_100_percent_needs_no_examples():
    assert "any N is enough" in Viewer("planner?topic=test&errors=99&n=100&margin=0.01").words
