"""What the pages say of the student's own textbook."""

import re

import pytest

from tests.viewer import Viewer
from ui.scene.contents import CONTENTS, PAGES
from ui.teaching.lessons.reading import BOOKS, SECTIONS, reading_list
from ui.text.glossary import GLOSSARY


def compared(link):
    return re.findall(r"This form: \*\*(.+?)\*\*\. Ours .*?\*\*(.+?)\*\*", Viewer(link).words)


def test_revision_sets_each_books_n_beside_ours():
    assert compared("revision") == [
        ("N = 150", "N = 185"),
        ("N = 496", "N = 530"),
        ("N = 2,461", "N = 877"),
        ("N = 39,601", "N = 36,826"),
    ]


@pytest.mark.parametrize(
    ("query", "theirs"),
    [
        ("topic=vc&d=3", "N = 29,903"),
        ("topic=rectangles", "N = 2,461"),
        ("topic=mean&high=10&eps=1", "N = 150"),
        ("topic=mean&solve=delta&n=100", "δ = 0.1353"),  # e⁻²
    ],
)
def test_the_planner_solves_the_books_form_for_the_same_unknown(query, theirs):
    eps = "" if "eps" in query else "&eps=0.1"
    assert compared(f"planner?delta=0.05&{query}{eps}")[-1][0] == theirs


def test_a_form_is_left_out_with_the_bound_that_it_restates():
    assert not compared("planner?topic=mean&sigma=3")


def test_every_lesson_names_sections_in_at_least_two_books():
    assert {*CONTENTS["Labs"], *CONTENTS["Why it works"]} <= set(SECTIONS) <= set(PAGES)
    assert all(sum(map(bool, places)) >= 2 for places in SECTIONS.values())
    words = reading_list("conjunctions")
    assert f"{BOOKS[1]}: no matching section\n- {BOOKS[2]}: §8.2.3" in words


def test_the_books_words_are_in_the_glossary():
    assert {"m", "E_in", "E_out", "risk", "break point"} <= set(GLOSSARY)
