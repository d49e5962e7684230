"""The exact law of the fewest heads among M coins, independent or near-copies."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ...marble_bin import MarbleBin
from ...numerics import binomial
from ...numerics.arrays import Floats, Ints
from ...numerics.checks import integer, number, whole
from ...runs import TIE

_REACH = 19  # by Hoeffding, a count is over 19√n from its mean with a probability below 10⁻³¹⁰


@dataclass(frozen=True)
class BestCoinLaw(MarbleBin):
    """Only for `exact` and `enough_table`, which need nothing of a coin but its two tails."""

    coins: int = 1

    def _failure(self, below: Floats, above: Floats) -> Floats:
        return failure_from_tails(np.clip(below, 0, 1), np.clip(above, 0, 1), self.coins)


def mean_of_fewest(n: int, coins: int, mu: float = 0.5) -> float:
    """The winner's mean share of heads. A count's mean is the sum of its tails."""
    one_coin = binomial.at_most(np.arange(n), whole("n", n, 1), mu)
    with np.errstate(divide="ignore"):
        return float(np.exp(whole("coins", coins, 1) * np.log1p(-one_coin)).sum() / n)


def some_coin_has_no_head(n: int, coins: int, mu: float) -> float:
    """1 − (1 − (1 − μ)^N)^M, for independent coins."""
    return float(_any_of((1 - number("mu", mu, 0, 1)) ** integer("n", n, 1), coins))


def _any_of(probability: ArrayLike, coins: ArrayLike) -> Floats:
    """1 − (1 − probability)^M, in a form that keeps small values."""
    with np.errstate(divide="ignore"):
        return np.asarray(-np.expm1(whole("coins", coins, 1) * np.log1p(np.negative(probability))))


def failure_from_tails(below: ArrayLike, above: ArrayLike, coins: ArrayLike) -> Floats:
    """The winner fails if any coin is too low, or all are too high."""
    return np.asarray(_any_of(below, coins) + np.power(above, coins))


@lru_cache(maxsize=4096)  # a page's readouts and its curve ask for the same sizes
def failure_of_copies(n: int, own: int, eps: float, coins: int, mu: float = 0.5) -> float:
    """For coins that share all but `own` of their n flips: a sum over the heads that they share."""
    shared_heads, weights = _law(n - integer("own", own, 0, n), mu)
    own_heads, law = _law(own, mu)

    def tail(from_the_end: Floats, terms: Ints) -> Floats:
        sums = np.minimum(np.concatenate([[0], from_the_end.cumsum()]), 1)
        return np.asarray(sums[np.clip(terms, 0, len(law))])

    fewest, most = math.ceil(n * (mu - eps - TIE)), math.floor(n * (mu + eps + TIE))
    below = tail(law, fewest - shared_heads - own_heads[0])
    above = tail(law[::-1], own_heads[-1] + shared_heads - most)
    return min(float(weights @ failure_from_tails(below, above, coins)), 1)


def _law(n: int, mu: float) -> tuple[Ints, Floats]:
    """The counts of B(n, μ) that a float can tell from impossible, and the probability of each."""
    mode, reach = min(int((n + 1) * mu), n), math.ceil(_REACH * math.sqrt(n)) + 1
    up, down = np.arange(mode, min(n, mode + reach)), np.arange(mode, max(0, mode - reach), -1)
    higher = np.cumprod((n - up) * mu / ((up + 1) * (1 - mu)))
    lower = np.cumprod(down * (1 - mu) / ((n - down + 1) * mu))
    law = np.concatenate([lower[::-1], [1], higher])
    return np.arange(mode - len(down), mode + len(up) + 1), law / law.sum()
