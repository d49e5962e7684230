"""Markov, Chebyshev and Chernoff share one method: average a curve that lies above a step."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import lambertw, logit

from ...bounds import Bound, chebyshev, hoeffding
from ...marble_bin import MarbleBin
from ...numerics.arrays import Floats
from ...numerics.checks import positive, whole
from ...proofs.chernoff import log_moment
from ...runs import exceeds

_STEEPEST = 20.0  # the s to use when steeper is always better


@dataclass(frozen=True)
class OneTail:
    """Is 1 where ν, the share of heads in N flips of a coin with mean μ, is above μ + ε."""

    mu: float
    eps: float

    def __post_init__(self) -> None:
        positive("mu", self.mu, below=1)
        positive("eps", self.eps)

    @property
    def edge(self) -> float:
        return self.mu + self.eps

    @property
    def reachable(self) -> bool:
        return bool(exceeds(1, self.edge))

    @property
    def s(self) -> float:
        """The steepness that makes Chernoff's bound least. Any s > 0 gives a true bound."""
        return float(logit(self.edge) - logit(self.mu)) if self.reachable else _STEEPEST

    def tail(self, n: ArrayLike) -> Floats:
        """The mean of the step itself: P[ν > μ + ε]."""
        return MarbleBin(self.mu).tails(n, self.eps)[1]

    def curves(self, n: int, nu: ArrayLike) -> dict[str, Floats]:
        """A line, a parabola and an exponential. Each is 1 at the edge, and never negative."""
        nu = np.asarray(nu, dtype=float)
        with np.errstate(over="ignore"):
            return {
                "Markov": nu / self.edge,
                "Chebyshev": ((nu - self.mu) / self.eps) ** 2,
                "Chernoff": np.exp(self.s * whole("n", n, 1) * (nu - self.edge)),
            }

    def bounds(self, n: ArrayLike) -> dict[str, Floats]:
        """The mean of each curve, which is at least the tail; and Hoeffding's for one tail."""
        n = whole("n", n, 1)
        return {
            "Markov": np.full(n.shape, self.mu / self.edge),
            "Chebyshev": chebyshev(self.mu * (1 - self.mu)).delta_for(n, self.eps),
            "Chernoff": np.exp(n * (log_moment(self.mu, self.s) - self.s * self.eps)),
            "Hoeffding": hoeffding().delta_for(n, self.eps) / 2,
        }


def chebyshev_wins(variance: float) -> tuple[float, float]:
    """Between these values of ε²N, Chebyshev's bound is below both 1 and Hoeffding's on [0, 1].

    It falls below 1 at σ². The other end solves σ²/x = 2·exp(−2x), by Lambert's W.
    """
    positive("variance", variance, below=math.log(2) / 2)  # or Hoeffding's falls below 1 first
    return variance, -float(lambertw(-variance, -1).real) / 2


def chebyshev_sizes(variance: float, eps: float) -> tuple[int, int]:
    """The first N and the last at which Chebyshev's bound wins."""
    low, high = np.divide(chebyshev_wins(variance), eps**2).round(6)  # 25, and not 24.999…
    return math.floor(low) + 1, math.ceil(high) - 1


def variance_for_range(variance: float) -> Bound:
    """A false claim: Hoeffding's bound with σ² where the range squared belongs."""
    return replace(
        hoeffding(math.sqrt(positive("variance", variance))),
        name="σ² version",
        formula=r"2e^{-2\varepsilon^2 N/\sigma^2}",
        n_formula=r"\frac{\sigma^2}{2\varepsilon^2}\ln\frac{2}{\delta}",
        assumptions=(),
    )
