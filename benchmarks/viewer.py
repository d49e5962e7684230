"""A browser tab without the browser: it speaks Streamlit's websocket protocol.

Its times run from a request to the server's answer: the server's work and queue, but no drawing.
"""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import orjson
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from benchmarks.server import Server

_PATIENCE_SECONDS = 60  # a viewer who waits longer is dropped
_NUMBER = re.compile(rb'"number": ?(\d+)')
_REFUSAL = re.compile(
    r'data-key="warning"[^>]*>((?:(?!</div>).)*(?:It must be|Ignoring).*?)</', re.S
)


@dataclass
class Exchange:
    """The frames that a browser sent for an opening or a move. There may be none."""

    frames: list[bytes] = field(default_factory=list)

    def note_sent(self, frame: bytes | str) -> None:
        assert isinstance(frame, bytes)
        self.frames.append(frame)


class Viewer:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.answer: dict[str, Any] = {}  # the latest, as ui/render/answer.py writes it
        self.arrived: dict[str, float] = {}  # when each of our components first came
        self.sizes: dict[str, int] = {}  # the bytes of its frame

    async def replay(self, exchange: Exchange) -> float:
        """Returns the seconds until the server has answered in full."""
        start = time.perf_counter()
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for frame in exchange.frames:
                await self._socket.send(frame)
                if BackMsg.FromString(frame).HasField("rerun_script"):
                    while not self._ends_run(await self._socket.recv(decode=False)):
                        pass
                    self._check_answer_to(frame)
        return time.perf_counter() - start

    async def check_connection(self) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await (await self._socket.ping())

    def _ends_run(self, frame: bytes) -> bool:
        message = ForwardMsg.FromString(frame)
        match message.WhichOneof("type"):
            case "page_not_found":
                raise LookupError(f"there is no page /{message.page_not_found.page_name}")
            case "delta":
                self._note(message.delta.new_element, len(frame))
            case "script_finished":
                if message.script_finished == ForwardMsg.FINISHED_WITH_COMPILE_ERROR:
                    raise RuntimeError("the page does not compile")
                return bool(message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN)
        return False

    def _note(self, element: Element, size: int) -> None:
        if element.HasField("exception"):
            raise RuntimeError(f"the app raised {element.exception.type}")
        name = element.bidi_component.component_name
        self.arrived.setdefault(name, time.perf_counter())
        self.sizes.setdefault(name, size)
        if name == "answer":
            self.answer = orjson.loads(element.bidi_component.bytes)

    def _check_answer_to(self, frame: bytes) -> None:
        """Otherwise we might quietly measure an easier page."""
        if (asked := _NUMBER.search(frame)) and int(asked[1]) != self.answer["number"]:
            raise RuntimeError("the server did not answer a request that it took from Chromium")
        if warning := _REFUSAL.search(self.answer["html"]):
            raise ValueError(f"the page warns: {warning[1]}")


@asynccontextmanager
async def visit(server: Server) -> AsyncIterator[Viewer]:
    async with connect(
        f"{server.url.replace('http', 'ws')}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        max_size=None,
        ping_interval=None,
        open_timeout=_PATIENCE_SECONDS,
        close_timeout=1,
    ) as socket:
        yield Viewer(socket)


@dataclass(frozen=True)
class Opening:
    numbers: float  # seconds to the answer, which holds the whole screen
    whole: float  # seconds to the end of the page and its tables
    table_bytes: int


def opening(link: str) -> Exchange:
    request = BackMsg()
    request.rerun_script.page_name, _, request.rerun_script.query_string = link.partition("?")
    return Exchange([request.SerializeToString()])


async def open_link(server: Server, link: str) -> Opening:
    async with visit(server) as viewer:
        start = time.perf_counter()
        whole = await viewer.replay(opening(link))
    numbers = viewer.arrived["answer"] - start
    return Opening(numbers, whole, viewer.sizes.get("tables", 0))
