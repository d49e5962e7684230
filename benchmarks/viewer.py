"""A browser tab without the browser: it speaks Streamlit's websocket protocol.

Its times run from a request to the end of the script: the server's work and queue, but no drawing.
"""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.Slider_pb2 import Slider
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from benchmarks.server import Server

PATIENCE_SECONDS = 60  # a viewer who waits longer is dropped


class Viewer:
    def __init__(self, socket: ClientConnection, link: str, seed: int) -> None:
        self._socket, self._rng = socket, random.Random(seed)
        self._route, _, self._query = link.partition("?")
        self._page_hash = self._fragment = ""
        self._sliders: dict[str, Slider] = {}
        self._stops: dict[str, str] = {}  # where each slider stands, by its label

    @property
    def sliders(self) -> list[str]:
        """Their labels."""
        return list(self._sliders)

    async def load(self) -> float:
        """Returns the seconds until the page is complete."""
        return await self._run(BackMsg())

    async def move(self, label_start: str) -> float:
        """Moves a slider to another stop, at random. Returns the seconds until it is answered."""
        label = next((name for name in self._sliders if name.startswith(label_start)), None)
        if label is None:
            raise LookupError(f"/{self._route} has no slider labelled {label_start!r}")
        slider, request = self._sliders[label], BackMsg()
        stop = self._rng.choice([stop for stop in slider.options if stop != self._stops[label]])
        self._stops[label] = stop
        request.rerun_script.fragment_id = self._fragment
        widget = request.rerun_script.widget_states.widgets.add(id=slider.id)
        widget.string_array_value.data.append(stop)
        return await self._run(request)

    async def _run(self, request: BackMsg) -> float:
        state = request.rerun_script
        state.page_name, state.page_script_hash = self._route, self._page_hash
        state.query_string = self._query
        start = time.perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._socket.send(request.SerializeToString())
            while not self._ends_run(ForwardMsg.FromString(await self._socket.recv(decode=False))):
                pass
        return time.perf_counter() - start

    def _ends_run(self, message: ForwardMsg) -> bool:
        match message.WhichOneof("type"):
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "page_not_found":
                raise LookupError(f"there is no page /{self._route}")
            case "delta":
                self._note(message.delta.new_element)
                self._fragment = message.delta.fragment_id or self._fragment
            case "script_finished":
                if message.script_finished == ForwardMsg.FINISHED_WITH_COMPILE_ERROR:
                    raise RuntimeError(f"/{self._route} does not compile")
                return message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return False

    def _note(self, element: Element) -> None:
        if element.HasField("exception"):
            raise RuntimeError(f"the app raised {element.exception.type}")
        # A refused parameter would quietly leave us measuring an easier page.
        if element.alert.format == Alert.WARNING and _refuses(element.alert.body):
            raise ValueError(f"/{self._route} warns: {element.alert.body}")
        if element.slider.options:
            slider = self._sliders[element.slider.label] = element.slider
            if slider.set_value:
                self._stops[slider.label] = slider.raw_value[0]
            self._stops.setdefault(slider.label, slider.options[int(slider.default[0])])


def _refuses(warning: str) -> bool:
    return "It must be" in warning or warning.startswith("Ignoring")


@asynccontextmanager
async def visit(server: Server, link: str, seed: int = 0) -> AsyncIterator[Viewer]:
    async with connect(
        f"{server.url.replace('http', 'ws')}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        max_size=None,
        ping_interval=None,
        open_timeout=PATIENCE_SECONDS,
        close_timeout=1,
    ) as socket:
        yield Viewer(socket, link, seed)
