"""The first screen of Start, and of each lab and course page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from ui.scene.contents import CONTENTS

LAPTOP = {"size": (1366, 768)}


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_start_offers_a_guess_and_its_answer_without_scrolling(visit, device):
    tab = visit("", **device)
    begin = tab.page.get_by_role("link", name="Begin")
    for part in (tab.block("guess"), tab.button("Show the answer"), begin):
        expect(part).to_be_in_viewport(ratio=0.9)
    tab.page.mouse.move(*tab.pixel("guess", 0.1, 0.1))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.pixel("guess", 0.9, 0.8), steps=4)
    tab.page.mouse.up()
    expect(tab.block("guess")).to_contain_text("Your guess is")
    tab.button("Show the answer").click()
    expect(tab.page.get_by_text("of the square wrongly")).to_be_in_viewport()
    begin.click()
    tab.link_says("step", "1")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_each_page_opens_with_its_question_and_its_lesson_in_sight(visit, device):
    for route, title in (CONTENTS["Labs"] | CONTENTS["Why it works"]).items():
        tab = visit(route, **device)
        expect(tab.page).to_have_title(f"{title} · PAC Lab")
        tabs = tab.block("topic").or_(tab.block("view"))
        for part in (tab.page.locator("h1"), tab.block("Lesson"), tabs, tab.block("story")):
            expect(part).to_be_in_viewport(ratio=0.9)
        if device is LAPTOP and tab.readout("Verdict").count():
            expect(tab.readout("Verdict")).to_be_in_viewport(ratio=0.9)


def test_a_sliders_label_explains_it_and_the_unit_square_is_square(visit):
    tab = visit("rectangles")
    label = tab.page.locator('[data-slider="delta"] label')
    expect(label).to_have_attribute("title", re.compile("The confidence is 1 − δ."))
    (left, bottom), (right, top) = tab.pixel("run", 0, 0), tab.pixel("run", 1, 1)
    assert right - left == pytest.approx(bottom - top, abs=1)
