"""Growth, shattering and Rademacher complexity, against brute force and linear programmes."""

import math
from fractions import Fraction
from itertools import combinations_with_replacement, product

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.spatial import ConvexHull

from core.course.capacity import rademacher, three_term_dnf
from core.course.capacity.growth import (
    CLASSES,
    CONVEX_SETS,
    HALF_PLANES,
    INTERVALS,
    RAYS,
    RECTANGLES,
    TWO_INTERVALS,
    sauer,
    sauer_short_form,
)
from core.course.capacity.shattering import culprits, forced, labellings, witness
from core.course.capacity.unlearnable import (
    circle_points,
    coin_labels,
    doubling_points,
    log_shattered_bound,
    sine_through,
)
from core.vc_bounds import eps_sample_bound, log_sauer

ON_A_LINE = [RAYS, INTERVALS, TWO_INTERVALS]


def name(family):
    return family.name


def realised(family, points):
    return {labels for labels in labellings(len(points)) if witness(family, points, labels)}


def by_trying_every_hypothesis(family, points):
    """For classes whose sides can be moved to the gaps between whole numbers."""
    x, y = np.array(points).T
    cuts = np.arange(-0.5, np.max(points) + 1)
    pairs = list(combinations_with_replacement(cuts, 2))
    across, up = ([(low < z) & (z < high) for low, high in pairs] for z in (x, y))
    said = {
        RAYS: (x > cut for cut in cuts),
        INTERVALS: across,
        TWO_INTERVALS: (a | b for a, b in product(across, across)),
        RECTANGLES: (a & b for a, b in product(across, up)),
    }
    return {tuple(labels.tolist()) for labels in said[family]}


def is_separable(points, labels):
    rows = [
        np.array([*point, 1]) * (-1 if label else 1)
        for point, label in zip(points, labels, strict=True)
    ]
    return linprog([0, 0, 0], rows, [-1] * len(rows), bounds=(None, None)).success


def is_a_mixture(point, others):
    rows = np.array([(*other, 1) for other in others]).T
    return bool(others) and linprog([0] * len(others), A_eq=rows, b_eq=[*point, 1]).success


def crowded(count, seed):
    """On so small a board, ties, collinear points and coincident points are the rule."""
    return list(map(tuple, np.random.default_rng(seed).integers(4, size=(count, 2)).tolist()))


@pytest.mark.parametrize("family", [*ON_A_LINE, RECTANGLES], ids=name)
def test_witnesses_agree_with_trying_every_hypothesis(family):
    for seed in range(40):
        points = crowded(1 + seed % 6, seed)
        assert realised(family, points) == by_trying_every_hypothesis(family, points)


@pytest.mark.parametrize(
    "points",
    [*(crowded(5, seed) for seed in range(8)), [(0, 0), (1, 1), (2, 2), (3, 3)], [(1, 1), (1, 1)]],
)
def test_half_planes_and_convex_sets_agree_with_linear_programmes(points):
    for labels in labellings(len(points)):
        inside = [p for p, label in zip(points, labels, strict=True) if label]
        outside = [p for p, label in zip(points, labels, strict=True) if not label]
        assert bool(witness(HALF_PLANES, points, labels)) == is_separable(points, labels)
        swallowed = any(is_a_mixture(point, inside) for point in outside)
        assert bool(witness(CONVEX_SETS, points, labels)) != swallowed


@pytest.mark.parametrize("family", [*ON_A_LINE, HALF_PLANES, CONVEX_SETS], ids=name)
def test_points_on_a_parabola_reach_the_growth_function(family):
    for n in range(8):
        assert len(realised(family, [(x, x * x) for x in range(n)])) == family.growth(n)


def test_rectangles_shatter_a_diamond_but_no_five_points():
    assert len(realised(RECTANGLES, [(0, 1), (1, 0), (2, 1), (1, 2)])) == 16
    assert RECTANGLES.growth(5) is None
    for seed in range(30):
        points = list(enumerate(np.random.default_rng(seed).permutation(5).tolist()))
        assert len(realised(RECTANGLES, points)) < 32


@pytest.mark.parametrize("family", [*ON_A_LINE, HALF_PLANES], ids=name)
def test_growth_breaks_just_past_the_dimension_and_obeys_sauer(family):
    d = family.dimension
    assert family.growth(d + 1) < 2 ** (d + 1)
    for n in [*range(d, 30), 10**6]:
        assert family.growth(n) <= sauer(d, n) <= sauer_short_form(d, n)
        assert math.log(sauer(d, n)) == pytest.approx(log_sauer(d, n))


@pytest.mark.parametrize("family", CLASSES.values(), ids=name)
def test_culprits_are_impossible_alone_and_none_is_spare(family):
    points = [(0, 0), (4, 0), (2, 4), (3, 1), (1, 0), (5, 5)]
    blamed = 0
    for labels in labellings(6):
        few = culprits(family, points, labels)
        assert bool(few) != bool(witness(family, points, labels))
        for spared in (None, *few) if few else ():
            kept = [i for i in few if i != spared]
            found = witness(family, [points[i] for i in kept], tuple(labels[i] for i in kept))
            assert bool(found) == (spared is not None)
            blamed += 1
    assert blamed


def test_what_two_positives_force():
    assert forced(HALF_PLANES, [(0, 0), (4, 2)]).accepts((2, 1))
    assert not forced(HALF_PLANES, [(0, 0), (4, 2)]).accepts((2, 2))
    assert forced(RECTANGLES, [(0, 0), (4, 2)]).accepts((2, 2))


def every_fit(family, n):
    return np.where(list(by_trying_every_hypothesis(family, [(x, 0) for x in range(n)])), 1, -1)


@pytest.mark.parametrize("family", [RAYS, INTERVALS], ids=name)
def test_exact_complexity_is_the_mean_over_every_row_of_signs(family):
    for n in range(1, 13):
        signs = np.array(list(product((-1, 1), repeat=n)))
        mean = (signs @ every_fit(family, n).T).max(axis=1).mean() / n
        assert rademacher.exact_complexity(family, n) == pytest.approx(mean, abs=1e-12)


def test_reference_complexities():
    assert rademacher.exact_complexity(RAYS, 10) == pytest.approx(0.416797, abs=1e-6)
    assert rademacher.exact_complexity(INTERVALS, 10) == pytest.approx(0.615234, abs=1e-6)
    assert rademacher.massart_bound(11, 10) == pytest.approx(0.692517, abs=1e-6)
    assert rademacher.gap_allowed(0.1, 200, 0.05) == pytest.approx(0.388097, abs=1e-6)


@pytest.mark.parametrize("family", ON_A_LINE, ids=name)
def test_the_best_fit_is_in_the_class_and_is_the_one_that_is_counted(family):
    fits, best = every_fit(family, 9), []
    for run in range(130):
        signs = rademacher.random_signs(run, 9, seed=4)
        says = rademacher.best_fit(family, signs)
        assert says.tolist() in fits.tolist()
        assert says @ signs == (fits @ signs).max()
        best.append(says @ signs / 9)
    simulated = rademacher.fit_random_signs(family, runs=130, max_n=20, seed=4)
    assert simulated.means[8] == pytest.approx(np.mean(best))
    assert simulated.standard_errors[8] == pytest.approx(np.std(best, ddof=1) / math.sqrt(130))


@pytest.mark.parametrize("family", [RAYS, INTERVALS], ids=name)
def test_simulation_meets_the_exact_complexity_below_massart(family):
    fits = rademacher.fit_random_signs(family, runs=2000, max_n=1000, seed=0)
    for n in (3, 30, 1000):
        exact = rademacher.exact_complexity(family, n)
        assert abs(fits.means[n - 1] - exact) < 4 * fits.standard_errors[n - 1]
        assert exact < rademacher.massart_bound(family.growth(n), n)


def test_the_sine_fits_every_labelling():
    for labels in labellings(8):
        h = math.pi * sine_through(labels).half_turns
        assert tuple(math.sin(h * x) > 0 for x in doubling_points(8)) == labels
    labels = coin_labels(200, seed=1).tolist()
    assert list(map(sine_through(labels).accepts, doubling_points(200))) == labels
    assert sine_through([True, False]).half_turns == Fraction(3, 8)


def test_every_point_on_the_circle_is_a_corner():
    assert len(ConvexHull(circle_points(30)).vertices) == 30


def test_a_class_that_shatters_the_double_sample_gets_no_bound():
    for n in (1, 7, 50):
        expected = eps_sample_bound(2 * n).log_delta_for(n, 0.3)
        assert log_shattered_bound(n, 0.3) == pytest.approx(expected)


def test_the_costs_of_a_three_term_dnf():
    assert three_term_dnf.clauses(10) == 20 + 180 + 960
    assert three_term_dnf.examples_as_cnf(10, 0.1, 0.05) == 8071
    assert three_term_dnf.examples_as_dnf(10, 0.1, 0.05) == math.ceil(10 * math.log(20 * 59050**3))


@pytest.mark.parametrize(
    ("argument", "call"),
    [
        ("n", lambda: RAYS.growth(-1)),
        ("n", lambda: sauer_short_form(4, 3)),
        ("labels", lambda: witness(RAYS, [(0, 0)], ())),
        ("points", lambda: witness(RAYS, [(0.5, 0)], (True,))),
        ("family", lambda: rademacher.best_fit(RECTANGLES, np.ones(3, int))),
        ("delta", lambda: rademacher.gap_allowed(0.1, 10, 0)),
        ("labellings", lambda: rademacher.massart_bound(0, 10)),
        ("variables", lambda: three_term_dnf.formulas(0)),
    ],
)
def test_a_bad_argument_is_named(argument, call):
    with pytest.raises(ValueError, match=rf"^{argument} must "):
        call()
