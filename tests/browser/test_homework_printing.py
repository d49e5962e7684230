"""Homework, as Chromium prints and saves it."""

import re

import pytest

from ui.course.practice.catalogue import KINDS
from ui.teaching.homework.canvas import qti_zip
from ui.teaching.homework.quiz import quiz_of
from ui.teaching.homework.sheet_files import sheets_html
from ui.teaching.homework.sheet_maker import MOST_QUESTIONS
from ui.teaching.homework.sheets import deal

HEIGHTS = """[...document.querySelectorAll("section > ol > li")].map((item) => {
  item.style.display = "flow-root";
  return item.offsetHeight;
})"""


@pytest.mark.slow
def test_the_longest_questions_print_on_one_page_for_each_sheet(chromium):
    page = chromium.new_page(viewport={"width": 720, "height": 900})
    page.set_content(sheets_html(deal(list(KINDS), 1, "a")))
    heights = dict(zip(KINDS, page.evaluate(HEIGHTS), strict=True))
    longest = sorted(KINDS, key=heights.get)[-MOST_QUESTIONS:]
    page.set_content(sheets_html(deal(longest, 12, "b")))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 12
    page.close()


@pytest.mark.slow
def test_the_package_for_canvas_is_saved_byte_for_byte(visit):
    secret = "0123456789abcdef0123"
    tab = visit(f"lectures?topic=homework&kinds=dkw_band&students=3&secret={secret}")
    tab.page.get_by_text("Use these questions in Moodle or Canvas").click()
    with tab.page.expect_download() as started:
        tab.button("Download QTI for Canvas").click()
    assert started.value.suggested_filename.endswith("-canvas.zip")
    assert started.value.path().read_bytes() == qti_zip(quiz_of(deal(["dkw_band"], 3, secret)))
