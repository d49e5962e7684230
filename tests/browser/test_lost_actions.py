"""Every action has its effect, and no other, even on a slow line."""

import re

from playwright.sync_api import expect

from core.course.finite_classes.board_rectangles import BoardRectangles
from ui.text.formats import percent

# Each message waits on its way to the server. Timers of one length keep their order.
SLOW_LINE = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300); };
}"""


def click_quickly(tab, key, places):
    tab.plot(key).locator(".pad").wait_for(state="attached")
    pixels = [tab.pixel(key, *place) for place in places]
    tab.page.evaluate(SLOW_LINE)
    for pixel in pixels:
        tab.page.mouse.click(*pixel)
        tab.page.wait_for_timeout(120)


def test_quick_clicks_on_the_board_all_count_once_and_in_order(visit):
    tab = visit("capacity?points=")
    click_quickly(tab, "board", [(1, 1), (3, 8), (5, 2), (7, 9), (3, 8), (9, 4), (2, 5)])
    tab.link_says("points", "1,1;5,2;7,9;9,4;2,5")
    expect(tab.drawn().box("points")).to_have_value("1,1;5,2;7,9;9,4;2,5")


def test_quick_clicks_do_not_bring_a_ready_made_set_back(visit):
    tab = visit("capacity")
    click_quickly(tab, "board", [(1, 4), (4, 9), (0, 0), (6, 1), (10, 10)])
    tab.link_says("points", "9,6;0,0;10,10")
    tab.drawn().type("points", "1,1; 2,5")
    tab.link_says("points", "1,1;2,5")


def test_quick_clicks_repaint_every_cell_of_the_puzzle(visit):
    tab = visit("start?topic=puzzle&vote=yes&grid=000000000")
    click_quickly(tab, "puzzle", [(13.5, 5), (14.5, 4), (15.5, 3), (15.5, 5)])
    tab.link_says("grid", "101 010 001")


def test_quick_clicks_relabel_every_point_until_a_new_sample(visit):
    tab = visit("capacity?topic=anything")
    click_quickly(tab, "sine", [(x, 0) for x in (2, 7, 4, 5)])
    tab.link_says("flips", "2;4;5;7")
    tab.button("New sample").click()
    tab.link_says("flips", "")


def test_trying_a_thousand_coins_brings_the_result_into_sight(visit):
    tab = visit("many_hypotheses?runs=100")
    tab.button("Try 1,000 coins").click()
    expect(tab.readout("Exact")).to_contain_text("62.4%")
    expect(tab.chart("failures")).to_be_in_viewport(ratio=0.9)
    expect(tab.readout("Exact")).to_be_in_viewport()


def test_the_gallerys_title_judges_the_frame_on_screen(visit):
    tab = visit("finite_classes?n=60&runs=100")
    title = tab.chart("run").locator("figcaption b")
    expect(title).to_contain_text("Run 1 succeeds")
    frame = next(each for each in tab.play("run") if each["caption"].startswith("N = 1:"))
    worst = BoardRectangles().simulate(runs=100, max_n=60, seed=1).errors(1)[0]
    assert re.match(f"Run 1 fails.*{percent(worst)}", frame["title"])


def test_quick_choices_under_set_up_all_count(visit):
    tab = visit("rectangles?runs=500")
    tab.button("Set-up").click()
    tab.page.get_by_role("radio", name="Skewed").wait_for(state="attached")
    tab.page.evaluate(SLOW_LINE)
    for role, name in (("radio", "Skewed"), ("switch", "Show the bound"), ("radio", "Clustered")):
        tab.page.get_by_role(role, name=name).click()
    tab.link_says("dist", "clustered")
    assert (tab.link["show_bound"], tab.link["runs"]) == ("0", "500")
