"""The fast simulators against the textbook learners and the exact laws."""

import numpy as np
import pytest
from scipy import stats

from core import MarbleBin
from core.marble_bin import red_share
from core.simulation.bin_runs import DRAWN_SINGLY
from tests.core.lab_cases import (
    BINS,
    LABS,
    LEARNERS,
    UNLIKELY,
    WITH_A_LAW,
    assert_plausible,
    failures_among,
    textbook_errors,
)


def assert_same_law(errors, others):
    # Rounding makes one value of an error that the two routes compute differently.
    assert stats.ks_2samp(errors.round(10), others.round(10), method="asymp").pvalue > UNLIKELY


@pytest.mark.parametrize("name", LABS)
def test_errors_are_spread_as_the_textbook_learners_are(name):
    runs = LABS[name].simulate(runs=10_000, max_n=30, seed=1)
    for n in (6, 30):
        assert_same_law(runs.errors(n), textbook_errors(name, n))


@pytest.mark.parametrize("name", [name for name in LABS if name not in WITH_A_LAW])
def test_long_clustered_runs_are_spread_as_the_textbook_learners_are(name):
    runs = LABS[name].simulate(runs=5000, max_n=150, seed=2)
    assert_same_law(runs.errors(150), textbook_errors(name, 150))


@pytest.mark.parametrize("name", WITH_A_LAW)
def test_failures_match_the_exact_law(name):
    lab, ns = LABS[name], [1, 2, 10, 30, 100, 257, 1000, 3001]
    runs = lab.simulate(runs=10_000, max_n=3001, seed=3)
    for eps in (0.002, 0.02, 0.1):
        for failures, law in zip(runs.failures(ns, eps), lab.exact(ns, eps), strict=True):
            assert_plausible(failures, 10_000, law)


@pytest.mark.parametrize("name", LABS)
def test_the_curve_matches_a_count_of_the_errors(name):
    runs, ns = LABS[name].simulate(runs=300, max_n=60, seed=4), range(1, 61)
    for eps in (0.001, 0.125, 0.3):
        counted = [failures_among(runs.errors(n), eps) for n in ns]
        assert runs.failures(ns, eps).tolist() == counted
        assert [runs.tally(n, eps).failures for n in ns] == counted


@pytest.mark.parametrize("name", LEARNERS)
def test_the_textbook_learner_on_a_replayed_sample_has_the_counted_error(name):
    lab = LEARNERS[name]
    runs = lab.simulate(runs=200, max_n=1000, seed=5)
    for run in (0, 77, 199):
        replay = runs.replay(run)
        whole = replay.sample(1000)
        for n in (0, 1, 9, 40, 1000):
            sample = replay.sample(n)
            assert len(sample) == n
            assert np.array_equal(sample, whole[:n])
            hypothesis = lab.learn(sample, lab.label(sample))
            assert hypothesis == replay.hypothesis(n)
            assert lab.true_error(hypothesis) == pytest.approx(runs.errors(n)[run], abs=1e-12)
            hypotheses, errors = replay.history(n)
            assert hypotheses[-1] == hypothesis
            assert errors == pytest.approx([*map(lab.true_error, hypotheses)], abs=1e-12)


@pytest.mark.parametrize("name", LEARNERS)
def test_runs_replayed_together_are_the_runs_replayed_alone(name):
    runs = LEARNERS[name].simulate(runs=30, max_n=1000, seed=5)
    assert [each.seed for each in runs.replays(28, 38)] == [(5, 28), (5, 29)]
    for run, together in zip(range(30), runs.replays(), strict=True):
        alone = runs.replay(run)
        assert together.seed == alone.seed
        assert np.array_equal(together.times, alone.times)
        assert np.allclose(together.mistakes, alone.mistakes, rtol=0, atol=1e-12)


@pytest.mark.parametrize("name", ["rectangles-clustered", "conjunctions-biased"])
def test_replayed_examples_are_spread_as_drawn_ones_are(name):
    lab = LEARNERS[name]
    runs = lab.simulate(runs=80, max_n=8, seed=6)
    replayed = np.concatenate([runs.replay(run).sample(8) for run in range(80)]).astype(float)
    drawn = lab.draw(20_000, np.random.default_rng(6)).astype(float)
    for seen, expected in zip(replayed.T, drawn.T, strict=True):
        assert_same_law(seen, expected)
    assert_same_law(replayed.prod(axis=1), drawn.prod(axis=1))


@pytest.mark.parametrize("name", BINS)
def test_the_marbles_shown_give_the_counted_error(name):
    runs = BINS[name].simulate(runs=50, max_n=1000, seed=7)
    for run, n in [(0, 1), (13, 40), (49, DRAWN_SINGLY)]:
        nu = red_share(runs.marbles(run)[:n])
        assert abs(nu - BINS[name].mu) == pytest.approx(runs.errors(n)[run])


def test_block_counts_behave_as_one_row_of_independent_marbles():
    runs = MarbleBin(0.3).simulate(runs=4000, max_n=100_000, seed=8)
    ns = [200, 256, 257, 258, 700, 1023, 1024, 1025, 4999, 32_768, 32_769, 99_999]
    added = np.diff([runs.reds(n) for n in ns], axis=0)
    for reds, marbles in zip(added, np.diff(ns), strict=True):
        assert 0 <= reds.min() <= reds.max() <= marbles
        assert_same_law(reds, np.random.default_rng(marbles).binomial(marbles, 0.3, 20_000))
    assert np.abs(np.corrcoef(added) - np.eye(len(added))).max() < 4.5 / np.sqrt(4000)


def test_block_counts_do_not_depend_on_the_order_of_the_questions():
    ns = list(range(300, 30_000, 1501))  # more than a simulation remembers
    forwards, backwards = (MarbleBin().simulate(runs=9000, max_n=30_000, seed=9) for _ in range(2))
    answers = {n: backwards.reds(n) for n in reversed(ns)}
    assert all(np.array_equal(forwards.reds(n), answers[n]) for n in ns)


@pytest.mark.parametrize("name", LABS)
def test_more_runs_and_a_larger_n_extend_what_a_seed_gave(name):
    small = LABS[name].simulate(runs=40, max_n=300, seed=10)
    large = LABS[name].simulate(runs=150, max_n=20_000, seed=10)
    for n in (1, 12, 300):
        assert large.errors(n)[:40] == pytest.approx(small.errors(n), abs=1e-14)
    if name in LEARNERS:
        assert np.array_equal(large.replay(39).sample(300), small.replay(39).sample(300))
    other = LABS[name].simulate(runs=40, max_n=300, seed=11)
    assert not np.array_equal(other.errors(12), small.errors(12))
