"""The meanings of a page's terms, for a viewer with no mouse."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE


def test_the_keyboard_reaches_every_help_tip_below_the_first_screen(visit):
    tab = visit("marble_bin")
    fold, button = tab.block("What the words mean"), tab.button("What the words mean")
    expect(fold.get_by_role("list")).to_be_hidden()
    assert button.bounding_box()["y"] >= tab.page.viewport_size["height"]
    button.press("Enter")
    expect(fold.get_by_role("list")).to_be_visible()
    holders = tab.block("stage").locator("[data-slider] [title], [data-readout][title]")
    tips = holders.evaluate_all("(all) => all.map((each) => each.title).filter(Boolean)")
    assert len(tips) >= 6
    words = fold.inner_text().casefold()
    for sentence in (sentence for tip in tips for sentence in tip.split(". ")):
        assert sentence.casefold() in words


def test_a_finger_opens_the_help_of_a_page_with_no_instrument(visit):
    tab = visit("capacity?topic=growth", **PHONE)
    tab.button("What the words mean").tap()
    expect(tab.page.get_by_text("Delta, the largest probability of failure")).to_be_visible()
