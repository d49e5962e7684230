"""Worst sets against a search of every interval, and the simulation against the exact laws."""

from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from core.course.uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample, cdf, quantile
from core.intervals import DISTRIBUTIONS, interval
from tests.core.lab_cases import assert_plausible

each_experiment = pytest.mark.parametrize("lab", [EmpiricalCdf(), EpsNet(), EpsSample()], ids=repr)


def every_interval(sample):
    """Its start, mass and share, with each end just below or just above an example."""
    ends = np.sort([0, 1, *(sample - 1e-12), *(sample + 1e-12)])
    return [(a, b - a, np.mean((a < sample) & (sample < b))) for a, b in combinations(ends, 2)]


@pytest.mark.parametrize("n", [1, 2, 3, 8])
def test_no_interval_is_worse_than_the_one_found(n):
    for sample in np.sort(np.random.default_rng(n).random((25, n))):
        sets = every_interval(sample)
        for lab, largest in {
            EmpiricalCdf(): max(abs(mass - share) for start, mass, share in sets if start == 0),
            EpsNet(): max(mass for _, mass, share in sets if share == 0),
            EpsSample(): max(abs(mass - share) for _, mass, share in sets),
        }.items():
            worst = lab.worst(sample)
            assert [worst.gap, lab.gaps(sample)] == pytest.approx([largest] * 2, abs=1e-10)
            margin = 1e-12 if worst.share > worst.mass else -1e-12
            inside = (worst.low - margin < sample) & (sample < worst.high + margin)
            assert inside.mean() == pytest.approx(worst.share)


@each_experiment
@pytest.mark.parametrize(("n", "eps"), [(2, 0.5), (6, 0.35), (40, 0.1), (100, 0.1), (400, 0.08)])
def test_simulation_agrees_with_the_law_and_the_law_obeys_the_bound(lab, n, eps):
    tally = lab.simulate(runs=4000, max_n=n, seed=3).tally(n, eps)
    assert_plausible(tally.failures, tally.runs, lab.exact(n, eps))
    assert lab.exact(n, eps) <= lab.bound.delta_for(n, eps)


@each_experiment
def test_a_shown_run_is_a_counted_run_and_grows_with_n(lab):
    few, many = (lab.simulate(runs=runs, max_n=runs, seed=5) for runs in (70, 130))
    assert (few.errors(20) == many.errors(20)[:70]).all()
    assert lab.worst(few.sample(63, 20)).gap == pytest.approx(few.errors(20)[63])
    assert set(few.sample(63, 20)) < set(many.sample(63, 21))


@pytest.mark.parametrize("distribution", DISTRIBUTIONS.values(), ids=DISTRIBUTIONS)
def test_temperatures_have_the_gap_of_their_quantiles(distribution):
    runs = EmpiricalCdf().simulate(runs=1, max_n=50, seed=2)
    x = quantile(distribution, runs.sample(0, 50))
    found = stats.kstest(x, lambda x: cdf(distribution, x)).statistic
    assert found == pytest.approx(runs.errors(50)[0], abs=1e-9)
    assert cdf(distribution, 12) == pytest.approx(distribution.mass(interval(-100, 12)))
