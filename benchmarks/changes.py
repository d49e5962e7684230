"""What still needs the server, in Chromium: New sample, and a changed set-up."""

import statistics
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from playwright.sync_api import Page as Tab

from benchmarks.links import Plan
from benchmarks.report import Row, ms
from benchmarks.server import ROOT, serve
from benchmarks.tab import chromium, go, new_tab, settle, timed

# For each lab, a box under Set-up, and values near its default that the server has not seen.
_SETUPS: dict[str, tuple[str, tuple[str, ...]]] = {
    "marble_bin": ("mu", ("0.48", "0.49", "0.51", "0.52")),
    "intervals": ("low", ("-32", "-31", "-29", "-28")),
    "rectangles": ("left", ("0.18", "0.19", "0.21", "0.22")),
    "conjunctions": ("variables", ("8", "9", "11", "12")),
    "half_planes": ("ay", ("-0.42", "-0.41", "-0.39", "-0.38")),
}

Times = list[list[float]]  # for each try, the seconds to the current numbers and to instant sliders


def measure(plan: Plan) -> Iterator[Row]:
    roots = [ROOT, plan.baseline] if plan.baseline else [ROOT]
    with ExitStack() as stack, chromium() as browser:
        checkouts = [
            (root, stack.enter_context(serve(root=root)), new_tab(browser)) for root in roots
        ]
        for lab in plan.labs:
            name, values = _SETUPS[lab.route]
            values = values[: 1 if plan.quick else None]
            tabs = [
                go(tab, f"{server.url}/{lab.route}")
                for root, server, tab in checkouts
                if (root / "pages" / f"{lab.route}.py").exists()  # a baseline may lack the lab
            ]
            # The checkouts take turns, so that a busy moment slows them alike.
            tries = [[new_sample(tab) for tab in tabs] for _ in values]
            yield from _rows(lab.route, "New sample", *map(list, zip(*tries, strict=True)))
            for tab in tabs:
                tab.get_by_role("button", name="Set-up").first.click()
            tries = [[_change_setup(tab, name, value) for tab in tabs] for value in values]
            yield from _rows(lab.route, "Changed set-up", *map(list, zip(*tries, strict=True)))


def new_sample(tab: Tab) -> list[float]:
    return timed(tab, "click", tab.get_by_role("button", name="New sample").first.click)


def _change_setup(tab: Tab, name: str, value: str) -> list[float]:
    # The second is for a baseline whose controls are Streamlit's.
    box = f'[data-key="{name}"] [type="text"], [class*="st-key-typed-{name}-"] input'
    tab.locator(box).first.fill(value)
    settle(tab)
    return timed(tab, "keydown", partial(tab.keyboard.press, "Enter"))


def _rows(route: str, action: str, ours: Times, baseline: Times | None = None) -> Iterator[Row]:
    what, numbers = f"{action}: to the current numbers", statistics.median(t[0] for t in ours)
    if baseline:
        before = statistics.median(t[0] for t in baseline)
        yield Row(route, what, ms(numbers), f"at most {ms(before)} (baseline)", numbers <= before)
    else:
        yield Row(route, what, ms(numbers))
    more = statistics.median(instant - shown for shown, instant in ours)
    yield Row(route, f"{action}: then to instant sliders", ms(more), "at most 500 ms", more <= 0.5)
