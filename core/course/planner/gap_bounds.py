"""Four bounds on the gap between training error and true error, as Caltech's course has them.

Each gives the ε that holds with probability at least 1 − δ, from a count G of labellings.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from ...numerics.arrays import Floats, Ints
from ...numerics.checks import integer, positive, positive_number, whole
from ...numerics.search import least_n_table
from .solving import Plan

NAMES = "VC", "Rademacher penalty", "Parrondo and Van den Broek", "Devroye"


def log_labellings(d: int, n: Floats) -> Floats:
    """ln G(n): 2ⁿ up to n = d, and n^d + 1 beyond. Without the 1 it would be too few at d = 1."""
    return np.where(n <= d, n * math.log(2), np.logaddexp(d * np.log(n), 0))


def gap_bounds(d: int, n: ArrayLike, delta: float) -> dict[str, Floats]:
    """ε by each bound's name. Devroye's is infinite for N ≤ 2, where every ε satisfies it."""
    n, surprise = whole("n", n, 1).astype(float), -math.log(positive_number("delta", delta))
    of_twice, of_square, penalty = _complexities(d, n)
    # The last two have ε on both sides. Each is the positive root of a quadratic equation.
    parrondo, devroye = math.log(6) + of_twice + surprise, math.log(4) + of_square + surprise
    spare = np.maximum(n - 2, 0)
    with np.errstate(divide="ignore"):
        gaps = (
            np.sqrt(8 * (math.log(4) + of_twice + surprise) / n),
            penalty + np.sqrt(2 * surprise / n) + 1 / n,
            (1 + np.sqrt(1 + n * parrondo)) / n,
            (1 + np.sqrt(1 + spare * devroye / 2)) / spare,
        )
    return dict(zip(NAMES, gaps, strict=True))


def log_deltas(d: int, n: Floats, eps: Floats | float) -> dict[str, Floats]:
    """ln δ by each bound's name: the same equations, solved for δ."""
    of_twice, of_square, penalty = _complexities(d, n)
    logs = (
        math.log(4) + of_twice - n * eps**2 / 8,
        -n * np.maximum(eps - penalty - 1 / n, 0) ** 2 / 2,
        math.log(6) + of_twice + 2 * eps - n * eps**2,
        math.log(4) + of_square + 4 * eps * (1 + eps) - 2 * n * eps**2,
    )
    return dict(zip(NAMES, logs, strict=True))


def least_sizes(d: int, eps: float, deltas: ArrayLike) -> dict[str, Ints]:
    """For each δ, the least N at which a bound reaches ε. Below ε = 1, it then stays there."""
    epsilons, limits = np.ravel(positive("eps", eps, below=1)), np.log(np.ravel(deltas))

    def least(name: str) -> Ints:
        table = least_n_table(lambda n, eps: log_deltas(d, n, eps)[name], epsilons, limits)
        return table.ravel()

    return {name: least(name) for name in NAMES}


def solved(plan: Plan, d: int) -> dict[str, float]:
    """N, ε or ln δ by each bound's name, as `Plan.by_bound` gives it."""
    if plan.unknown == "n":
        return {name: int(ns[0]) for name, ns in least_sizes(d, plan.eps, plan.delta).items()}
    if plan.unknown == "eps":
        return {name: float(eps) for name, eps in gap_bounds(d, plan.n, plan.delta).items()}
    logs = log_deltas(d, np.asarray(plan.n, float), plan.eps)
    return {name: float(log) for name, log in logs.items()}


def _complexities(d: int, n: Floats) -> tuple[Floats, Floats, Floats]:
    """ln G(2N), ln G(N²) and the Rademacher penalty."""
    d = integer("d", d, 1)
    of_n, of_twice, of_square = (log_labellings(d, size) for size in (n, 2 * n, n**2))
    return of_twice, of_square, np.sqrt(2 * (np.log(2 * n) + of_n) / n)
