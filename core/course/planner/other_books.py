"""The course's bounds as other books state them. Each is valid under its own assumptions."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import wrightomega

from ...bounds import CONSISTENT, INDEPENDENT, Bound, ExponentialBound, _n_to_reach, _share
from ...numerics.arrays import Floats
from ...numerics.checks import integer, n_and_eps, positive_number
from ...vc_bounds import _DoubleSampleBound
from .catalogue import Goal


@dataclass(frozen=True, kw_only=True)
class BookForm:
    """Another book's form of one of our bounds."""

    book: str
    bound: Bound
    failure: str  # finishes "A run fails if …"
    difference: str  # why its answer is not ours


@dataclass(frozen=True, kw_only=True)
class _PolynomialBound(_DoubleSampleBound):
    """It counts the labellings of 2N points as (2N)^d + 1."""

    def _written_ways(self, n: str) -> str:
        return f"((2·{n})^{self.d} + 1)"

    def _log_ways(self, n: Floats) -> Floats:
        return np.asarray(math.log(self.factor) + np.logaddexp(self.d * np.log(2 * n), 0))


@dataclass(frozen=True, kw_only=True)
class _BlumerBound(Bound):
    """εN ≥ 4·log₂(2/δ) + 8d·log₂(13/ε), solved for each of the three."""

    d: int

    def log_delta_for(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        n, eps = n_and_eps(n, eps)
        return np.asarray(math.log(2) * (1 - eps * n / 4) + 2 * self.d * np.log(13 / eps))

    def n_for(self, eps: float, delta: float) -> int:
        for_the_class = 8 * self.d * math.log2(13 / positive_number("eps", eps))
        return _n_to_reach(4 * math.log2(2 / _share(delta)) + for_the_class, eps)

    def eps_for(self, n: int, delta: float) -> float:
        """In these units of ε, the equation is x + ln x = c, which Wright's ω solves."""
        unit = 8 * self.d / math.log(2) / integer("n", n, 1)
        c = math.log(13 / unit) + math.log(2 / _share(delta)) / (2 * self.d)
        return unit * float(wrightomega(c))


def book_form(goal: Goal, ours: Bound) -> BookForm | None:
    """The form that another book gives to one of a goal's bounds, if it has other constants."""
    match ours:
        case ExponentialBound(name="Hoeffding"):
            return _one_sided_hoeffding(ours)
        case ExponentialBound(name="Union bound"):
            return _mitchell(ours)
        case Bound(name="ε-net bound") if CONSISTENT in ours.assumptions:
            return _blumer(goal, ours)
        case Bound(name="ε-sample bound"):
            return _learning_from_data(goal, ours)
    return None


def _one_side(ours: ExponentialBound, name: str, n_formula: str) -> Bound:
    """Our bound without its factor 2, which pays for the second side."""
    return replace(
        ours,
        name=name,
        formula=ours.formula.removeprefix("2"),
        n_formula=n_formula,
        log_factor=ours.log_factor - math.log(2),
    )


def _one_sided_hoeffding(ours: ExponentialBound) -> BookForm:
    n_formula = ours.n_formula.replace(r"\frac{2}{\delta}", r"\frac{1}{\delta}")
    return BookForm(
        book="Mohri, Rostamizadeh and Talwalkar, *Foundations of Machine Learning*, appendix D.1",
        bound=_one_side(ours, "One-sided Hoeffding", n_formula),
        failure="the true mean is more than ε above the sample's mean",
        difference="Our bound also counts an estimate that is too high, so it has a factor 2.",
    )


def _mitchell(ours: ExponentialBound) -> BookForm:
    n_formula = r"\frac{1}{2\varepsilon^2}\left(\ln|H| + \ln\frac{1}{\delta}\right)"
    return BookForm(
        book="Mitchell, *Machine Learning*, chapter 7",
        bound=replace(
            _one_side(ours, "One-sided agnostic bound", n_formula),
            formula=r"|H|\,e^{-2\varepsilon^2 N}",
            assumptions=(INDEPENDENT, "the class H was fixed before the sample was drawn"),
        ),
        failure="some hypothesis has a true error more than ε above its training error",
        difference="Our union bound also counts a true error that is more than ε below the "
        "training error, so it has a factor 2. Our agnostic bound answers another question: it "
        "compares the true error with opt, and its proof needs every gap to be at most ε/2.",
    )


def _blumer(goal: Goal, ours: Bound) -> BookForm:
    bound = _BlumerBound(
        name="Blumer, Ehrenfeucht, Haussler and Warmuth's bound",
        formula=r"2\,(13/\varepsilon)^{2d}\,2^{-\varepsilon N/4}",
        n_formula=r"\frac{1}{\varepsilon}"
        r"\left(4\log_2\frac{2}{\delta} + 8d\log_2\frac{13}{\varepsilon}\right)",
        assumptions=ours.assumptions,
        d=int(goal.symbols["d"]),
    )
    return BookForm(
        book="Mitchell, *Machine Learning*, chapter 7",
        bound=bound,
        failure=goal.failure,
        difference="It comes from the same theorem as our ε-net bound. It uses larger constants "
        "to get a formula for N, while we find the smallest N numerically.",
    )


def _learning_from_data(goal: Goal, ours: Bound) -> BookForm:
    bound = _PolynomialBound(
        name="VC generalization bound",
        formula=r"4\,((2N)^d + 1)\,e^{-\varepsilon^2 N/8}",
        n_formula=r"\frac{8}{\varepsilon^2}\ln\frac{4\,((2N)^d + 1)}{\delta}",
        assumptions=ours.assumptions,
        d=int(goal.symbols["d"]),
        factor=4,
        scale=8,
        power=2,
    )
    return BookForm(
        book="Abu-Mostafa, Magdon-Ismail and Lin, *Learning From Data*, chapter 2",
        bound=bound,
        failure=goal.failure,
        difference=r"It is our ε-sample bound with $(2N)^d + 1$ in place of $\Phi_d(2N)$. That "
        "count of labellings is simpler, and it is never smaller. N is on both sides, so it is "
        "found numerically.",
    )
