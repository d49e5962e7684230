"""Half-planes, and the exact area between two of them in the square [−1, 1]²."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .numerics.arrays import Bools, Floats
from .numerics.checks import checked_points, numeric

__all__ = ["HalfPlane", "disagreement", "error_region"]

SQUARE = np.array([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)])


@dataclass(frozen=True)
class HalfPlane:
    """The points with w₀ + w₁x₁ + w₂x₂ > 0. With w₁ = w₂ = 0, it is a constant rule.

    >>> upper = HalfPlane.through((0, 0), (1, 0))
    >>> upper, upper.accepts([(0, 0.5), (0, -0.5)]).tolist()
    (HalfPlane(weights=(0.0, 0.0, 1.0)), [True, False])
    """

    weights: tuple[float, float, float]

    def __init__(self, weights: ArrayLike) -> None:
        values = numeric("weights", weights)
        if values.shape != (3,) or not np.isfinite(values).all():
            raise ValueError(f"weights must be three finite numbers (w0, w1, w2), not {weights!r}")
        object.__setattr__(self, "weights", tuple((values + 0.0).tolist()))  # −0.0 becomes 0.0

    @classmethod
    def through(cls, p: ArrayLike, q: ArrayLike) -> "HalfPlane":
        """The points on your left as you walk from p to q."""
        p, q = checked_points("p", p, 2), checked_points("q", q, 2)
        if np.array_equal(p, q):
            raise ValueError(f"p and q must be different points, not both {p.tolist()}")
        return cls(weights_through(p, q))

    def accepts(self, examples: ArrayLike) -> Bools:
        """Whether each example is on the positive side. A point on the line is not."""
        return scores(np.array(self.weights), checked_points("examples", examples, 2)) > 0


def weights_through(p: Floats, q: Floats) -> Floats:
    w1, w2 = p[..., 1] - q[..., 1], q[..., 0] - p[..., 0]
    return np.stack([-w1 * p[..., 0] - w2 * p[..., 1], w1, w2], axis=-1)


def scores(weights: Floats, points: Floats) -> Floats:
    """w₀ + w₁x₁ + w₂x₂, with the leading axes broadcast."""
    return weights[..., 0] + weights[..., 1] * points[..., 0] + weights[..., 2] * points[..., 1]


def clip(polygon: Floats, plane: HalfPlane, accepted: bool = True) -> Floats:
    """The corners of the part of a convex polygon that the half-plane accepts, or rejects."""
    heights = scores(np.array(plane.weights), polygon)
    kept, corners = (heights > 0) == accepted, []
    for i in range(len(polygon)):
        if kept[i - 1] != kept[i]:
            share = heights[i - 1] / (heights[i - 1] - heights[i])
            corners.append(polygon[i - 1] + share * (polygon[i] - polygon[i - 1]))
        if kept[i]:
            corners.append(polygon[i])
    return np.reshape(corners, (-1, 2))


def polygon_mass(polygon: Floats) -> float:
    """The polygon's share of the square, by the shoelace formula."""
    x, y = (polygon - polygon[:1]).T
    return float(abs(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 8)


def error_region(a: HalfPlane, b: HalfPlane) -> list[Floats]:
    """Where a and b disagree in the square: at most two polygons, with a corner in each row.

    >>> [len(part) for part in error_region(HalfPlane((0, 0, 1)), HalfPlane((-0.5, 0, 1)))]
    [4]
    """
    parts = (clip(clip(SQUARE, one), other, accepted=False) for one, other in ((a, b), (b, a)))
    return [part for part in parts if polygon_mass(part) > 1e-15]  # less is a rounding error


def disagreement(a: HalfPlane, b: HalfPlane) -> float:
    """The exact probability that a and b give different labels to a uniform point.

    >>> disagreement(HalfPlane((0, 0, 1)), HalfPlane((0, -1, 1)))
    0.25
    """
    return min(sum(map(polygon_mass, error_region(a, b)), 0.0), 1.0)


def disagreements(a: Floats, b: Floats) -> Floats:
    """`disagreement` for many pairs, whose weights are the rows of a and b.

    The square is cut at every x₁ where a line meets the top, the bottom or the other line. In each
    slice the region is made of trapezoids, so the height at its middle gives its exact area.
    """
    a, b = (w / np.maximum(np.abs(w).max(axis=1, keepdims=True), 1e-300) for w in (a, b))
    (a0, a1, a2), (b0, b1, b2) = a.T, b.T
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        cuts = [(edge * w2 - w0) / w1 for w0, w1, w2 in (a.T, b.T) for edge in (-1, 1)]
        cuts += [(a2 * b0 - a0 * b2) / (a1 * b2 - a2 * b1), -np.ones(len(a)), np.ones(len(a))]
        x = np.sort(np.clip(np.nan_to_num(cuts), -1, 1), axis=0)
        middles = (x[1:] + x[:-1]) / 2
        (a_low, a_high), (b_low, b_high) = _accepted(a, middles), _accepted(b, middles)
    both = np.maximum(np.minimum(a_high, b_high) - np.maximum(a_low, b_low), 0)
    heights = (a_high - a_low) + (b_high - b_low) - 2 * both
    return np.asarray(np.clip((heights * np.diff(x, axis=0)).sum(axis=0) / 4, 0, 1))


def _accepted(weights: Floats, x1: Floats) -> tuple[Floats, Floats]:
    """The lowest and the highest x₂ that are accepted at this x₁."""
    w0, w1, w2 = weights.T
    level = w0 + w1 * x1
    edge = np.where(w2 == 0, np.where(level > 0, -1, 1), np.clip(-level / w2, -1, 1))
    return np.where(w2 < 0, -1, edge), np.where(w2 < 0, edge, 1)
