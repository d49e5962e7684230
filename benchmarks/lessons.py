"""Next in the lessons, beside a change of a lab's tab. The server has seen neither scene before."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Locator
from playwright.sync_api import Page as Tab

from benchmarks.links import Plan
from benchmarks.report import Row, ms
from benchmarks.server import serve
from benchmarks.tab import chromium, go, new_tab

_QUICK_STEPS = 6
_READING_MS = 250
_IDLE = """() => document.querySelector('.stApp[data-test-script-state="notRunning"]')
    && !document.querySelector("[data-waiting], .pac-instrument:not([data-instant])")"""


def measure(plan: Plan) -> Iterator[Row]:
    # Each has a server of its own, so that neither finds the other's simulations in the cache.
    with serve() as of_labs, serve() as of_lessons, chromium() as browser:
        tab, changes = new_tab(browser), list[float]()
        for lab in plan.labs:
            go(tab, f"{of_labs.url}/{lab.route}")
            first, *others = tab.locator('[data-key="tab-row"] input').all()
            changes += [_seconds(tab, each) for each in (*others, first)]
        tab.goto(f"{of_lessons.url}/learn")
        onward, steps = tab.locator('[data-key="step-next"]'), list[float]()
        while onward.inner_text() == "Next" and not (plan.quick and len(steps) == _QUICK_STEPS):
            steps.append(_seconds(tab, onward))
    for name, summary in (("median", statistics.median), ("slowest", max)):
        over, under = summary(steps), summary(changes)
        what = f"Next, over changing a lab's tab: {name} of {len(steps)} and of {len(changes)}"
        measured = f"{over / under:.2f}× ({ms(over)} / {ms(under)})"
        yield Row("learn", what, measured, "at most 1×", over <= under)


def _seconds(tab: Tab, control: Locator) -> float:
    tab.wait_for_timeout(_READING_MS)
    tab.wait_for_function(_IDLE, polling=50)
    tab.evaluate("void probe.timeAnswer()")
    control.click()
    seconds: float = tab.wait_for_function("probe.times", polling=50).json_value()[0]
    return seconds
