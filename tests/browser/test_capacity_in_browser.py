"""The capacity page's largest board, under a finger."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE


def test_one_of_256_labellings_is_tapped_and_k_is_changed_on_a_phone(visit):
    tab = visit("capacity?class=k_intervals&points=1;2;3;4;5;6;7;8", **PHONE)
    expect(tab.chart("gallery")).to_contain_text("247 of 256")
    tab.chart("gallery").scroll_into_view_if_needed()
    tab.page.touchscreen.tap(*tab.pixel("gallery", 10.5, -10.5))
    expect(tab.chart("board")).to_contain_text("Labelling 10101010 is impossible")
    tab.drawn().slider("k").press("ArrowRight")
    expect(tab.chart("board")).to_contain_text("Labelling 10101010 is possible")
    assert tab.page.locator(".stMain").evaluate("(main) => main.scrollWidth") <= 360
