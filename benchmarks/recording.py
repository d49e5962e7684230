"""What real Chromium sends to the server, kept so that many viewers can send it again."""

import random
from dataclasses import dataclass, field
from http.client import HTTPConnection
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Request, WebSocket
from playwright.sync_api import Page as Tab

from benchmarks.server import Server
from benchmarks.tab import go, new_tab, settle, stop_positions
from benchmarks.viewer import Exchange

_SLIDERS = ("N", "ε", "δ")  # how their labels begin


@dataclass
class Recording:
    # The opening, then each move.
    steps: list[Exchange] = field(default_factory=lambda: [Exchange()])
    files: list[str] = field(default_factory=list)  # the path of each HTTP request

    def fetch_files(self, server: Server) -> int:
        """As a browser with an empty cache does. Returns the bytes that were sent."""
        connection, size = HTTPConnection(urlsplit(server.url).netloc, timeout=120), 0
        for path in self.files:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip, deflate, br, zstd"})
            size += len(connection.getresponse().read())
        connection.close()
        return size


def record(browser: Browser, server: Server, route: str, moves: int) -> Recording:
    """A viewer who stays on the first screen."""
    tab, recording, rng = new_tab(browser), Recording(), random.Random(0)

    def on_socket(socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: recording.steps[-1].note_sent(frame))

    def on_request(request: Request) -> None:
        if request.url.startswith(f"{server.url}/"):
            recording.files.append(request.url.removeprefix(server.url))

    tab.on("websocket", on_socket)
    tab.on("request", on_request)
    go(tab, f"{server.url}/{route}")
    for move in range(moves):
        recording.steps.append(Exchange())
        _drag(tab, _SLIDERS[move % len(_SLIDERS)], rng)
    tab.close()
    return recording


def _drag(tab: Tab, label: str, rng: random.Random) -> None:
    start, end = rng.sample(stop_positions(tab, label), 2)
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=4)
    tab.mouse.up()
    settle(tab)
