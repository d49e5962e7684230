"""The exact law of the fewest heads among M fair coins, independent or near-copies."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ...numerics import binomial
from ...numerics.arrays import Floats, Ints
from ...numerics.checks import integer, whole
from ...numerics.search import largest_probability
from ...runs import TIE

_REACH = 19  # by Hoeffding, a count is over 19√n from n/2 with a probability below 10⁻³¹⁰


def mean_of_fewest(n: int, coins: int) -> float:
    """The winner's mean share of heads. A count's mean is the sum of its tails."""
    one_coin = binomial.at_most(np.arange(n), whole("n", n, 1), 0.5)
    return float(np.sum(1 - _any_of(one_coin, coins)) / n)


def _any_of(probability: ArrayLike, coins: ArrayLike) -> Floats:
    """1 − (1 − probability)^M, in a form that keeps small values."""
    with np.errstate(divide="ignore"):
        return np.asarray(-np.expm1(whole("coins", coins, 1) * np.log1p(np.negative(probability))))


def failure_from_tail(tail: ArrayLike, coins: ArrayLike) -> Floats:
    """The winner fails if any coin is too low, or all are too high. Each has probability `tail`."""
    return np.asarray(_any_of(tail, coins) + np.power(tail, coins))


def tail_for_failure(delta: ArrayLike, coins: int) -> Floats:
    """The inverse of `failure_from_tail`, which rises with the tail."""
    limit = np.asarray(delta)
    tail = largest_probability(lambda p: failure_from_tail(p, coins) <= limit, limit.shape)
    return tail[()]  # one δ gives a plain number


def failure_of_copies(n: int, own: int, eps: float, coins: int) -> float:
    """For coins that share all but `own` of their n flips: a sum over the heads that they share."""
    shared_heads, weights = _fair_law(n - integer("own", own, 0, n))
    own_heads, law = _fair_law(own)
    too_few = math.ceil(n * (0.5 - eps - TIE)) - 1
    at_most = np.minimum(np.concatenate([[0], law.cumsum()]), 1)

    def tail(limit: Ints) -> Floats:
        return np.asarray(at_most[np.clip(limit - own_heads[0] + 1, 0, len(law))])

    # Too many heads is too few tails, and the tails that are shared have the same law.
    return min(float(weights @ failure_from_tail(tail(too_few - shared_heads), coins)), 1)


def _fair_law(n: int) -> tuple[Ints, Floats]:
    """The counts of B(n, ½) that a float can tell from impossible, and the probability of each."""
    middle = (n + 1) // 2
    upper = np.arange(middle, min(n, middle + math.ceil(_REACH * math.sqrt(n))) + 1)
    ways = np.concatenate([[1], np.cumprod((n - upper[:-1]) / upper[1:])])
    law = np.concatenate([ways[::-1], ways[1 - n % 2 :]])
    return np.arange(n - upper[-1], upper[-1] + 1), law / law.sum()
