"""A class on one link. Every viewer sends what Chromium has just been seen to send."""

import asyncio
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from benchmarks.links import Plan
from benchmarks.recording import Recording, record
from benchmarks.report import Row, ms
from benchmarks.server import Server, serve
from benchmarks.tab import chromium
from benchmarks.viewer import visit

_SECONDS_BETWEEN_MOVES = 3


@dataclass(frozen=True)
class _Crowd:
    viewers: int
    arriving: int  # the seconds within which they all open the link
    moves: int  # by the first to arrive; the lesson ends for all when these are over


@dataclass
class _Lesson:
    openings: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)  # only those that reach the server
    dropped: list[str] = field(default_factory=list)  # why, for each viewer


def measure(plan: Plan) -> Iterator[Row]:
    small = _Crowd(10, 1, 2)
    for lab in plan.labs:
        with serve() as server:  # a new one, so that its peak memory is this lab's alone
            yield from _first_screen(
                server, lab.route, small if plan.quick else _Crowd(300, 30, 11)
            )


def _first_screen(server: Server, route: str, crowd: _Crowd) -> Iterator[Row]:
    with chromium() as browser:
        recording = record(browser, server, route, crowd.moves)
    row, what = partial(Row, route), f"{crowd.viewers} viewers within {crowd.arriving} s"
    yield row("Frames that Chromium sent on the first screen", _frames(recording))
    yield row(
        "Files for a first visit, which the viewers below do not fetch", _files(server, recording)
    )
    lesson = asyncio.run(_teach(server, recording, crowd))
    yield row(f"{what}: dropped", _dropped(lesson), "none", not lesson.dropped)
    met = bool(lesson.openings) and _p95(lesson.openings) <= 3
    yield row(f"{what}: opening", _waits(lesson.openings), "p95 at most 3 s", met)
    if lesson.moves:
        yield row(f"{what}: a move", _waits(lesson.moves))
    peak = server.peak_mib()
    yield row(f"{what}: peak memory", f"{peak:.0f} MiB", "under 500 MiB", peak < 500)


async def _teach(server: Server, recording: Recording, crowd: _Crowd) -> _Lesson:
    lesson, start = _Lesson(), time.monotonic()
    end = start + crowd.moves * _SECONDS_BETWEEN_MOVES
    arrivals = start + np.linspace(0, crowd.arriving, crowd.viewers, endpoint=False)
    await asyncio.gather(*(_attend(server, recording, due, end, lesson) for due in arrivals))
    return lesson


async def _attend(
    server: Server, recording: Recording, due: float, end: float, lesson: _Lesson
) -> None:
    """A student waits for each answer, so an overloaded server gets fewer moves."""
    opening, *moves = recording.steps
    await asyncio.sleep(due - time.monotonic())
    try:
        async with visit(server) as viewer:
            await viewer.replay(opening)
            lesson.openings.append(time.monotonic() - due)
            for move in moves:
                due = max(due + _SECONDS_BETWEEN_MOVES, time.monotonic())
                await asyncio.sleep(min(due, end) - time.monotonic())
                if move.frames and due <= end:
                    lesson.moves.append(await viewer.replay(move))
            await viewer.check_connection()
    except Exception as error:  # one dropped student must not hide the others
        lesson.dropped.append(f"{type(error).__name__}: {error}")


def _frames(recording: Recording) -> str:
    opening, *moves = (len(step.frames) for step in recording.steps)
    return f"{opening} to open, {sum(moves)} for {len(moves)} moves"


def _files(server: Server, recording: Recording) -> str:
    before = server.cpu_seconds()
    size = recording.fetch_files(server)
    cpu = server.cpu_seconds() - before
    return f"{len(recording.files)} requests, {size / 1e6:.1f} MB, {ms(cpu)} of server CPU"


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
