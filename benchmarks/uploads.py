"""The server's peak memory while many viewers upload at once, and how others' pages answer."""

import asyncio
import json
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import AsyncExitStack
from typing import Any

import numpy as np
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.links import Plan
from benchmarks.report import Row
from benchmarks.server import Server, serve
from benchmarks.viewer import Exchange, Viewer, open_link, visit
from ui.data.upload_room import FULL

_ROUTE, _OTHERS_LINK = "rectangles", "intervals"
_ASK_AGAIN_SECONDS = 0.5  # as in upload_sender.js
# How many files, and each one's rows, columns of numbers, and characters in an ID.
_LOADS = ((1, 100_000, 16, 56), (15, 20_000, 10, 0), (4, 100_000, 15, 0))


def measure(plan: Plan) -> Iterator[Row]:
    for files, rows, columns, id_length in _LOADS[: 1 if plan.quick else None]:
        data = _table(rows // 100 if plan.quick else rows, columns, id_length)
        for count in (files,) if plan.quick else (files, 10 * files):
            with serve() as server:
                read, alone, waits = asyncio.run(_load(server, data, count))
                peak = server.peak_mib()
            what = f"{count} × {len(data) / 1e6:.1f} MB{' with text IDs' * bool(id_length)} at once"
            enough = read == count if count == files else read >= files
            measured = f"{peak:.0f} MiB, with {read} read and {count - read} refused"
            target = f"under 550 MiB, with at least {files} read"
            yield Row(_ROUTE, f"{what}: peak", measured, target, peak < 550 and enough)
            middle, longest = float(np.median(waits)), max(waits)
            measured = f"median {middle / alone:.1f}× the idle server's, longest {longest:.1f} s"
            yield Row(_OTHERS_LINK, f"{what}: another viewer's opening", measured)


def _table(rows: int, columns: int, id_length: int) -> bytes:
    """Hardly any value is repeated, which is the worst case for memory."""
    numbers = np.random.default_rng(1).random((rows, columns))
    lines = [",".join(f"c{place}" for place in range(columns))]
    lines += [",".join(f"{x:.6f}" for x in row) for row in numbers.tolist()]
    if id_length:
        ids = ["id", *(f"user-{row:x}".ljust(id_length, "z") for row in range(rows))]
        lines = list(map(",".join, zip(ids, lines, strict=True)))
    return "\n".join(lines).encode()


async def _load(server: Server, data: bytes, count: int) -> tuple[int, float, list[float]]:
    """How many files were read, and another page's seconds to open: before, and meanwhile."""
    before = [(await open_link(server, _OTHERS_LINK)).whole for _ in range(4)]
    async with AsyncExitStack() as tabs:  # all stay open, and so keep their tables
        senders = []
        for _ in range(count):
            senders.append(_Sender(await tabs.enter_async_context(visit(server))))
            await senders[-1].rerun()
        sending = asyncio.gather(*(sender.send(data) for sender in senders))
        waits = []
        while not sending.done():
            waits.append((await open_link(server, _OTHERS_LINK)).whole)
            await asyncio.sleep(0.25)
        return sum(await sending), float(np.median(before[1:])), waits


class _Sender(Viewer):
    """It speaks as upload_sender.js does."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer._socket)
        self._status: dict[str, Any] = {}
        self._component = self._fragment = self._page = ""

    async def send(self, data: bytes) -> bool:
        """Returns whether the file was read. Only a full server may refuse it."""
        file = {"name": "table.csv", "size": len(data), "header": None}
        piece: dict[str, Any] = {}
        while True:
            await self.rerun({"turn": time.time_ns(), "attempt": 1, "file": file} | piece)
            status, piece = self._status, {}
            if status["stage"] == "ended":
                if not status["table"] and FULL not in status["refusal"]:
                    raise RuntimeError(f"the upload failed: {status['refusal']}")
                return bool(status["table"])
            if status["stage"] == "sending":
                start = status["offset"]
                part = data[start : start + status["length"]]
                piece = {"offset": start, "piece": b64encode(part).decode()}
            else:
                await asyncio.sleep(_ASK_AGAIN_SECONDS)

    async def rerun(self, message: dict[str, Any] | None = None) -> None:
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = _ROUTE, "dist=file"
        if message:
            request.rerun_script.fragment_id = self._fragment
            request.rerun_script.page_script_hash = self._page
            trigger = request.rerun_script.widget_states.widgets.add()
            trigger.id = _make_trigger_id(self._component, "events")
            trigger.json_trigger_value = json.dumps([{"event": "message", "value": message}])
        await self.replay(Exchange([request.SerializeToString()]))

    def _ends_run(self, frame: bytes) -> bool:
        message = ForwardMsg.FromString(frame)
        delta, self._page = message.delta, message.navigation.page_script_hash or self._page
        if (component := delta.new_element.bidi_component).component_name == "upload_channel":
            self._component, self._fragment = component.id, delta.fragment_id
            self._status = json.loads(component.json)
        return super()._ends_run(frame)
