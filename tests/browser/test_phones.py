"""On a phone: replies in sight, targets for a finger, no zoom on typing, and colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, centre

_TO_THE_BOTTOM = "(element) => element.scrollIntoView({ block: 'end' })"
_COLOURS = """() => ["accent", "page", "ink", "muted", "field", "track", "right", "wrong", "bound"]
    .map((name) => getComputedStyle(document.body).getPropertyValue(`--pac-${name}`))"""


def at_the_bottom(control):
    """Where a control is when a reader has only just scrolled to it."""
    control.evaluate(_TO_THE_BOTTOM)
    return control


def test_the_feedback_on_a_prediction_comes_into_sight(visit):
    page = visit("learn?lesson=rectangles&step=2", **PHONE).page
    page.get_by_role("button", name="More often.").tap()
    expect(page.get_by_text("Each of the four sides adds")).to_be_in_viewport(ratio=1)


def test_practice_asks_for_an_answer_in_sight_until_there_is_one(visit):
    tab = visit("practice?chapter=intervals", **PHONE | {"size": (360, 400)})
    at_the_bottom(tab.button("Check")).tap()
    request = tab.page.get_by_text("Give an answer first.")
    expect(request).to_be_in_viewport(ratio=1)
    tab.page.get_by_role("textbox", name="Your answer").fill("0.123")
    expect(request).to_be_hidden()
    at_the_bottom(tab.button("Check")).tap()
    expect(tab.page.get_by_text("is not correct.")).to_be_in_viewport(ratio=1)


def test_the_marble_game_scores_the_latest_entry_or_none(visit):
    tab = visit("marble_bin?view=play&drawn=20&guess=0.4", **PHONE)
    box = tab.page.get_by_role("textbox", name="Your guess of μ")
    box.fill("650")
    tab.button("Reveal").tap()
    expect(tab.page.get_by_text("is out of range")).to_be_in_viewport(ratio=1)
    tab.link_says("guess", "")
    tab.drawn()
    box.fill("65")
    at_the_bottom(tab.button("Reveal")).tap()
    expect(tab.page.get_by_text("Your guess is 65.0%")).to_be_visible()
    expect(tab.button("Play again")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("link", "name"), [("intervals", "N · the"), ("intervals?view=play&drawn=20", "Your")]
)
def test_a_thumb_is_44_pixels_for_a_finger(visit, link, name):
    page = visit(link, **PHONE).page
    slider = page.get_by_role("slider", name=name).first
    slider.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    size = slider.evaluate(
        """(slider) => {
            const { left, top, width, height } = slider.getBoundingClientRect();
            const share = (slider.value - slider.min) / (slider.max - slider.min);
            const [x, y] = [left + 22 + share * (width - 44), top + height / 2];
            const offsets = Array.from({ length: 81 }, (_, index) => index - 40);
            const hits = (x, y) => document.elementsFromPoint(x, y).includes(slider);
            return Math.min(
                offsets.filter((by) => hits(x + by, y)).length,
                offsets.filter((by) => hits(x, y + by)).length,
            );
        }"""
    )
    assert size >= 44


def test_a_finger_beside_the_painted_thumb_holds_it_and_does_not_move_it(visit):
    tab = visit("intervals", **PHONE)
    slider = tab.page.get_by_role("slider", name="N · the")
    before, share = slider.input_value(), slider.evaluate("(each) => each.value / each.max")
    x, y = centre(slider)
    x += (share - 0.5) * (slider.bounding_box()["width"] - 44)
    for offset in (-20, 20):
        tab.page.mouse.click(x + offset, y)
        assert slider.input_value() == before


@pytest.mark.parametrize("link", ["rectangles?dist=penguins", "planner", "practice"])
def test_no_box_has_type_so_small_that_ios_zooms(visit, link):
    tab = visit(link, **PHONE)
    tab.button("Share").tap()
    expect(tab.page.get_by_alt_text("QR code")).to_be_visible()
    sizes = tab.page.locator("input, textarea, select").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 16


def test_the_colours_follow_the_theme_that_the_viewer_chooses(visit):
    page = visit("revision", color_scheme="dark").page
    dark = page.evaluate(_COLOURS)
    assert dark[:2] == ["#56b4e9", "#12151c"]
    page.evaluate("delete document.documentElement.dataset.theme")  # as in a saved page
    assert page.evaluate(_COLOURS) == dark
    page.get_by_role("button", name="Main menu").click()
    page.get_by_role("menuitemradio", name="Light").click()
    page.wait_for_function(f"({_COLOURS})()[1] === '#fff'")
    assert all(
        light not in ("", other) for light, other in zip(page.evaluate(_COLOURS), dark, strict=True)
    )


def test_a_warning_goes_when_a_slider_gives_a_new_value(visit):
    page = visit("intervals?n=many", size=(1366, 600)).page
    warning = page.get_by_text("It must be a")
    expect(warning).to_be_visible()
    page.get_by_role("slider", name="N · the").press("ArrowRight")
    expect(warning).to_have_count(0)
