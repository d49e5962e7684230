"""The widest margin of many samples at once.

At most three examples fix the answer. Each round adds the example that is furthest inside the
margin, and solves for those four exactly. The margin narrows each time, so the rounds end.
"""

import numpy as np

from ...numerics.arrays import Bools, Floats

_SLACK = 1e-9  # by which rounding may leave y·(w·x) below 1
_MOST_ROUNDS = 200  # about ten are needed
# The places in the old support that each candidate keeps. Place 3 is the new example.
_KEPT = np.array([(0, 3, 3), (1, 3, 3), (2, 3, 3), (0, 1, 3), (0, 2, 3), (1, 2, 3), (3, 3, 3)])


def signed(examples: Floats, labels: Bools) -> Floats:
    """[…, 3, example]: y·(1, x₁, x₂), with y = ±1. Weights are right where their product is > 0."""
    y = np.where(labels, 1.0, -1.0)
    return np.stack([y, y * examples[..., 0], y * examples[..., 1]], axis=-2)


def shortest_weights(z: Floats, *, count_w0: bool) -> tuple[Floats, Bools]:
    """For each run, the shortest w with w·z ≥ 1 for every example, and whether there is one.

    The length of (w₁, w₂) gives the margin in the plane, and that of all three Novikoff's margin.
    Where no line separates the sample, w is the constant rule of the more common label.
    """
    runs, _, n = z.shape
    weights, separable = np.zeros((runs, 3)), np.ones(runs, dtype=bool)
    weights[:, 0] = np.where(z[:, 0].sum(axis=1) > 0, 1, -1)
    if n == 0:
        return weights, separable
    going, support = np.arange(runs), np.repeat(z[:, None, :, 0], 3, axis=1)
    w = z[:, :, 0] * (1 / (z[:, :, :1] ** 2).sum(axis=1) if count_w0 else np.array([1, 0, 0]))
    for _ in range(_MOST_ROUNDS):
        products = (w[:, None] @ z)[:, 0]
        worst = products.argmin(axis=1)
        rows = np.arange(len(going))
        done = products[rows, worst] >= 1 - _SLACK * np.abs(w).sum(axis=1)
        weights[going[done]] = w[done]
        rows = rows[~done]
        four = np.concatenate([support[rows], z[rows, None, :, worst[rows]]], axis=1)
        w, support, found = _solve_four(four, count_w0)
        separable[going[rows[~found]]] = False
        rows, w, support = rows[found], w[found], support[found]
        if len(rows) == 0:
            return weights, separable
        if len(rows) < len(going):
            going, z = going[rows], z[rows]
    raise ValueError("examples must not lie so close together that rounding hides their margin")


def novikoff_limits(z: Floats) -> Floats:
    """(R/γ)² for each run, or infinity where no line separates the sample."""
    weights, separable = shortest_weights(z, count_w0=True)
    limits = (z**2).sum(axis=1).max(axis=1, initial=0) * (weights**2).sum(axis=1)
    # Rounding must not put a limit of exactly 1 below the one update that is made.
    return np.where(separable, limits.round(9), np.inf)


def _solve_four(four: Floats, count_w0: bool) -> tuple[Floats, Floats, Bools]:
    """The last example lies on the new margin, with at most two of the others."""
    points = np.ascontiguousarray(four.T)  # [coordinate, example, run]
    old, new = points[:, :3], points[:, 3:]
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        u, v = old[:, [0, 0, 1]] - new, old[:, [1, 2, 2]] - new
        normal = u[[1, 2, 0]] * v[[2, 0, 1]] - u[[2, 0, 1]] * v[[1, 2, 0]]
        triples = normal / (normal * new).sum(axis=0)
        if count_w0:
            step = old - new
            nearest = new - step * (step * new).sum(axis=0) / (step**2).sum(axis=0)
            pairs, alone = nearest / (nearest**2).sum(axis=0), new / (new**2).sum(axis=0)
            w = np.concatenate([pairs, triples, alone], axis=1)
        else:
            across = np.where(old[0] == new[0], np.nan, old[1:] + new[1:])
            slopes = 2 * across / (across**2).sum(axis=0)
            w0 = new[0] * (1 - (slopes * new[1:]).sum(axis=0))
            w = np.concatenate([np.concatenate([w0[None], slopes]), triples], axis=1)
        least = np.einsum("ckr,cer->ekr", w, points).min(axis=0)
        fits = least >= np.maximum(1 - _SLACK * np.abs(w).sum(axis=0), 0.5)
        lengths = np.where(fits, (w[0 if count_w0 else 1 :] ** 2).sum(axis=0), np.inf)
    best, rows = lengths.argmin(axis=0), np.arange(len(four))
    return w[:, best, rows].T, four[rows[:, None], _KEPT[best]], np.isfinite(lengths[best, rows])
