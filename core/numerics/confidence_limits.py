"""Clopper and Pearson's limits: the p at which a tail of B(n, p) has a given probability.

A tail is an incomplete beta function of p. SciPy's inverse of it is quick, but can be far out: in
1.17.1, when a shape is exactly 1000. So its answer is a guess, which the tail itself must confirm.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainccinv, betaincinv

from . import binomial
from .arrays import Floats, Ints
from .search import largest_probability

_CONFIRMED = 1e-9  # a guess stands if its tail is the level to this relative error


def lower_limit(k: ArrayLike, n: ArrayLike, level: float) -> Floats:
    """The p with P[B(n, p) ≥ k] = level, or 0 if k = 0."""
    k, n = np.broadcast_arrays(k, n)
    limits, some = np.zeros(k.shape), k > 0
    k, n = k[some], n[some]
    guesses = betaincinv(k, n - k + 1, level)
    limits[some] = _solved(lambda i, p: binomial.at_least(k[i], n[i], p) / level - 1, guesses)
    return limits


def upper_limit(k: ArrayLike, n: ArrayLike, level: float) -> Floats:
    """The p with P[B(n, p) ≤ k] = level, or 1 if k = n."""
    k, n = np.broadcast_arrays(k, n)
    limits, some = np.ones(k.shape), k < n
    k, n = k[some], n[some]
    guesses = betainccinv(k + 1, n - k, level)
    roots = _solved(lambda i, p: 1 - binomial.at_most(k[i], n[i], p) / level, guesses)
    limits[some] = np.nextafter(roots, 1)  # outwards: near 1, one float changes the tail a lot
    return limits


def _solved(miss: Callable[[Ints, Floats], Floats], guesses: Floats) -> Floats:
    """For each cell, the p at which `miss(cells, p)`, which rises with p, passes 0."""
    cells = np.arange(len(guesses))
    wrong = cells[~(np.abs(miss(cells, guesses)) <= _CONFIRMED)]  # NaN is wrong too
    guesses[wrong] = largest_probability(lambda p: miss(wrong, p) <= 0, wrong.shape)
    return guesses
