"""One run of the half-plane lab, and the averages over all its runs."""

import numpy as np

from core.half_planes import disagreement
from core.simulation.planes.runs import PlaneRuns
from ui.charts.animation import appearing, by_frame, moving, ringed_while_new
from ui.charts.figures import dots, line
from ui.charts.palette import INK, LEARNER
from ui.charts.picture import Picture
from ui.instrument.study import Sweep
from ui.instrument.tables import Panel
from ui.labs.half_planes.canvas import described, example_dots, paths, run_frame, target_line
from ui.labs.half_planes.regions import NAMES, REGION, places
from ui.labs.half_planes.updates import perceptron_run
from ui.labs.one_run import ShownRun
from ui.text.formats import counted, percent

_CONSTANT = "The hypothesis gives every point the same label."


def panel(sweep: Sweep) -> Panel:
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
    runs = sweep.runs_as(PlaneRuns)
    runs.error_table(sweep.sizes)  # sizes that are asked for together share their work
    return perceptron_run(sweep) if runs.method == "perceptron" else _widest_margin_run(sweep)


def _widest_margin_run(sweep: Sweep) -> Picture:
    """Its animation adds the examples one at a time."""
    replay, n = sweep.runs_as(PlaneRuns).replay(sweep.run), sweep.sizes[-1]
    target, lines = replay.target, replay.widest_margins(n)
    errors = {f: disagreement(target, h) for f, h in lines.items()}
    run = ShownRun(np.arange(1, n + 1), replay.sample(n).round(3), replay.labels(n), lines, errors)
    placed = {f: places(target, h) for f, h in lines.items()}
    region, *names = (
        moving(trace, {f: tuple(each[index]) for f, each in placed.items()})
        for index, trace in enumerate((REGION, *NAMES))
    )
    edges = {f: tuple(paths(h.weights)[0].round(3)) for f, h in lines.items()}
    negatives, positives = example_dots(run.examples, run.labels)
    traces = [
        region,
        target_line(target),
        moving(line([], [], LEARNER, "Hypothesis", width=2.5), edges),
        appearing(negatives, run.frames[~run.labels]),
        appearing(positives, run.frames[run.labels]),
        ringed_while_new(dots([], [], INK, symbol="circle-open", size=16)),
        *names,
    ]
    caption = by_frame({f: "" if any(h.weights[1:]) else _CONSTANT for f, h in lines.items()})
    return run.picture(sweep, run_frame(traces), described, caption)
