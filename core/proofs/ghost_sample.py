"""The quantities in the ghost-sample proof for half-planes."""

import math

import numpy as np

from ..numerics.arrays import Bools, Floats


def labellings(points: int) -> int:
    """How many labellings half-planes give to points of which no three are on one line."""
    return points * (points - 1) + 2


def sauer_limit(points: int) -> int:
    """Φ₃, since half-planes have VC dimension 3."""
    return sum(math.comb(points, i) for i in range(4))


def all_in_ghost(n: int, eps: float) -> float:
    """A limit on the probability that εN/2 or more mistakes all land in the ghost sample."""
    return float(2 ** (-eps * n / 2))


def ghost_sample(n: int, seed: int, run: int) -> tuple[Floats, Bools]:
    """A run's second sample, and a fair coin for each pair. A larger N extends both."""
    drawn = np.random.default_rng([seed, run, 1]).random((n, 3))
    return 2 * drawn[:, :2] - 1, drawn[:, 2] < 0.5
