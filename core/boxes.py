"""Axis-aligned boxes, and the learner for them. An interval is a box in one dimension."""

from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats


@dataclass(frozen=True)
class Box:
    """The points between two corners, edges included. It is empty if low is above high."""

    low: tuple[float, ...]
    high: tuple[float, ...]

    @property
    def is_empty(self) -> bool:
        return any(low > high for low, high in zip(self.low, self.high, strict=True))

    def accepts(self, examples: Floats) -> Bools:
        return np.asarray(((self.low <= examples) & (examples <= self.high)).all(axis=-1))

    def __and__(self, other: "Box") -> "Box":
        return Box(tuple(map(max, self.low, other.low)), tuple(map(min, self.high, other.high)))


def tightest_box(examples: Floats, labels: Bools) -> Box:
    """The smallest box that holds every positive example."""
    positives = examples[labels]
    # With no positives, low stays at +∞ and high at −∞: the empty box.
    low = positives.min(axis=0, initial=np.inf)
    high = positives.max(axis=0, initial=-np.inf)
    return Box(tuple(low.tolist()), tuple(high.tolist()))
