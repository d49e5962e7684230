"""What the theorems allow. A bound ties N, ε and δ together, and can be solved for each."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from .numerics.arrays import Floats, Ints
from .numerics.checks import integer, listed, n_and_eps, number, positive_number, single
from .numerics.writing import written_exponent, written_from_log

__all__ = [
    "Bound",
    "ExponentialBound",
    "VarianceBound",
    "agnostic_bound",
    "chebyshev",
    "counting_bound",
    "dkw_bound",
    "hoeffding",
    "literal_bound",
    "strip_bound",
    "union_bound",
]

INDEPENDENT = "the examples are drawn independently from one distribution"
REALIZABLE = "the target is in the class of hypotheses, and no label is wrong"
CONSISTENT = "the hypothesis is consistent, so it labels the whole sample correctly"


@dataclass(frozen=True, kw_only=True)
class Bound(ABC):
    r"""An upper limit on P[failure]. Its formulas are LaTeX.

    >>> bound = Rectangles().bound
    >>> bound.n_for(0.1, 0.05), bound.n_table([0.1], [0.05, 0.01]).tolist()
    (176, [[176, 240]])
    >>> print(bound.delta_for(40, 0.1).round(3), bound.log_delta_for(40, 0.1).round(3))
    1.472 0.386
    >>> print(bound.statement)
    P[\text{failure}] \le 4e^{-\varepsilon N/4}
    >>> bound.written(), bound.written("0.1", "50")
    ('4·exp(−ε·N/4)', '4·exp(−0.1·50/4)')
    """

    name: str
    formula: str  # what P[failure] is at most
    n_formula: str = ""  # the N that brings this down to δ, unless only a search finds it
    assumptions: tuple[str, ...]

    @property
    def statement(self) -> str:
        """The theorem, in LaTeX."""
        return rf"P[\text{{failure}}] \le {self.formula}"

    def written(self, eps: str = "ε", n: str = "N") -> str:
        """The formula in plain text, with its constants as numbers. It may be empty."""
        return ""

    @abstractmethod
    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        """The logarithm of `delta_for`, which stays finite where that overflows."""

    def delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        """The share of runs that may fail: the raw value, even above 1."""
        with np.errstate(over="ignore"):
            return np.exp(self.log_delta_for(n, eps))

    @abstractmethod
    def n_for(self, eps: float, delta: float) -> int:
        """The least N from which the bound is at most δ."""

    def n_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints:
        """[ε, δ]: `n_for` for every pair. An N too large for 64 bits is a Python integer."""
        rows, columns = listed("epsilons", epsilons).tolist(), listed("deltas", deltas).tolist()
        ns = [self.n_for(eps, delta) for eps in rows for delta in columns]
        kind = np.int64 if max(ns, default=1) < 2**63 else object
        return np.array(ns, dtype=kind).reshape(len(rows), len(columns))

    @abstractmethod
    def eps_for(self, n: int, delta: float) -> float:
        """The least ε at which the bound is at most δ."""


@dataclass(frozen=True, kw_only=True)
class ExponentialBound(Bound):
    """factor · exp(−εᵖN / scale). The factor counts the ways to fail, and may be astronomical.

    >>> hoeffding().scale, hoeffding().power
    (0.5, 2)
    """

    log_factor: float
    scale: float
    power: int = 1

    def written(self, eps: str = "ε", n: str = "N") -> str:
        factor = f"{written_from_log(self.log_factor, 7)}·" if self.log_factor else ""
        return f"{factor}exp(−{written_exponent(eps, self.power, n, self.scale)})"

    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        n, eps = n_and_eps(n, eps)
        return self.log_factor - eps**self.power * n / self.scale

    def n_for(self, eps: float, delta: float) -> int:
        return _n_to_reach(self._budget(delta), positive_number("eps", eps) ** self.power)

    def eps_for(self, n: int, delta: float) -> float:
        return float((self._budget(delta) / np.float64(integer("n", n, 1))) ** (1 / self.power))

    def _budget(self, delta: float) -> float:
        """What εᵖN has to reach."""
        return self.scale * (self.log_factor - math.log(_share(delta)))


@dataclass(frozen=True, kw_only=True)
class VarianceBound(Bound):
    """variance / (Nε²).

    >>> chebyshev(0.25).eps_for(n=100, delta=0.25)
    0.1
    """

    variance: float

    def written(self, eps: str = "ε", n: str = "N") -> str:
        log = math.log(self.variance) if self.variance else -math.inf
        return f"{written_from_log(log, 6)}/({n}·{eps}²)"

    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        n, eps = n_and_eps(n, eps)
        with np.errstate(divide="ignore"):
            return np.log(self.variance / (n * eps**2))

    def n_for(self, eps: float, delta: float) -> int:
        return _n_to_reach(self.variance, _share(delta) * positive_number("eps", eps) ** 2)

    def eps_for(self, n: int, delta: float) -> float:
        return math.sqrt(self.variance / (_share(delta) * integer("n", n, 1)))


def hoeffding(width: float = 1.0) -> ExponentialBound:
    """For the mean of values that lie in a range of this width.

    >>> hoeffding().n_for(eps=0.1, delta=0.05)
    185
    """
    positive_number("width", width)
    squared = "" if width == 1 else "(b-a)^2"
    return ExponentialBound(
        name="Hoeffding",
        formula=rf"2e^{{-2\varepsilon^2 N{squared and '/'}{squared}}}",
        n_formula=rf"\frac{{{squared or 1}}}{{2\varepsilon^2}}\ln\frac{{2}}{{\delta}}",
        assumptions=(
            INDEPENDENT,
            f"each example's value lies in a range of width {width:g}",
            "the quantity to estimate was chosen before the sample was drawn",
        ),
        log_factor=math.log(2),
        scale=width**2 / 2,
        power=2,
    )


def chebyshev(variance: float) -> VarianceBound:
    """For the mean of values with this variance.

    >>> chebyshev(0.25).n_for(eps=0.1, delta=0.05)
    500
    """
    number("variance", variance, 0)
    return VarianceBound(
        name="Chebyshev",
        formula=r"\frac{\sigma^2}{N\varepsilon^2}",
        n_formula=r"\frac{\sigma^2}{\delta\varepsilon^2}",
        assumptions=(INDEPENDENT, "the variance σ² is finite and known"),
        variance=variance,
    )


def strip_bound(strips: int) -> ExponentialBound:
    """For the tightest box, which can fail only by missing one of its strips of mass ε/strips.

    >>> strip_bound(2).n_for(eps=0.1, delta=0.05)
    74
    """
    integer("strips", strips, 1)
    return ExponentialBound(
        name=f"{strips}-strip bound",
        formula=rf"{strips}e^{{-\varepsilon N/{strips}}}",
        n_formula=rf"\frac{{{strips}}}{{\varepsilon}}\ln\frac{{{strips}}}{{\delta}}",
        assumptions=(
            INDEPENDENT,
            REALIZABLE,
            "the learner returns the smallest hypothesis that contains the positive examples",
        ),
        log_factor=math.log(strips),
        scale=strips,
    )


def literal_bound(variables: int) -> ExponentialBound:
    """For a conjunction, which can fail only by keeping one of at most 2n bad literals.

    >>> literal_bound(10).n_for(eps=0.1, delta=0.05)
    1199
    """
    integer("variables", variables, 1)
    return ExponentialBound(
        name="2n bound",
        formula=r"2n\,e^{-\varepsilon N/2n}",
        n_formula=r"\frac{2n}{\varepsilon}\ln\frac{2n}{\delta}",
        assumptions=(
            INDEPENDENT,
            REALIZABLE,
            "the learner keeps every literal that is true in all the positive examples",
        ),
        log_factor=math.log(2 * variables),
        scale=2 * variables,
    )


def counting_bound(hypotheses: int) -> ExponentialBound:
    """For any consistent learner over a finite class. The count may be an integer of any size.

    >>> counting_bound(1000).n_for(eps=0.1, delta=0.05)
    100
    """
    return ExponentialBound(
        name="Counting bound",
        formula=r"|H|\,e^{-\varepsilon N}",
        n_formula=r"\frac{1}{\varepsilon}\ln\frac{|H|}{\delta}",
        assumptions=(INDEPENDENT, REALIZABLE, CONSISTENT),
        log_factor=_log_count(hypotheses),
        scale=1,
    )


def union_bound(hypotheses: int) -> ExponentialBound:
    """For the largest gap between training error and true error among M hypotheses.

    >>> union_bound(1000).n_for(eps=0.1, delta=0.05)
    530
    """
    return ExponentialBound(
        name="Union bound",
        formula=r"2M\,e^{-2\varepsilon^2 N}",
        n_formula=r"\frac{1}{2\varepsilon^2}\ln\frac{2M}{\delta}",
        assumptions=(INDEPENDENT, "all M hypotheses were fixed before the sample was drawn"),
        log_factor=math.log(2) + _log_count(hypotheses),
        scale=1 / 2,
        power=2,
    )


def agnostic_bound(hypotheses: int) -> ExponentialBound:
    """For ERM, which fails if it errs by more than opt + ε: the union bound at ε/2.

    >>> agnostic_bound(1000).n_for(eps=0.1, delta=0.05)
    2120
    """
    return ExponentialBound(
        name="Agnostic bound",
        formula=r"2|H|\,e^{-\varepsilon^2 N/2}",
        n_formula=r"\frac{2}{\varepsilon^2}\ln\frac{2|H|}{\delta}",
        assumptions=(
            INDEPENDENT,
            "the learner returns a hypothesis with the smallest training error",
        ),
        log_factor=math.log(2) + _log_count(hypotheses),
        scale=2,
        power=2,
    )


def dkw_bound() -> ExponentialBound:
    """Dvoretzky, Kiefer and Wolfowitz's, for the largest gap between a CDF and its estimate.

    >>> dkw_bound().n_for(eps=0.1, delta=0.05)
    185
    """
    return replace(hoeffding(), name="DKW bound", assumptions=(INDEPENDENT,))


def _log_count(hypotheses: int) -> float:
    if not 1 <= hypotheses < math.inf:
        raise ValueError(f"hypotheses must be at least 1 and finite, not {hypotheses}")
    return math.log(hypotheses)


def _share(delta: float) -> float:
    """δ = 1 is allowed: it asks from which N a bound says anything at all."""
    if not 0 < single("delta", delta) <= 1:
        raise ValueError(f"delta must be above 0 and at most 1, not {delta}")
    return delta


def _n_to_reach(total: float, per_example: float) -> int:
    if per_example == 0 or total / per_example == math.inf:
        raise ValueError("eps must be larger: at this eps and delta, N is too large for a float")
    return _round_up(total / per_example)


def _round_up(n: float) -> int:
    """The ceiling, except that 250,000.00000000003 is a float's way of writing 250,000."""
    return max(1, round(n) if math.isclose(n, round(n), rel_tol=1e-15) else math.ceil(n))
