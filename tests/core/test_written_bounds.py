"""A bound's written formula, worked out as arithmetic, is the bound."""

import pytest

from core import bounds
from core.course.planner.other_books import _PolynomialBound
from core.vc_bounds import eps_net_bound, eps_sample_bound
from core.violations.false_bounds import misplaced_bracket, one_region_bound
from tests.arithmetic import evaluated

NAMES = {"name": "Polynomial", "formula": "", "n_formula": "", "assumptions": ()}
BOUNDS = [
    *map(bounds.hoeffding, (1, 2, 0.3, 7)),
    *map(bounds.chebyshev, (0.25, 1 / 12, 1e-7)),
    *map(bounds.strip_bound, (1, 2, 4)),
    *map(bounds.literal_bound, (1, 10, 100)),
    *map(bounds.counting_bound, (1, 3**10 + 1, 3**100 + 1, 3**2000)),
    *map(bounds.union_bound, (1, 1000)),
    *map(bounds.agnostic_bound, (2, 10**9)),
    *map(eps_net_bound, (1, 4)),
    *map(eps_sample_bound, (1, 4)),
    *map(misplaced_bracket, (1, 10, 100)),
    bounds.dkw_bound(),
    one_region_bound(),
    _PolynomialBound(**NAMES, d=3, factor=4, scale=8, power=2),
]


@pytest.mark.parametrize("bound", BOUNDS, ids=lambda bound: bound.written())
def test_the_written_formula_gives_the_bound(bound):
    for eps, n in [(0.1, 50), (0.5, 1), (0.013, 12_345)]:
        value = evaluated(bound.written(str(eps), f"{n:,}"), getattr(bound, "d", None))
        # An astronomical factor is written with four digits.
        assert float(value.ln()) == pytest.approx(float(bound.log_delta_for(n, eps)), abs=5e-4)
