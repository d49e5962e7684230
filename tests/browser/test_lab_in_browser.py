"""A lab in real Chromium: links, sliders, downloads and Play."""

import csv
import math
import re

import pytest
from playwright.sync_api import expect
from scipy import stats

from benchmarks.server import serve
from tests.browser.tab import PHONE


def test_a_deep_link_wakes_a_cold_server(visit):
    with serve() as cold:
        tab = visit("intervals?n=30", at=cold.url)
        expect(tab.readout("Exact")).to_contain_text("18.4%")
        expect(tab.page.get_by_text("Why it works").first).to_be_visible()
        expect(tab.page.get_by_test_id("stSidebar")).to_have_count(0)
        tab.slider("n").press("ArrowRight")
        tab.shows_n(35)
        expect(tab.slider("eps")).to_have_attribute("aria-valuetext", "0.1")


def test_a_typed_guess_outlives_the_server_and_reveal_scores_it(visit):
    with serve() as first:
        tab = visit("marble_bin?view=play&drawn=20", at=first.url)
        tab.type("typed-guess", "65")
        tab.link_says("guess", "0.65")
    tab.page.wait_for_selector('[data-test-connection-state="CONNECTED"]', state="detached")
    with serve(port=first.port):
        tab.page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
        tab.button("Draw 10").click()
        tab.link_says("drawn", "30")
        expect(tab.box("typed-guess")).to_have_value("0.65")
        tab.button("Reveal").click()
        expect(tab.chart("guess")).to_contain_text("Your guess is 65.0%")
        assert tab.link["guess"] == "0.65"


def test_a_set_up_and_a_pin_outlast_another_lab_and_a_reload(visit):
    def go_to(route):
        tab.button("Labs").click()
        tab.block(f"to-{route}").click()
        tab.page.wait_for_url(f"**/{route}*")

    tab = visit("marble_bin")
    tab.menu("Set-up").button("Pin this curve").click()
    tab.page.wait_for_url("**pins=mu*")
    tab.menu("Set-up").type("mu", "0.2")
    tab.link_says("mu", "0.2")
    left = tab.link

    go_to("conjunctions")
    expect(tab.readout("Exact")).to_contain_text("47.3%")
    tab.page.reload()
    tab.drawn()
    go_to("marble_bin")
    expect(tab.chart("failures")).to_contain_text("Now: μ = 0.2")
    expect(tab.chart("failures")).to_contain_text("μ = 0.5")
    assert tab.link == left


def test_a_slider_changes_the_chart_in_place_keeping_the_zoom(visit):
    tab = visit("rectangles")
    plot, before = tab.plot("failures"), tab.trace("failures", "Exact")["y"]
    tab.drag(tab.pixel("failures", 20, 0.95), tab.pixel("failures", 120, 0.1))
    zoom = plot.evaluate(
        "(plot) => (plot.querySelector('svg').marked = true, plot.layout.xaxis.range)"
    )
    assert zoom[1] < 130

    tab.slider("eps").press("ArrowRight")
    expect(tab.readout("Formula")).to_contain_text("= 1.01")
    assert tab.trace("failures", "Exact")["y"] != before
    assert (
        plot.evaluate("(plot) => plot.querySelector('svg').marked && plot.layout.xaxis.range")
        == zoom
    )
    tab.page.mouse.dblclick(*tab.pixel("failures", 60, 0.8))
    tab.shows_text("failures", "200")


def test_a_trace_that_is_hidden_in_a_legend_stays_hidden_when_a_slider_moves(visit):
    tab = visit("agnostic?topic=stumps&runs=100")
    entry = tab.page.locator(".legend .traces", has_text="Yes: male").first
    entry.locator(".legendtoggle").click()
    expect(entry).to_have_css("opacity", "0.5")
    plot = tab.page.locator(".plot", has=entry).first
    before = plot.get_attribute("aria-label")
    tab.slider("n").press("End")
    expect(plot).not_to_have_attribute("aria-label", before)
    expect(entry).to_have_css("opacity", "0.5")


def test_charts_follow_a_drag_before_release_and_the_link_is_right_after_it(visit):
    tab = visit("rectangles")
    x, y = tab.thumb("n")
    tab.drag((x, y), (x + 30, y), release=False, steps=1)
    expect(tab.slider("n")).not_to_have_attribute("aria-valuetext", "50")
    held = tab.slider("n").get_attribute("aria-valuetext")
    tab.shows_n(held)
    assert "n" not in tab.link

    tab.page.mouse.move(x + 60, y, steps=3)
    tab.page.mouse.up()
    released = tab.slider("n").get_attribute("aria-valuetext")
    assert released != held
    tab.link_says("n", released.replace(",", ""))
    tab.shows_n(released)


def test_the_piles_axis_holds_still_during_a_drag(visit):
    tab = visit("marble_bin")
    axis, (x, y) = "(plot) => plot.layout.xaxis.range[1]", tab.thumb("n")
    at_rest = tab.plot("pile").evaluate(axis)
    tab.drag((x, y), (x + 100, y), release=False)
    tab.shows_n(tab.box("n").input_value())
    assert tab.plot("pile").evaluate(axis) == at_rest
    tab.page.mouse.up()
    tab.link_says("n", tab.box("n").input_value().replace(",", ""))
    assert tab.plot("pile").evaluate(axis) < at_rest


def test_an_experiment_that_stops_below_the_sliders_n_shows_its_last_n(visit):
    tab = visit("rectangles?view=break&experiment=shape&n=5000&runs=100")
    tab.shows_n(2000)
    expect(tab.readout("Simulated")).to_contain_text("100 of 100")


def test_a_drag_that_ends_where_it_began_changes_nothing(visit):
    tab = visit("rectangles")
    x, y = tab.thumb("n")
    tab.drag((x, y), (x + 40, y), release=False)
    expect(tab.readout("Exact")).not_to_contain_text("20.9%")
    tab.page.mouse.move(x, y, steps=4)
    tab.page.mouse.up()
    expect(tab.readout("Exact")).to_contain_text("20.9%")


def test_charts_follow_a_finger(visit):
    tab = visit("intervals", **PHONE)
    x, y = tab.thumb("n")
    expect(tab.plot("run")).to_have_attribute("aria-label", re.compile("After 25 examples"))
    tab.stroke((x, y), (x + 30, y), release=False)
    expect(tab.plot("run")).not_to_have_attribute("aria-label", re.compile("After 25 examples"))
    tab.touch("touchEnd", [])
    tab.link_says("n", tab.slider("n").get_attribute("aria-valuetext"))


def test_the_csv_holds_the_chart_at_full_precision(visit):
    tab = visit("intervals?n=33")
    lines = tab.download("Download CSV").path().read_text().splitlines()
    assert lines[0] == "n,runs,failures,frequency,ci_low,ci_high,exact,bound,eps,delta,seed"
    rows = {int(row["n"]): {k: float(v) for k, v in row.items()} for row in csv.DictReader(lines)}
    assert list(rows) == tab.trace("failures", "Simulated")["x"]
    for n, row in rows.items():
        interval = stats.binomtest(int(row["failures"]), 2000).proportion_ci()
        assert (row["ci_low"], row["ci_high"]) == pytest.approx(interval, abs=1e-9)
        assert row["exact"] == pytest.approx(stats.binom.cdf(1, n, 0.1), rel=1e-12)
        assert row["bound"] == pytest.approx(2 * math.exp(-0.05 * n), rel=1e-12)
    expect(tab.readout("Simulated")).to_contain_text(f"{rows[33]['failures']:.0f} of 2,000")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_play_grows_the_sample_and_glides_unless_asked_not_to(visit, motion):
    tab = visit("marble_bin?n=8", reduced_motion=motion)
    tab.plot("run").evaluate("""(plot) => {
        window.heights = new Set();
        plot.on("plotly_afterplot", () => plot.data
            .filter(({ name }) => name === "Red" || name === "Green")
            .forEach(({ y }) => y.forEach((height) => height && heights.add(height))));
    }""")
    frames = tab.play("run")
    for n in range(1, 9):
        frame = next(each for each in frames if each["caption"].startswith(f"N = {n}:"))
        assert sum(y is not None for name in ("Red", "Green") for y in frame["y"][name]) == n
    expect(tab.chart("run").get_by_role("button", name="Play")).to_be_visible()
    assert (tab.page.evaluate("heights.size") > 1) == (motion != "reduce")


def test_each_marble_sets_off_from_the_bin(visit):
    tab = visit("marble_bin?n=8")
    tab.plot("run").evaluate("""(plot) => {
        window.leftmost = [];
        plot.on("plotly_afterplot", () => plot.data
            .filter(({ name }) => name === "Red" || name === "Green")
            .forEach(({ x, meta }) => x.forEach((place, i) => {
                const marble = meta.born[i] - 1;
                if (place) leftmost[marble] = Math.min(leftmost[marble] ?? 1, place);
            })));
    }""")
    tab.play("run")
    assert [x < 0.29 for x in tab.page.evaluate("leftmost")] == [True] * 8


def test_the_square_is_large_and_rings_the_newest_example_only_while_it_plays(visit):
    tab = visit("rectangles?n=6", size=(1366, 650))
    assert tab.pixel("run", 1, 0)[0] - tab.pixel("run", 0, 0)[0] >= 380
    ring = "(plot) => plot.data.find(({ meta }) => meta?.newest).y[0]"
    assert tab.plot("run").evaluate(ring) is None
    tab.plot("run").evaluate(f"""(plot) => {{
        window.rings = new Set();
        plot.on("plotly_afterplot", () => rings.add(({ring})(plot)));
    }}""")
    tab.play("run")
    assert tab.page.evaluate("[...rings].filter((y) => y !== null).length") == 6
    assert tab.plot("run").evaluate(ring) is None
    expect(tab.chart("run").locator(".caption")).to_have_text("")


@pytest.mark.parametrize("lab", ["marble_bin", "intervals", "rectangles", "conjunctions"])
def test_redrawing_only_the_points_gives_what_plotly_would_have_drawn(visit, lab):
    tab = visit(f"{lab}?n=100")
    tab.page.evaluate("""() => {
        const react = Plotly.react;
        window.fullRedraws = 0;
        Plotly.react = (plot, ...rest) => {
            fullRedraws += Boolean(plot.closest("[data-chart=failures]"));
            return react(plot, ...rest);
        };
    }""")
    tab.type("n", "103")
    tab.shows_n(103)
    expect(tab.plot("run")).to_have_attribute("aria-label", re.compile(r"\b103\b"))
    assert tab.page.evaluate("fullRedraws") == 0

    strokes = """(plot) => [...plot.querySelectorAll(".scatterlayer :is(path, text)")]
        .map((mark) => ["d", "transform", "x", "y"].map((key) => mark.getAttribute(key)).join())
        .sort()"""
    afresh = visit(f"{lab}?n=103")
    for chart in ("run", "failures"):
        assert tab.plot(chart).evaluate(strokes) == afresh.plot(chart).evaluate(strokes)
