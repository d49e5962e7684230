"""One run of the half-plane lab. Its animation is the perceptron's updates at the current N."""

import math
from typing import Any, NamedTuple, cast

import numpy as np

from core.half_planes import HalfPlane, HalfPlanes, disagreement, error_region, novikoff_limit
from core.lines import polygon_mass
from core.numerics.arrays import Bools, Floats
from core.simulation.planes.runs import PlaneReplay, PlaneRuns
from ui.charts.animation import by_frame
from ui.charts.figures import Spec, area, dots, line, plain
from ui.charts.lookup import Words, before, by, picked
from ui.charts.palette import ERROR, INK, LEARNER, TARGET, Colour
from ui.charts.picture import Picture
from ui.instrument.judging import run_title
from ui.instrument.study import Sweep
from ui.instrument.tables import Panel
from ui.labs.half_planes.canvas import example_dots, frame, outlined, paths, target_line
from ui.labs.labels import NOWHERE, Place, label, without_legend
from ui.text.formats import counted, percent

MOST_PLAYED = 30  # updates at each N; the tables hold them for ten runs
_LABEL_GAP = 0.13


class _AtN(NamedTuple):
    """A run at one sample size. Frame f holds the line after f updates, and the last the answer."""

    hypothesis: HalfPlane
    error: float
    lines: Floats  # [frame, x or y, point]
    used: Floats  # the example behind each update that is played
    updates: int = 0
    converged: bool = True
    limit: float = math.inf

    @property
    def last(self) -> int:
        return len(self.lines) - 1


def panel(sweep: Sweep) -> Panel:
    sweep.runs.error_table(sweep.sizes)  # sizes that are asked for together share their work
    return Panel(one_run(sweep), note=sweep.by_n(lambda n: averages(sweep, n)))


def averages(sweep: Sweep, n: int) -> str:
    runs = sweep.runs_as(PlaneRuns)
    words = f"At N = {n}, the mean true error is **{percent(float(runs.errors(n).mean()))}**."
    if runs.method != "perceptron":
        return words
    updates, stopped = runs.updates(n), int(runs.cut_short(n).sum())
    mean, median = updates.mean(), np.median(updates)
    words += f" Updates: mean **{mean:,.1f}**, median **{median:,g}**."
    if stopped:
        words += (
            f" The limit of {runs.most_updates:,} updates cut {counted(stopped, 'run')} short. "
            "Such a run counts with its last line, and the mean of the updates is too low."
        )
    return words


def one_run(sweep: Sweep) -> Picture:
    replay = sweep.runs_as(PlaneRuns).replay(sweep.run)
    plays = cast(HalfPlanes, sweep.experiment).method == "perceptron"
    at = {n: _trained(replay, n) if plays else _solved(replay, n) for n in sweep.sizes}
    target, most = replay.target, sweep.sizes[-1]
    regions = {n: error_region(target, each.hypothesis) for n, each in at.items()}
    middles = {n: _inside(parts) for n, parts in regions.items()}

    def keyed(trace: Spec, keys: Any) -> Spec:
        return trace | {"meta": {"keys": sweep.by_n(keys)}}

    def at_the_end(trace: Spec, path: Any) -> Spec:
        """It appears with the learner's answer."""
        ends = {n: np.round(path(n), 3).reshape(2, -1) for n in at}
        if not plays:
            x, y = (by("n", (plain(each[i]) for each in ends.values())) for i in (0, 1))
            return trace | {"x": x, "y": y}
        return keyed(trace, lambda n: [[0, [], []], [at[n].last, *map(plain, ends[n])]])

    def lines(n: int) -> list[Any]:
        played = at[n].lines.round(2)
        played[-1] = at[n].lines[-1].round(3)
        return [[f, plain(x), plain(y)] for f, (x, y) in enumerate(played)]

    def rings(n: int) -> list[Any]:
        used = [[f, [x], [y]] for f, (x, y) in enumerate(at[n].used.round(3).tolist(), start=1)]
        return [[0, [], []], *used, [at[n].last, [], []]]

    def named(words: str, colour: Colour, place: Any) -> Spec:
        return at_the_end(label(words, colour, NOWHERE), place)

    hypothesis = line([], [], LEARNER, "Hypothesis", width=2.5)
    traces = [
        at_the_end(area([], [], ERROR, "Error", opacity=0.35), lambda n: outlined(regions[n])),
        target_line(target),
        keyed(hypothesis, lines) if plays else at_the_end(hypothesis, lambda n: at[n].lines[0]),
        *_examples(sweep, replay.sample(most).round(3), replay.labels(most)),
        *([keyed(dots([], [], INK, symbol="circle-open", size=16), rings)] if plays else []),
        named("target", TARGET, lambda n: _beside(target, at[n].hypothesis, middles[n], -1)),
        named("hypothesis", LEARNER, lambda n: _beside(at[n].hypothesis, target, middles[n], 1)),
        named("error", ERROR, middles.get),
    ]
    return Picture(
        sweep.by_n(lambda n: _title(sweep, at[n])),
        without_legend(frame(traces), l=34, b=26, t=8),
        sweep.by_n(lambda n: _finding(at[n], n)),
        sweep.by_n(lambda n: _caption(at[n], plays)),
        _animation(sweep, at) if plays else None,
    )


def _solved(replay: PlaneReplay, n: int) -> _AtN:
    answer = replay.hypothesis(n)
    error = disagreement(replay.target, answer)
    return _AtN(answer, error, paths(answer.weights), np.empty((0, 2)))


def _trained(replay: PlaneReplay, n: int) -> _AtN:
    training, examples = replay.updates(n), replay.sample(n)
    answer = training.hypothesis
    return _AtN(
        answer,
        disagreement(replay.target, answer),
        paths([*training.weights[: MOST_PLAYED + 1], answer.weights]),
        examples[training.used[:MOST_PLAYED]],
        len(training),
        training.converged,
        novikoff_limit(examples, replay.labels(n)),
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


def _beside(plane: HalfPlane, other: HalfPlane, taken: Place, usual_side: int) -> Place:
    """A place for a line's name: away from the taken place, and outside the error region."""
    start, end, middle, mark = paths(plane.weights)[0].T
    along = np.linspace(start, end, 60)
    along = along[(np.abs(along) <= 1).all(axis=1)]
    if not len(along):
        return NOWHERE
    from_end = len(along) // (4 if usual_side > 0 else 8)  # so the two names never meet
    spots = along[[from_end, -1 - from_end]]
    spot = spots[np.argmax(np.hypot(*(spots - np.nan_to_num(taken)).T))]
    side = usual_side if plane == other else 1 if other.accepts(spot) else -1
    normal = (mark - middle) / np.hypot(*(mark - middle))
    x, y = spot + side * _LABEL_GAP * normal * [2.2, 1]
    return float(np.clip(x, -0.7, 0.7)), float(np.clip(y, -0.92, 0.92))


def _inside(parts: list[Floats]) -> Place:
    if not parts:
        return NOWHERE
    x, y = np.clip(max(parts, key=polygon_mass).mean(axis=0), -0.85, 0.85)
    return x, y


def _title(sweep: Sweep, run: _AtN) -> Words:
    judged = run_title(sweep, run.error)
    if not run.last:
        return judged
    title: Words = by_frame({0: f"Run {sweep.run + 1:,} is learning", run.last: judged})
    return title


def _finding(run: _AtN, n: int) -> str:
    rule = "a half-plane" if any(run.hypothesis.weights[1:]) else "a constant rule"
    return (
        f"After {counted(n, 'example')}, the hypothesis is {rule}. "
        f"Its true error is {percent(run.error)}."
    )


def _caption(run: _AtN, plays: bool) -> str:
    if plays:
        return f"Play shows the first {MOST_PLAYED} updates." if run.updates > MOST_PLAYED else ""
    if any(run.hypothesis.weights[1:]):
        return "This line is as far as possible from its nearest example."
    return "The hypothesis gives every point the same label."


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
