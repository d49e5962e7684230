"""The ends of every range, where the answer is known by thought alone."""

import numpy as np
import pytest

from core import Conjunctions, Intervals, MarbleBin, Rectangles, intervals, rectangles
from core.intervals import interval
from core.rectangles import rectangle
from tests.core.lab_cases import LABS, LEARNERS, assert_plausible

pytestmark = pytest.mark.filterwarnings("error")  # a NaN or an overflow announces itself

MILLION = 1_000_000
CLUSTERED = rectangles.DISTRIBUTIONS["clustered"]


@pytest.mark.parametrize("name", [name for name in LEARNERS if "conjunctions" not in name])
def test_one_example_gives_a_box_of_no_mass(name):
    lab = LEARNERS[name]
    assert lab.simulate(runs=100, max_n=1, seed=1).errors(1) == pytest.approx(lab.target_mass)
    assert lab.ceiling(1, 0.1) == 1


def test_one_marble_is_red_or_green():
    assert MarbleBin(0.3).exact(1, [0.29, 0.3, 0.69, 0.7]) == pytest.approx([1, 0.3, 0.3, 0])


@pytest.mark.parametrize("mu", [0, 1])
def test_a_bin_of_one_colour_never_fails(mu):
    lab, ns = MarbleBin(mu), [1, 257, MILLION]
    assert not lab.simulate(runs=100, max_n=MILLION, seed=1).failures(ns, 0.001).any()
    assert not lab.exact(ns, 0.001).any()
    assert not lab.chebyshev.delta_for(ns, 0.001).any()
    assert not lab.can_fail(0.001)
    assert lab.enough(0.001, 0.0001) == lab.chebyshev.n_for(0.001, 0.0001) == 1


@pytest.mark.parametrize("name", LEARNERS)
def test_without_a_positive_the_hypothesis_accepts_nothing(name):
    lab = LEARNERS[name]
    examples = lab.draw(200, np.random.default_rng(1))
    negatives = examples[~lab.label(examples)]
    hypothesis = lab.learn(negatives, lab.label(negatives))
    assert not hypothesis.accepts(examples).any()
    assert lab.true_error(hypothesis) == pytest.approx(lab.target_mass)


@pytest.mark.parametrize(
    ("lab", "eps"),
    [
        (Intervals(interval(0, 10)), 0.1),
        (Intervals(interval(-40, -20)), 0.1),  # a tie that floats put above ε
        (Intervals(interval(20, 20)), 0.001),
        (Intervals(interval(99, 100), intervals.DISTRIBUTIONS["two_humps"]), 0.001),
        (Rectangles(), 0.36),
        (Rectangles(rectangle(0.3, 0.4, 0, 1)), 0.1),
        (Rectangles(rectangle(0.5, 0.5, 0, 1)), 0.001),
        (Rectangles(rectangle(1, 1, 1, 1), rectangles.DISTRIBUTIONS["skewed"]), 0.001),
        (Rectangles(rectangle(0, 1, 0.4, 0.4), CLUSTERED), 0.001),
        (Rectangles(rectangle(0, 0.05, 0.95, 1), CLUSTERED), 0.001),
        (Conjunctions(10, 2), 0.25),
        (Conjunctions(10, 2, 0.1), 0.01),
        (Conjunctions(100, 100), 0.001),
        (Conjunctions(100, 60), 0.001),
    ],
)
def test_a_target_no_heavier_than_eps_never_fails(lab, eps):
    runs, ns = lab.simulate(runs=100, max_n=MILLION, seed=1), [1, 50, MILLION]
    assert not runs.failures(ns, eps).any()
    assert not lab.ceiling(ns, eps).any()
    assert not lab.can_fail(eps)
    assert lab.enough(eps, 0.0001) == 1
    sample = runs.replay(3).sample(50)
    error = lab.true_error(lab.learn(sample, lab.label(sample)))
    assert error == pytest.approx(runs.errors(50)[3], abs=1e-12)


@pytest.mark.parametrize(
    "lab",
    [
        Intervals(interval(-100, 100), intervals.DISTRIBUTIONS["bell"]),
        Rectangles(rectangle(0, 1, 0, 1), CLUSTERED),
        Conjunctions(1, 0),
        Conjunctions(100, 0),
    ],
)
def test_a_target_that_accepts_everything_errs_on_the_first_example(lab):
    runs = lab.simulate(runs=100, max_n=100, seed=1)
    assert runs.errors(0) == pytest.approx(1)
    assert runs.replay(0).times[0] == 1
    assert lab.label(runs.replay(0).sample(100)).all()


def test_a_simulated_tie_is_no_failure():
    runs = MarbleBin(0.3).simulate(runs=2000, max_n=10, seed=1)
    assert runs.tally(10, 0.1).failures == (abs(runs.reds(10) - 3) > 1).sum()
    assert runs.tally(10, 0.1).failures < (runs.errors(10) > 0.1).sum()


@pytest.mark.parametrize(
    ("lab", "n", "eps"),
    [
        (Conjunctions(100, 2), 30, 0.1),
        (Conjunctions(100, 5, 0.99), 300, 0.05),
        (Conjunctions(100, 100, 0.99), 3, 0.1),
        (Conjunctions(100, 17), MILLION, 1e-6),
        (Intervals(distribution=intervals.DISTRIBUTIONS["two_humps"]), MILLION, 2e-6),
        (Rectangles(distribution=rectangles.DISTRIBUTIONS["skewed"]), MILLION, 4e-6),
        (MarbleBin(0.5), MILLION, 0.001),
        (MarbleBin(0.3), MILLION - 1, 0.0005),
    ],
)
def test_the_largest_settings_match_the_exact_law(lab, n, eps):
    law = lab.exact(n, eps)
    assert 0.01 < law < 0.99
    assert_plausible(lab.simulate(runs=4000, max_n=n, seed=1).tally(n, eps).failures, 4000, law)


def test_a_replay_of_a_million_examples_has_the_counted_error():
    lab = LABS["rectangles-clustered"]
    runs = lab.simulate(runs=100, max_n=MILLION, seed=1)
    sample = runs.replay(99).sample(MILLION)
    error = lab.true_error(lab.learn(sample, lab.label(sample)))
    assert error == pytest.approx(runs.errors(MILLION)[99], rel=1e-6)


@pytest.mark.parametrize("name", ["bin-fair", "rectangles-uniform", "conjunctions-fair"])
@pytest.mark.parametrize("number", [float, np.int64])
def test_whole_numbers_of_any_type_give_the_same_runs(name, number):
    plain = LABS[name].simulate(runs=100, max_n=1000, seed=1)
    typed = LABS[name].simulate(runs=number(100), max_n=number(1000), seed=number(1))
    assert np.array_equal(typed.errors(number(20)), plain.errors(20))
    if name in LEARNERS:
        assert np.array_equal(
            typed.replay(number(7)).sample(number(20)), plain.replay(7).sample(20)
        )
    else:
        assert np.array_equal(typed.marbles(number(7)), plain.marbles(7))


@pytest.mark.parametrize("number", [float, np.int64])
def test_variables_of_any_type_give_the_same_lab(number):
    typed, plain = Conjunctions(number(100), number(2)), Conjunctions(100, 2)
    assert typed.counting_bound == plain.counting_bound
    errors = [lab.simulate(runs=10, max_n=30, seed=1).errors(30) for lab in (typed, plain)]
    assert np.array_equal(*errors)
