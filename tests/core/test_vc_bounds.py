"""The VC bounds against reference values, and against whole numbers with no logarithms."""

import math
from decimal import Decimal

import numpy as np
import pytest

from core.vc_bounds import (
    eps_net_bound,
    eps_sample_bound,
    log_sauer,
    rademacher_bound,
)


def sauer(d, n):
    return sum(math.comb(n, i) for i in range(d + 1))


def net(d, n, eps):
    return 2 * sauer(d, 2 * n) * 2 ** (-eps * n / 2)


def sample(d, n, eps):
    return 4 * sauer(d, 2 * n) * (-(eps**2) * n / 8).exp()


def rademacher(d, n, eps):
    spare = max(eps - (2 * Decimal(sauer(d, n)).ln() / n).sqrt(), Decimal(0))
    return 2 * (-2 * n * spare**2).exp()


WRITTEN_OUT = {eps_net_bound: net, eps_sample_bound: sample, rademacher_bound: rademacher}


@pytest.mark.parametrize(
    ("bound", "needs"),
    [
        (eps_net_bound, [484, 877]),
        (eps_sample_bound, [19_898, 36_826]),
        (rademacher_bound, [5007, 9053]),
    ],
)
def test_reference_values(bound, needs):
    assert [bound(d).n_for(0.1, 0.05) for d in (2, 4)] == needs


@pytest.mark.parametrize("d", [1, 2, 5, 60, 300])
def test_sauer_against_whole_numbers(d):
    ns = [0, 1, d - 1, d, d + 1, 2 * d, 1000, 10**15]
    assert log_sauer(d, ns) == pytest.approx([math.log(sauer(d, n)) for n in ns], rel=1e-12)


@pytest.mark.parametrize("bound", WRITTEN_OUT)
@pytest.mark.parametrize(
    ("d", "eps", "delta"), [(1, 0.5, 0.5), (7, 0.03, 1e-9), (200, 0.001, 0.05)]
)
def test_n_is_where_the_written_out_bound_crosses_delta(bound, d, eps, delta):
    n = bound(d).n_for(eps, delta)
    before, at = (WRITTEN_OUT[bound](d, size, Decimal(eps)) for size in (n - 1, n))
    assert before > delta >= at
    assert bound(d).delta_for(n, eps) == pytest.approx(float(at), rel=1e-9)


@pytest.mark.parametrize("eps", [0.001, 0.1, 0.5, 0.999])
def test_the_net_bound_says_nothing_where_its_proof_does_not_reach(eps):
    assert (eps_net_bound(1).delta_for(np.arange(1, 8 / eps), eps) > 1).all()


@pytest.mark.parametrize("bound", WRITTEN_OUT)
def test_a_bound_that_has_come_below_one_keeps_falling(bound):
    values = bound(3).log_delta_for(np.arange(1, 5000), 0.3)
    assert (np.diff(values[np.argmax(values < 0) :]) < 0).all()


@pytest.mark.parametrize("bound", WRITTEN_OUT)
@pytest.mark.parametrize("d", [0, 1.5])
def test_a_bad_dimension_is_named(bound, d):
    with pytest.raises(ValueError, match=r"^d must"):
        bound(d)
