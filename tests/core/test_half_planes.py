"""Half-planes against reference values, plain simulators, Monte Carlo and SciPy's optimisers."""

import math
import random
from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog, nnls
from scipy.stats import binom, ks_2samp

from core import HalfPlane, HalfPlanes
from core.half_planes import (
    METHODS,
    MOST_N,
    MOST_RUNS,
    TARGET,
    disagreement,
    error_region,
    novikoff_limit,
    perceptron,
    widest_margin,
)
from core.lines import disagreements
from launcher.plots import failure_figure


def rows_of(examples, labels):
    return np.where(labels, 1, -1)[:, None] * np.c_[np.ones(len(labels)), examples]


def samples(count, noise=0.0):
    runs = HalfPlanes(None, noise=noise).simulate(runs=count, max_n=60, seed=3)
    for run in range(count):
        n = 1 + run % 60
        yield runs.replay(run).sample(n), runs.replay(run).labels(n)


def grid_samples(count):
    """With repeated points, points in a line, and ties for the margin."""
    rng = np.random.default_rng(4)
    for _ in range(count):
        examples = rng.integers(-2, 3, (12, 2)) / 2
        yield examples, HalfPlane(rng.integers(-2, 3, 3)).accepts(examples)


def distance_to_hull(points):
    """From the origin, by SciPy's non-negative least squares."""
    shares, _ = nnls(np.r_[points.T, np.ones((1, len(points)))], [0] * points.shape[1] + [1])
    return np.linalg.norm(shares @ points / shares.sum())


def test_areas_agree_with_monte_carlo():
    rng = np.random.default_rng(1)
    points = rng.uniform(-1, 1, (200_000, 2))
    for a, b in rng.normal(size=(20, 2, 3)):
        a, b = HalfPlane(a), HalfPlane(b)
        wrong = np.mean(a.accepts(points) != b.accepts(points))
        assert disagreement(a, b) == pytest.approx(wrong, abs=0.005)
        for centre in (part.mean(axis=0) for part in error_region(a, b)):
            assert a.accepts(centre) != b.accepts(centre)


def test_clipping_and_slicing_agree_also_on_edges_corners_and_constant_rules():
    special = list(product((-1.0, 0.0, 1.0), repeat=3))
    pairs = np.r_[
        list(product(special, special)), np.random.default_rng(2).normal(size=(200, 2, 3))
    ]
    clipped = [disagreement(HalfPlane(a), HalfPlane(b)) for a, b in pairs]
    assert disagreements(pairs[:, 0], pairs[:, 1]) == pytest.approx(clipped, abs=1e-12)


def test_the_widest_margin_is_half_the_distance_between_the_classes():
    for examples, labels in [*samples(120), *grid_samples(120)]:
        line = widest_margin(examples, labels)
        if labels.all() or not labels.any():
            assert line.weights == (1 if labels[0] else -1, 0, 0)
            continue
        gap = distance_to_hull((examples[labels, None] - examples[~labels]).reshape(-1, 2))
        margin = (rows_of(examples, labels) @ line.weights).min() / math.hypot(*line.weights[1:])
        assert margin == pytest.approx(gap / 2, rel=1e-6)


def test_novikoffs_limit_agrees_with_scipy_and_holds():
    for examples, labels in [*samples(120), *grid_samples(120)]:
        rows, limit = rows_of(examples, labels), novikoff_limit(examples, labels)
        longest = np.linalg.norm(rows, axis=1).max()
        assert limit == pytest.approx((longest / distance_to_hull(rows)) ** 2, rel=1e-6)
        assert len(perceptron(examples, labels, np.random.default_rng(1))) <= limit


def test_at_most_three_examples_fix_the_widest_margin():
    """The ceiling rests on this, also when the sample has one class."""
    for examples, labels in samples(14):
        line = widest_margin(examples, labels).weights
        fewer = ((np.delete(examples, i, 0), np.delete(labels, i)) for i in range(len(labels)))
        assert sum(not np.allclose(widest_margin(*each).weights, line) for each in fewer) <= 3


def test_a_sample_has_no_margin_exactly_when_no_line_separates_it():
    runs = HalfPlanes(None, "margin", 0.1).simulate(runs=60, max_n=15, seed=1)
    assert 10 < runs.cut_short(15).sum() < 50
    for run, cut_short in enumerate(runs.cut_short(15)):
        examples, labels = runs.replay(run).sample(15), runs.replay(run).labels(15)
        found = linprog(np.zeros(3), -rows_of(examples, labels), -np.ones(15), bounds=(None, None))
        assert cut_short == (not found.success) == math.isinf(novikoff_limit(examples, labels))
        if cut_short:
            assert widest_margin(examples, labels).weights == (1 if labels.sum() > 7 else -1, 0, 0)


def test_each_update_adds_a_misclassified_example():
    for examples, labels in samples(30):
        training = perceptron(examples, labels, np.random.default_rng(1))
        used = rows_of(examples, labels)[training.used]
        assert np.diff(training.weights, axis=0) == pytest.approx(used)
        assert ((training.weights[:-1] * used).sum(axis=1) <= 0).all()
        assert training.converged
        assert (training.hypothesis.accepts(examples) == labels).all()
        for most, converged in ((len(training), True), (len(training) - 1, False)):
            stopped = perceptron(examples, labels, np.random.default_rng(1), most)
            assert (len(stopped), stopped.converged) == (most, converged)


@pytest.mark.parametrize(
    ("n", "error", "median"), [(10, 0.108, (5, 5)), (100, 0.0130, (54, 63))], ids=["10", "100"]
)
def test_the_perceptron_has_the_reference_values(n, error, median):
    runs = HalfPlanes(None).simulate(runs=2000, max_n=n, seed=1)
    assert runs.errors(n).mean() == pytest.approx(error, rel=0.05)
    assert median[0] <= np.median(runs.updates(n)) <= median[1]


def test_few_runs_are_cut_short_without_noise():
    assert HalfPlanes().simulate(runs=2000, max_n=200, seed=1).cut_short(200).mean() < 0.001


def test_the_perceptron_agrees_with_a_simulator_that_shares_no_code():
    rng, errors, updates = random.Random(1), [], []
    test = np.random.default_rng(1).uniform(-1, 1, (2, 5000))
    for _ in range(1500):
        (a, b), (c, d), *points = [(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in range(14)]
        rows = [(math.copysign(1, (c - a) * (v - b) - (d - b) * (u - a)), u, v) for u, v in points]
        w0 = w1 = w2 = made = 0
        while wrong := [(y, u, v) for y, u, v in rows if y * (w0 + w1 * u + w2 * v) <= 0]:
            y, u, v = rng.choice(wrong)
            w0, w1, w2, made = w0 + y, w1 + y * u, w2 + y * v, made + 1
        u, v = test
        errors.append(
            np.mean((w0 + w1 * u + w2 * v > 0) != ((c - a) * (v - b) > (d - b) * (u - a)))
        )
        updates.append(made)
    runs = HalfPlanes(None).simulate(runs=4000, max_n=12, seed=1)
    assert ks_2samp(runs.errors(12), errors).pvalue > 0.01
    assert ks_2samp(runs.updates(12), updates).pvalue > 0.01


@pytest.mark.parametrize("target", [None, TARGET, HalfPlane((-1.2, 1, 1))])
def test_the_ceiling_holds_for_the_widest_margin(target):
    lab, ns = HalfPlanes(target, "margin"), np.array([1, 3, 10, 30, 61])
    assert lab.ceiling(ns, 0.1) == pytest.approx(binom.cdf(2, ns, 0.1))
    failures = lab.simulate(runs=1000, max_n=61, seed=1).failures(ns, 0.1)
    assert (failures <= 1000 * lab.ceiling(ns, 0.1)).all()


def test_only_the_widest_margin_without_noise_has_a_ceiling():
    assert HalfPlanes(method="margin").enough(0.1, 0.05) == 61
    for lab in HalfPlanes(), HalfPlanes(method="margin", noise=0.01):
        assert lab.ceiling(50, 0.1) is lab.exact(50, 0.1) is lab.enough(0.1, 0.05) is None
        assert lab.bound.n_for(0.1, 0.05) == 680


@pytest.mark.parametrize("noise", [0, 0.1])
@pytest.mark.parametrize("method", METHODS)
def test_a_replay_is_the_counted_run(method, noise):
    lab, ns = HalfPlanes(None, method, noise), [0, 1, 2, 9, 70]
    runs = lab.simulate(runs=700, max_n=70, seed=2)
    table = runs.error_table(ns)
    for (row, n), run in product(enumerate(ns), range(0, 700, 33)):
        replay = runs.replay(run)
        line = replay.hypothesis(n)
        assert disagreement(replay.target, line) == pytest.approx(table[row, run], abs=1e-11)
        assert runs.cut_short(n)[run] == (line.accepts(replay.sample(n)) != replay.labels(n)).any()
        if method == "perceptron":
            assert runs.updates(n)[run] == len(replay.updates(n))
            assert runs.cut_short(n)[run] != replay.updates(n).converged


def test_noise_flips_its_share_of_labels_and_stops_the_perceptron_at_the_limit():
    lab = HalfPlanes(noise=0.2)
    runs = lab.simulate(runs=100, max_n=100, seed=1)
    replays = map(runs.replay, range(100))
    flipped = [each.labels(100) != TARGET.accepts(each.sample(100)) for each in replays]
    assert np.mean(flipped) == pytest.approx(0.2, abs=0.015)
    assert runs.cut_short(100).all()
    assert (runs.updates(100) == lab.most_updates).all()


@pytest.mark.parametrize("method", METHODS)
def test_more_runs_and_more_examples_extend_a_seed(method):
    lab = HalfPlanes(None, method, 0.02)
    small, large = lab.simulate(runs=20, max_n=30, seed=5), lab.simulate(runs=50, max_n=80, seed=5)
    assert small.errors(30) == pytest.approx(large.error_table([80, 30, 4])[1, :20], abs=1e-12)


def test_a_students_learner_gets_the_same_samples_and_a_figure():
    lab = HalfPlanes(None, "margin")
    own = lab.simulate(runs=8, max_n=50, seed=1, learner=widest_margin)
    built_in = lab.simulate(runs=8, max_n=50, seed=1)
    assert own.errors(40) == pytest.approx(built_in.errors(40))
    assert own.replay(3).target == built_in.replay(3).target
    assert (own.replay(3).labels(9) == built_in.replay(3).labels(9)).all()
    assert [trace.name.split()[0] for trace in failure_figure(own).data] == [
        "Bound",
        "Ceiling",
        "Your",
    ]
    own = HalfPlanes().simulate(runs=3, max_n=20, seed=1, learner=lambda *_: TARGET)
    assert [trace.name.split()[0] for trace in failure_figure(own).data] == ["Bound", "Your"]


def few_runs(**changes):
    return HalfPlanes().simulate(**{"runs": 3, "max_n": 5, "seed": 1} | changes)


@pytest.mark.parametrize(
    ("argument", "call"),
    [
        ("weights", lambda: HalfPlane((1, 2))),
        ("weights", lambda: HalfPlane((1, 2, math.nan))),
        ("p and q", lambda: HalfPlane.through((0, 1), (0, 1))),
        ("target", lambda: HalfPlanes((0, 1, 1))),
        ("method", lambda: HalfPlanes(method="svm")),
        ("noise", lambda: HalfPlanes(noise=0.6)),
        ("labels", lambda: widest_margin([(0, 0), (1, 1)], [1, -1])),
        ("examples", lambda: widest_margin([(0, math.inf)], [True])),
        ("runs", lambda: few_runs(runs=MOST_RUNS + 1)),
        ("max_n", lambda: few_runs(max_n=MOST_N + 1)),
        ("learner", lambda: few_runs(learner=lambda *_: (0, 1, 1))),
        ("learner", lambda: few_runs(learner="margin")),
        ("n", lambda: few_runs().errors(6)),
        ("ns", lambda: few_runs().failures([2, 6], 0.1)),
        ("run", lambda: few_runs().replay(3)),
    ],
)
def test_a_bad_argument_is_named(argument, call):
    with pytest.raises(ValueError, match=rf"^{argument} must "):
        call()
