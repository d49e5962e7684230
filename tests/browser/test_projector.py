"""The lectures on a projector of 1280×720."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.slide import Lecture, Slide
from ui.teaching.slides.stepping import OURS

PROJECTOR = {"size": (1280, 720)}


def press(tab, key, next_control):
    tab.page.keyboard.press(key)
    expect(tab.block("slide-next")).to_contain_text(next_control)
    return tab.drawn()


def link_of(name):
    return f"{OURS[name].slide.route}?{urlencode(OURS[name].parameters())}"


def stands_at(tab, name, next_control):
    expect(tab.page.locator("h1")).to_have_text(OURS[name].slide.question)
    expect(tab.block("slide-next")).to_contain_text(next_control)
    return tab.drawn()


def answers_on_screen(tab, slide):
    """The bold words of the slide's answer that can be read anywhere but in its question."""
    screen = " ".join(tab.page.locator("body").inner_text().split()).replace(slide.question, "")
    return [
        bold
        for bold in bold_words(slide)
        if re.search(rf"(?i)(?<![\d.,]){re.escape(bold)}(?![.,]?\d)", screen)
    ]


def bold_words(slide):
    return re.findall(r"\*\*(.+?)\*\*", slide.answer)


@pytest.mark.parametrize("number", range(1, len(LECTURES) + 1))
def test_a_clicker_reveals_each_answer_in_turn_and_no_slide_scrolls(visit, number):
    slides, too_tall = LECTURES[number - 1].slides, {}
    tab = visit(link_of(f"{number}.1"), **PROJECTOR)
    for slide in slides:
        expect(tab.page.locator("h1")).to_have_text(slide.question)
        expect(tab.drawn().readout("Simulated")).to_have_count(0)
        given = slide.parameters.get("n")  # the sample size is part of the question
        assert set(answers_on_screen(tab, slide)) <= {given, f"N = {given}"}, slide.link
        heights = [tab.page.locator(".stMain").evaluate("(main) => main.scrollHeight")]
        press(tab, "PageDown", "Next")
        assert answers_on_screen(tab, slide) == bold_words(slide), slide.link
        heights.append(tab.page.locator(".stMain").evaluate("(main) => main.scrollHeight"))
        too_tall |= {slide.link: heights} if max(heights) > 720 else {}
        expect(tab.page.get_by_role("button", name=re.compile("CSV|Save chart"))).to_have_count(0)
        tab.page.keyboard.press("ArrowRight")
    expect(tab.page.get_by_role("heading", name=LECTURES[number - 1].title)).to_be_visible()
    assert not too_tall


def test_a_lecture_that_is_given_again_arrives_unrevealed(visit):
    tab = visit("lectures?topic=1", **PROJECTOR)
    for _ in range(2):
        press(tab, "ArrowRight", "Reveal")
        assert not answers_on_screen(stands_at(tab, "1.1", "Reveal"), OURS["1.1"].slide)
        press(tab, "PageDown", "Next")
        stands_at(press(tab, "PageDown", "Reveal"), "1.2", "Reveal")
        press(tab, "PageDown", "Next")
        tab.page.keyboard.press("PageUp")
        stands_at(tab, "1.1", "Next")
        press(tab, "PageUp", "Start the lecture")


def test_reset_returns_to_the_slides_question_and_the_class_size_is_kept(visit):
    tab = visit(f"{link_of('1.2')}&class_view=projector", **PROJECTOR)
    tab.type("class_size", "250")
    tab.link_says("class_size", "250")
    tab.button("Back to the scene").click()
    press(tab, "PageDown", "Next").type("n", "77")
    tab.link_says("n", "77")
    tab.reset()
    expect(stands_at(tab, "1.2", "Reveal").box("n")).to_have_value("10")
    assert (tab.link["present"], tab.link["class_size"]) == ("1", "250")
    press(tab, "PageDown", "Next")
    stands_at(press(tab, "PageDown", "Reveal"), "1.3", "Reveal").button("Share").click()
    tab.button("Class experiment").click()
    expect(tab.box("class_size")).to_have_value("250")


@pytest.mark.parametrize("opening", ["scene", "question"])
def test_a_clicker_reveals_a_practice_question(visit, opening):
    slide = Slide("practice?kind=rectangle_size&seed=1", "How many?", opening=opening)
    lecture = LECTURE.write(Lecture("", (slide,)))
    tab = visit(f"{slide.link}&slide=1&present=1&lecture={lecture}", **PROJECTOR)
    expect(tab.block("body")).not_to_contain_text("Solution")
    expect(press(tab, "PageDown", "Next").block("body")).to_contain_text("Solution")


def test_the_arrow_key_goes_on_after_a_choice_is_clicked_or_a_number_is_entered(visit):
    tab = press(visit(link_of("3.7"), **PROJECTOR), "PageDown", "Next")
    tab.page.get_by_role("radio", name="Rectangles", exact=True).click()
    tab.link_says("class", "rectangles")
    stands_at(press(tab, "ArrowRight", "Reveal"), "3.8", "Reveal")
    tab = visit(link_of("2.2"), **PROJECTOR)
    tab.type("n", "33")
    tab.link_says("n", "33")
    press(tab, "ArrowRight", "Next")


def test_every_press_counts_while_slides_load(visit):
    tab = visit(link_of("1.2"), **PROJECTOR)
    for key in ["PageDown"] * 7 + ["PageUp", "PageDown", "PageDown"]:
        tab.page.keyboard.press(key)
    stands_at(tab, "1.6", "Reveal")
    stands_at(press(tab, "PageDown", "Next"), "1.6", "Next")


def test_in_a_frame_the_keys_work_or_the_slide_says_to_click(visit, server):
    page = visit("revision", **PROJECTOR).page
    around = f'<input><iframe src="{server.url}/{link_of("1.2")}" width="1200" height="650">'
    page.route("**/around", lambda route: route.fulfill(content_type="text/html", body=around))
    page.goto(f"{server.url}/around")
    frame = page.frame_locator("iframe")
    step, note = frame.locator('[data-key="slide-next"]'), frame.get_by_text("Click anywhere")
    expect(step).to_have_text("Reveal")
    page.keyboard.press("PageDown")
    expect(step).to_contain_text("Next")
    expect(note).to_have_count(0)
    page.locator("input").click()
    expect(note).to_be_in_viewport()
    frame.locator("h1").click()
    expect(note).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(frame.locator("h1")).to_have_text(OURS["1.3"].slide.question)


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
