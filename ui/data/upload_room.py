"""The memory that all viewers' uploads share, and the one thread that reads them."""

import ctypes
import gc
import logging
import platform
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Event, Lock
from weakref import WeakSet, WeakValueDictionary

from ui.data.dataset import Dataset
from ui.data.reader import MOST_MEGABYTES, UnreadableTableError, read_table

_MIB = 2**20
MOST_BYTES = MOST_MEGABYTES * _MIB  # of one file
ALL_TABLES_BYTES = 96 * _MIB
STALL_SECONDS = 10
TABLE_ALLOWANCE = _MIB // 4  # for what its viewer's pages keep, however small the table is
_ARRIVING_BYTES = 2 * MOST_BYTES + 4 * _MIB  # so small files can pass two of the largest
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # as in malloc.h
FULL = (
    "The server has no room for it now, because other people's files fill its memory. "
    "Try again in a few minutes, or choose a smaller file."
)


@dataclass(eq=False)
class Transfer:
    """One file, from its announcement until it is a table or is refused."""

    name: str
    size: int
    header: bool | None = None  # the viewer's choices, for `read_table`
    decimal_mark: str | None = None
    replaces: int = 0  # the cost of the table that its viewer has now
    heard: float = 0  # when the browser last spoke of it
    received: bytearray | None = None  # None while it waits for its turn
    is_whole: bool = False
    table: Dataset | None = None
    refusal: str = ""  # in Markdown
    ended: Event = field(default_factory=Event)


def cost(table: Dataset) -> int:
    return table.nbytes + TABLE_ALLOWANCE


class Room:
    """It holds nothing itself: a table or a transfer counts while anything refers to it."""

    def __init__(
        self, limit: int = ALL_TABLES_BYTES, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit, self._clock, self._lock = limit, clock, Lock()
        self._admitted: WeakSet[Transfer] = WeakSet()
        self._tables: WeakValueDictionary[int, Dataset] = WeakValueDictionary()
        self._collected = clock()
        self._reader = ThreadPoolExecutor(1, "table-reader")

    def take(self, transfer: Transfer, offset: int, piece: bytes) -> None:
        """Moves a transfer on as far as it can go. A piece that is not the next one is ignored."""
        with self._lock:
            transfer.heard = self._clock()
            if transfer.is_whole or transfer.ended.is_set() or not self._admit(transfer):
                return
            if transfer.received is None and self._has_turn(transfer):
                transfer.received = bytearray()
            if transfer.received is None:
                return
            if offset == len(transfer.received) and offset + len(piece) <= transfer.size:
                transfer.received += piece
            if len(transfer.received) == transfer.size:
                transfer.is_whole = True
                self._reader.submit(self._read, transfer)

    def _admit(self, transfer: Transfer) -> bool:
        if transfer in self._admitted:
            return True
        if transfer.size > MOST_BYTES:
            transfer.refusal = f"It is larger than {MOST_MEGABYTES} MB, which is the limit."
        else:
            self._drop_stalled()
            # Until a file has been read, its size stands for that of its table.
            promised = sum(each.size + TABLE_ALLOWANCE for each in (transfer, *self._admitted))
            if self._fits(promised - transfer.replaces):
                _keep_little_free_memory()
                self._admitted.add(transfer)
                return True
            transfer.refusal = FULL
        transfer.ended.set()
        return False

    def _has_turn(self, transfer: Transfer) -> bool:
        self._drop_stalled()
        arriving = sum(each.size for each in self._admitted if each.received is not None)
        return arriving + transfer.size <= _ARRIVING_BYTES

    def _drop_stalled(self) -> None:
        """A browser that speaks again starts from the beginning."""
        for each in list(self._admitted):
            if not each.is_whole and self._clock() - each.heard > STALL_SECONDS:
                each.received = None
                self._admitted.remove(each)

    def _fits(self, more: int) -> bool:
        def fits() -> bool:
            return sum(map(cost, self._tables.values())) + more <= self._limit

        # Only a full collection frees an ended session, and it is too slow for every refusal.
        if not fits() and self._clock() - self._collected > STALL_SECONDS:
            self._collected = self._clock()
            gc.collect()
        return fits()

    def _read(self, transfer: Transfer) -> None:
        data, transfer.received = bytes(transfer.received or b""), bytearray()
        table = None
        try:
            table = read_table(
                transfer.name, data, header=transfer.header, decimal_mark=transfer.decimal_mark
            )
        except UnreadableTableError as cause:
            transfer.refusal = str(cause)
        except Exception:  # its viewer must not wait for ever
            logging.getLogger(__name__).exception("An upload could not be read")
            transfer.refusal = "It could not be read as a table."
        with self._lock:
            self._admitted.discard(transfer)
            if table and self._fits(cost(table) - transfer.replaces):
                self._tables[id(table)] = transfer.table = table
            elif table:
                transfer.refusal = FULL
        del data, table
        _give_memory_back()
        transfer.ended.set()


def _give_memory_back() -> None:
    """Linux's allocator otherwise keeps what has been freed, and a host counts that as in use."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def _keep_little_free_memory() -> None:
    """After freeing a large block, glibc keeps up to twice its size free for each thread.

    `malloc_trim` does not reach that memory. Fixed thresholds stop it, at some cost in speed, so
    they are set only once a file arrives.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _MIB)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, _MIB)
