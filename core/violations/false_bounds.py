"""Two claims that look like theorems, and are not. The labs show runs that refute them."""

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike

from ..bounds import INDEPENDENT, Bound, ExponentialBound, _round_up, _share
from ..numerics.arrays import Floats
from ..numerics.checks import positive, whole


def one_region_bound() -> Bound:
    """True of missing a region fixed beforehand; false of the region that a sample leaves empty."""
    return ExponentialBound(
        name="One-region bound",
        formula=r"e^{-\varepsilon N}",
        n_formula=r"\frac{1}{\varepsilon}\ln\frac{1}{\delta}",
        assumptions=(INDEPENDENT, "the region was fixed before the sample was drawn"),
        log_factor=0,
        scale=1,
    )


def misplaced_bracket(variables: int) -> Bound:
    """The conjunction bound with 2n/ε on one logarithm, where it belongs on both."""
    return _MisplacedBracket(
        name="Misplaced bracket",
        formula=r"(2n)^{2n/\varepsilon}\,e^{-N}",
        n_formula=r"\frac{2n}{\varepsilon}\ln 2n + \ln\frac{1}{\delta}",
        assumptions=(),
        weight=2 * variables * math.log(2 * whole("variables", variables, 1)),
    )


@dataclass(frozen=True, kw_only=True)
class _MisplacedBracket(Bound):
    weight: float  # 2n·ln 2n

    def written(self, eps: str = "ε", n: str = "N") -> str:
        return f"exp({self.weight:.10g}/{eps} − {n})"

    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return self.weight / positive("eps", eps) - whole("n", n, 1)

    def n_for(self, eps: float, delta: float) -> int:
        return _round_up(self.weight / float(positive("eps", eps)) - math.log(_share(delta)))

    def eps_for(self, n: int, delta: float) -> float:
        spare = float(whole("n", n, 1)) + math.log(_share(delta))
        return self.weight / spare if spare > 0 else math.inf
