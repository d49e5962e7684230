"""One viewer's upload: the messages of upload_sender.js, and the status that answers them.

The browser keeps the file. Each message names an attempt to send it, and may carry the piece that
the last status asked for. Any message may be lost or repeated.
"""

from base64 import b64decode
from threading import Lock
from typing import Any

from ui.data.dataset import Dataset
from ui.data.reader import EXTENSIONS, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS
from ui.data.upload_room import Room, Transfer, cost
from ui.text.formats import counted, quoted

PIECE_BYTES = 2**19
_SHOWN_ROWS, _SHOWN_NOTES = 5, 3
_QUICK_READ_SECONDS = 0.25  # a small file is answered at once, and a large one when asked again
_OFFER = {
    "accept": ",".join(f".{each.lstrip('.')}" for each in EXTENSIONS),
    "limits": f"At most {MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_MEGABYTES} MB.",
}
_ROOM = Room()


class Upload:
    def __init__(self, room: Room = _ROOM) -> None:
        self.table: Dataset | None = None
        self._room, self._lock = room, Lock()  # a replaced rerun goes on beside the new one
        self._transfer: Transfer | None = None
        self._turn = self._attempt = self._table_attempt = 0
        self.refusal = ""

    def hear(self, message: dict[str, Any]) -> None:
        """A message with no file removes the table. A refused file leaves it."""
        with self._lock:
            self._turn = message["turn"]
            if message["attempt"] != self._attempt:
                self._attempt, self.refusal, self._transfer = message["attempt"], "", None
                if file := message["file"]:
                    own, size = cost(self.table) if self.table else 0, max(int(file["size"]), 0)
                    choices = file.get("header"), file.get("decimalMark")
                    self._transfer = Transfer(file["name"], size, *choices, own)
                else:
                    self._replace(None)
            if transfer := self._transfer:
                piece = b64decode(message.get("piece", ""))
                self._room.take(transfer, message.get("offset", 0), piece)
                if transfer.ended.wait(_QUICK_READ_SECONDS * transfer.is_whole):
                    self._transfer = None
                    if transfer.table:
                        self._replace(transfer.table)
                    else:
                        self.refusal = f"{quoted(transfer.name)} cannot be used. {transfer.refusal}"

    def _replace(self, table: Dataset | None) -> None:
        if self.table and self.table.own_cache:
            self.table.own_cache.clear()  # its keys refer to the table
        self.table, self._table_attempt = table, self._attempt

    @property
    def status(self) -> dict[str, Any]:
        with self._lock:
            table = self.table and {"attempt": self._table_attempt} | _preview(self.table)
            answer = {"turn": self._turn, "attempt": self._attempt, "refusal": self.refusal}
            return _OFFER | answer | _progress(self._transfer) | {"table": table}


def _progress(transfer: Transfer | None) -> dict[str, Any]:
    if transfer is None:
        return {"stage": "ended"}
    if transfer.is_whole:
        return {"stage": "reading"}
    if (received := transfer.received) is None:
        return {"stage": "waiting"}
    return {"stage": "sending", "offset": len(received), "length": PIECE_BYTES}


def _preview(table: Dataset) -> dict[str, Any]:
    notes = list(table.notes[:_SHOWN_NOTES])
    if more := len(table.notes[_SHOWN_NOTES:]):
        notes.append(f"The same holds for {counted(more, 'more column')}.")
    return {
        "name": table.name,
        "summary": table.summary,
        "notes": notes,
        "columns": table.columns,
        "rows": table.first_rows(_SHOWN_ROWS),
        "hasHeader": table.has_header,
        "headerIsDoubtful": table.header_is_doubtful,
        "decimalMark": table.decimal_mark,
        "doubtfulNumber": table.doubtful_number,
    }
