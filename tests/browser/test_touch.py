"""A finger that drags something must still be able to tap, scroll and zoom."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, centre

PAD = '[data-chart="guess"] .pad'

# The app's own buttons move as the page changes, and waiting for them would hide a lost tap.
ADD_A_FIXED_BUTTON = """() => {
    const button = Object.assign(document.createElement("button"), { id: "fixed" });
    button.style.cssText = "position: fixed; inset: auto auto 0 0; padding: 25px; z-index: 9999999";
    button.onclick = () => (button.textContent = "pressed");
    document.body.append(button);
}"""


def in_the_middle_of_the_screen(tab, selector):
    element = tab.page.locator(selector).first
    element.evaluate("(element) => element.scrollIntoView({ block: 'center' })")
    return element


@pytest.mark.parametrize(
    ("link", "selector", "across", "down"),
    [
        ("rectangles?view=play&drawn=20", PAD, 40, 120),
        ("intervals?view=play&drawn=20", PAD, 120, 8),
        ("rectangles", '[data-chart="run"] .handle', 60, -90),
        ("rectangles?view=play&drawn=20", ".pac-range input", 120, 3),
    ],
)
def test_a_tap_straight_after_a_quick_stroke_counts(visit, link, selector, across, down):
    tab = visit(link, **PHONE)
    tab.page.evaluate(ADD_A_FIXED_BUTTON)
    button = tab.page.locator("#fixed")
    spot, before = centre(button), tab.page.url
    x, y = centre(in_the_middle_of_the_screen(tab, selector))
    tab.stroke((x, y), (x + across, y + down), steps=4)
    tab.page.touchscreen.tap(*spot)
    expect(button).to_have_text("pressed")
    expect(tab.page).not_to_have_url(before)


def test_a_vertical_swipe_over_a_number_line_scrolls_and_draws_nothing(visit):
    tab = visit("intervals?view=play&drawn=20", **PHONE)
    pad = in_the_middle_of_the_screen(tab, PAD)
    x, y = centre(pad)
    tab.stroke((x + 60, y), (x + 80, y + 120))
    assert centre(pad)[1] > y + 50
    assert not tab.drawn().link.get("guess")


def test_two_fingers_on_the_square_zoom_the_page(visit):
    tab = visit("rectangles?view=play&drawn=20", **PHONE)
    x, y = centre(in_the_middle_of_the_screen(tab, PAD))
    for gap in range(40, 130, 10):
        fingers = [{"x": x - gap, "y": y}, {"x": x + gap, "y": y}]
        tab.touch("touchStart" if gap == 40 else "touchMove", fingers)
    tab.touch("touchEnd", [])
    tab.page.wait_for_function("visualViewport.scale > 1.2")
