"""The labs in Debian's Firefox, which Playwright drives through WebDriver BiDi."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.programs import require
from tests.browser.tab import Tab
from tests.viewer import LABS, Viewer, instrument_words
from ui.settings.common import VIEW

# With no proxy and no host names, Firefox's own services cannot call out.
OFFLINE = {"network.proxy.type": 0, "network.dns.disabled": True}


@pytest.fixture(scope="module")
def firefox(playwright):
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=require("firefox-esr"), firefox_user_prefs=OFFLINE
    ) as browser:
        yield browser


@pytest.fixture
def tab(firefox):
    with firefox.new_context(viewport={"width": 1366, "height": 768}) as context:
        tab = Tab(context.new_page())
        yield tab
    assert not tab.errors


def slider_values(tab):
    names = ("eps", "delta", "n")
    return {n: tab.slider(n).get_attribute("aria-valuetext").replace(",", "") for n in names}


def assert_says_what_python_says(tab, lab):
    assert tab.words == instrument_words(f"{lab}?{urlencode(slider_values(tab))}")


def press_each_slider(tab, lab):
    for name, key in [("eps", "ArrowLeft"), ("delta", "PageUp"), ("n", "ArrowRight")]:
        before = tab.words
        tab.slider(name).press(key)
        assert tab.words != before
        assert_says_what_python_says(tab, lab)


def drag_the_sample_size(tab, lab):
    before, (x, y) = slider_values(tab)["n"], tab.thumb("n")
    tab.drag((x, y), (x + 30, y), release=False, steps=2)
    expect(tab.slider("n")).not_to_have_attribute("aria-valuetext", before)
    tab.shows_n(tab.box("n").input_value())
    tab.page.mouse.up()
    tab.link_says("n", slider_values(tab)["n"])
    assert_says_what_python_says(tab, lab)


def type_a_sample_size(tab, lab):
    tab.box("n").select_text()
    tab.box("n").press_sequentially(" 13 \n")  # in Firefox, `fill` sets the text without typing it
    tab.link_says("n", "13")
    tab.drawn().shows_n(13)
    assert_says_what_python_says(tab, lab)


def play_the_run(tab, lab):
    chart = tab.chart("run")
    steps = {"Update 1", "Update 2"} if lab == "half_planes" else {"N = 1", "N = 13"}
    assert steps <= {frame["caption"].split(":")[0] for frame in tab.play("run")}
    expect(chart.get_by_role("button", name="Play")).to_be_visible()


def open_each_view(tab, lab):
    for view, label in reversed(VIEW.options.items()):  # the first is open already
        tab.page.get_by_role("radio", name=label).click()
        tab.link_says("view", view)
        expected = Viewer(f"{lab}?{urlencode(tab.link)}")
        for key, chart in expected.charts.items():
            expect(tab.chart(key).locator("figcaption b")).to_have_text(chart["title"])
        for code in expected.listings:
            expect(tab.page.locator(".pac-listing").filter(has_text=code)).to_be_attached()
        assert expected.charts or expected.listings
        tab.drawn()


@pytest.mark.parametrize("lab", LABS)
def test_a_lab_works_in_firefox(tab, server, lab):
    """One visit does it all, since loading a page takes most of the time."""
    tab.go(f"{server.url}/{lab}").shows_text("failures", "theorem")
    expect(tab.plot("run").locator(".scatterlayer path").first).to_be_attached()
    with server.stopped():
        press_each_slider(tab, lab)
        drag_the_sample_size(tab, lab)
    type_a_sample_size(tab, lab)
    play_the_run(tab, lab)
    open_each_view(tab, lab)


def test_a_corner_of_the_target_is_dragged_in_firefox(tab, server):
    tab.go(f"{server.url}/rectangles").plot("run").locator(".pad").wait_for(state="attached")
    tab.drag(tab.pixel("run", 0.8, 0.8), tab.pixel("run", 0.6, 0.9))
    tab.link_says("right", "0.6")
    assert [tab.link[side] for side in ("left", "bottom", "top")] == ["0.2", "0.2", "0.9"]
