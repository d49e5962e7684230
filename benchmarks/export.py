"""`pac-lab export`, and a lesson of its site at 10 Mbit/s and with 40 ms of latency."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser

from benchmarks.first_visit import NETWORK
from benchmarks.links import Plan
from benchmarks.report import Row
from benchmarks.tab import chromium, new_tab

_ROOT = Path(__file__).resolve().parents[1]
_STEP = "learn-rectangles-5.html"  # it has formulas and a chart
_TEXT = '[data-key="step-text"] p'
_SIGHTS = (_TEXT, ".katex", ".pac-chart .plot .main-svg")
_MOST_SECONDS, _MOST_TO_TEXT = 120, 1.5


def measure(plan: Plan) -> Iterator[Row]:
    with TemporaryDirectory() as scratch, TemporaryDirectory() as lessons:
        command = [sys.executable, "-m", "launcher", "export", scratch]
        if plan.quick:
            shutil.copy(next(_ROOT.glob("lessons/*-rectangles.md")), lessons)
            command += ["--lessons", lessons]
        start = time.monotonic()
        subprocess.run(command, cwd=_ROOT, check=True, stdout=subprocess.DEVNULL)
        seconds = time.monotonic() - start
        target = f"under {_MOST_SECONDS} s"
        yield Row("", "`pac-lab export`", f"{seconds:.0f} s", target, seconds < _MOST_SECONDS)
        with serve_folder(Path(scratch)) as url, chromium() as browser:
            visits = [_seconds(browser, f"{url}/{_STEP}") for _ in range(1 if plan.quick else 3)]
    text, formulas, chart = map(median, zip(*visits, strict=True))
    for what, seconds in (("its text", text), ("its typeset formulas", formulas)):
        target, met = f"at most {_MOST_TO_TEXT} s", seconds <= _MOST_TO_TEXT
        yield Row("learn", f"An exported step, to {what}", f"{seconds:.2f} s", target, met)
    yield Row("learn", "An exported step, to its chart", f"{chart:.2f} s")


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would break up the report."""


@contextmanager
def serve_folder(folder: Path) -> Iterator[str]:
    """The plainest web server: it compresses nothing."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _seconds(browser: Browser, url: str) -> list[float]:
    tab = new_tab(browser)
    network = tab.context.new_cdp_session(tab)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", NETWORK)
    tab.goto(url, wait_until="commit")
    seconds: list[float] = tab.evaluate(
        "(all) => Promise.all(all.map(probe.firstPainted))", list(_SIGHTS)
    )
    tab.close()
    return seconds
