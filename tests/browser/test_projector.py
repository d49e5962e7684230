"""The lectures on a projector of 1280×720."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.stepping import OURS

PROJECTOR = {"size": (1280, 720)}


def press(tab, key, next_control):
    tab.page.keyboard.press(key)
    expect(tab.block("slide-next")).to_contain_text(next_control)
    return tab.drawn()


@pytest.mark.parametrize("number", range(1, len(LECTURES) + 1))
def test_a_clicker_steps_through_a_lecture_and_no_slide_scrolls(visit, number):
    slides, too_tall = LECTURES[number - 1].slides, {}
    tab = visit(f"{slides[0].route}?{urlencode(OURS[f'{number}.1'].parameters())}", **PROJECTOR)
    for slide in slides:
        expect(tab.page.locator("h1")).to_have_text(slide.question)
        expect(tab.drawn().readout("Simulated")).to_have_count(0)
        heights = [tab.page.locator(".stMain").evaluate("(main) => main.scrollHeight")]
        press(tab, "PageDown", "Next")
        heights.append(tab.page.locator(".stMain").evaluate("(main) => main.scrollHeight"))
        too_tall |= {slide.link: heights} if max(heights) > 720 else {}
        expect(tab.page.get_by_role("button", name=re.compile("CSV|Save chart"))).to_have_count(0)
        tab.page.keyboard.press("ArrowRight")
    expect(tab.page.get_by_role("heading", name=LECTURES[number - 1].title)).to_be_visible()
    assert not too_tall


def test_a_lecture_is_made_opened_in_a_new_browser_and_given_by_keyboard(visit):
    tab = visit("intervals?n=30")
    questions = ["Is *this* <b>hard</b>? $x$ www.example.org", "And with 35?", "And 40?"]
    for number, question in enumerate(questions, start=1):
        tab.drawn().button("Share").click()
        box = tab.page.get_by_label("Question for the class")
        expect(tab.page.get_by_text("Add to a lecture")).to_be_visible()
        if not box.is_visible():
            tab.page.get_by_text("Add to a lecture").click()
        box.fill(question)
        tab.button("Add this scene").click()
        expect(tab.page.get_by_text(f"now slide {number} ")).to_be_visible()
        if number < 3:
            tab.page.keyboard.press("Escape")
            expect(box).to_be_hidden()
            tab.slider("n").press("ArrowRight")
    tab.page.get_by_role("link", name="Open your lecture").click()
    tab.page.get_by_role("button", name="Up", exact=True).last.click()
    expect(tab.page.get_by_text("2. And 40?")).to_be_visible()
    expect(tab.button("Copy the link")).to_be_enabled()
    link = tab.page.get_by_role("group", name="The link to this lecture").inner_text()

    tab = visit(link.split("/", 3)[3], **PROJECTOR)
    press(tab, "ArrowRight", "Reveal")
    expect(tab.page.locator("h1")).to_have_text(questions[0])
    expect(press(tab, "ArrowRight", "Next").readout("Exact")).to_contain_text("18.4%")
    tab.slider("eps").press("ArrowRight")  # a change, which Next and Back must keep
    changed = tab.words
    press(tab, "PageDown", "Reveal")
    expect(tab.page.locator("h1")).to_have_text("And 40?")
    expect(press(tab, "PageUp", "Next").box("eps")).to_have_value("0.11")
    assert tab.words == changed
    for _ in range(4):  # quickly, as a clicker can
        tab.page.keyboard.press("PageDown")
    expect(tab.page.locator("h1")).to_have_text("And with 35?")
    expect(tab.readout("Exact")).to_contain_text("12.2%")
