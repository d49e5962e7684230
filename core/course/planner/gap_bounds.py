"""Four bounds on the gap between training error and true error, as Caltech's course has them.

Each gives the ε that holds with probability at least 1 − δ, from a count G of labellings.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from ...numerics.arrays import Floats
from ...numerics.checks import integer, positive_number, whole


def log_labellings(d: int, n: Floats) -> Floats:
    """ln G(n): 2ⁿ up to n = d, and n^d + 1 beyond. Without the 1 it would be too few at d = 1."""
    return np.where(n <= d, n * math.log(2), np.logaddexp(d * np.log(n), 0))


def gap_bounds(d: int, n: ArrayLike, delta: float) -> dict[str, Floats]:
    """ε by each bound's name. Devroye's is infinite for N ≤ 2, where every ε satisfies it."""
    d, n = integer("d", d, 1), whole("n", n, 1).astype(float)
    surprise = -math.log(positive_number("delta", delta))
    of_n, of_twice, of_square = (log_labellings(d, size) for size in (n, 2 * n, n**2))
    penalty = np.sqrt(2 * (np.log(2 * n) + of_n) / n)
    # The last two have ε on both sides. Each is the positive root of a quadratic equation.
    parrondo, devroye = math.log(6) + of_twice + surprise, math.log(4) + of_square + surprise
    spare = np.maximum(n - 2, 0)
    with np.errstate(divide="ignore"):
        return {
            "VC": np.sqrt(8 * (math.log(4) + of_twice + surprise) / n),
            "Rademacher penalty": penalty + np.sqrt(2 * surprise / n) + 1 / n,
            "Parrondo and Van den Broek": (1 + np.sqrt(1 + n * parrondo)) / n,
            "Devroye": (1 + np.sqrt(1 + spare * devroye / 2)) / spare,
        }
