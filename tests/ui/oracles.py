"""What a page must show, from SciPy and the textbook formulas. Nothing here uses `core`."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from ui.text.formats import chance


def n_eps_delta(viewer):
    return int(viewer.link["n"]), float(viewer.link["eps"]), float(viewer.link["delta"])


def spellings(probability, possible=True):
    """How a probability may be written, since two routes can fall either side of a rounding."""
    return {chance(min(probability * slack, 1), possible) for slack in (0.9999, 1, 1.0001)}


def assert_exact(viewer, probability, possible=True):
    """The Exact readout shows the probability, and the simulated count is a likely one."""
    assert viewer.readout("Exact").partition(" (")[0] in spellings(probability, possible)
    counts = re.search(r"([\d,]+) of ([\d,]+)", viewer.readout("Simulated")).groups()
    failures, runs = (int(count.replace(",", "")) for count in counts)
    low, high = stats.binom.interval(0.9999, runs, min(probability, 1))
    assert low <= failures <= high


def assert_bound(viewer, factor, rate):
    """The bound is factor · exp(−rate · N), and the theorem's N brings it down to δ."""
    n, _, delta = n_eps_delta(viewer)
    raw = math.exp(math.log(factor) - rate * n)
    if raw > 1:
        assert viewer.readout("Bound").startswith("above 100%")
        assert formula_value(viewer.instrument) == pytest.approx(raw, rel=5e-3)
    else:
        assert viewer.readout("Bound").partition(" (")[0] in spellings(raw)
    assert f"for **{math.ceil((math.log(factor) - math.log(delta)) / rate):,} " in viewer.words


def formula_value(instrument):
    written = instrument["readouts"]["formula"][0].rpartition(" = ")[2].strip("*")
    return float(
        written.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-", ",")).replace("×10", "e")
    )


def least_n(holds):
    """By bisection, for a condition that holds from some N on."""
    low, high = 0, 10**150
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


def sauer(d, n):
    return sum(math.comb(n, i) for i in range(d + 1))


def counts_within(n, mu, eps):
    """The fewest and the most heads whose share is within ε of μ, with ties decided exactly."""
    mu, eps = Fraction(str(mu)), Fraction(str(eps))
    return math.ceil(n * (mu - eps)), math.floor(n * (mu + eps))


def coin_failure(n, mu, eps):
    """The probability of a gap above ε, and whether there can be one."""
    fewest, most = counts_within(n, mu, eps)
    tails = stats.binom.cdf(fewest - 1, n, mu) + stats.binom.sf(most, n, mu)
    return tails, 0 < mu < 1 and (fewest > 0 or most < n)


def rectangle_failure(n, eps, mass):
    """Along each axis, k positive examples span a Beta(k − 1, 2) share of the target."""
    if mass <= eps:
        return 0, False
    if n * eps >= 1000:  # of the order of exp(−Nε), which no float can hold
        return 0, True
    least = 1 - eps / mass  # the share of the target that the hypothesis must cover
    nodes, weights = np.polynomial.legendre.leggauss(100)
    width, k = least + (1 - least) * (nodes + 1) / 2, np.arange(2, n + 1)[:, None]
    covers = stats.beta.pdf(width, k - 1, 2) * stats.beta.sf(least / width, k - 1, 2)
    return 1 - stats.binom.pmf(k[:, 0], n, mass) @ covers @ weights * (1 - least) / 2, True


def conjunction_failure(n, eps, variables, literals, bias=0.5):
    """A free variable keeps a literal if all positives agree on it. A bias needs a large N."""
    mass = 0.5**literals
    if mass <= eps:
        return 0, False
    harmless = math.floor(math.log(1 - eps / mass, bias))  # this many kept literals cost at most ε
    positives = np.arange(1, min(n, 5000) + 1)
    kept = bias**positives + (1 - bias) ** positives
    too_many = stats.binom.sf(harmless, variables - literals, kept)
    failure = (1 - mass) ** n + stats.binom.pmf(positives, n, mass) @ too_many
    return failure, literals > 0 or variables > harmless


def lab_bound(lab, viewer):
    """The factor and the rate of a lab's bound."""
    eps = float(viewer.link["eps"])
    if lab == "marble_bin":
        return 2, 2 * eps**2
    events = {"intervals": 2, "rectangles": 4}.get(lab) or 2 * int(viewer.link["variables"])
    return events, eps / events


def lab_failure(lab, viewer, mass=None):
    """A lab's probability of failure, and whether it can fail. `mass` is an unusual target's."""
    (n, eps, _), link = n_eps_delta(viewer), viewer.link
    if lab == "marble_bin":
        return coin_failure(n, float(link["mu"]), eps)
    if lab == "rectangles":
        return rectangle_failure(n, eps, 0.36 if mass is None else mass)
    if lab == "intervals":
        possible = (0.4 if mass is None else mass) > eps
        return stats.binom.cdf(1, n, eps) if possible else 0, possible
    bias = float(link["bias"]) if link["dist"] == "biased" else 0.5
    return conjunction_failure(n, eps, int(link["variables"]), int(link["literals"]), bias)
