"""Admitting uploads against one limit, and pulling them in pieces, with no Streamlit."""

import threading
from base64 import b64encode
from itertools import count

import pytest

from ui import cache
from ui.cache import cached
from ui.data import upload_room
from ui.data.reader import read_table
from ui.data.upload import Upload
from ui.data.upload_room import FULL, MOST_BYTES, STALL_SECONDS, TABLE_ALLOWANCE, Room

DATA = b"a,b\n" + b"".join(b"%d,%d\n" % (i, i * i % 17) for i in range(100))
NUMBERS = count(1)


class Browser:
    def __init__(self, room):
        self.upload = Upload(room)

    def announce(self, size):
        file = {"name": "t.csv", "size": size, "header": None}
        self.message = {"turn": 1, "attempt": next(NUMBERS), "file": file}
        return self.say()

    def say(self, offset=0, piece=b""):
        self.upload.hear(self.message | {"offset": offset, "piece": b64encode(piece).decode()})
        return self.upload.status

    def finish(self):
        while (status := self.say())["stage"] == "reading":
            pass
        return status

    def send(self, data):
        self.announce(len(data))
        self.say(0, data)
        return self.finish()

    def remove(self):
        self.upload.hear({"turn": 1, "attempt": next(NUMBERS), "file": None})


def room_for(tables, **more):
    return Room(tables * TABLE_ALLOWANCE + TABLE_ALLOWANCE // 2, **more)


def test_lost_and_repeated_pieces_give_the_same_table():
    browser = Browser(Room())
    browser.announce(len(DATA))
    for offset in (0, 0, 200, 100, 100, 0):
        status = browser.say(offset, DATA[offset : offset + 100])
    assert (status["stage"], status["offset"]) == ("sending", 200)
    assert browser.say(200, DATA[200:] + b"too much")["offset"] == 200
    browser.say(200, DATA[200:])
    assert browser.finish()["table"]["columns"] == ("a", "b")
    assert browser.upload.table == read_table("t.csv", DATA)


def test_a_refused_file_leaves_the_good_one():
    browser = Browser(Room())
    good = browser.send(DATA)["table"]
    for status, cause in ((browser.send(b""), "empty"), (browser.announce(MOST_BYTES + 1), "MB")):
        assert (status["stage"], status["table"]) == ("ended", good)
        assert cause in status["refusal"]
    assert browser.send(DATA)["refusal"] == ""


def test_a_full_server_refuses_before_any_piece_and_evicts_nothing():
    room = room_for(2)
    first, second, third = (Browser(room) for _ in range(3))
    first.send(DATA)
    assert second.announce(len(DATA))["stage"] == "sending"
    assert FULL in third.announce(len(DATA))["refusal"]
    assert second.send(DATA)["table"]
    assert FULL in third.announce(len(DATA))["refusal"]
    assert first.upload.table.rows == second.upload.table.rows == 100
    assert first.send(DATA + b"1,2\n")["refusal"] == ""  # it only takes its own place
    assert first.upload.table.rows == 101


@cached
def block(table, number):
    return bytes(2**20)


def test_room_comes_back_when_a_table_is_removed_or_its_viewer_leaves():
    now = [0]
    room = room_for(1, clock=lambda: now[0])
    first, second, third = (Browser(room) for _ in range(3))
    first.send(DATA)
    block(first.upload.table, 0)
    first.remove()
    assert second.send(DATA)["table"]
    block(second.upload.table, 0)
    del second
    now[0] += STALL_SECONDS + 1
    assert third.send(DATA)["table"]


def test_a_table_that_outgrows_its_file_is_counted_at_its_own_size():
    size = read_table("t.csv", DATA).nbytes
    assert size > len(DATA)
    assert FULL in Browser(Room(TABLE_ALLOWANCE + size - 1)).send(DATA)["refusal"]
    assert Browser(Room(TABLE_ALLOWANCE + size)).send(DATA)["table"]


def test_those_who_stall_lose_their_turn_and_start_again():
    now = [0]
    room = Room(clock=lambda: now[0])
    stalled, steady, waiting, small = (Browser(room) for _ in range(4))
    for browser in (stalled, steady):
        browser.announce(MOST_BYTES)
        browser.say(0, b"a,b\n")
    waiting.announce(MOST_BYTES)
    assert waiting.say(0, b"a,b\n")["stage"] == "waiting"
    assert small.send(DATA)["table"]
    now[0] += STALL_SECONDS
    steady.say(4, b"1,2\n")
    now[0] += 1
    assert waiting.say()["offset"] == 0
    assert steady.say()["offset"] == 8
    assert stalled.say(4, b"1,2\n")["stage"] == "waiting"


def test_one_thread_reads_all_files_and_outlives_a_fault(monkeypatch):
    threads = []

    def read(name, data, **choices):
        threads.append(threading.current_thread())
        return read_table(name, data) if len(threads) > 1 else 1 / 0

    monkeypatch.setattr(upload_room, "read_table", read)
    room = Room()
    browsers = [Browser(room) for _ in range(4)]
    for browser in browsers:
        browser.announce(len(DATA))
        browser.say(0, DATA)
    assert [bool(browser.finish()["refusal"]) for browser in browsers] == [True, *[False] * 3]
    assert len({*threads, threading.current_thread()}) == 2


@pytest.mark.parametrize("viewers", [3, 30])
def test_all_uploads_results_share_one_limit(viewers):
    tables = [read_table("t.csv", DATA) for _ in range(viewers)]
    for table in tables:
        results = [block(table, number) for number in range(15)]
    assert sum(table.own_cache.entries.currsize for table in tables) <= cache.ALL_OWN_BYTES
    assert block(tables[-1], 0) is results[0]
