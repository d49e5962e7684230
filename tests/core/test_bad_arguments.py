"""A question with no sensible answer gets a ValueError that names the argument."""

from decimal import Decimal, localcontext
from math import inf, nan

import numpy as np
import pytest

from core import Box, Conjunctions, Intervals, MarbleBin, Rectangles, Tally, bounds
from core.boxes import tightest_box
from core.distributions import Bell, Distribution, Flat, Skewed
from core.intervals import interval
from core.simulation.literals import Conjunction
from core.vc_bounds import eps_sample_bound

SQUARE, UNIFORM = Rectangles().target, Rectangles().distribution
COLUMN, MATRIX = np.array([[0.1], [0.2]]), np.full((2, 2), 0.1)
LEARNING_LABS = [Intervals, Rectangles, Conjunctions]


def rng():
    return np.random.default_rng(1)


@pytest.mark.parametrize(
    ("argument", "call"),
    [
        ("failures", lambda: Tally(11, 10)),
        ("failures", lambda: Tally(-1, 10)),
        ("failures", lambda: Tally(0.5, 10)),
        ("failures", lambda: Tally(True, 10)),
        ("runs", lambda: Tally(0, 0)),
        ("probability", lambda: Tally(1, 10).is_above(nan)),
        ("low", lambda: Box(0, 1)),
        ("low", lambda: Box((), ())),
        ("low", lambda: Box(("0",), (1,))),
        ("high", lambda: Box((0,), (nan,))),
        ("low and high", lambda: Box((0, 0), (1,))),
        ("other", lambda: SQUARE & interval(0, 1)),
        ("other", lambda: interval(0, 1).without(SQUARE)),
        ("examples", lambda: SQUARE.accepts(COLUMN)),
        ("examples", lambda: SQUARE.accepts([0.5, nan])),
        ("examples", lambda: interval(0, 1).accepts(np.array([0.5, 2]))),
        ("hypothesis", lambda: Rectangles().true_error(interval(0.2, 0.8))),
        ("hypothesis", lambda: Intervals().true_error(SQUARE)),
        ("hypothesis", lambda: Conjunctions().true_error(SQUARE)),
        ("hypothesis", lambda: Conjunctions().true_error(Conjunction(frozenset({11})))),
        ("hypothesis", lambda: Conjunctions().true_error(Conjunction(frozenset({0})))),
        ("examples", lambda: Rectangles().learn(COLUMN, [True, True])),
        ("examples", lambda: Conjunctions().label(np.ones((3, 9), dtype=bool))),
        ("examples", lambda: Conjunctions(2).label(MATRIX)),
        ("labels", lambda: Rectangles().learn(MATRIX, [True])),
        ("labels", lambda: Rectangles().learn(MATRIX, [1, -1])),
        ("target", lambda: Intervals((-30, 50))),
        ("distribution", lambda: Intervals(distribution="bell")),
        ("distribution", lambda: Intervals(distribution=UNIFORM)),
        ("mu", lambda: MarbleBin(True)),
        ("mu", lambda: MarbleBin("0.5")),
        ("mu", lambda: MarbleBin([0.1, 0.2])),
        ("bias", lambda: Conjunctions(bias=COLUMN)),
        ("variables", lambda: Conjunctions([3, 4])),
        ("low and high", lambda: Flat(low=1, high=1)),
        ("low and high", lambda: Flat(high=inf)),
        ("low and high", lambda: Skewed(2, low=nan)),
        ("power", lambda: Skewed(0)),
        ("sd", lambda: Bell(0.5, -1)),
        ("mean", lambda: Bell(nan, 1)),
        ("mean and sd", lambda: Bell(50, 1)),
        ("mean and sd", lambda: Bell(-8, 1)),
        ("x", lambda: Flat().cdf(nan)),
        ("u", lambda: Bell(0.5, 1).quantile(1.5)),
        ("clusters", lambda: Distribution(())),
        ("clusters", lambda: Distribution((Flat(), Flat()))),
        ("clusters", lambda: Distribution(((Flat(),), (Flat(), Flat())), (0.5, 0.5))),
        ("clusters", lambda: Distribution(((Flat(),), (Flat(high=2),)), (0.5, 0.5))),
        ("weights", lambda: Distribution(((Flat(),),), 1)),
        ("n", lambda: UNIFORM.sample(-1, rng())),
        ("n", lambda: Conjunctions().draw(2.5, rng())),
        ("rng", lambda: UNIFORM.sample(5, 1)),
        ("box", lambda: UNIFORM.mass(interval(0, 0.5))),
        ("high", lambda: UNIFORM.masses([0, 0], [1, nan])),
        ("low and high", lambda: UNIFORM.masses(np.zeros((3, 2)), MATRIX)),
        ("points", lambda: UNIFORM.density(COLUMN)),
        ("coordinates", lambda: UNIFORM.to_quantiles(np.zeros((3, 2)))),
        ("cluster", lambda: UNIFORM.from_quantiles(np.array([0, 1]), MATRIX)),
        ("quantiles", lambda: UNIFORM.from_quantiles(np.array([0]), MATRIX)),
        ("hypotheses", lambda: bounds.counting_bound(nan)),
        ("eps", lambda: Intervals().enough(1e-200, 0.05)),
        ("eps", lambda: Rectangles().enough(1e-200, 0.05)),
        ("eps", lambda: MarbleBin().enough(1e-200, 0.05)),
        ("eps", lambda: Conjunctions(100, 100).enough(1e-200, 0.05)),
        ("eps", lambda: bounds.hoeffding().n_for(1e-200, 0.05)),
        ("eps", lambda: bounds.chebyshev(1).n_for(1e-160, 0.05)),
        ("eps", lambda: eps_sample_bound(2).n_for(1e-200, 0.05)),
    ],
)
def test_a_bad_argument_is_named(argument, call):
    with pytest.raises(ValueError, match=rf"^{argument} must "):
        call()


@pytest.mark.parametrize("kind", [MarbleBin, *LEARNING_LABS])
def test_every_lab_refuses_the_same_questions(kind):
    lab = kind()
    runs = lab.simulate(runs=2, max_n=50, seed=1)
    for argument, call in [
        ("eps", lambda: runs.tally(50, COLUMN)),
        ("eps", lambda: runs.tally(50, [0.1, 0.2])),
        ("eps", lambda: runs.failures([5, 50], [0.1, 0.2])),
        ("n", lambda: runs.tally([5, 50], 0.1)),
        ("n", lambda: runs.tally(True, 0.1)),
        ("n", lambda: runs.errors(np.array([5, 50]))),
        ("ns", lambda: runs.failures([[1, 2], [3, 4]], 0.1)),
        ("epsilons", lambda: runs.failure_table([5], MATRIX)),
        ("eps", lambda: lab.can_fail(nan)),
        ("eps", lambda: lab.can_fail(-0.1)),
        ("eps", lambda: lab.enough([0.1, 0.2], 0.05)),
        ("delta", lambda: lab.enough(0.1, [0.05, 0.01])),
        ("deltas", lambda: lab.enough_table([0.1], MATRIX)),
        ("n", lambda: lab.exact("50", 0.1)),
        ("n", lambda: lab.exact(10**400, 0.1)),
        ("n and eps", lambda: lab.exact([1, 2, 3], [0.1, 0.2])),
        ("n and eps", lambda: lab.bound.delta_for([1, 2, 3], [0.1, 0.2])),
        ("eps", lambda: lab.bound.n_for(COLUMN, 0.05)),
        ("delta", lambda: lab.bound.n_for(0.1, True)),
        ("n", lambda: lab.bound.eps_for([10, 20], 0.05)),
        ("runs", lambda: lab.simulate(runs=True, max_n=10, seed=1)),
        ("seed", lambda: lab.simulate(runs=10, max_n=10, seed=None)),
    ]:
        with pytest.raises(ValueError, match=rf"^{argument} must "):
            call()


@pytest.mark.parametrize("kind", LEARNING_LABS)
@pytest.mark.parametrize("method", ["learn", "draw", "label", "true_error"])
def test_an_override_that_would_be_ignored_is_refused(kind, method):
    lab = type("Mine", (kind,), {method: lambda self, *arguments: None})()
    for call in [
        lambda: lab.simulate(runs=10, max_n=10, seed=1),
        lambda: lab.exact(10, 0.1),
        lambda: lab.enough(0.1, 0.05),
    ]:
        with pytest.raises(ValueError, match=f"^{method} must not be overridden, as Mine does"):
            call()


def test_a_subclass_that_keeps_the_learner_is_simulated():
    labs = type("Mine", (Rectangles,), {})(), Rectangles()
    assert np.array_equal(*(lab.simulate(runs=10, max_n=30, seed=1).errors(30) for lab in labs))


def test_labels_may_be_zeros_and_ones():
    examples = UNIFORM.sample(20, rng())
    labels = Rectangles().label(examples)
    assert Rectangles().learn(examples, labels.astype(int)) == tightest_box(examples, labels)


@pytest.mark.parametrize("marginal", [Flat(), Skewed(2.5), Skewed(1), Bell(0.3, 1)])
def test_a_marginal_has_no_mass_outside_its_range(marginal):
    assert marginal.pdf(np.array([-1, 2])).tolist() == [0, 0]
    assert marginal.cdf(np.array([-1, 2])).tolist() == [0, 1]


@pytest.mark.parametrize("eps", [1e-6, 1e-8, 1e-10])
def test_enough_is_exact_at_a_tiny_eps(eps):
    n = Intervals().enough(eps, 0.05)
    with localcontext(prec=50):
        p = Decimal(eps)
        at, before = ((1 - p) ** m + m * p * (1 - p) ** (m - 1) for m in (n, n - 1))
        assert at <= Decimal("0.05") < before
