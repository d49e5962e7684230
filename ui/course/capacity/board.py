"""Points on a board, and the picture of one labelling of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from core.course.capacity import growth, shattering
from core.course.capacity.growth import HypothesisClass
from core.course.capacity.shapes import Point, Witness
from core.course.capacity.shattering import Labels
from core.numerics.arrays import Bools, Floats
from ui.cache import cached
from ui.charts.figures import Spec, area, axis, dots, figure, line, no_axis, square, text
from ui.charts.palette import ERROR, LEARNER, MUTED, TARGET, Colour
from ui.charts.picture import Picture
from ui.course.bits import written
from ui.course.capacity.outlines import HIGH, LOW, MIDDLE, outlines
from ui.course.capacity.reasons import described, listed, why_not
from ui.course.capacity.settings import SIDE

_culprits = cached(shattering.culprits)


@dataclass(frozen=True)
class Board:
    family: HypothesisClass
    points: tuple[Point, ...]

    @property
    def is_a_line(self) -> bool:
        return self.family == growth.RAYS or self.family.intervals > 0

    @property
    def places(self) -> list[Point]:
        """As the class sees them."""
        return [(x, SIDE // 2 if self.is_a_line else y) for x, y in self.points]

    @property
    @cached
    def witnesses(self) -> dict[Labels, Witness | None]:
        every = shattering.labellings(len(self.points))
        return {labels: shattering.witness(self.family, self.points, labels) for labels in every}

    @property
    def realised(self) -> int:
        return sum(map(bool, self.witnesses.values()))

    @property
    def impossible(self) -> list[Labels]:
        return [labels for labels, found in self.witnesses.items() if not found]


def one_labelling(board: Board, labels: Labels) -> Picture:
    places, found = board.places, board.witnesses[labels]
    if found:
        shown = shaded(outlines(board.family, found, places), LEARNER)
        title, words = "is possible", f"The hypothesis is {described(board.family, found, labels)}."
    else:
        shown, words = _counterexample(board, labels)
        title = "is impossible"
    if not labels:
        words = "The board is empty."
    rows = [MIDDLE] if board.is_a_line else range(SIDE + 1)
    lattice = np.array(list(product(range(SIDE + 1), rows)))
    names = [listed(i for i, p in enumerate(places) if p == place) for place in places]
    x, y = np.reshape(places, (-1, 2)).T
    traces = [
        dots(lattice[:, 0], lattice[:, 1], MUTED, size=3, opacity=0.5),
        *shown,
        *marks(x, y, np.array(labels, dtype=bool), 12),
        text(x, y + 0.95, names, size=15),
    ]
    ticks: Spec = {"fixedrange": True, "tickvals": list(range(0, SIDE + 1, 2))}
    across = axis(LOW, HIGH, **ticks)
    if board.is_a_line:
        frame = figure(traces, across, no_axis(LOW, HIGH + 0.3))
    else:
        frame = square(traces, across, axis(LOW, HIGH + 0.3, **ticks))
    return Picture(
        f"Labelling {written(labels)} {title}" if labels else "Place a point",
        frame,
        words,
        f"{words} Click the board to add or remove a point.",
    )


def marks(x: Floats, y: Floats, labels: Bools, size: float) -> list[Spec]:
    return [
        dots(x[labels], y[labels], TARGET, size=size),
        dots(x[~labels], y[~labels], MUTED, symbol="x-thin", size=0.8 * size),
    ]


def _counterexample(board: Board, labels: Labels) -> tuple[list[Spec], str]:
    """The fewest points that make a labelling impossible, and why they do."""
    places, family = board.places, board.family
    few = _culprits(family, tuple(places), labels)
    inside, outside = [i for i in few if labels[i]], [i for i in few if not labels[i]]
    sides = [inside, outside] if family == growth.HALF_PLANES else [inside]
    regions = [shattering.forced(family, [places[i] for i in side]) for side in sides]
    x, y = np.array([places[i] for i in few]).T
    traces = [
        *shaded([path for region in regions for path in outlines(family, region, places)], ERROR),
        dots(x, y, ERROR, symbol="diamond-open", size=22),
    ]
    if len({places[i] for i in few}) == 1:
        return traces[-1:], f"{listed(few)} are in the same place, so their labels must be equal."
    return traces, why_not(family, inside, outside)


def shaded(paths: Sequence[Floats], colour: Colour, width: float = 2) -> list[Spec]:
    gap = np.full((1, 2), np.nan)
    x, y = np.vstack([gap[:0], *(part for xy in paths for part in (xy, xy[:1], gap))]).T
    return [area(x, y, colour, opacity=0.18), line(x, y, colour, width=width)]
