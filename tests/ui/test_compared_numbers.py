"""Numbers that are compared are written with enough digits to check the comparison."""

from fractions import Fraction

import numpy as np
import pytest

from ui.text.formats import (
    at_most,
    chance,
    compared,
    number_beside,
    percent,
    percent_beside,
    percents_with_gap,
)


def read(words):
    return Fraction(words.removesuffix("%")) / 100


def test_a_share_reads_on_its_own_side_of_any_limit():
    rng = np.random.default_rng(0)
    for _ in range(2000):
        limit = Fraction(int(rng.integers(10, 5000)), 10_000)
        step = int(rng.integers(-1, 2))
        share = float(limit) + step * 10 ** rng.uniform(-11, -3.1)
        assert np.sign(read(percent_beside(share, float(limit))) - limit) == step


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ((0.2094, 0.068), ["20.9%", "6.80%"]),
        ((0.10004, 0.1), ["10.004%", "10.000%"]),
        ((0.4 - 0.3, 0.1), ["10.0%", "10.0%"]),
        ((3.01e-9, 3.02e-9), ["3.01×10⁻⁹", "3.02×10⁻⁹"]),
    ],
)
def test_digits_are_added_only_where_they_are_needed(shares, words):
    assert compared(*shares) == words


def test_a_difference_reads_on_its_own_side_of_the_limit():
    assert percents_with_gap(0.3004, 0.2, 0.1) == ["30.04%", "20.00%"]
    assert number_beside(1.0004, 1, 2, places=2) == "1.0004"


def test_a_share_near_one_is_a_number_and_a_probability_is_a_phrase():
    assert [percent(0.99996), percent(1.00004)] == ["99.996%", "100.004%"]
    assert [chance(0.99996), chance(1 - 1e-13), chance(1)] == ["over 99.9%", "over 99.9%", "100%"]
    assert [at_most(0.99996), at_most(0.2)] == ["at most 100%", "at most 20.0%"]
    assert [at_most(0), at_most(0, possible=False)] == ["below 10⁻³⁰⁰", "at most 0%"]
