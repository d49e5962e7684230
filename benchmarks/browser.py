"""How a lab feels in Chromium: a key press, and, with the server stopped, a drag and Play."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from playwright.sync_api import Page as Tab

from benchmarks.links import Plan
from benchmarks.report import Row, ms
from benchmarks.server import Server, serve
from benchmarks.tab import (
    FAILURES,
    PICTURE,
    chromium,
    go,
    new_tab,
    settle,
    slider,
    stop_positions,
    timed,
)

_SECONDS = 2
_PLAY_MS = 600  # the perceptron's first run ends after a second


def measure(plan: Plan) -> Iterator[Row]:
    presses = 2 if plan.quick else 24
    floor_app = Path(__file__).with_name("floor.py")
    with serve() as app, serve(app=floor_app) as floor, chromium() as browser:
        tab = new_tab(browser)
        least = _key_press(floor, go(tab, floor.url), "N", 2 * presses)
        for lab in plan.labs:
            go(tab, f"{app.url}/{lab.route}")
            for label in ("N", "ε"):
                ours = _key_press(app, tab, label, presses)
                names = ("to repainted charts and readouts, 90th percentile", "server CPU")
                for name, over, under in zip(names, ours, least, strict=True):
                    what = f"Key press on {label}: {name}, over the empty page"
                    measured = f"{over / under:.2f}× ({ms(over)} / {ms(under)})"
                    yield Row(lab.route, what, measured, "at most 1×", over <= under)
            with app.stopped():
                rates = {"Play": _play_rate(tab)}
                rates |= {f"dragging {label}": _drag_rate(tab, label) for label in ("N", "ε")}
            for name, rate in rates.items():
                what = f"Redraws a second with the server stopped: {name}"
                yield Row(lab.route, what, f"{rate:.1f}", "at least 30", rate >= 30)


def _key_press(server: Server, tab: Tab, label: str, presses: int) -> tuple[float, float]:
    """The 90th percentile of the wait, and the server's mean CPU time.

    The presses go down, up past the start, and back to it. Two come first, to warm up.
    """
    slider(tab, label).focus()
    settle(tab)

    def press(key: str) -> float:
        return timed(tab, "keydown", partial(tab.keyboard.press, key), readouts=True)[0]

    press("ArrowLeft")
    press("ArrowRight")
    before = server.cpu_seconds()
    keys = ["ArrowLeft"] * (presses // 4) + ["ArrowRight"] * (presses // 2)
    waits = [press(key) for key in keys + ["ArrowLeft"] * (presses - len(keys))]
    return float(np.percentile(waits, 90)), (server.cpu_seconds() - before) / presses


def _drag_rate(tab: Tab, label: str) -> float:
    """To and fro over two thirds of the slider, with the mouse button held down."""
    home = stop_positions(tab, label)[int(slider(tab, label).input_value())]
    tab.mouse.move(*home)
    tab.mouse.down()
    sweep = partial(slider(tab, label).evaluate, "(range, seconds) => probe.sweep(range, seconds)")
    sweep(0.5)  # the browser compiles its scripts
    tab.locator(FAILURES).evaluate("plot => probe.countRedraws(plot)")
    sweep(_SECONDS)
    rate: float = tab.evaluate("probe.rate()")
    tab.mouse.move(home[0] + 1, home[1])
    tab.mouse.up()
    return rate


def _play_rate(tab: Tab) -> float:
    chart = tab.locator('.pac-chart[data-chart="run"]')
    chart.get_by_role("button", name="Play").click()
    tab.locator(PICTURE).evaluate("plot => probe.countRedraws(plot)")
    tab.wait_for_timeout(_PLAY_MS)
    rate: float = tab.evaluate("probe.rate()")
    # An animation that has ended has no such button, and its rate would be too low.
    chart.get_by_role("button", name="Pause").dispatch_event("click", timeout=5000)
    return rate
