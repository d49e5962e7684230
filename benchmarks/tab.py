"""A Chromium tab on a laptop's screen, with the stopwatches of probe.js."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, sync_playwright
from playwright.sync_api import Page as Tab

from benchmarks.chromium import launch

PICTURE = '.pac-chart[data-chart="run"] .plot'
PILE = '.pac-chart[data-chart="pile"] .plot'
FAILURES = '.pac-chart[data-chart="failures"] .plot'
READOUTS = '[data-readout], [data-testid="stMetricValue"]'  # the second, on the empty page
CHARTS = f"{PICTURE}, {PILE}, {FAILURES}"

_REST_MS = 250  # longer than a page waits before it tells the server about a move
_THUMB_PX = 18
_SETTLED = """() => document.querySelector('.stApp[data-test-script-state="notRunning"]')
    && !document.querySelector("[data-waiting], .pac-instrument:not([data-instant])")
    && [...document.querySelectorAll(".pac-chart:not([hidden])")].every(
        (chart) => chart.querySelector(".plot").data && !chart.view?.settling)"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


def new_tab(browser: Browser) -> Tab:
    """Its cache is empty."""
    tab = browser.new_page(viewport={"width": 1366, "height": 768})
    tab.set_default_timeout(120_000)
    tab.add_init_script(path=Path(__file__).with_name("probe.js"))
    return tab


def go(tab: Tab, url: str) -> Tab:
    tab.goto(url)
    tab.wait_for_selector(READOUTS)
    settle(tab)
    return tab


def settle(tab: Tab) -> None:
    tab.wait_for_timeout(_REST_MS)
    tab.wait_for_function(_SETTLED, polling=50)


def slider(tab: Tab, label_start: str) -> Locator:
    return tab.locator(f'input[type="range"][aria-label^="{label_start}"]').first


def stop_positions(tab: Tab, label_start: str) -> list[tuple[float, float]]:
    """Where each stop of a slider lies on the screen."""
    track = slider(tab, label_start)
    box, last = track.bounding_box(), track.evaluate("track => Number(track.max)")
    assert box is not None
    left, gap = box["x"] + _THUMB_PX / 2, (box["width"] - _THUMB_PX) / last
    return [(left + stop * gap, box["y"] + box["height"] / 2) for stop in range(last + 1)]


def timed(tab: Tab, event: str, act: Callable[[], None], *, readouts: bool = False) -> list[float]:
    """Seconds from the event to repainted charts, and to instant sliders."""
    start = """([event, ...selectors]) => void probe.time(
        event, ...selectors.map((each) => (each ? [...document.querySelectorAll(each)] : [])))"""
    tab.evaluate(start, [event, CHARTS, READOUTS if readouts else None])
    act()
    times: list[float] = tab.wait_for_function("probe.times", polling=100).json_value()
    settle(tab)
    return times
