"""A lab in a browser with an empty cache, at 10 Mbit/s and with 40 ms of latency."""

import base64
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.links import Plan
from benchmarks.report import Row
from benchmarks.server import serve
from benchmarks.tab import chromium, new_tab, settle

NETWORK = {"offline": False, "latency": 40}
NETWORK |= dict.fromkeys(("downloadThroughput", "uploadThroughput"), 10_000_000 // 8)
_NUMBER = '[data-readout]:not(:empty), [data-testid="stMetricValue"]'
_CHART = ".pac-chart .plot .main-svg"
_MOST_BYTES, _MOST_RATIO = 3_200_000, 1.6


@dataclass(frozen=True)
class Visit:
    seconds: list[float]  # until each selector is first painted
    file_bytes: int
    socket_bytes: int


def measure(plan: Plan) -> Iterator[Row]:
    repeats = 1 if plan.quick else 3
    floor_app = Path(__file__).with_name("floor.py")
    with serve(launcher="launcher") as app, serve(app=floor_app) as floor, chromium() as browser:

        def visits(url: str, *selectors: str) -> list[Visit]:
            """The server has shown the page before, as it has for all but the first of a class."""
            _visit(browser, url, selectors)
            return [_visit(browser, url, selectors) for _ in range(repeats)]

        empty = visits(floor.url, _NUMBER)
        least = median(visit.seconds[0] for visit in empty)
        what = "An empty page under `streamlit run`"
        yield Row("", what, f"{least:.2f} s, {_mb(empty[0].file_bytes + empty[0].socket_bytes)}")
        for lab in plan.labs:
            ours = visits(f"{app.url}/{lab.route}", _NUMBER, _CHART)
            numbers, chart = (median(visit.seconds[each] for visit in ours) for each in (0, 1))
            files, socket = max(((each.file_bytes, each.socket_bytes) for each in ours), key=sum)
            size = f"{_mb(files + socket)} ({_mb(socket)} in the WebSocket)"
            what, met = "Received until the sliders are instant", files + socket <= _MOST_BYTES
            yield Row(lab.route, what, size, "at most 3.2 MB", met)
            yield Row(lab.route, "To the first number", f"{numbers:.2f} s")
            what, met = "To the first chart, over the empty page", chart <= _MOST_RATIO * least
            measured = f"{chart / least:.2f}× ({chart:.2f} s / {least:.2f} s)"
            yield Row(lab.route, what, measured, f"at most {_MOST_RATIO}×", met)


def _visit(browser: Browser, url: str, selectors: tuple[str, ...]) -> Visit:
    tab = new_tab(browser)
    files: list[int] = []
    frames: list[int] = []
    network = tab.context.new_cdp_session(tab)
    network.on("Network.loadingFinished", lambda event: files.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: frames.append(len(base64.b64decode(event["response"]["payloadData"]))),
    )
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", NETWORK)
    tab.goto(url, wait_until="commit")
    seconds = tab.evaluate("(all) => Promise.all(all.map(probe.firstPainted))", list(selectors))
    settle(tab)
    tab.wait_for_load_state("networkidle")
    tab.close()
    return Visit(seconds, sum(files), sum(frames))


def _mb(size: int) -> str:
    return f"{size / 1e6:.2f} MB"
