"""The instrument follows the hand with no server, and all else uses the values on screen."""

import csv
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.viewer import LABS, instrument_words

COURSE = [
    "?topic=definition",
    "inequalities?topic=laws",
    "many_hypotheses?topic=best",
    "finite_classes?topic=failures",
    "agnostic?topic=band",
    "uniform_convergence?topic=net",
]


def values_on(tab):
    names = ("eps", "delta", "n")
    return {n: tab.slider(n).get_attribute("aria-valuetext").replace(",", "") for n in names}


def assert_follows_each_slider(tab, link):
    for name, key in [("eps", "ArrowLeft"), ("delta", "PageUp"), ("n", "PageUp"), ("n", "End")]:
        before = tab.words
        tab.slider(name).press(key)
        assert tab.words != before
        assert tab.words == instrument_words(f"{link}&{urlencode(values_on(tab))}")


@pytest.mark.parametrize("link", [f"{lab}?seed=1" for lab in LABS] + COURSE)
def test_with_the_server_stopped_each_slider_gives_what_python_gives(visit, server, link):
    link += "" if link.endswith("seed=1") else "&runs=100"
    tab = visit(link)
    with server.stopped():
        assert_follows_each_slider(tab, "start" + link if link.startswith("?") else link)
        tab.link_says("n", values_on(tab)["n"])


def test_a_move_on_the_first_screen_sends_nothing_and_adds_no_history(visit):
    tab = visit("rectangles")
    tab.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        window.sent = 0;
        WebSocket.prototype.send = function (message) { sent++; send.call(this, message); };
    }""")
    entries = tab.page.evaluate("history.length")
    for n in ("55", "60"):
        tab.slider("n").press("ArrowRight")
        tab.link_says("n", n)
    assert tab.page.evaluate("[sent, history.length]") == [0, entries]


def test_a_move_that_the_tables_lack_goes_to_the_server_with_no_pause(visit):
    tab = visit("rectangles").menu("Set-up")
    expect(tab.slider("left")).to_be_visible()
    tab.drawn()
    is_sent_before_any_timer = """(slider) => {
        slider.stepUp();
        slider.dispatchEvent(new Event("input"));
        return "waiting" in document.body.dataset;
    }"""
    assert tab.slider("left").evaluate(is_sent_before_any_timer)


def test_a_typed_value_is_used_as_given_and_the_other_sliders_stay_instant(visit, server):
    tab = visit("rectangles")
    tab.type("eps", "12,3 %")
    expect(tab.readout("Verdict")).to_contain_text("12.3%")
    tab.drawn().link_says("eps", "0.123")
    with server.stopped():
        tab.slider("n").press("ArrowRight")
        assert tab.words == instrument_words("rectangles?eps=0.123&n=55")
        tab.slider("eps").press("ArrowRight")
        tab.slider("eps").press("ArrowLeft")
        expect(tab.slider("eps")).to_have_attribute("aria-valuetext", "0.123")


def test_what_waits_for_the_server_is_dimmed_until_it_is_current(visit, server):
    tab = visit("rectangles").menu("Share")
    expect(tab.block("link")).to_contain_text("&n=50&")
    with server.stopped():
        tab.slider("n").press("ArrowRight")
        expect(tab.block("link")).to_have_css("opacity", "0.35")
        tab.type("n", "77")
        expect(tab.page.locator(".pac-instrument > .readouts")).to_have_css("opacity", "0.35")
    expect(tab.block("link")).to_contain_text("&n=77&")
    expect(tab.block("link")).to_have_css("opacity", "1")
    expect(tab.page.locator(".pac-instrument > .readouts")).to_have_css("opacity", "1")


def test_the_pile_follows_n_with_no_server(visit, server):
    tab = visit("rectangles")
    with server.stopped():
        tab.slider("n").press("ArrowRight")
        expect(tab.plot("pile")).to_have_attribute("aria-label", re.compile("At N = 55,"))


def test_every_button_uses_the_values_on_screen_straight_after_a_move(visit):
    tab = visit("rectangles")
    tab.slider("n").press("ArrowRight")
    tab.button("Share").click()
    expect(tab.block("link")).to_contain_text("&n=55&")
    tab.page.keyboard.press("Escape")

    tab.slider("n").press("ArrowRight")
    tab.button("New sample").click()
    tab.page.wait_for_function("!location.search.includes('seed=1&')")
    assert tab.drawn().link["n"] == "60"
    assert tab.words == instrument_words(f"rectangles?{urlencode(tab.link)}")

    tab.box("n").fill("61")
    rows = csv.DictReader(tab.download("Download CSV").path().read_text().splitlines())
    assert "61" in [row["n"] for row in rows]

    tab.slider("eps").press("Home")
    tab.reset()
    expect(tab.readout("Simulated")).to_contain_text("430 of 2,000")
    tab.link_says("eps", "0.1")


def test_one_click_takes_n_to_either_mark(visit):
    tab = visit("rectangles")
    tab.shows_text("failures", "theorem: 176")
    tab.shows_text("failures", "enough: 72")
    tab.size_in_verdict("enough").click()
    tab.link_says("n", "72")
    tab.drawn().size_in_verdict("theorem").click()
    tab.link_says("n", "176")
    expect(tab.readout("Bound")).to_contain_text("4.91%")


def test_a_scene_that_the_server_draws_follows_a_drag(visit):
    tab = visit("capacity?topic=growth")
    x, y = tab.thumb("eps")
    before = tab.plot("price").get_attribute("aria-label")
    tab.drag((x, y), (x + 50, y), release=False)
    expect(tab.plot("price")).not_to_have_attribute("aria-label", before)
    tab.page.mouse.up()
    tab.link_says("eps", tab.slider("eps").get_attribute("aria-valuetext"))


@pytest.mark.parametrize("lab", LABS)
def test_a_saved_page_works_with_no_server_and_no_network(visit, tmp_path, lab):
    tab = visit(f"{lab}?seed=3" + "&eps=0.4" * (lab == "half_planes"))  # its N stops at 200
    tab.slider("n").press("ArrowRight")
    on_screen = tab.words
    tab.download("Download page").save_as(file := tmp_path / "saved.html")

    tab.page.context.set_offline(True)
    tab.requests.clear()
    tab.page.goto(file.as_uri())
    tab.shows_text("failures", "theorem")
    assert tab.words == on_screen
    tab.size_in_verdict("theorem").click()
    expect(tab.readout("Verdict")).to_contain_text(f"for {tab.box('n').input_value()} ")
    tab.type("n", "33")
    expect(tab.page.get_by_role("alert")).to_contain_text("“33” is not one of them")
    tab.type("n", "30")
    tab.type("eps", "0,2")
    assert values_on(tab) == {"eps": "0.2", "delta": "0.05", "n": "30"}
    tab.button("Play").click()
    step = r"Update \d+:" if lab == "half_planes" else r"N = [12]?\d:"
    expect(tab.chart("run").locator(".caption")).to_contain_text(re.compile(step))
    assert_follows_each_slider(tab, f"{lab}?seed=3")
    assert tab.requests == [file.as_uri()]


def test_typing_the_old_value_again_clears_the_warning(visit):
    tab = visit("rectangles?runs=200")
    tab.type("n", "abc")
    expect(tab.block("warning")).to_contain_text("abc")
    expect(tab.box("n")).to_have_value("50")
    tab.box("n").press("Backspace")
    tab.box("n").press("0")
    tab.box("n").press("Enter")
    expect(tab.block("warning")).to_have_count(0)


def test_the_whole_qr_code_is_in_sight_on_a_laptop(visit):
    tab = visit("rectangles?runs=200", size=(1366, 650))
    tab.button("Share").click()
    expect(tab.page.locator(".pac-qr")).to_be_in_viewport(ratio=1)
