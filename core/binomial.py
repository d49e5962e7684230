"""The binomial count B(n, p). `scipy.stats` has it too, but costs 64 MiB to import."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, betaln, xlog1py, xlogy

from .arrays import Floats


def exactly(k: ArrayLike, n: ArrayLike, p: ArrayLike) -> Floats:
    """P[B(n, p) = k]."""
    k, n, p = (np.asarray(x, dtype=float) for x in (k, n, p))
    hits = np.clip(k, 0, n)
    log_ways = -np.log1p(n) - betaln(hits + 1, n - hits + 1)
    return np.where(k == hits, np.exp(log_ways + xlogy(hits, p) + xlog1py(n - hits, -p)), 0.0)


def at_least(k: ArrayLike, n: ArrayLike, p: ArrayLike) -> Floats:
    """P[B(n, p) ≥ k]. A fractional k interpolates between the whole ones."""
    k, n, p = (np.asarray(x, dtype=float) for x in (k, n, p))
    possible = (k > 0) & (k < n + 1)
    tail = betainc(np.where(possible, k, 1), np.where(possible, n - k + 1, 1), p)
    return np.where(possible, tail, k <= 0)


def at_most(k: ArrayLike, n: ArrayLike, p: ArrayLike) -> Floats:
    """P[B(n, p) ≤ k], as a tail of the misses: 1 − P[B > k] would lose small values."""
    return at_least(np.subtract(n, k), n, np.subtract(1, p))
