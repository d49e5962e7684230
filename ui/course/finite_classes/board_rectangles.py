"""A whole class as tiles, and the count of its bad survivors."""

from functools import partial

import numpy as np

from core.course.finite_classes.board_rectangles import RECTANGLES, SIDE, SPANS, BoardRuns
from core.numerics.arrays import Bools, Floats, Ints
from core.runs import exceeds
from ui.charts.animation import animation, appearing, by_frame
from ui.charts.figures import (
    Spec,
    area,
    axis,
    dots,
    figure,
    labelled,
    line,
    no_axis,
    outline,
    pieces,
    round_up,
    square,
    text,
)
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, joined
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED, PAPER, TARGET
from ui.charts.picture import Picture
from ui.instrument.failure_chart import failure_chart
from ui.instrument.judging import run_title
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.settings.common import DELTA, EPS
from ui.settings.values import Values
from ui.text.formats import counted, scientific

_TILE, _BOARD = 0.84, 3.0  # their sides, in a grid of pitch 1
_BOARD_CORNER = (10.4, 1.0)
_ROW, _COLUMN = np.divmod(np.arange(len(RECTANGLES)), len(SPANS))
_EVERY_FRAME = 40  # after so many examples, the animation shows only those on a new cell
_FEWEST = 0.001  # where the axis of survivors ends


def board_panel(sweep: Sweep) -> Panel:
    failures = partial(failure_chart, sweep, "How often does a bad hypothesis survive?")
    return Panel(board_picture(sweep), failures)


def board_picture(sweep: Sweep) -> Picture:
    runs = sweep.runs_as(BoardRuns)
    seen, eliminated = runs.seen[sweep.run], runs.eliminated[sweep.run]
    target = runs.experiment.target
    sizes = np.union1d(np.arange(_EVERY_FRAME + 1), seen)
    sizes = sizes[sizes <= sweep.sizes[-1]]
    traces = [
        line(*_tiles(np.arange(len(eliminated))), MUTED, width=0.6),
        sweep.by_eps(lambda eps: _bad_and_good(runs.experiment.bad(eps), target)),
        area(*_rectangles(np.array([target])), TARGET, opacity=0.9),
        line(*_tiles(np.array([target])), TARGET, "Target", width=2.5),
        *_faded_tiles(eliminated, sizes),
        *_board(target, seen, sizes),
    ]
    changes = np.flatnonzero(np.isin(sizes, [0, *eliminated])).tolist()
    left = {frame: runs.experiment.true_errors[eliminated > sizes[frame]] for frame in changes}
    captions = {frame: _caption(sweep, errors) for frame, errors in left.items()}
    titles = {f: run_title(sweep, e.max(), "the worst survivor's error") for f, e in left.items()}
    return Picture(
        by_frame(titles),
        square(traces, no_axis(-0.1, 13.6), no_axis(10, -0.15)),
        joined(sweep.by_n(lambda n: f"After {counted(n, 'example')}: "), by_frame(captions)),
        "Faded tiles are eliminated hypotheses.",
        animation(sizes.tolist(), captions, sweep.sizes),
    )


def _caption(sweep: Sweep, errors: Floats) -> Words:
    if len(errors) == 1:
        return "only the target survives."
    bad = sweep.by_eps(lambda eps: _how_many_are_bad(int(exceeds(errors, eps).sum())))
    return joined(f"{len(errors)} hypotheses survive, and ", bad)


def _how_many_are_bad(count: int) -> str:
    return f"{count} of them {'is' if count == 1 else 'are'} bad."


def _bad_and_good(bad: Bools, target: int) -> list[Spec]:
    good = ~bad & (np.arange(len(bad)) != target)
    return [
        area(*_rectangles(np.flatnonzero(bad)), ERROR, "Bad", hatched=True),
        area(*_rectangles(np.flatnonzero(good)), LEARNER, "Error at most ε", opacity=0.8),
    ]


def _tiles(which: Ints) -> tuple[Floats, Floats]:
    return outline(_COLUMN[which], _COLUMN[which] + _TILE, _ROW[which], _ROW[which] + _TILE)


def _rectangles(which: Ints) -> tuple[Floats, Floats]:
    spans, row, column = np.array(SPANS) * _TILE / SIDE, _ROW[which], _COLUMN[which]
    (left, right), (top, bottom) = spans[column].T + column, spans[row].T + row
    return outline(left, right, top, bottom)


def _faded_tiles(eliminated: Ints, sizes: Ints) -> list[Spec]:
    """Each tile is faded and crossed out, from the frame at which its hypothesis is eliminated."""
    gone = np.argsort(eliminated)[: (eliminated <= sizes[-1]).sum()]
    frames, x, y = np.searchsorted(sizes, eliminated[gone]), _COLUMN[gone], _ROW[gone]
    slashes = line(pieces(x, x + _TILE), pieces(y + _TILE, y), MUTED, width=0.8, opacity=0.6)
    return [
        appearing(area(*_tiles(gone), PAPER, opacity=0.82), frames.repeat(6)),
        appearing(slashes, frames.repeat(3)),
    ]


def _board(target: int, seen: Ints, sizes: Ints) -> list[Spec]:
    """The sample, on an enlarged tile."""
    (x, y), cell = _BOARD_CORNER, _BOARD / SIDE
    row, column = np.divmod(np.arange(len(seen)), SIDE)
    left, top = x + cell * column, y + cell * row
    inside = RECTANGLES[target]
    traces = [
        text(x + _BOARD / 2, y - 0.55, "The sample", size=12),
        area(*outline(left[inside], left[inside] + cell, top[inside], top[inside] + cell), TARGET),
        line(*outline(left, left + cell, top, top + cell), MUTED, width=0.6),
    ]
    shown = np.argsort(seen)[: (seen <= sizes[-1]).sum()]
    for label, colour, symbol in ((True, TARGET, "circle"), (False, MUTED, "x-thin")):
        cells = shown[inside[shown] == label]
        marks = dots(left[cells] + cell / 2, top[cells] + cell / 2, colour, symbol=symbol, size=8)
        traces.append(appearing(marks, np.searchsorted(sizes, seen[cells])))
    return traces


def survivors(values: Values, study: Study) -> Picture:
    runs = study.runs_as(BoardRuns)
    theorem_n = study.bound.n_for(values.at_rest[EPS], values.at_rest[DELTA])
    reach = round_up(1.15 * min(theorem_n, 100))
    ns = np.arange(reach + 1).astype(int)
    some = np.union1d(ns[:: max(1, len(ns) // 25)], [min(study.n, ns[-1])])
    eliminated = runs.eliminated[study.run, runs.experiment.bad(study.eps)]
    in_this_run = np.maximum((eliminated > ns[:, None]).sum(axis=1), _FEWEST / 10)
    here = min(study.n, reach)
    label = f" N = {study.n:,}{' →' if study.n > reach else ''} "
    allowed = study.bound.delta_for(ns[1:], study.eps)
    traces = [
        line(here, [_FEWEST, 400], MUTED, width=1),
        text(here, 200, label, position="middle left" if here > reach / 2 else "middle right"),
        line([0, reach], study.delta, LIMIT, dash="dot", width=1.5),
        text(0, study.delta, " δ", LIMIT, position="top right"),
        line(ns, in_this_run, ERROR, f"Run {study.run + 1:,}", shape="hv"),
        if_exact(line(ns, runs.experiment.expected_survivors(ns, study.eps), INK, "Exact mean")),
        if_bound(line(ns[1:], allowed, BOUND, "Bound", dash="dash")),
        dots(some, runs.mean_survivors(some, study.eps), LEARNER, "Simulated mean"),
    ]
    y = axis(_FEWEST, 400, "number of bad survivors", log=True, grid=True, tickformat="~g")
    return Picture(
        "How many bad hypotheses survive?",
        labelled(figure(traces, axis(0, reach, "N, the sample size"), y)),
        survivors_in_words(study),
        "A very small simulated mean comes from only a few runs, so it is less precise.",
    )


def survivors_in_words(study: Study) -> str:
    runs = study.runs_as(BoardRuns)
    mean = float(runs.mean_survivors(study.n, study.eps))
    words = (
        f"There are {len(RECTANGLES)} hypotheses, and "
        f"{_how_many_are_bad(int(runs.experiment.bad(study.eps).sum()))} After "
        f"{counted(study.n, 'example')}, the mean number of bad survivors in {study.run_count:,} "
        f"runs is {mean:.3g}."
    )
    exact = runs.experiment.expected_survivors(study.n, study.eps)
    shown = _mean(exact) if runs.experiment.can_fail(study.eps) else "0"
    words += if_exact(f" The exact mean is {shown}.")
    return words + if_bound(f" The bound on the mean is {_mean(study.bound_now)}.")


def _mean(count: float | Floats) -> str:
    if count < 1e-300:
        return "below 10⁻³⁰⁰"
    return scientific(float(count)) if count < 0.001 else f"{count:.3g}"
