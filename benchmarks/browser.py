"""How a lab feels in Chromium, on a laptop's screen: a key press, a drag, and Play."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Locator, sync_playwright
from playwright.sync_api import Page as Tab

from benchmarks.chromium import launch
from benchmarks.links import Page
from benchmarks.report import Row, ms
from benchmarks.server import serve

_HERE = Path(__file__).parent
_PICTURE = '[class*="st-key-chart-run-"] .plot'
_FAILURES = '[class*="st-key-chart-failures-"] .plot'
_METRIC = '[data-testid="stMetricValue"]'
_MOVE_SECONDS = 1 / 30  # each move costs the driver time that a real mouse would leave us
_REST_MS = 700  # long enough for the charts out of sight to catch up


def measure(page: Page, quick: bool) -> Iterator[Row]:
    row, seconds = partial(Row, page.route), 1.5 if quick else 4
    with serve() as app, serve(app=_HERE / "floor.py") as floor, sync_playwright() as playwright:
        browser = launch(playwright)
        _open(browser, f"{app.url}/{page.route}").close()  # warms the server up
        tab, floor_tab = _open(browser, f"{app.url}/{page.route}"), _open(browser, floor.url)

        rate = _play_rate(tab, seconds)
        yield row("Play, frames a second", f"{rate:.0f}", "at least 24", rate >= 24)

        ours, least = _key_times(tab, floor_tab, presses=2 if quick else 20)
        what = "Key press on N to both charts repainted, over the floor page"
        measured = f"{ours / least:.1f}× ({ms(ours)} / {ms(least)})"
        yield row(what, measured, "at most 4×", ours <= 4 * least)

        for label in ("N", "ε"):
            tab.close()
            tab = _open(browser, f"{app.url}/{page.route}")  # back at the defaults
            rate = _drag_rate(tab, label, seconds)
            what = f"Redraws a second while {label} is dragged"
            yield row(what, f"{rate:.1f}", "at least 8", rate >= 8)


def _open(browser: Browser, url: str) -> Tab:
    tab = browser.new_page(viewport={"width": 1366, "height": 768})
    tab.add_init_script(path=_HERE / "probe.js")
    tab.goto(url)
    tab.wait_for_selector(_METRIC, timeout=90_000)
    tab.wait_for_selector('.stApp[data-test-script-state="notRunning"]')
    tab.wait_for_function("[...document.querySelectorAll('.pac-chart .plot')].every(p => p.data)")
    tab.wait_for_timeout(_REST_MS)
    return tab


def _slider(tab: Tab, label_start: str) -> Locator:
    thumb = tab.locator(f'input[type="range"][aria-label^="{label_start}"]')
    return tab.locator(".stSlider").filter(has=thumb)


def _key_times(tab: Tab, floor_tab: Tab, presses: int) -> tuple[float, float]:
    """Medians. The two pages take turns, after two presses that warm the browser up."""
    keys = ["ArrowRight", "ArrowLeft"] + ["ArrowRight"] * (presses // 2)
    keys += ["ArrowLeft"] * (presses // 2)
    charts = f"{_PICTURE}, {_FAILURES}"
    pairs = [(_key_time(tab, key, charts), _key_time(floor_tab, key, _METRIC)) for key in keys]
    ours, least = map(statistics.median, zip(*pairs[2:], strict=True))
    return ours, least


def _key_time(tab: Tab, key: str, repainted: str) -> float:
    _slider(tab, "N").locator("input").focus()
    tab.locator(repainted).evaluate_all("elements => probe.timeKey(elements)")
    tab.keyboard.press(key)
    seconds: float = tab.wait_for_function("probe.seconds", polling=100).json_value()
    tab.wait_for_timeout(_REST_MS)
    return seconds


def _drag_rate(tab: Tab, label: str, seconds: float) -> float:
    """Sweeps over two thirds of the slider each second, so that a new stop is always waiting."""
    slider = _slider(tab, label)
    track, thumb = slider.bounding_box(), slider.locator("input").locator("../..").bounding_box()
    assert track is not None
    assert thumb is not None
    y = thumb["y"] + thumb["height"] / 2
    tab.mouse.move(thumb["x"] + thumb["width"] / 2, y)
    tab.mouse.down()

    def sweep(duration: float) -> None:
        start = time.perf_counter()
        while (elapsed := time.perf_counter() - start) < duration:
            tab.mouse.move(track["x"] + track["width"] * (0.05 + abs(elapsed % 2 - 1) * 2 / 3), y)
            time.sleep(_MOVE_SECONDS - (time.perf_counter() - start) % _MOVE_SECONDS)

    sweep(2)  # the browser compiles its scripts
    tab.locator(_FAILURES).evaluate("plot => probe.countRedraws(plot)")
    sweep(seconds)
    rate: float = tab.evaluate("probe.rate()")
    tab.mouse.up()
    return rate


def _play_rate(tab: Tab, seconds: float) -> float:
    button = tab.locator(".pac-chart .player button").first
    button.click()
    tab.locator(_PICTURE).evaluate("plot => probe.countRedraws(plot)")
    tab.wait_for_timeout(1000 * seconds)
    rate: float = tab.evaluate("probe.rate()")
    if button.inner_text() != "Pause":
        raise RuntimeError(f"the film ended within {seconds} s, so its rate would be too low")
    button.click()
    return rate
