"""Bounds for any class of VC dimension d. They are computed in logarithms, so none overflows."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .bounds import CONSISTENT, INDEPENDENT, REALIZABLE, Bound, _share
from .numerics.arrays import Floats, Ints
from .numerics.checks import positive, whole
from .numerics.search import least_n_table
from .numerics.writing import written_exponent

__all__ = ["eps_net_bound", "eps_sample_bound", "rademacher_bound"]


def log_sauer(d: int, n: ArrayLike) -> Floats:
    """ln Φ_d(n), where Φ_d(n) = C(n, 0) + … + C(n, d) limits the labellings of n points."""
    i = np.arange(1, int(whole("d", d, 1)) + 1)
    with np.errstate(divide="ignore"):
        ratios = np.log(np.maximum(whole("n", n, 0)[..., None] - i + 1, 0) / i)
    return np.asarray(np.logaddexp.reduce(ratios.cumsum(axis=-1), axis=-1, initial=0))


@dataclass(frozen=True, kw_only=True)
class _SearchedBound(Bound):
    """It starts above 1 and has one peak, so once it is below δ it stays there."""

    d: int

    def __post_init__(self) -> None:
        whole("d", self.d, 1)

    def n_for(self, eps: float, delta: float) -> int:
        return int(self.n_table(eps, delta)[0, 0])

    def n_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints:
        goals = np.array([math.log(_share(delta)) for delta in np.ravel(deltas).tolist()])
        return least_n_table(self.log_delta_for, positive("eps", epsilons).ravel(), goals)


@dataclass(frozen=True, kw_only=True)
class _DoubleSampleBound(_SearchedBound):
    """factor · Φ_d(2N) · exp(−εᵖN / scale): the counting bound, on the labellings of 2N points."""

    factor: float
    scale: float
    power: int

    def written(self, eps: str = "ε", n: str = "N") -> str:
        is_power_of_two = math.isclose(self.scale * math.log(2), 2)  # as the ε-net bound is
        base, scale = ("2^", 2.0) if is_power_of_two else ("exp", self.scale)
        exponent = written_exponent(eps, self.power, n, scale)
        return f"{self.factor:g}·{self._written_ways(n)}·{base}(−{exponent})"

    def _written_ways(self, n: str) -> str:
        return f"Φ(2·{n})"

    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        n = whole("n", n, 1)
        return self._log_ways(n) - positive("eps", eps) ** self.power * n / self.scale

    def eps_for(self, n: int, delta: float) -> float:
        budget = self.scale * (self._log_ways(whole("n", n, 1)) - math.log(_share(delta)))
        return float((budget / n) ** (1 / self.power))

    def _log_ways(self, n: Floats) -> Floats:
        return math.log(self.factor) + log_sauer(self.d, 2 * n)


@dataclass(frozen=True, kw_only=True)
class _RademacherBound(_SearchedBound):
    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        n = whole("n", n, 1)
        spare = np.maximum(positive("eps", eps) - self._complexity(n), 0)
        return np.asarray(math.log(2) - 2 * n * spare**2)

    def eps_for(self, n: int, delta: float) -> float:
        return float(
            self._complexity(whole("n", n, 1)) + math.sqrt(math.log(2 / _share(delta)) / (2 * n))
        )

    def _complexity(self, n: Floats) -> Floats:
        return np.sqrt(2 * log_sauer(self.d, n) / n)


def eps_net_bound(d: int) -> Bound:
    """For any consistent learner. The proof needs N ≥ 8/ε, but before that the bound is above 1.

    >>> eps_net_bound(3).n_for(eps=0.1, delta=0.05)
    680
    """
    return _DoubleSampleBound(
        name="ε-net bound",
        formula=r"2\,\Phi_d(2N)\,2^{-\varepsilon N/2}",
        assumptions=(INDEPENDENT, REALIZABLE, CONSISTENT),
        d=d,
        factor=2,
        scale=2 / math.log(2),
        power=1,
    )


def eps_sample_bound(d: int) -> Bound:
    """For the largest gap between training error and true error in the class.

    >>> round(eps_sample_bound(3).eps_for(n=10_000, delta=0.05), 4)
    0.1608
    """
    return _DoubleSampleBound(
        name="ε-sample bound",
        formula=r"4\,\Phi_d(2N)\,e^{-\varepsilon^2 N/8}",
        assumptions=(INDEPENDENT, "the class was fixed before the sample was drawn"),
        d=d,
        factor=4,
        scale=8,
        power=2,
    )


def rademacher_bound(d: int) -> Bound:
    """For the same gap, through Rademacher complexity and Massart's lemma.

    >>> round(rademacher_bound(3).eps_for(n=10_000, delta=0.05), 4)
    0.0855
    """
    return _RademacherBound(
        name="Rademacher bound",
        formula=r"2e^{-2N\left(\varepsilon - \sqrt{2\ln\Phi_d(N)/N}\right)_+^2}",
        assumptions=(INDEPENDENT, "the class was fixed before the sample was drawn"),
        d=d,
    )
