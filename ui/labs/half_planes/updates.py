"""One run of the perceptron. Its animation is the updates at the current N."""

import math
from typing import Any, NamedTuple

import numpy as np

from core.half_planes import HalfPlane
from core.numerics.arrays import Bools, Floats
from core.simulation.planes.runs import PlaneReplay, PlaneRuns
from ui.charts.animation import by_frame
from ui.charts.figures import Spec, dots, line, plain
from ui.charts.lookup import Words, before, picked
from ui.charts.palette import INK, LEARNER
from ui.charts.picture import Picture
from ui.instrument.judging import run_title
from ui.instrument.study import Sweep
from ui.labs.half_planes.canvas import described, example_dots, paths, run_frame, target_line
from ui.labs.half_planes.regions import NAMES, REGION, places
from ui.text.formats import counted, percent

MOST_PLAYED = 30  # updates at each N; the tables hold them for ten runs


class _AtN(NamedTuple):
    """A run at one sample size. Frame f holds the line after f updates, and the last the answer."""

    hypothesis: HalfPlane
    error: float
    lines: Floats  # [frame, x or y, point]
    used: Floats  # the example behind each update that is played
    updates: int
    converged: bool
    limit: float

    @property
    def last(self) -> int:
        return len(self.lines) - 1


def perceptron_run(sweep: Sweep) -> Picture:
    replay = sweep.runs_as(PlaneRuns).replay(sweep.run)
    limits = replay.novikoff_limits(sweep.sizes)
    at = {n: _trained(replay, n, limit) for n, limit in zip(sweep.sizes, limits, strict=True)}
    ends = {n: places(replay.target, each.hypothesis) for n, each in at.items()}

    def keyed(trace: Spec, keys: Any) -> Spec:
        return trace | {"meta": {"keys": sweep.by_n(keys)}}

    def at_the_end(trace: Spec, index: int) -> Spec:
        """It appears with the learner's answer."""
        return keyed(trace, lambda n: [[0, [], []], [at[n].last, *map(plain, ends[n][index])]])

    def lines(n: int) -> list[Any]:
        played = at[n].lines.round(2)
        played[-1] = at[n].lines[-1].round(3)
        return [[f, plain(x), plain(y)] for f, (x, y) in enumerate(played)]

    def rings(n: int) -> list[Any]:
        used = [[f, [x], [y]] for f, (x, y) in enumerate(at[n].used.round(3).tolist(), start=1)]
        return [[0, [], []], *used, [at[n].last, [], []]]

    most, partly = sweep.sizes[-1], f"Play shows the first {MOST_PLAYED} updates."
    region, *names = (at_the_end(trace, index) for index, trace in enumerate((REGION, *NAMES)))
    traces = [
        region,
        target_line(replay.target),
        keyed(line([], [], LEARNER, "Hypothesis", width=2.5), lines),
        *_examples(sweep, replay.sample(most).round(3), replay.labels(most)),
        keyed(dots([], [], INK, symbol="circle-open", size=16), rings),
        *names,
    ]
    return Picture(
        sweep.by_n(lambda n: _title(sweep, at[n])),
        run_frame(traces),
        sweep.by_n(lambda n: _finding(at[n], n)),
        sweep.by_n(lambda n: partly if at[n].updates > MOST_PLAYED else ""),
        _animation(sweep, at),
    )


def _trained(replay: PlaneReplay, n: int, limit: float) -> _AtN:
    runs, run, first = replay.runs, replay.run, replay.updates(n, MOST_PLAYED)
    answer = runs.weights(n)[run]
    return _AtN(
        HalfPlane(answer),
        runs.errors(n)[run],
        paths([*first.weights, answer]),
        replay.sample(n)[first.used],
        int(runs.updates(n)[run]),
        not runs.cut_short(n)[run],
        limit,
    )


def _examples(sweep: Sweep, examples: Floats, labels: Bools) -> list[Spec]:
    """Each is sent once, and shows from the first stop of N that includes it."""
    traces = example_dots(examples, labels)
    if len(sweep.sizes) == 1:
        return traces
    first_stops = np.searchsorted(sweep.sizes, np.arange(1, len(labels) + 1))
    shown = (before("n", first_stops[own], otherwise=True) for own in (~labels, labels))
    return [
        trace | {side: picked(trace[side], indexes) for side in "xy"}
        for trace, indexes in zip(traces, shown, strict=True)
    ]


def _title(sweep: Sweep, run: _AtN) -> Words:
    judged = run_title(sweep, run.error)
    title: Words = by_frame({0: f"Run {sweep.run + 1:,} is learning", run.last: judged})
    return title


def _finding(run: _AtN, n: int) -> str:
    return (
        f"After {counted(n, 'example')}, the hypothesis is {described(run.hypothesis)}. "
        f"Its true error is {percent(run.error)}."
    )


def _animation(sweep: Sweep, at: dict[int, _AtN]) -> Spec:
    def captions(run: _AtN) -> Any:
        limit = "no line separates these labels."
        if math.isfinite(run.limit):
            limit = f"Novikoff's limit is {math.floor(run.limit):,}."
        return by_frame({0: "w = 0.", 1: f"it uses the ringed example. {limit}", run.last: limit})

    def end(run: _AtN) -> str:
        return f"{'Done' if run.converged else 'Cut short'} after {counted(run.updates, 'update')}"

    def steps(run: _AtN) -> list[str]:
        return ["Start", *(f"Update {f}" for f in range(1, run.last)), end(run)]

    return {
        "sizes": sweep.by_n(lambda n: steps(at[n])),
        "caption": sweep.by_n(lambda n: captions(at[n])),
        "last": sweep.by_n(lambda n: at[n].last),
        "end": sweep.by_n(lambda n: end(at[n])),
    }
