"""A whole class as tiles, and the count of its bad survivors."""

import numpy as np

from core.arrays import Floats, Ints
from core.gallery import RECTANGLES, SIDE, SPANS, GalleryRuns
from core.runs import exceeds
from ui.chart import Picture
from ui.figures import (
    Spec,
    area,
    axis,
    dots,
    figure,
    line,
    no_axis,
    outline,
    pieces,
    round_up,
    text,
)
from ui.film import appearing, film
from ui.formats import counted, percent, scientific
from ui.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED, PAPER, TARGET
from ui.study import Study

_TILE, _BOARD = 0.84, 3.0  # their sides, in a grid of pitch 1
_BOARD_CORNER = (10.4, 1.0)
_ROW, _COLUMN = np.divmod(np.arange(len(RECTANGLES)), len(SPANS))
_FEWEST = 0.001  # where the axis of survivors ends


def gallery(study: Study) -> Picture:
    runs: GalleryRuns = study.runs
    seen, struck = runs.seen[study.run], runs.struck[study.run]
    bad, target = runs.gallery.bad(study.eps), runs.gallery.target
    sizes = np.union1d([*range(min(study.n, 40)), study.n], seen[seen <= study.n])
    good = ~bad & (np.arange(len(bad)) != target)
    traces = [
        line(*_tiles(np.arange(len(bad))), MUTED, width=0.6),
        area(*_rectangles(np.flatnonzero(bad)), ERROR, "Bad", hatched=True),
        area(*_rectangles(np.flatnonzero(good)), LEARNER, "Within ε", opacity=0.8),
        area(*_rectangles(np.array([target])), TARGET, opacity=0.9),
        line(*_tiles(np.array([target])), TARGET, "Target", width=2.5),
        *_strikes(struck, sizes),
        *_board(target, seen, sizes),
    ]
    captions = {
        frame: f"{(struck > n).sum()} left, {(struck[bad] > n).sum()} of them bad."
        for frame, n in enumerate(sizes)
    }
    worst = study.errors[study.run]
    outcome = "fails" if exceeds(worst, study.eps) else "succeeds"
    words = f"After {counted(study.n, 'example')}: {captions[len(sizes) - 1]}"
    return Picture(
        f"Run {study.run + 1:,} {outcome}: its worst survivor errs by {percent(worst)}",
        figure(traces, no_axis(-0.1, 13.6), no_axis(10, -0.15)),
        words,
        "Bad means a true error above ε.",
        film(sizes.tolist(), captions),
    )


def _tiles(which: Ints) -> tuple[Floats, Floats]:
    return outline(_COLUMN[which], _COLUMN[which] + _TILE, _ROW[which], _ROW[which] + _TILE)


def _rectangles(which: Ints) -> tuple[Floats, Floats]:
    spans, row, column = np.array(SPANS) * _TILE / SIDE, _ROW[which], _COLUMN[which]
    (left, right), (top, bottom) = spans[column].T + column, spans[row].T + row
    return outline(left, right, top, bottom)


def _strikes(struck: Ints, sizes: Ints) -> list[Spec]:
    """A veil and a slash for each hypothesis, from the frame at which it is struck out."""
    gone = np.argsort(struck)[: (struck <= sizes[-1]).sum()]
    frames, x, y = np.searchsorted(sizes, struck[gone]), _COLUMN[gone], _ROW[gone]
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


def survivors(study: Study) -> Picture:
    runs: GalleryRuns = study.runs
    reach = study.scene.steady("axis-survivors", round_up(1.15 * min(study.theorem_n, 100)))
    ns = np.arange(reach + 1).astype(int)
    some = np.union1d(ns[:: max(1, len(ns) // 25)], [min(study.n, ns[-1])])
    struck = runs.struck[study.run, runs.gallery.bad(study.eps)]
    in_this_run = np.maximum((struck > ns[:, None]).sum(axis=1), _FEWEST / 10)
    here = min(study.n, reach)
    label = f" N = {study.n:,}{' →' * (study.n > reach)} "
    traces = [
        line(here, [_FEWEST, 400], MUTED, width=1),
        text(here, 200, label, position="middle left" if here > reach / 2 else "middle right"),
        line([0, reach], study.delta, LIMIT, dash="dot", width=1.5),
        text(0, study.delta, " δ", LIMIT, position="top right"),
        line(ns, in_this_run, ERROR, f"Run {study.run + 1:,}", shape="hv"),
    ]
    if study.shows_exact:
        traces.append(line(ns, runs.gallery.expected_survivors(ns, study.eps), INK, "Exact mean"))
    if study.shows_bound:
        allowed = study.bound.delta_for(ns[1:], study.eps)
        traces.append(line(ns[1:], allowed, BOUND, "|H|·exp(−εN)", dash="dash"))
    traces.append(dots(some, runs.mean_survivors(some, study.eps), LEARNER, "Mean of runs"))
    y = axis(_FEWEST, 400, "bad survivors", log=True, grid=True, tickformat="~g")
    return Picture(
        "How many bad hypotheses are left?",
        figure(traces, axis(0, reach, "N, examples in the sample"), y),
        survivors_in_words(study),
        "The lowest dots rest on a few runs, so they wander.",
    )


def survivors_in_words(study: Study) -> str:
    runs: GalleryRuns = study.runs
    mean = float(runs.mean_survivors(study.n, study.eps))
    words = (
        f"Of {len(RECTANGLES)} hypotheses, {runs.gallery.bad(study.eps).sum()} are bad. After "
        f"{counted(study.n, 'example')}, {f'{mean:.3g}' if mean else 'none'} of those survive, "
        f"on average over {study.run_count:,} runs."
    )
    if study.shows_exact:
        words += f" The exact mean is {_mean(runs.gallery.expected_survivors(study.n, study.eps))}."
    if study.shows_bound:
        words += f" The bound allows {_mean(study.bound_now)}."
    return words


def _mean(count: float | Floats) -> str:
    if count < 1e-300:
        return "below 10⁻³⁰⁰"
    return scientific(float(count)) if count < 0.001 else f"{count:.3g}"
