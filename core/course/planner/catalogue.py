"""Every bound in the course, by the problem that it solves."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from ... import bounds
from ...bounds import Bound
from ...conjunctions import Conjunctions
from ...experiment import Experiment
from ...intervals import Intervals
from ...marble_bin import MarbleBin
from ...numerics.checks import positive
from ...rectangles import Rectangles
from ...vc_bounds import eps_net_bound, eps_sample_bound, rademacher_bound
from ..uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample

_EXACT_VARIABLES = 100  # past this, the exact law for conjunctions is slow
_ERRS = "the true error is above ε"
_STRAYS = "some hypothesis has training and true errors more than ε apart"


@dataclass(frozen=True)
class Goal:
    """One way to fail, the bounds that cover it, and an exact law if one is known."""

    setting: str
    failure: str  # finishes "A run fails if …"
    bounds: tuple[Bound, ...]
    symbols: Mapping[str, int | float] = field(default_factory=dict)  # in the bounds' formulas
    law: Experiment | None = None
    law_case: str = ""  # finishes "Exact for …"
    unit: float = 1  # the law's ε counts in these, and no error is larger
    why_no_law: str = "it depends on more than the numbers given here"


def largest_sigma(width: float) -> float:
    """Popoviciu's inequality: data spread most when half lie at each end of their range."""
    return float(positive("width", width)) / 2


def is_possible(width: float, sigma: float) -> bool:
    return sigma <= largest_sigma(width) * (1 + 1e-12)


def mean(width: float = 1.0, sigma: float | None = None) -> list[Goal]:
    """With no σ, the largest that the range allows. With a larger one, Hoeffding is left out."""
    sigma = largest_sigma(width) if sigma is None else sigma
    by_range = (bounds.hoeffding(width),) if is_possible(width, sigma) else ()
    at_the_ends = math.isclose(sigma, largest_sigma(width), rel_tol=1e-12)
    goal = Goal(
        "A mean",
        "the sample's mean is more than ε from the true mean",
        (*by_range, bounds.chebyshev(float(positive("sigma", sigma)) ** 2)),
        {"b-a": width, r"\sigma": sigma},
        MarbleBin(0.5) if at_the_ends else None,
        "values that are a or b with equal probability (no other distribution has this σ)",
        unit=width if by_range else math.inf,
    )
    return [goal]


def intervals() -> list[Goal]:
    covering = (bounds.strip_bound(2), eps_net_bound(2))
    case = "the smallest consistent interval, a target of mass 0.4 and any continuous distribution"
    return [Goal("Intervals", _ERRS, covering, {"d": 2}, Intervals(), case)]


def rectangles() -> list[Goal]:
    covering = (bounds.strip_bound(4), eps_net_bound(4))
    case = "the smallest consistent rectangle, a target of mass 0.36 and independent coordinates"
    return [Goal("Rectangles", _ERRS, covering, {"d": 4}, Rectangles(), case)]


def conjunctions(variables: int = 10) -> list[Goal]:
    lab = Conjunctions(variables, min(variables, 2))
    d = max(variables, 2)  # one variable has two points, and all four labellings of them
    literals = "one literal" if variables == 1 else "two literals"
    goal = Goal(
        "Conjunctions",
        _ERRS,
        (lab.bound, lab.counting_bound, eps_net_bound(d)),
        {"2n": 2 * variables, "|H|": 3**variables + 1, "d": d},
        lab if variables <= _EXACT_VARIABLES else None,
        f"variables set by independent fair coins, and a target of {literals}",
        why_no_law=f"it takes too long for more than {_EXACT_VARIABLES} variables",
    )
    return [goal]


def half_planes() -> list[Goal]:
    return [Goal("Half-planes, with d = 3", _ERRS, (eps_net_bound(3),), {"d": 3})]


def finite_class(hypotheses: int = 1000) -> list[Goal]:
    size = {"|H|": hypotheses, "M": hypotheses}
    above_opt = "the true error is above opt + ε"
    return [
        Goal("Finite class, realizable", _ERRS, (bounds.counting_bound(hypotheses),), size),
        Goal("Finite class, all gaps", _STRAYS, (bounds.union_bound(hypotheses),), size),
        Goal("Finite class, agnostic", above_opt, (bounds.agnostic_bound(hypotheses),), size),
    ]


def uniform_convergence() -> list[Goal]:
    whole_cdf, net, sample = EmpiricalCdf(), EpsNet(), EpsSample()
    case = "any continuous distribution"
    strays = "the sample's CDF is more than ε from the true CDF at some point"
    missed = "some interval of mass above ε contains no example"
    misjudged = "some interval's share of the sample is more than ε from its mass"
    measuring = (sample.bound, rademacher_bound(2), eps_sample_bound(2))
    return [
        Goal("Whole CDF", strays, (whole_cdf.bound,), {}, whole_cdf, case),
        Goal("ε-net for intervals", missed, (net.bound,), {"d": 2}, net, case),
        Goal("ε-sample for intervals", misjudged, measuring, {"d": 2}, sample, case),
    ]


def vc_class(d: int = 4) -> list[Goal]:
    return [
        Goal("VC dimension d, realizable", _ERRS, (eps_net_bound(d),), {"d": d}),
        Goal(
            "VC dimension d, all gaps",
            _STRAYS,
            (rademacher_bound(d), eps_sample_bound(d)),
            {"d": d},
        ),
    ]


def every_bound(
    variables: int = 10, hypotheses: int = 1000, d: int = 4
) -> list[tuple[Goal, Bound]]:
    """Each bound once, with the most general goal that it serves."""
    labs = [*mean(), *intervals(), *rectangles(), *conjunctions(variables)]
    goals = [*labs, *finite_class(hypotheses), *uniform_convergence(), *vc_class(d)]
    pairs = [(goal, bound) for goal in goals for bound in goal.bounds]
    last = {bound.name: goal for goal, bound in pairs}
    return [(goal, bound) for goal, bound in pairs if last[bound.name] is goal]
