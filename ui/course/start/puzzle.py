"""The puzzle: vote on a seventh grid, then meet two rules that fit the other six."""

import math

import numpy as np

from core.course.start import EXAMPLES, GRIDS, Grid, has_corner, is_mirrored, rules_saying
from core.numerics.arrays import Floats
from ui.charts.figures import Spec, area, line, no_axis, outline, pieces, square, text
from ui.charts.palette import INK, LEARNER, MUTED, TARGET
from ui.charts.picture import Picture
from ui.course.start.settings import GRID
from ui.settings.values import Changes

# The top-left corner of each grid: a row of yes, a row of no, and the seventh on its own.
_LEFT = np.array([0, 4, 8, 0, 4, 8, 13.0])
_TOP = np.array([8, 8, 8, 3, 3, 3, 5.5])
_MIDDLE = _LEFT[-1] + 1.5  # of the seventh grid
_ROW, _COLUMN = np.divmod(np.arange(9), 3)


def toggle_cell(cells: Grid, click: list[float]) -> Changes:
    """A click outside the seventh grid changes nothing."""
    column, row = math.floor(click[0] - _LEFT[-1]), math.floor(_TOP[-1] - click[1])
    clicked = (row == _ROW) & (column == _COLUMN)
    return {GRID: tuple((clicked ^ cells).tolist())}


def outcome(cells: Grid, vote: bool) -> str:
    rules = (
        "Here are two rules that agree with all six examples:\n\n"
        f"- “The left and right columns are **mirror** images” "
        f"says **{_word(is_mirrored(cells))}**.\n"
        f"- “The top-left **corner** is filled” says **{_word(has_corner(cells))}**.\n\n"
    )
    if cells in EXAMPLES:
        return f"{rules}This grid is one of the six examples, so its label is already known."
    each = rules_saying(vote, cells).bit_length() - 1
    return (
        f"{rules}There are {len(GRIDS)} possible grids, and $2^{{{each + 1}}}$ ways to label them "
        f"that agree with the six examples. **Exactly half** say {_word(vote)} to this grid. "
        "So the examples alone do not determine its label."
    )


def grids(cells: Grid, voted: bool) -> Picture:
    filled = np.array([*EXAMPLES, cells]).ravel()
    left, top = (_LEFT[:, None] + _COLUMN).ravel(), (_TOP[:, None] - _ROW).ravel()
    traces = [
        area(*_cells(left[filled], top[filled]), INK, opacity=0.8),
        line(*_cells(left, top), MUTED, width=1),
        text(0, 8.2, "<b>Yes</b>", TARGET, position="top right", size=15),
        text(0, 3.2, "<b>No</b>", MUTED, position="top right", size=15),
        text(_MIDDLE, 5.7, "<b>?</b>", position="top center", size=18),
        *(_rules(cells) if voted else []),
    ]
    rows = [GRID.write(grid) for grid in EXAMPLES]
    words = (
        f"Row by row, with 1 for filled. Yes: {'; '.join(rows[:3])}. No: {'; '.join(rows[3:])}. "
        f"The seventh: {GRID.write(cells)}."
    )
    frame = square(traces, no_axis(-0.3, 16.9), no_axis(-0.5, 9.6))
    hint = "Click a cell of the seventh grid to change it." if voted else ""
    return Picture("Six examples, and a seventh grid", frame, words, hint)


def _rules(cells: Grid) -> list[Spec]:
    """What each rule looks at, on every grid, and what it says to the seventh."""
    mirrors = pieces(_LEFT + 1.5, _LEFT + 1.5), pieces(_TOP + 0.3, _TOP - 3.3)
    return [
        line(*mirrors, LEARNER, dash="dot", width=2.5),
        line(*_cells(_LEFT, _TOP), LEARNER, width=3),
        text(_MIDDLE, 1.6, f"Mirror: {_word(is_mirrored(cells))}", LEARNER),
        text(_MIDDLE, 0.6, f"Corner: {_word(has_corner(cells))}", LEARNER),
    ]


def _cells(left: Floats, top: Floats) -> tuple[Floats, Floats]:
    return outline(left, left + 1, top - 1, top)


def _word(answer: bool) -> str:
    return "yes" if answer else "no"
