"""Every labelling of the board, as a grid of small pictures."""

import math

import numpy as np

from core.course.capacity.shattering import Labels, labellings
from core.numerics.arrays import Bools, Floats
from ui.cache import cached
from ui.charts.figures import Spec, area, figure, line, no_axis, outline, pieces, square, text
from ui.charts.palette import ERROR, INK, LEARNER, MUTED
from ui.charts.picture import Picture
from ui.course.bits import written
from ui.course.capacity.board import Board, marks, shaded
from ui.course.capacity.outlines import HIGH, LOW, framed, outlines
from ui.course.capacity.reasons import NAMES

_TILE = 0.92  # its side, in a grid of pitch 1
_MOST_MARKED = 6  # points. With more, a tile has no room for them, and headings give its labels
_ROW_HEADINGS, _COLUMN_HEADINGS = 2.4, 3.6  # the room that they take, in tiles


def all_labellings(board: Board, chosen: Labels) -> Picture:
    n, every = len(board.points), list(board.witnesses)
    rows, columns = _grid(board)
    missing = [written(labels) for labels in board.impossible]
    words = "No labelling is impossible."
    if missing:
        more = " and more" if len(missing) > 4 else ""
        words = f"Impossible (crossed out): {', '.join(missing[:4])}{more}."
    caption, left, top = f"{words} Click a labelling to select it.", 0.04, 0.04
    if n > _MOST_MARKED:
        first, last = _halves(board)
        caption = (
            f"Rows label {first[0]} to {first[-1]}, and columns {last[0]} to {last[-1]}. "
            "Crossed-out tiles are impossible. Click a tile to select it."
        )
        left, top = _ROW_HEADINGS, _COLUMN_HEADINGS
    traces = [*_tiles(board), line(*_frames(_corners(board)[[every.index(chosen)]]), INK)]
    draw = figure if board.is_a_line else square
    return Picture(
        f"Possible labellings: {board.realised} of {len(every)}",
        draw(traces, no_axis(-left, columns - 0.04), no_axis(0.04 - rows, top)),
        words,
        caption,
    )


def labelling_at(board: Board, x: float, y: float) -> Labels:
    """The nearest one to a click."""
    rows, columns = _grid(board)
    column, row = min(max(math.floor(x), 0), columns - 1), min(max(math.floor(-y), 0), rows - 1)
    return list(board.witnesses)[row * columns + column]


def _halves(board: Board) -> tuple[str, str]:
    """The points whose labels choose the row, and those whose labels choose the column."""
    n = len(board.points)
    return NAMES[: n // 2], NAMES[n // 2 : n]


def _grid(board: Board) -> tuple[int, int]:
    """The numbers of rows and columns."""
    first, last = _halves(board)
    return 1 << len(first), 1 << len(last)


def _corners(board: Board) -> Floats:
    """The bottom left of each tile."""
    row, column = np.divmod(np.arange(1 << len(board.points)), _grid(board)[1])
    return np.column_stack([column, -row - _TILE])


def _frames(corners: Floats) -> tuple[Floats, Floats]:
    left, bottom = corners.T
    return outline(left, left + _TILE, bottom, bottom + _TILE)


@cached
def _tiles(board: Board) -> list[Spec]:
    def shrunk(xy: Floats) -> Floats:
        return _TILE * (xy - LOW) / (HIGH - LOW)

    corners, found, places = _corners(board), board.witnesses, board.places
    failed: Bools = np.array([h is None for h in found.values()])
    shapes = [
        (corner + shrunk(framed(path))).round(3)
        for corner, h in zip(corners, found.values(), strict=True)
        if h
        for path in outlines(board.family, h, places, detail=24)
    ]
    left, bottom = corners[failed].T
    traces = [
        area(*_frames(corners[~failed]), MUTED, opacity=0.08),
        area(*_frames(corners[failed]), ERROR, opacity=0.14),
        line(pieces(left, left + _TILE), pieces(bottom + _TILE, bottom), ERROR, width=1.5),
        *shaded(shapes, LEARNER, width=1),
    ]
    if len(places) > _MOST_MARKED:
        return traces + _headings(board)
    x, y = (corners[:, None] + shrunk(np.reshape(places, (-1, 2)) * 1.0)).reshape(-1, 2).T
    return traces + marks(x, y, np.array(list(found), bool).ravel(), 7 if len(found) <= 16 else 4)


def _headings(board: Board) -> list[Spec]:
    """A column's digits stand one above another, since a tile is too narrow for four."""
    first, last = _halves(board)
    rows = [written(labels) for labels in labellings(len(first))]
    columns = ["<br>".join(written(labels)) for labels in labellings(len(last))]
    across, down = np.arange(len(columns)) + _TILE / 2, -np.arange(len(rows)) - _TILE / 2
    return [
        text(-0.1, down, rows, position="middle left", size=11),
        text(across, _COLUMN_HEADINGS / 2, columns, size=10),
    ]
