"""A class at one server: a crowd on one link, a long soak, and one viewer who asks the most."""

import asyncio
import os
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.links import Page
from benchmarks.report import Row, ms
from benchmarks.server import Server, serve
from benchmarks.viewer import Viewer, visit

_SLIDERS = ("ε", "δ", "N")  # how their labels begin
_SECONDS_BETWEEN_MOVES = 3
_LEVEL = 1.02  # memory is level if the last fifth of the soak raises its peak no more than this


@dataclass
class _Lesson:
    loads: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)  # why, for each viewer
    memory: list[float] = field(default_factory=list)  # the server's, in MiB, as time passes


def measure(page: Page, quick: bool) -> Iterator[Row]:
    for viewers in (10,) if quick else (100, 40):
        yield from _crowd(page, viewers, seconds=8 if quick else 45)
    with serve() as server:
        yield asyncio.run(_stall(server, page, visits=1 if quick else 2 * len(page.setups)))


def _crowd(page: Page, viewers: int, seconds: int) -> Iterator[Row]:
    with serve() as server:
        lesson = asyncio.run(_teach(server, [page.route] * viewers, seconds))
    row, what = partial(Row, page.route), f"{viewers} viewers at a cold server for {seconds} s"
    yield row(f"{what}: dropped", _dropped(lesson), "none", not lesson.dropped)
    yield row(f"{what}: first page", _waits(lesson.loads))
    met = bool(lesson.moves) and _p95(lesson.moves) <= 0.3
    yield row(f"{what}: a move", _waits(lesson.moves), "p95 at most 300 ms", met)
    peak = max(lesson.memory)
    yield row(f"{what}: memory", f"{peak:.0f} MiB", "at most 500 MiB", peak <= 500)


def soak(page: Page, quick: bool) -> Iterator[Row]:
    viewers, seconds = (3, 8) if quick else (30, 300)
    links = [page.largest(number) for number in range(viewers)]
    with serve() as server:
        lesson = asyncio.run(_teach(server, links, seconds))
    row, what = partial(Row, page.route), f"{viewers} viewers at the limits for {seconds} s"
    yield row(f"{what}: dropped", _dropped(lesson), "none", not lesson.dropped)
    yield row(f"{what}: a move", _waits(lesson.moves))
    peaks = [float(fifth.max()) for fifth in np.array_split(lesson.memory, 5)]
    level = peaks[-1] <= _LEVEL * max(peaks[:-1])
    measured = f"{', '.join(f'{p:.0f}' for p in peaks)} MiB: {'level' if level else 'rising'}"
    met = level and max(peaks) < 650
    yield row(f"{what}: memory in each fifth", measured, "levels off below 650 MiB", met)


async def _teach(server: Server, links: Sequence[str], seconds: int) -> _Lesson:
    lesson, end = _Lesson(), time.monotonic() + seconds
    students = asyncio.gather(
        *(_attend(server, link, seat, end, lesson) for seat, link in enumerate(links))
    )
    while not students.done():
        lesson.memory.append(_resident_mib(server.pid))
        await asyncio.sleep(0.1)
    return lesson


async def _attend(server: Server, link: str, seat: int, end: float, lesson: _Lesson) -> None:
    """A student waits for each answer, so an overloaded server gets fewer moves."""
    rng = random.Random(seat)
    await asyncio.sleep(rng.uniform(0, _SECONDS_BETWEEN_MOVES))
    try:
        due = time.monotonic()
        async with visit(server, link, seat) as viewer:
            await viewer.load()
            lesson.loads.append(time.monotonic() - due)
            while True:
                due = max(due + _SECONDS_BETWEEN_MOVES * rng.uniform(0.8, 1.2), time.monotonic())
                await asyncio.sleep(min(due, end) - time.monotonic())
                if due >= end:
                    return
                lesson.moves.append(await viewer.move(rng.choice(_SLIDERS)))
    except Exception as error:  # one dropped student must not hide the others
        lesson.dropped.append(f"{type(error).__name__}: {error}")


async def _stall(server: Server, page: Page, visits: int) -> Row:
    async with visit(server, page.route) as bystander:
        await bystander.load()
        alone = [await bystander.move(slider) for slider in _SLIDERS * 5]
        demanding = asyncio.create_task(_demand(server, page, visits))
        longest = max(await _fidget(bystander, until=demanding))
        await demanding
    what = "Longest wait beside one viewer at the limits"
    measured = f"{ms(longest)} (median alone: {ms(statistics.median(alone))})"
    return Row(page.route, what, measured, "at most 1 s", longest <= 1)


async def _demand(server: Server, page: Page, visits: int) -> None:
    for number in range(visits):
        async with visit(server, page.largest(number), number) as viewer:
            await viewer.load()
            for slider in _SLIDERS:
                await viewer.move(slider)


async def _fidget(viewer: Viewer, until: asyncio.Task[None]) -> list[float]:
    """Moves without a pause, so that no stall can fall between two moves."""
    waits, turns = [], cycle(_SLIDERS)
    while not until.done():
        waits.append(await viewer.move(next(turns)))
    return waits


def _resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _p95(seconds: Sequence[float]) -> float:
    return float(np.quantile(seconds, 0.95, method="higher"))


def _waits(seconds: Sequence[float]) -> str:
    if not seconds:
        return "no answer"
    median = statistics.median(seconds)
    return f"median {ms(median)}, p95 {ms(_p95(seconds))}, of {len(seconds):,}"


def _dropped(lesson: _Lesson) -> str:
    reasons = "; ".join(sorted(set(lesson.dropped))[:3])
    return f"{len(lesson.dropped)} ({reasons})" if lesson.dropped else "0"
