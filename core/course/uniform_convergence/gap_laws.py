"""Exact laws for the worst set in a sample from any continuous distribution.

docs/model/course.md derives them. Each is a finite sum, good to about seven digits.
"""

import math
from collections.abc import Callable
from decimal import Decimal, localcontext

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import factorial

from ...numerics import binomial
from ...numerics.arrays import Floats
from ...numerics.checks import positive, whole

_Complexes = NDArray[np.complex128]

_FAR = 3.5  # from this Nε² on, crossing a band twice is a billionth as likely as crossing it once
_WIDE = 30  # a band of this many examples is too wide for a matrix to be quick
_UNDERFLOW = 400  # from this Nε² on, the probability is 0 as a float
_FACTORIALS = factorial(np.arange(2 * _WIDE))


def kolmogorov(n: ArrayLike, eps: ArrayLike) -> Floats:
    """P[the share of some ray in the sample is more than ε from its mass]."""
    return _band_law(_kolmogorov, _wide_kolmogorov, n, eps, sides=2)


def kuiper(n: ArrayLike, eps: ArrayLike) -> Floats:
    """P[the share of some interval in the sample is more than ε from its mass]."""
    return _band_law(_kuiper, _wide_kuiper, n, eps, sides=1)


def whitworth(n: ArrayLike, eps: ArrayLike) -> Floats:
    """P[some interval of mass above ε holds no example]."""
    return _each(_whitworth, n, eps)


def _band_law(
    law: Callable[[int, float], float],
    wide_law: Callable[[Floats, Floats], Floats],
    n: ArrayLike,
    eps: ArrayLike,
    sides: int,
) -> Floats:
    """The probability of leaving a band of sides·Nε examples. Wide bands are computed together."""
    n, eps = np.broadcast_arrays(whole("n", n, 1), positive("eps", eps))
    wide = (sides * n * eps > _WIDE) & (n * eps**2 < _FAR)
    others = ~wide & (n * eps**2 < _UNDERFLOW)
    probabilities = np.zeros(n.shape)
    probabilities[others] = _each(law, n[others], eps[others])
    if wide.any():
        probabilities[wide] = np.clip(wide_law(n[wide][:, None], eps[wide][:, None]), 0, 1)
    return probabilities


def _each(law: Callable[[int, float], float], n: ArrayLike, eps: ArrayLike) -> Floats:
    pairs = np.broadcast(whole("n", n, 1), positive("eps", eps))
    probabilities = [law(int(size), float(limit)) if limit < 1 else 0.0 for size, limit in pairs]
    return np.asarray(np.clip(probabilities, 0, 1)).reshape(pairs.shape)


def _whitworth(n: int, eps: float) -> float:
    """Inclusion and exclusion over the n + 1 spaces, with spare digits for the cancellation."""
    if (n + 1) * (1 - eps) ** n > 40:  # so many are expected that none has a probability below e⁻⁴⁰
        return 1.0
    with localcontext(prec=50):
        total = Decimal(0)
        for k in range(1, min(n + 1, math.floor(1 / Decimal(eps))) + 1):
            term = math.comb(n + 1, k) * (1 - k * Decimal(eps)) ** n
            total += term if k % 2 else -term
            if term <= abs(total) / 10**35:
                break
    return float(total)


def _kolmogorov(n: int, eps: float) -> float:
    if n * eps**2 >= _FAR or eps >= 0.5:
        _, y, probabilities = _crossings(n, eps)
        return float(2 * eps * (probabilities / y).sum())
    half = n * eps
    k = math.floor(half) + 1
    steps = np.linalg.matrix_power(_step(2 * k - 1, k - half, k - half), n)
    return 1 - float(steps[k - 1, k - 1]) / _chance_of_exactly(n)


def _kuiper(n: int, eps: float) -> float:
    width = n * eps
    if width <= 1:  # a single example is an interval with no mass and a share of 1/n
        return 1.0
    if n * eps**2 >= _FAR:
        j, y, probabilities = _crossings(n, eps)
        r, c = j / y, 3 - 2 / n
        stephens = n - c * r + r * (j - 1) / y * (c - (j - 2) / (n * y)) / n
        return float((probabilities * stephens / (1 - y)).sum())
    steps = np.linalg.matrix_power(_step(math.floor(width), 0, 1 - width % 1), n - 1)
    return 1 - n * float(steps[0, 0]) / math.e / _chance_of_exactly(n)


def _wide_kolmogorov(n: Floats, eps: Floats) -> Floats:
    half = n * eps
    t, weights = _modes(n, 2 * half)
    return np.asarray(1 - np.vecdot(weights, _wave(t, half) ** 2))


def _wide_kuiper(n: Floats, eps: Floats) -> Floats:
    width = n * eps
    t, weights = _modes(n, width)
    ends = _wave(t, width - 1) * np.abs(t * np.exp(1 - t))
    return np.asarray(1 - n[:, 0] * np.vecdot(weights, ends))


def _crossings(n: int, eps: float) -> tuple[Floats, Floats, Floats]:
    """Each count j, the place y where it would touch the band's edge, and P[B(n, y) = j]."""
    stride = max(1, n // 500)  # the terms vary so smoothly that one stands for its neighbours
    j = np.arange(0.0, n, stride)
    y = eps + j / n
    return j[y < 1], y[y < 1], stride * binomial.exactly(j[y < 1], n, y[y < 1])


def _step(levels: int, low: float, high: float) -> Floats:
    """Durbin's matrix [to, from]: a Poisson count's moves in a band, while one example is due.

    The band's edges cut the shares `low` and `high` off its lowest level and its highest.
    """
    arrivals = np.subtract.outer(np.arange(levels), np.arange(levels)) + 1
    inside = (arrivals >= 0).astype(float)
    inside[:, 0] -= low ** arrivals[:, 0]
    inside[-1] -= high ** arrivals[-1]
    inside[-1, 0] += max(low + high - 1, 0) ** levels
    return np.asarray(inside / _FACTORIALS[np.maximum(arrivals, 0)] / math.e)


def _modes(n: Floats, width: Floats) -> tuple[_Complexes, Floats]:
    """[band, mode]: the slowest-dying modes, and how much of each is left after n steps."""
    turns = np.pi * np.arange(1, 11)
    angle = turns / width
    for _ in range(10):
        angle = (turns - np.arctan(1 / angle - 1 / np.tan(angle))) / width
    t = angle / np.tan(angle) + 1j * angle
    slope = _wave(t, width, (width - 1 / (1 - t)) * t / (1 - t))
    left = np.exp(-n * (np.log(np.abs(t)) + 1 - t.real))
    return t, left / slope / np.c_[[_chance_of_exactly(int(size)) for size in n.flat]]


def _wave(t: _Complexes, width: Floats, factor: ArrayLike = 1) -> Floats:
    """Durbin's polynomial for a band, at z = t·e⁻ᵗ, times exp(width) so that it stays a float."""
    return np.asarray(2 * (np.asarray(factor) * np.exp(width * (1 - t)) / (1 - t)).real)


def _chance_of_exactly(n: int) -> float:
    """That a Poisson count with mean n is n. Stirling's series avoids a cancellation."""
    if n < 100:
        return math.exp(n * math.log(n) - n - math.lgamma(n + 1))
    return math.exp(1 / (360 * n**3) - 1 / (12 * n)) / math.sqrt(2 * math.pi * n)
