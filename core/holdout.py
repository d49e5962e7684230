"""What a test set says about a classifier's true error: the test-set bound (Langford, 2005)."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from .bounds import ExponentialBound, hoeffding
from .numerics import binomial
from .numerics.arrays import Floats
from .numerics.checks import integer, number, whole, within
from .numerics.confidence_limits import lower_limit, upper_limit
from .runs import TIE

__all__ = ["Holdout"]

# The ranges in which the limits have been checked.
MOST_EXAMPLES, MOST_MODELS = 10_000_000, 1_000_000
LEAST_DELTA, MOST_DELTA = 1e-12, 0.5
LEAST_MARGIN = 1e-6


@dataclass(frozen=True, kw_only=True)
class Holdout:
    """Limits on the true error, from n independent examples that no model was trained on.

    With probability at least 1 − δ, the limits of all the models hold at once, so they hold for
    the best one. Limits come as (lower, upper). A one-sided lower limit is 0.

    >>> test = Holdout(delta=0.05)
    >>> print(np.round(test.exact_limits(errors=50, n=1000), 6))
    [0.       0.062863]
    >>> print(np.round(test.hoeffding_limits(errors=50, n=1000), 6))
    [0.       0.088702]
    >>> test.exact_n(margin=0.01, test_error=0), test.hoeffding_n(margin=0.1)
    (299, 150)
    >>> print(test.exact_failure(0.5, n=1000).round(4), test.hoeffding_failure(0.5, 1000).round(4))
    0.0468 0.0074
    >>> best_of_20 = Holdout(delta=0.05, models=20, two_sided=True)
    >>> print(best_of_20.limit_count, np.round(best_of_20.exact_limits(38, 500), 3))
    40 [0.045 0.118]
    """

    delta: float = 0.05
    models: int = 1
    two_sided: bool = False

    def __post_init__(self) -> None:
        number("delta", self.delta, LEAST_DELTA, MOST_DELTA)
        integer("models", self.models, 1, MOST_MODELS)
        if not isinstance(self.two_sided, bool | np.bool_):
            raise ValueError(f"two_sided must be True or False, not {self.two_sided!r}")

    @property
    def limit_count(self) -> int:
        """The number of limits among which the union bound divides δ."""
        return int(self.models) * (2 if self.two_sided else 1)

    def exact_limits(self, errors: ArrayLike, n: int) -> tuple[Floats, Floats]:
        """Clopper and Pearson's: the true errors at which this count is not too unlikely."""
        n = _size(n)
        k = whole("errors", errors, 0, n)
        lower = lower_limit(k, n, self._level) if self.two_sided else np.zeros(k.shape)
        return lower[()], upper_limit(k, n, self._level)[()]

    def hoeffding_limits(self, errors: ArrayLike, n: int) -> tuple[Floats, Floats]:
        """The test error and Hoeffding's margin. The values are raw, even outside [0, 1]."""
        margin = self._hoeffding_margin(_size(n))
        share = whole("errors", errors, 0, n) / n
        return share - margin if self.two_sided else 0 * share, share + margin

    def exact_n(self, margin: float, test_error: float) -> int:
        """The least N at which the exact limits are within `margin` of this test error.

        It is a plan and no guarantee: the count, N times the test error, is not made whole,
        and a new test set gives another test error.
        """
        share = number("test_error", test_error, 0, 1)
        # Hoeffding's margin is never the narrower, except between whole counts.
        sizes = range(1, 2 * self.hoeffding_n(margin) + 2)
        low, high = share - margin - TIE, share + margin + TIE

        def is_enough(n: int) -> bool:
            """A limit is within the margin if the tail at the margin's end is small enough."""
            above = binomial.at_most(share * n, n, high) if high < 1 else 0
            below = binomial.at_least(share * n, n, low) if self.two_sided and low > 0 else 0
            return bool(above <= self._level and below <= self._level)

        return 1 + bisect_left(sizes, True, key=is_enough)

    def hoeffding_n(self, margin: float) -> int:
        """The least N at which Hoeffding's limits are within `margin` of any test error."""
        return self._bound.n_for(number("margin", margin, LEAST_MARGIN, 1), self.delta)

    def exact_failure(self, true_error: ArrayLike, n: int) -> Floats:
        """P[some exact limit is wrong], for independent models that all have this true error."""
        return self._any_wrong([self._exact_too_low(p, _size(n)) for p in self._sides(true_error)])

    def hoeffding_failure(self, true_error: ArrayLike, n: int) -> Floats:
        """As `exact_failure`, for Hoeffding's limits."""
        n, sides = _size(n), self._sides(true_error)
        return self._any_wrong([binomial.at_most(self._hoeffding_count(p, n), n, p) for p in sides])

    @property
    def _level(self) -> float:
        """The probability with which one limit may be wrong."""
        return self.delta / self.limit_count

    @property
    def _bound(self) -> ExponentialBound:
        return replace(hoeffding(), log_factor=math.log(self.limit_count))

    def _hoeffding_margin(self, n: int) -> float:
        return self._bound.eps_for(n, self.delta)

    def _sides(self, true_error: ArrayLike) -> list[Floats]:
        """A lower limit on the share of errors is an upper limit on the share of right answers."""
        p = within("true_error", true_error, 0, 1)
        return [p, 1 - p] if self.two_sided else [p]

    def _hoeffding_count(self, p: Floats, n: int) -> Floats:
        """The largest number of errors for which Hoeffding's upper limit is below p."""
        return np.ceil(n * (p - self._hoeffding_margin(n))) - 1

    def _exact_too_low(self, p: Floats, n: int) -> Floats:
        """P[the upper limit is below p]: the largest tail P[B(n, p) ≤ k] below the level."""
        wrong, right = self._hoeffding_count(p, n), np.ceil(n * p)
        while (right - wrong > 1).any():
            middle = (wrong + right) // 2
            is_wrong = binomial.at_most(middle, n, p) < self._level
            wrong, right = np.where(is_wrong, middle, wrong), np.where(is_wrong, right, middle)
        return binomial.at_most(wrong, n, p)

    def _any_wrong(self, of_each_side: list[Floats]) -> Floats:
        """1 − (1 − f)^M, in a form that keeps the digits of a small f."""
        one_model = np.sum(of_each_side, axis=0)
        return np.asarray(-np.expm1(self.models * np.log1p(-one_model)))[()]


def _size(n: int) -> int:
    return integer("n", n, 1, MOST_EXAMPLES)
