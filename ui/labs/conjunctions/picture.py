"""One run of the conjunction lab: a column per variable, with its two literals as chips on top.

Under the chips come the positive examples that eliminated a literal, one to a row.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from core.numerics.arrays import Floats
from core.simulation.literals import Conjunction
from ui.charts.animation import appearing, by_frame, moving
from ui.charts.figures import Spec, area, figure, line, no_axis, outline, pieces, text
from ui.charts.palette import ERROR, INK, MUTED, PAPER, TARGET, Colour
from ui.charts.picture import Picture
from ui.instrument.study import Sweep
from ui.labs.labels import NOWHERE, Place, moving_label, within, without_legend
from ui.labs.one_run import ShownRun, replay_of, shown_run

MOST_NAMED = 16  # with more variables, a chip is too narrow for its name
_MOST_ROWS_NAMED = 9
_ROOM = (3, 5, 7, 9, 18, 36, 101)  # for so many rows
_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def one_run(sweep: Sweep) -> Picture:
    replay, n = replay_of(sweep), sweep.sizes[-1]
    experiment: Any = replay.experiment
    run, variables, target = shown_run(replay, n), experiment.variables, experiment.target.literals
    eliminations = {
        frame: sorted(run.hypotheses[before].literals - run.hypotheses[frame].literals)
        for before, frame in pairwise(run.hypotheses)
    }
    eliminated = [literal for literals in eliminations.values() for literal in literals]
    frames = [frame for frame, literals in eliminations.items() for _ in literals]
    everything = sorted(run.hypotheses[0].literals)
    x, y = centres(eliminated)
    # The rows get thinner at a few counts of eliminations, so that all those up to this N fit.
    rows = {
        [0, *eliminations][fewer + bool(fewer)]: _example_rows(run, eliminations, variables, room)
        for fewer, room in pairwise((0, *_ROOM))
        if not fewer or fewer < len(eliminations)
    }
    spare = max(4 - variables, 0) / 2  # a few variables stand in the middle
    ends = (0.4 - 0.13 * max(variables, 4) - spare, variables + 0.6 + spare)
    wrong = {frame: h.literals - target for frame, h in run.hypotheses.items()}
    traces = [
        chips(sorted(target), TARGET, "In the target"),
        chips([z for z in everything if z not in target], ERROR, "Wrong, not yet eliminated"),
        appearing(area(*_boxes(eliminated, 0.48), PAPER, opacity=1), np.repeat(frames, 6)),
        appearing(chips(eliminated, MUTED, opacity=0.1), np.repeat(frames, 6)),
        *names(everything, variables),
        appearing(
            line(pieces(x - 0.4, x + 0.4), pieces(y - 0.05, y + 0.05), MUTED, width=1, opacity=0.7),
            np.repeat(frames, 3),
        ),
        by_frame(rows),
        *_pointing("in the target", TARGET, {0: target}, ends, above=True),
        *_pointing("wrong, not yet eliminated", ERROR, wrong, ends, above=False),
    ]
    board = without_legend(figure(traces, no_axis(*ends), no_axis(0, 1.09)), l=6, r=0)
    kept = {
        frame: f"The hypothesis is {described(h, most=5)}." for frame, h in run.hypotheses.items()
    }
    return run.picture(sweep, board, described, by_frame(kept))


def _pointing(
    words: str, colour: Colour, literals: dict[int, frozenset[int]], ends: Place, *, above: bool
) -> list[Spec]:
    """A label, and a line from it to one of each frame's literals."""
    row, tip = (1.055, 1.025) if above else (0.64, 0.67)
    places, lines = dict.fromkeys(literals, NOWHERE), dict.fromkeys(literals, (NOWHERE, NOWHERE))
    for frame, each in literals.items():
        if each:
            far, column = min(((literal > 0) != above, abs(literal)) for literal in each)
            x = column + 0.47 * far  # a line to the far row passes between the chips
            y = (0.77 if above else 0.92) if far else (0.985 if above else 0.705)
            places[frame] = within(x, *ends, 0.01 * len(words)), row
            lines[frame] = (x, x), (tip, y)
    return [moving(line([], [], colour, width=1.5), lines), moving_label(words, colour, places)]


def name(literal: int) -> str:
    return f"{'¬' if literal < 0 else ''}x{str(abs(literal)).translate(_SUBSCRIPT)}"


def described(conjunction: Conjunction, most: int = 12) -> str:
    literals = sorted(conjunction.literals, key=abs)
    if len(literals) > most:
        return f"an AND of {len(literals)} literals"
    return " ∧ ".join(map(name, literals)) or "“accept every example”"


def centres(literals: Sequence[int]) -> tuple[Floats, Floats]:
    signed = np.array(literals, dtype=float)
    return np.abs(signed), np.where(signed > 0, 0.92, 0.77)


def chips(
    literals: Sequence[int],
    colour: Colour,
    label: str = "",
    opacity: float = 0.35,
    hatched: bool = False,
) -> Spec:
    return area(*_boxes(literals, 0.46), colour, label, opacity=opacity, hatched=hatched)


def names(literals: Sequence[int], variables: int) -> list[Spec]:
    if variables > MOST_NAMED:
        return [text(0.4, [0.92, 0.77], ["xᵢ ", "¬xᵢ "], position="middle left")]
    return [
        text(*centres(literals), [name(z) for z in literals], size=13 if variables <= 10 else 9)
    ]


def _boxes(literals: Sequence[int], half_width: float) -> tuple[Floats, Floats]:
    x, y = centres(literals)
    return outline(x - half_width, x + half_width, y - 0.14 * half_width, y + 0.14 * half_width)


def _example_rows(
    run: ShownRun[Conjunction], eliminations: dict[int, list[int]], variables: int, room: int
) -> list[Spec]:
    """A bit is marked where it eliminated a literal."""
    eliminations = dict(list(eliminations.items())[:room])
    frames = np.array(list(eliminations), dtype=int)
    height = 0.51 / room
    rows = 0.51 - height * (np.arange(len(frames)) + 0.5)
    per_row = [len(literals) for literals in eliminations.values()]
    x = np.abs([literal for literals in eliminations.values() for literal in literals])
    y = np.repeat(rows, per_row)
    low, high = (y - 0.44 * height).round(4), (y + 0.44 * height).round(4)
    marks = area(*outline(x - 0.44, x + 0.44, low, high), INK, opacity=0.16)
    heading = "positive examples that eliminated a literal (shaded)"
    every = -(-room // _MOST_ROWS_NAMED)
    labels = [f"#{number:,} " for number in run.numbers[frames - 1][::every]]
    numbers = text(0.4, rows[::every], labels, MUTED, position="middle left", size=12)
    traces = [
        text(0.45 * variables + 0.5, 0.55, heading, MUTED, size=12, cliponaxis=False),
        appearing(marks, np.repeat(np.repeat(frames, per_row), 6)),
        appearing(numbers, frames[::every]),
    ]
    if variables <= MOST_NAMED and every == 1:
        bits = [str(bit) for bit in run.examples[frames - 1].astype(int).ravel()]
        columns = np.tile(np.arange(1, variables + 1), len(frames))
        digits = text(columns, np.repeat(rows.round(3), variables), bits)
        traces.append(appearing(digits, np.repeat(frames, variables)))
    return traces
