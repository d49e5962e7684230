"""The problem that each topic poses, and why some values leave it without an answer."""

from collections.abc import Callable

from core.course.planner import catalogue
from core.course.planner.catalogue import Goal
from core.holdout import LEAST_DELTA, MOST_DELTA, MOST_EXAMPLES
from ui.course.planner import spread
from ui.course.planner.settings import (
    DELTA,
    DIMENSION,
    EPS,
    ERRORS,
    HYPOTHESES,
    SIGMA,
    SMALLEST,
    SOLVE,
    TOPIC,
    VARIABLES,
    N,
)
from ui.course.planner.working import written
from ui.settings.values import Values
from ui.text.formats import counted


def goals_of(values: Values) -> list[Goal]:
    goals: dict[str, Callable[[], list[Goal]]] = {
        "mean": lambda: catalogue.mean(spread.width_of(values), *values[SIGMA]),
        "intervals": catalogue.intervals,
        "rectangles": catalogue.rectangles,
        "conjunctions": lambda: catalogue.conjunctions(values[VARIABLES]),
        "finite": lambda: catalogue.finite_class(values[HYPOTHESES].value),
        "uniform": catalogue.uniform_convergence,
        "vc": lambda: catalogue.vc_class(values[DIMENSION]),
    }
    return goals[values[TOPIC]]()


def refusal(values: Values) -> str:
    """Empty if there is an answer."""
    if values[TOPIC] == "test":
        return _refusal_of_test(values)
    if values[TOPIC] == "mean":
        narrow = spread.width_of(values) < SMALLEST
        why = "The greatest value b must be above the least value a, by at least 10⁻⁹."
        return why if narrow else ""
    trivial = values[SOLVE] != "eps" and values[EPS] >= 1
    why = "Here an error is a probability, so it is never above 1. Choose an ε below 1."
    return why if trivial else ""


def _refusal_of_test(values: Values) -> str:
    if values[ERRORS] > values[N]:
        return (
            f"A classifier cannot make {values[ERRORS]:,} errors on "
            f"{counted(values[N], 'example')}. Choose a k that is at most N."
        )
    if values[N] > MOST_EXAMPLES:
        return f"The limits are calculated only when N is at most {MOST_EXAMPLES:,}."
    if not LEAST_DELTA <= values[DELTA] <= MOST_DELTA:
        return (
            f"Here δ must be from {written(LEAST_DELTA)} to {MOST_DELTA}. It is the probability "
            "that the limit is wrong, so 95% confidence means δ = 0.05."
        )
    return ""
