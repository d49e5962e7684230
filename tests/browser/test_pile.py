"""The pile fills with the library's runs, and the labels of the charts stay apart."""

from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.ui.test_pile import LABS

CHARTS = 'document.querySelectorAll(".pac-instrument .pac-chart")'
ROLE = "(plot, role) => plot.data.filter((trace) => trace.meta?.role === role)"
LANDED = """(count) => {
    const { filling } = document.querySelector(".pac-instrument").parentElement.instrument;
    return filling?.count === count && filling.fallen === 1;
}"""
# Moves the sliders, and measures each label and each tick as the browser has drawn it.
MEASURE = """async (shares) => {
    for (const [name, share] of Object.entries(shares)) {
        const range = document.querySelector(`[data-slider="${name}"] [type="range"]`);
        range.value = Math.round(share * range.max);
        range.dispatchEvent(new Event("input"));
    }
    const charts = ["pile", "failures"].map((key) => document.querySelector(`[data-chart=${key}]`));
    while (charts.some(({ view }) => view.later)) await new Promise(requestAnimationFrame);
    return charts.filter((chart) => !chart.hidden).map(({ view: { plot } }) => {
        const { xaxis, yaxis } = plot._fullLayout;
        const { left, top } = plot.getBoundingClientRect();
        const boxes = [...plot.querySelectorAll(".textpoint text")].map(
            (text) => [text.textContent, text.getBoundingClientRect().toJSON()]);
        const ticks = plot.data.filter(({ meta }) => meta?.tick).map(({ meta, x, y }) => [
            meta.label,
            left + xaxis._offset + Math.min(xaxis.d2p(x[0]), xaxis._length),
            top + yaxis._offset + yaxis.d2p(y[0]),
        ]);
        const inside = (axis, value) =>
            value !== null && Math.abs(2 * axis.d2p(value) / axis._length - 1) <= 1;
        const wanted = plot.data
            .filter(({ x, y }) => x.some((each, i) => inside(xaxis, each) && inside(yaxis, y[i])))
            .map(({ meta, name }) => meta?.label ?? name);
        return { boxes, ticks, wanted: wanted.filter(Boolean) };
    });
}"""


def errors_of(route, n):
    """Rounding settles the ties, such as a gap of exactly ε."""
    return LABS[route].simulate(runs=2000, max_n=1000, seed=1).errors(n).round(10)


def traces(tab, chart, role):
    return tab.plot(chart).evaluate(ROLE, role)


def assert_pile_holds(tab, route, count):
    eps, n = float(tab.box("eps").input_value()), int(tab.box("n").input_value())
    errors = errors_of(route, n)[:count]
    failures = (errors > eps).sum()
    expect(tab.readout("Simulated")).to_contain_text(f"{failures:,} of {count:,}")
    tab.shows_text("pile", f"{failures:,} of {count:,} fail")
    assert traces(tab, "failures", "marked")[0]["y"] == pytest.approx([failures / count])
    if count <= 100:
        tab.page.wait_for_function(LANDED, arg=count)
        tab.page.wait_for_function("!document.querySelector('[data-chart=pile]').view.settling")
        for dots in traces(tab, "pile", "dots"):
            own = errors[(errors > eps) == dots["meta"]["fails"]]
            assert [x for x in dots["x"] if x is not None] == pytest.approx(own, rel=1e-3)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize("route", LABS)
def test_with_the_server_stopped_the_buttons_give_the_librarys_counts(visit, server, route, motion):
    tab = visit(route, reduced_motion=motion)
    with server.stopped():
        assert_pile_holds(tab, route, 2000)
        tab.button("1 run").click()
        assert_pile_holds(tab, route, 1)
        tab.button("10 runs").click()
        assert_pile_holds(tab, route, 11)
        for label in ("10 runs", "1 run", "1 run"):  # with no wait between them
            tab.button(label).dispatch_event("click")
        assert_pile_holds(tab, route, 23)
        for name in ("eps", "n", "eps"):
            tab.slider(name).press("ArrowLeft")
        assert_pile_holds(tab, route, 23)
        tab.button("All runs").click()
        assert_pile_holds(tab, route, 2000)


def test_a_click_on_a_dot_shows_its_run_and_keeps_the_pile(visit):
    tab = visit("rectangles", reduced_motion="reduce")
    tab.button("10 runs").click()
    tab.button("10 runs").click()
    errors = errors_of("rectangles", 50)
    for run in (3, 15, 7):
        assert_pile_holds(tab, "rectangles", 20)
        places = [
            xy for t in traces(tab, "pile", "dots") for xy in zip(t["x"], t["y"], strict=True)
        ]
        place = min(places, key=lambda xy: abs(xy[0] - errors[run - 1]))
        tab.page.mouse.click(*tab.pixel("pile", *place))
        expect(tab.chart("run")).to_contain_text(f"Run {run} ")
        expect(tab.chart("run")).to_contain_text(f"{100 * errors[run - 1]:.3g}")
    assert_pile_holds(tab, "rectangles", 20)


@pytest.mark.parametrize(("eps", "n"), [(0.1, 50), (0.1, 10), (0.12, 25), (0.06, 50)])
def test_the_red_bars_hold_the_failures_and_no_run_that_is_exactly_at_eps(visit, eps, n):
    tab = visit(f"marble_bin?eps={eps}&n={n}")
    errors = errors_of("marble_bin", n)
    blue, red = (np.array([t["x"], t["y"]], dtype=float) for t in traces(tab, "pile", "bars"))
    assert np.nanmax(blue[0]) <= eps <= np.nanmin(red[0])
    heights = [bars[1, 2::6].sum() for bars in (blue, red)]
    # A bar of very few runs is drawn a little taller, so that it can be seen.
    assert heights[1] / sum(heights) == pytest.approx((errors > eps).mean(), abs=0.006)


@pytest.mark.parametrize("screen", [{"size": (1366, 650)}, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize(
    "link",
    [
        "rectangles?prediction=100",
        "marble_bin?prediction=100&scale=log&chebyshev=1",
        "conjunctions?against=eps",
        "intervals?prediction=40&present=1",
    ],
)
def test_no_labels_overlap_and_each_tick_has_its_own_beside_it(visit, link, screen):
    tab = visit(f"{link}&runs=200", **screen)
    for shares in np.random.default_rng(0).uniform(-0.1, 1.1, (20, 3)).clip(0, 1).tolist():
        for chart in tab.page.evaluate(
            MEASURE, dict(zip(("eps", "delta", "n"), shares, strict=True))
        ):
            assert not set(chart["wanted"]) - {words for words, _ in chart["boxes"]}, shares
            for (first, a), (second, b) in combinations(chart["boxes"], 2):
                across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
                # A line of type has an empty margin above and below.
                assert across <= 0 or down <= 0.15 * a["height"], (first, second, shares)
            for label, x, y in chart["ticks"]:
                (box,) = [box for words, box in chart["boxes"] if words.startswith(label)]
                assert box["left"] - 12 < x < box["right"] + 12, (label, shares)
                assert abs(box["bottom"] - y) < 6, (label, shares)


def test_a_quick_redraw_puts_every_marker_where_plotly_would(visit):
    tab = visit("rectangles?scale=log")
    markers = """() => [...document.querySelectorAll(".pac-instrument .point")].map(
        (point) => ["transform", "d"].map((name) => point.getAttribute(name)) + point.style.fill)"""
    for name, key in [("n", "PageUp"), ("eps", "ArrowLeft"), ("n", "ArrowLeft")]:
        tab.slider(name).press(key)
        tab.page.wait_for_function(f"[...{CHARTS}].every(({{ view }}) => !view.settling)")
        quick = tab.page.evaluate(markers)
        tab.page.evaluate(f"{CHARTS}.forEach(({{ view }}) => Plotly.redraw(view.plot))")
        assert len(quick) > 50
        assert quick == tab.page.evaluate(markers)


def test_a_bound_that_is_above_the_whole_chart_says_so(visit):
    visit("conjunctions?against=eps&n=5").shows_text("failures", "2n bound: above 100%")


def test_runs_beyond_an_axis_that_is_held_get_a_label_until_the_hand_lets_go(visit):
    tab = visit("rectangles?n=1000")
    x, y = tab.thumb("n")
    tab.drag((x, y), (x - 500, y), release=False, steps=2)
    tab.shows_text("pile", "above 20%")
    tab.page.mouse.up()
    expect(tab.plot("pile")).not_to_contain_text("above")


def test_the_axis_follows_once_the_keys_rest(visit):
    tab = visit("rectangles")
    tab.slider("eps").press("Home")
    tab.shows_text("failures", "theorem: 17,529")
    expect(tab.plot("failures")).not_to_contain_text("→")


def test_a_pile_that_is_partly_filled_lasts_until_the_runs_change(visit):
    tab = visit("rectangles", reduced_motion="reduce")
    tab.button("10 runs").click()
    assert_pile_holds(tab, "rectangles", 10)
    tab.box("n").fill("62")  # between two stops, so the server sends new tables
    tab.box("n").press("Enter")
    expect(tab.readout("formula")).to_contain_text("62")
    assert_pile_holds(tab, "rectangles", 10)
    tab.button("New sample").click()
    expect(tab.readout("Simulated")).to_contain_text("of 2,000")


@pytest.mark.parametrize("link", ["half_planes?learner=margin&n=2", "half_planes?view=break"])
def test_the_name_of_the_shown_run_stands_beside_its_mark(visit, link):
    tab = visit(f"{link}&runs=100", size=(1366, 650))
    tab.shows_text("pile", "run 1")
    drawn = tab.plot("pile").evaluate("(plot) => plot.data")
    (name,) = [trace for trace in drawn if trace.get("text") == ["run 1"]]
    assert name["y"] == pytest.approx(traces(tab, "pile", "shown")[0]["y"])
