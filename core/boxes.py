"""Axis-aligned boxes, and the learner for them. An interval is a box in one dimension."""

import math
from dataclasses import dataclass

import numpy as np

from .numerics.arrays import Bools, Floats
from .numerics.checks import checked_points

__all__ = ["Box", "tightest_box", "tightest_corners"]


@dataclass(frozen=True)
class Box:
    """The points between two corners, edges included. It is empty if low is above high.

    >>> box = Box((0,), (3,))
    >>> box.is_empty, box.accepts([[1], [4]]).tolist(), box.without(Box((1,), (5,)))
    (False, [True, False], [Box(low=(0,), high=(1,))])
    """

    low: tuple[float, ...]
    high: tuple[float, ...]

    def __post_init__(self) -> None:
        _check_corner("low", self.low)
        _check_corner("high", self.high)
        if len(self.low) != len(self.high):
            raise ValueError(f"low and high must have the same length, not {self}")

    @property
    def is_empty(self) -> bool:
        """Whether it holds no point."""
        return any(low > high for low, high in zip(self.low, self.high, strict=True))

    def accepts(self, examples: Floats) -> Bools:
        """Whether each example is inside."""
        examples = checked_points("examples", examples, len(self.low))
        return np.asarray(((self.low <= examples) & (examples <= self.high)).all(axis=-1))

    def __and__(self, other: "Box") -> "Box":
        check_box("other", other, len(self.low))
        return Box(tuple(map(max, self.low, other.low)), tuple(map(min, self.high, other.high)))

    def without(self, other: "Box") -> list["Box"]:
        """What is left of this box outside the other, as boxes that do not overlap."""
        common = self & other
        if common.is_empty:
            return [] if self.is_empty else [self]
        pieces = _around(self, common, common.low, common.high)
        return [piece for piece in pieces if all(np.less(piece.low, piece.high))]


def cut_out(box: Box, hole: Box) -> list[Box]:
    """As `Box.without`, but the pieces share no edge with each other or with the hole.

    That matters on a table, where an edge can have mass.
    """
    common = box & hole
    if common.is_empty:
        return [] if box.is_empty else [box]
    below = tuple(math.nextafter(x, -math.inf) for x in common.low)
    above = tuple(math.nextafter(x, math.inf) for x in common.high)
    return [piece for piece in _around(box, common, below, above) if not piece.is_empty]


def _around(box: Box, hole: Box, below: tuple[float, ...], above: tuple[float, ...]) -> list[Box]:
    """Two pieces of the box on each axis: one ends `below` the hole, and one starts `above` it."""
    pieces = []
    for axis in range(len(box.low)):
        low, high = hole.low[:axis] + box.low[axis:], hole.high[:axis] + box.high[axis:]
        pieces.append(Box(low, (*high[:axis], below[axis], *high[axis + 1 :])))
        pieces.append(Box((*low[:axis], above[axis], *low[axis + 1 :]), high))
    return pieces


def check_box(name: str, box: object, axes: int) -> None:
    if not isinstance(box, Box) or len(box.low) != axes:
        raise ValueError(f"{name} must be a Box with {axes} coordinate(s), not {box!r}")


def _check_corner(name: str, corner: tuple[float, ...]) -> None:
    try:
        valid = len(corner) > 0 and not any(type(x) is bool or math.isnan(x) for x in corner)
    except TypeError:
        valid = False
    if not valid:
        raise ValueError(f"{name} must be a tuple with a number for each axis, not {corner!r}")


def tightest_box(examples: Floats, labels: Bools) -> Box:
    """The smallest box that holds every positive example.

    >>> tightest_box(np.array([[1.0], [3.0], [7.0]]), np.array([True, True, False]))
    Box(low=(1.0,), high=(3.0,))
    """
    low, high = tightest_corners(examples, labels)
    return Box(tuple(low.tolist()), tuple(high.tolist()))


# With examples [example, run, axis] and labels [example, run], it fits many runs at once.
def tightest_corners(examples: Floats, labels: Bools) -> tuple[Floats, Floats]:
    """The two corners of the smallest box that holds every positive example.

    >>> tightest_corners(np.array([[1.0], [3.0], [7.0]]), np.array([True, True, False]))
    (array([1.]), array([3.]))
    """
    positive = labels[..., np.newaxis]
    # With no positives, low stays at +∞ and high at −∞: the empty box.
    low = np.where(positive, examples, np.inf).min(axis=0, initial=np.inf)
    high = np.where(positive, examples, -np.inf).max(axis=0, initial=-np.inf)
    return low, high
