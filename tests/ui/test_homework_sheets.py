"""Homework sheets: that they differ, that their key is right, and that they keep it secret."""

import csv
import html
import re
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from tests.ui import practice_oracles
from tests.viewer import Viewer
from ui.course.practice import pictures
from ui.course.practice.catalogue import KINDS
from ui.course.practice.marking import mark
from ui.course.practice.question import Calculation, Quantity, draw
from ui.scene.blocks import Preview
from ui.teaching.homework.sheet_files import key_csv, sheets_html
from ui.teaching.homework.sheets import TooFewSheetsError, deal
from ui.teaching.homework.svg import svg

SECRET = "0123456789abcdef0123"
PAGE = "lectures?topic=homework"


def key_rows(homework):
    return list(csv.DictReader(key_csv(homework).removeprefix("\ufeff").splitlines()))


def printed(homework):
    """Each sheet's HTML, without its heading."""
    return re.findall(r"</header>(.*?)</section>", sheets_html(homework))


def words(markup):
    return html.unescape(markup).replace("\u00a0", " ")


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_answers_the_printed_question_and_agrees_with_marking(kind):
    homework = deal([kind], 10, SECRET)
    rows = key_rows(homework)
    assert [row["sheet"] for row in rows] == [str(number) for number in range(1, 11)]
    for row, page, (question,) in zip(rows, printed(homework), homework.sheets, strict=True):
        prompt = words(re.search(r"<p>(.*?)( <i>|</p>)", page)[1])
        assert prompt == row["prompt"]
        assert not re.search(r"[$\\`]|\*\*|\d{13}", page), "a sheet shows no LaTeX or Markdown"
        expected = getattr(practice_oracles, kind)(question, *practice_oracles.numbers(prompt))
        assert mark(question, row["answer"]).right
        if isinstance(question, Calculation):
            assert float(row["answer"]) == pytest.approx(expected, rel=5e-6)
            assert_limits_are_those_of_marking(question, row)
        else:
            options = re.findall(r"<li>(.*?)</li>", page.partition('<ol type="A">')[2])
            assert words(options[ord(row["answer"]) - ord("A")]) == question.answer


def assert_limits_are_those_of_marking(question, row):
    step = 2e-5 * question.answer if question.quantity is Quantity.SHARE else 1
    lowest, highest = float(row["lowest"]), float(row["highest"])
    tried = (lowest - step, lowest, highest, highest + step)
    marks = [mark(question, f"{value:.12g}").right for value in tried]
    assert marks == [False, True, True, False]


@pytest.mark.parametrize("kinds", [["rectangle_size"], ["growth_count", "sauer_count"]])
def test_no_two_of_500_sheets_are_alike(kinds):
    assert len(set(printed(deal(kinds, 500, SECRET)))) == 500


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_serves_the_largest_class(kind):
    assert len(set(printed(deal([kind, "promise"], 500, SECRET)))) == 500


def test_every_possible_sheet_is_dealt_and_one_more_is_refused():
    assert len(set(printed(deal(["growth_count"], 32, SECRET)))) == 4 * 8  # classes and sizes
    with pytest.raises(TooFewSheetsError, match="only 32"):
        deal(["growth_count"], 33, SECRET)


def test_a_late_student_changes_no_sheet_and_another_secret_changes_them():
    kinds = ["growth_count", "bin_chance"]
    few, more, other = deal(kinds, 120, SECRET), deal(kinds, 150, SECRET), deal(kinds, 120, "f")
    assert (printed(few), few.code) == (printed(more)[:120], more.code)
    assert printed(few) != printed(other)
    assert few.code != other.code


def test_a_sheet_does_not_lead_to_its_solution():
    homework = deal(["rectangle_size", "interval_error"], 100, SECRET)
    page = sheets_html(homework)
    assert not re.search(rf"{SECRET}|href|src=|http|<script|url\(|rectangle_size|seed", page)
    practised = {draw(KINDS["rectangle_size"], seed).prompt for seed in range(300)}
    assert not practised & {sheet[0].prompt for sheet in homework.sheets}


def test_a_picture_puts_its_points_where_its_axis_says():
    drawing = ElementTree.fromstring(svg(pictures.temperatures(-60, 60, [-50, 0, 50], [80])))
    ticks = {text.text: text.get("x") for text in drawing.iter("text")}
    dots = [circle.get("cx") for circle in drawing.iter("circle")]
    assert dots[:3] == [ticks["−50"], ticks["0"], ticks["50"]]


def preview(viewer):
    (frame,) = viewer.blocks(Preview)
    return frame.document


def test_each_visitor_gets_a_secret_and_the_link_makes_the_same_sheets():
    link = f"{PAGE}&kinds=rectangle_size;markov&students=3"
    teacher, student = Viewer(link), Viewer(link)
    assert teacher.link["secret"] != student.link["secret"]
    before = preview(teacher)
    assert preview(student.go(f"lectures?{urlencode(teacher.link)}")) == before
    assert preview(teacher.click("New numbers")) != before


def test_kinds_are_added_and_removed_and_the_files_are_those_of_the_link():
    viewer = Viewer(f"{PAGE}&kinds=markov&students=3&secret={SECRET}")
    viewer.press("kinds", "growth_count").press("kinds", "rectangle_size").assert_sound()
    assert viewer.click("Remove: The growth function").link["kinds"] == "markov;rectangle_size"
    homework = deal(["markov", "rectangle_size"], 3, SECRET)
    assert viewer.download("Download 3 sheets") == sheets_html(homework)
    assert viewer.download("Download the key") == key_csv(homework)


def test_the_secret_is_only_in_the_link_of_the_sheets():
    assert Viewer(PAGE).link["secret"] == ""
    viewer = Viewer(f"{PAGE}&kinds=markov&secret={SECRET}")
    assert viewer.set(topic="1").link["secret"] == ""
    assert viewer.set(topic="homework").link["secret"] == SECRET


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("kinds=growth_count&students=500", "only 32 different sheets"),
        ("kinds=growth_count;markov&students=40", "repeat in these kinds: The growth function."),
        ("kinds=markov&students=501", "from 1 to 500"),
        ("kinds=markov&secret=1", "is cut off or changed"),
        (f"kinds={';'.join(list(KINDS)[:7])}", "up to 6"),
    ],
)
def test_the_page_says_what_it_cannot_do(query, message):
    assert message in Viewer(f"{PAGE}&{query}").words
