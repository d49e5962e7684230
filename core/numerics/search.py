"""Finding the sample size, or the probability, at which something starts or stops holding."""

from collections.abc import Callable

import numpy as np

from .arrays import Bools, Floats, Ints

Curve = Callable[[Floats, Floats], Floats]  # a value for each pair of N and ε
LARGEST_FLOAT_N = 2**1000  # a curve is given N as a float


def least_n_table(
    curve: Curve, epsilons: Floats, limits: Floats, most: int = LARGEST_FLOAT_N
) -> Ints:
    """[ε, limit]: the least N at which a falling curve is at most the limit.

    All cells are bisected at once. An N too large for 64 bits is a Python integer.
    The curve is trusted up to N = `most`, a power of two.
    """
    eps, limit = (grid.ravel() for grid in np.meshgrid(epsilons, limits, indexing="ij"))

    def holds(ns: Ints, cells: Ints) -> Bools:
        if ns[0] > most:  # while they double, all sizes are equal
            raise ValueError(
                f"eps must be larger than {eps[cells[0]]:g}, which needs N above {most:.2g}: "
                "the search is not accurate beyond that"
            )
        return _once_per_pair(curve, ns.astype(float), eps[cells]) <= limit[cells]

    enough = _first_power_of_two(holds, len(eps))
    too_few = enough // 2
    while len(cells := np.flatnonzero(enough - too_few > 1)):
        middle = (too_few[cells] + enough[cells]) // 2
        held = holds(middle, cells)
        enough[cells[held]], too_few[cells[~held]] = middle[held], middle[~held]
    return enough.reshape(len(epsilons), len(limits))


def largest_probability(holds: Callable[[Floats], Bools], shape: tuple[int, ...]) -> Floats:
    """In each cell, the last float below 1 at which something holds that holds from 0 up to there.

    Positive floats are ordered as their bits are. Bisecting the bits finds every digit of an
    answer, however small it is.
    """
    low, high = np.zeros(shape, np.int64), np.ones(shape).view(np.int64)
    while (high - low > 1).any():
        middle = np.asarray((low + high) // 2)
        held = holds(middle.view(float))
        low, high = np.where(held, middle, low), np.where(held, high, middle)
    return low.view(float)


def _first_power_of_two(holds: Callable[[Ints, Ints], Bools], count: int) -> Ints:
    ns, cells = np.ones(count, dtype=np.int64), np.arange(count)
    while len(cells) and len(cells := cells[~holds(ns[cells], cells)]):
        if ns[cells[0]] == 2**61:  # the sum of two larger sizes could overflow
            ns = ns.astype(object)
        ns[cells] *= 2
    return ns


def _once_per_pair(curve: Curve, ns: Floats, epsilons: Floats) -> Floats:
    """Cells with the same ε mostly ask about the same N, and a curve can be slow to compute."""
    pairs, place = np.unique(epsilons + 1j * ns, return_inverse=True)
    return curve(pairs.imag, pairs.real)[place]
