"""Each kind's answer by a route of its own, from nothing but the numbers in its prompt.

A typed kind's oracle returns the answer. A multiple-choice kind's checks the right option's claim.
"""

import math
import re
from fractions import Fraction
from functools import cache
from itertools import combinations, count, product

import numpy as np
import pytest
from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq

from tests.brute_stumps import all_stumps
from tests.core import shape_oracles


def numbers(text):
    """In order, with percentages as shares."""
    found = re.findall(r"(−?\d+(?:,\d{3})*(?:\.\d+)?)(%?)", text)
    return [
        float(digits.replace(",", "").replace("−", "-")) / (100 if sign else 1)
        for digits, sign in found
    ]


def first_n(bound, delta):
    """The N at which a bound falls to δ, by a root finder and not by algebra."""
    return math.ceil(brentq(lambda n: bound(n) - delta, 1, 1e9, xtol=1e-9))


def wilks(n, eps):
    """The tightest interval misses two of the N + 1 spacings, and their sum is Beta(2, N − 1)."""
    return stats.beta.sf(eps, 2, n - 1)


def wilks_need(eps, delta):
    return 2 + int(np.argmax(wilks(np.arange(2, 1000), eps) <= delta))


def phi(d, n):
    return sum(math.comb(n, i) for i in range(d + 1))


def assert_first_below(log_bound, n, delta):
    assert log_bound(int(n)) <= math.log(delta) < log_bound(int(n) - 1)


def log_net(d, eps):
    return lambda n: math.log(2 * phi(d, 2 * n)) - eps * n / 2 * math.log(2)


@cache
def labellings(family, n):
    """By trying all 2ⁿ. On a circle, a half-plane takes one arc."""

    def stretches(bits):
        return len(re.findall("1+", bits))

    allowed = {
        "ray": lambda bits: "10" not in bits,
        "one interval": lambda bits: stretches(bits) <= 1,
        "two intervals": lambda bits: stretches(bits) <= 2,
        "half-plane": lambda bits: (bits + bits[0]).count("01") <= 1,
    }[family]
    return sum(allowed("".join(bits)) for bits in product("01", repeat=n))


def promise(q, n, eps, delta):
    assert numbers(q.answer) == pytest.approx([1 - delta, eps])
    assert q.answer.endswith(f"true error is at most {100 * eps:g}%.")
    assert 4 * math.exp(-eps * n / 4) <= delta


def least_size(q, eps, delta, asked, n, allowed):
    assert asked == first_n(lambda n: 2 * math.exp(-eps * n / 2), delta)
    assert allowed == pytest.approx(2 * math.exp(-eps * n / 2), abs=6e-4)
    assert wilks(n, eps) < delta < allowed
    assert "may be below δ" in q.answer
    assert numbers(q.solution)[-1] == wilks_need(eps, delta)


def more_runs(q, n, eps, *_):
    assert numbers(q.answer) == pytest.approx([wilks(n, eps)], abs=0.005)


def no_failures(q, n, eps, runs):
    upper = stats.binomtest(0, int(runs)).proportion_ci().high
    assert numbers(q.answer) == pytest.approx([upper], abs=5e-5)
    assert 0 < wilks(n, eps) < 0.05 / runs


def bin_size(q, eps, most):
    return first_n(lambda n: 2 * math.exp(-2 * eps**2 * n), 1 - most)


def bin_chance(q, mu, n, eps):
    n, exact_mu, exact_eps = int(n), Fraction(str(mu)), Fraction(str(eps))
    failing = [k for k in range(n + 1) if abs(Fraction(k, n) - exact_mu) > exact_eps]
    return stats.binom.pmf(failing, n, mu).sum()


def interval_error(q, low, high, coldest, hottest, *seen):
    worked, degrees = seen[:4], np.arange(coldest, hottest) + 0.5
    assert all(low <= x <= high for x in worked)
    assert not any(low <= x <= high for x in seen[4:])
    target = (low < degrees) & (degrees < high)
    return (target != ((min(worked) < degrees) & (degrees < max(worked)))).mean()


def interval_size(q, eps, most):
    return first_n(lambda n: 2 * math.exp(-eps * n / 2), 1 - most)


def interval_chance(q, n, eps):
    return wilks(n, eps)


def shifted_test(q, eps, delta, n, two_sigma, centre):
    """Most samples leave out more than ε of the lab's temperatures, at the cold end alone."""
    reaches = stats.norm.cdf(-30 + 200 * eps, centre, two_sigma / 2)
    assert (1 - reaches) ** n > 0.5
    assert q.answer.startswith("Nothing")


def rectangle_size(q, eps, delta):
    return first_n(lambda n: 4 * math.exp(-eps * n / 4), delta)


def missed_rows(q, rows, held, n):
    """The samples that avoid the strip, among all samples."""
    return int(rows - held) ** int(n) / int(rows) ** int(n)


def bound_above_one(q, n, eps, bound):
    assert 1 < bound == pytest.approx(4 * math.exp(-eps * n / 4), abs=0.005)
    exact = numbers(q.solution)[-1]
    assert exact < stats.binom.cdf(3, n, eps)
    assert q.answer.startswith("Nothing")
    assert exact < 0.5 or not re.search("(?i)most runs", q.answer + q.solution)


def largest_rectangle(q, eps, delta):
    assert_first_below(log_net(4, eps), *numbers(q.answer), delta)


def struck_out(q, *_):
    columns = zip(*re.findall("[01]{5}", q.prompt)[:3], strict=True)
    constant = [
        (i, bits[0]) for i, bits in zip("₁₂₃₄₅", columns, strict=True) if len(set(bits)) == 1
    ]
    assert q.answer == " ∧ ".join(f"{'¬' * (bit == '0')}x{i}" for i, bit in constant)


def conjunction_size(q, variables, eps, delta):
    return first_n(lambda n: 2 * variables * math.exp(-eps * n / 2 / variables), delta)


def conjunction_count(q, variables, eps, delta):
    return first_n(lambda n: (3**variables + 1) * math.exp(-eps * n), delta)


def markov(q, mu, n, limit):
    return stats.binom.mean(n, mu) / limit


def hoeffding_range(q, low, high, sigma, eps, most):
    return first_n(lambda n: 2 * math.exp(-2 * n * (eps / (high - low)) ** 2), 1 - most)


def better_bound(q, mu, n, eps):
    chebyshev = stats.binom.var(n, mu) / (n * eps) ** 2
    assert chebyshev < 2 * math.exp(-2 * eps**2 * n)
    assert q.answer.startswith("Chebyshev")
    assert numbers(q.answer) == pytest.approx([chebyshev], rel=0.005)


def cauchy_average(q, centre, eps, _, chance, *rest):
    assert numbers(q.answer) == [chance] == pytest.approx([2 * stats.cauchy.sf(eps)], abs=5e-4)


def best_coin(q, coins, n):
    return float(1 - (1 - Fraction(1, 2 ** int(n))) ** int(coins))


def union_size(q, hypotheses, eps, delta):
    return first_n(lambda n: 2 * hypotheses * math.exp(-2 * eps**2 * n), delta)


def holdout_limit(q, models, n, errors, most):
    def limit(ways):
        return errors / n + brentq(lambda eps: ways * math.exp(-2 * n * eps**2) - (1 - most), 0, 1)

    exact = stats.beta.isf((1 - most) / models, errors + 1, n - errors)
    assert numbers(q.solution)[-1] == pytest.approx(exact, rel=0.005)
    assert exact < limit(models) < limit(2 * models) / 1.02  # so the two-sided limit is not right
    return limit(models)


def no_test_errors(q, n, most):
    return brentq(lambda p: stats.binom.pmf(0, n, p) - (1 - most), 0, 1, xtol=1e-15)


def thermometer_size(q, marks, eps, delta):
    hypotheses = 1 + sum(range(1, int(marks) + 1))
    return first_n(lambda n: hypotheses * math.exp(-eps * n), delta)


def finer_marks(q, eps, delta, marks, coarse, finer, fine):
    assert [coarse, fine] == [thermometer_size(q, g, eps, delta) for g in (marks, finer)]
    assert numbers(q.solution) == [wilks_need(eps, delta)]
    assert q.answer.startswith("It approaches a limit")


def erm_error(q, opt, eps):
    """The worst true error whose training error could still be the least."""
    return next(e / 1000 for e in count(1000, -1) if e / 1000 - eps <= opt + eps + 1e-12)


def agnostic_size(q, hypotheses, noise, eps, delta):
    return union_size(q, hypotheses, eps / 2, delta)


def stump_size(q, first, second, eps, delta):
    stumps = all_stumps([(k % first, k % second) for k in range(int(first + second))])
    return union_size(q, len(stumps), eps / 2, delta)


def dkw_band(q, n, most):
    eps = brentq(lambda eps: 2 * math.exp(-2 * n * eps**2) - (1 - most), 0, 1)
    assert eps > stats.kstwobign.ppf(most) / math.sqrt(n) - 1e-9
    return eps


def net_or_sample(q, eps, delta):
    def log_sample(n):
        return math.log(4 * phi(2, 2 * n)) - eps**2 * n / 8

    detecting = "contains an example" in q.prompt
    assert ("ε-net" in q.answer) == detecting
    assert_first_below(log_net(2, eps) if detecting else log_sample, *numbers(q.answer), delta)


def growth_count(q, n):
    return labellings(re.search("ray|one interval|two intervals|half-plane", q.prompt)[0], int(n))


def vc_meaning(q, d, *coordinates):
    first, *rest = np.reshape(coordinates, (int(d), 2))
    assert d == (3 if "half-planes" in q.prompt else 4)
    assert ((np.min(rest, axis=0) < first) & (first < np.max(rest, axis=0))).all()
    assert d == 4 or (first == np.mean(rest, axis=0)).all()
    assert f"some other {d:.0f}" in q.answer


def sauer_count(q, d, n):
    return sum(1 for size in range(int(d) + 1) for _ in combinations(range(int(n)), size))


def random_signs(q, n, labelled):
    n = int(n)
    ends = [(a, n) for a in range(n)] if "rays" in q.prompt else combinations(range(n + 1), 2)
    says = [[-1] * n] + [[1 if a <= i < b else -1 for i in range(n)] for a, b in ends]
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (1500, n))
    complexity = (signs @ np.transpose(says)).max(axis=1).mean() / n
    assert labelled == len(says)
    assert numbers(q.solution)[-1] == pytest.approx(complexity, abs=0.03)
    assert (
        complexity
        < numbers(q.answer)[1]
        == pytest.approx(math.sqrt(2 * math.log(len(says)) / n), 5e-3)
    )


def example_or_proof(q, *given):
    *coordinates, possible, total = map(int, given)
    points = tuple(zip(coordinates[::2], coordinates[1::2], strict=True))
    family = re.search("squares|discs|triangles", q.prompt)[0]
    assert (possible, total) == (len(shape_oracles.possible(family, points)), 2 ** len(points))
    assert q.answer.startswith("The VC dimension is at least" if possible == total else "It does")
    assert numbers(q.answer) == [len(points)]


def intervals_needed(q, n):
    """The most stretches of positives in any labelling, by its last label."""
    negative, positive = 0, 1
    for _ in range(int(n) - 1):
        negative, positive = max(negative, positive), max(negative + 1, positive)
    return max(negative, positive)


def between_bounds(q, d, eps, most, lower, upper, n):
    assert eps <= 1 / 8
    assert most >= 0.99
    assert lower == next(m for m in count() if 32 * round(100 * eps) * m >= 100 * (d - 1))
    assert_first_below(log_net(int(d), eps), upper, 1 - most)
    says = "for some target" if n < lower else "do not say" if n < upper else "Every consistent"
    assert says in q.answer


def perceptron_update(q, w0, w1, w2, x1, x2, y, rate):
    assert y * (w0 + w1 * x1 + w2 * x2) < -1e-9
    expected = [w + rate * y * x for w, x in ((w0, 1), (w1, x1), (w2, x2))]
    assert numbers(q.answer) == pytest.approx(expected)
    assert all(numbers(other) != pytest.approx(expected) for other in q.wrong.values())
    assert pytest.approx(w0 + w1 * x1 + w2 * x2) == numbers(q.solution.split("w·x =")[1])[0]


def half_plane_error(q, *given):
    """By integrating the vertical distance between the lines."""
    (low, high), target, learned = np.reshape(given, (3, 2, 2))
    assert np.abs([target, learned]).max() <= 1

    def apart(x):
        return np.interp(x, *target.T) - np.interp(x, *learned.T)

    area, _ = quad(lambda x: abs(apart(x)), -1, 1, points=[brentq(apart, -1, 1)])
    return area / np.prod(high - low)
