"""The gallery, the thermometer and the reductions, against enumeration and the plain learners."""

from itertools import product

import numpy as np
import pytest
from scipy.special import perm, stirling2

from core import Intervals
from core.conjunctions import eliminate_literals
from core.course.finite_classes import reductions
from core.course.finite_classes.board_rectangles import RECTANGLES, BoardRectangles
from core.course.finite_classes.reduced_learning import CnfLearning, DisjunctionLearning
from core.course.finite_classes.reductions import all_clauses, learn_cnf, learn_disjunction
from core.course.finite_classes.thermometer import Thermometer
from core.simulation.first_draws import distinct_law, first_draws
from tests.core.lab_cases import assert_plausible

REDUCTIONS = [DisjunctionLearning(5), CnfLearning(4, 1), CnfLearning(5, 2), CnfLearning(6, 3)]


@pytest.mark.parametrize("n", [1, 5, 16, 40])
def test_distinct_points_follow_stirlings_numbers(n):
    ways = [perm(16, k, exact=True) * stirling2(n, k, exact=True) for k in range(17)]
    assert distinct_law(16, n) == pytest.approx([w / 16**n for w in ways], rel=1e-12, abs=0)


def test_a_point_is_first_seen_after_a_geometric_wait():
    seen = first_draws(8, 4000, seed=1)
    for point, n in product((0, 7), (1, 4, 20)):
        assert_plausible((seen[:, point] > n).sum(), 4000, (7 / 8) ** n)


def test_the_gallery_holds_every_rectangle_once():
    boards = RECTANGLES.reshape(-1, 4, 4)
    assert len(np.unique(RECTANGLES, axis=0)) == 100
    assert all((board == np.outer(board.any(axis=1), board.any(axis=0))).all() for board in boards)


@pytest.mark.parametrize("target", [0, 33, 55, 61])
@pytest.mark.parametrize("eps", [0.01, 0.125, 0.3, 0.5])
def test_the_gallery_laws_against_every_sample_of_three(target, eps):
    samples = np.array(list(product(range(16), repeat=3)))
    fits = (RECTANGLES[:, samples] == RECTANGLES[target, samples]).all(axis=-1)
    bad = fits[(RECTANGLES[target] != RECTANGLES).sum(axis=1) > 16 * eps]
    assert BoardRectangles(target).exact(3, eps) == pytest.approx(bad.any(axis=0).mean())
    assert BoardRectangles(target).expected_survivors(3, eps) == pytest.approx(
        bad.sum(axis=0).mean()
    )


def test_failure_is_below_the_mean_count_which_is_below_the_bound():
    lab, ns = BoardRectangles(), np.array([1, 10, 50, 300, 2000])
    mean = lab.expected_survivors(ns, 0.1)
    assert (lab.exact(ns, 0.1) <= mean * (1 + 1e-9)).all()
    assert (mean <= lab.bound.delta_for(ns, 0.1)).all()
    assert all(BoardRectangles(target).can_fail(0.5) for target in range(100))


def test_the_mean_of_the_runs_counts_their_bad_survivors():
    runs = BoardRectangles().simulate(runs=50, max_n=100, seed=2)
    survives = ~((runs.seen <= 6)[:, None] & runs.experiment.wrong).any(axis=-1)
    assert runs.mean_survivors(6, 0.2) == survives[:, runs.experiment.bad(0.2)].sum() / 50


@pytest.mark.parametrize("marks", [3, 4, 6, 11])
@pytest.mark.parametrize("n", [1, 3])
def test_the_thermometer_law_against_every_sample(marks, n):
    lab = Thermometer(marks)
    samples = np.array(list(product(range(marks), repeat=n)), dtype=float)[..., None]
    scale = np.arange(marks)[:, None]
    hypotheses = [lab.learn(sample, lab.label(sample)) for sample in samples]
    errors = np.array([(h.accepts(scale) != lab.label(scale)).mean() for h in hypotheses])
    assert [lab.true_error(h) for h in hypotheses] == pytest.approx(errors)
    for eps in (0.01, 0.1, 2 / 11, 0.25, 0.3, 1 / 3, 0.4, 0.5):
        assert lab.exact(n, eps) == pytest.approx((errors > eps + 1e-12).mean())


def test_the_bound_climbs_while_the_need_levels_off():
    assert Thermometer(201).target.low + Thermometer(201).target.high == (70, 150)
    assert [Thermometer(g).bound.n_for(0.1, 0.05) for g in (201, 20_001)] == [130, 222]
    assert [Thermometer(g).enough(0.1, 0.05) for g in (20_001, 2_000_001)] == [46, 46]
    assert Thermometer(10**9).exact(30, 0.1) == pytest.approx(Intervals().exact(30, 0.1))


@pytest.mark.parametrize("marks", [3, 21, 2_000_001])
def test_a_thermometer_run_is_the_plain_learner_on_its_sample(marks):
    lab = Thermometer(marks)
    runs = lab.simulate(runs=8, max_n=500, seed=3)
    for run, n in product(range(8), (1, 7, 500)):
        sample = runs.replay(run).sample(n)
        error = lab.true_error(lab.learn(sample, lab.label(sample)))
        assert error == pytest.approx(runs.errors(n)[run], abs=1e-15)


@pytest.mark.parametrize(
    "lab", [BoardRectangles(), Thermometer(21), Thermometer(), *REDUCTIONS[:2]]
)
def test_simulation_agrees_with_the_exact_law(lab):
    runs, ns = lab.simulate(runs=4000, max_n=1000, seed=4), [3, 10, 30]
    for n, failures in zip(ns, runs.failures(ns, 0.1), strict=True):
        assert_plausible(failures, 4000, lab.exact(n, 0.1))


@pytest.mark.parametrize("lab", [BoardRectangles(), Thermometer(), *REDUCTIONS])
def test_more_runs_extend_the_same_runs_and_failures_count_their_errors(lab):
    few, many = (lab.simulate(runs=r, max_n=n, seed=5) for r, n in ((30, 20), (200, 1000)))
    assert (few.errors(12) == many.errors(12)[:30]).all()
    for eps in (0.125, 0.5):
        assert many.failures([4, 25], eps).tolist() == [
            many.tally(n, eps).failures for n in (4, 25)
        ]


@pytest.mark.parametrize("lab", REDUCTIONS)
def test_a_fast_run_is_the_reduction_on_its_sample(lab):
    runs = lab.simulate(runs=4, max_n=1000, seed=6)
    for run, n in product(range(4), (1, 6, 25, 1000)):
        examples, labels = runs.sample(run, n)
        hypothesis = lab.learn(examples, labels)
        assert (hypothesis.accepts(examples) == labels).all()
        assert lab.true_error(hypothesis) == runs.errors(n)[run]
        clauses = reductions.all_clauses(lab.variables, getattr(lab, "k", 1))
        kept = frozenset(np.array(clauses)[runs.eliminations(run) > n])
        if isinstance(hypothesis, reductions.Cnf):
            assert kept == hypothesis.clauses
        else:
            assert kept == {reductions.clause(z) for z in hypothesis.literals}


def test_both_reductions_call_the_conjunction_learner(monkeypatch):
    calls = []
    monkeypatch.setattr(
        reductions,
        "eliminate_literals",
        lambda x, y: calls.append((x, y)) or eliminate_literals(x, y),
    )
    examples, labels = np.array([[True, False], [False, True]]), np.array([True, False])
    assert learn_disjunction(examples, labels).literals == {1, -2}
    assert len(learn_cnf(examples, labels, 2).clauses) == 5
    assert [(x.shape, y.tolist()) for x, y in calls] == [((2, 2), [0, 1]), ((2, 8), [1, 0])]


def test_three_cnf_on_ten_variables():
    assert len(set(all_clauses(10, 3))) == 20 + 180 + 960
    assert CnfLearning(10, 3).bound.n_for(0.1, 0.05) == 8071


@pytest.mark.parametrize(
    ("argument", "call"),
    [
        ("target", lambda: BoardRectangles(100)),
        ("marks", lambda: Thermometer(2)),
        ("variables", lambda: DisjunctionLearning(11)),
        ("k", lambda: CnfLearning(5, 4)),
    ],
)
def test_a_bad_setup_is_named(argument, call):
    with pytest.raises(ValueError, match=rf"^{argument} must "):
        call()
