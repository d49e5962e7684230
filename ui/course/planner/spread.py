"""A range and a σ must fit together: the planner's common mistake."""

from decimal import Decimal

from core.bounds import chebyshev, hoeffding
from core.course.inequalities.averages import Normal
from core.course.planner.catalogue import is_possible, largest_sigma
from core.course.planner.solving import Plan
from ui.course.planner.settings import DELTA, EPS, HIGH, LOW, SIGMA, SOLVE, N
from ui.course.planner.working import LETTERS, answer_written, written
from ui.scene.blocks import Block, Group, Row, Text
from ui.scene.controls import Button
from ui.settings.values import Changes, Values
from ui.text.formats import decimal, percent, setting_percent

_N, _EPS, _DELTA = 10_000, 0.01, 0.01
_PLAN: Changes = {N: _N, EPS: _EPS, DELTA: _DELTA, SOLVE: "n"}
_ROWS = {"[0, 1], σ = ½": (0.0, 1.0, 0.5), "[−1, 1], σ = 1": (-1.0, 1.0, 1.0)}


def width_of(values: Values) -> float:
    """In decimals: as floats, 36.7 − 36.5 is above 0.2, which can add 1 to N."""
    return float(Decimal(repr(values[HIGH])) - Decimal(repr(values[LOW])))


def remark(values: Values, plan: Plan) -> Text | None:
    """Says which σ is used if none is given, or why the given one cannot be right."""
    width = width_of(values)
    if not values[SIGMA]:
        return Text(
            f"No σ is given, so the planner uses σ = (b − a)/2 = {decimal(largest_sigma(width))}, "
            "the largest standard deviation that data in this range can have.",
            "caption",
        )
    if not is_possible(width, sigma := values[SIGMA][0]):
        return Text(_impossible(plan, width, sigma), "warning")
    return None


def _impossible(plan: Plan, width: float, sigma: float) -> str:
    words = answer_written(plan, plan.by_bound(hoeffding(2 * sigma)))
    return (
        f"**No data in this range have σ = {decimal(sigma)}.** The standard deviation is "
        "largest when half of the values lie at each end of the range, which gives "
        f"σ = {decimal(largest_sigma(width))}. So Hoeffding's inequality is not shown. Your σ "
        f"needs a range of width at least {decimal(2 * sigma)}. For that width, Hoeffding's "
        f"{LETTERS[plan.unknown]} is {words}."
    )


def comparison() -> Block:
    heading = "## Comparing Chebyshev's and Hoeffding's inequalities"
    buttons = []
    for name, (low, high, sigma) in (_ROWS | {"the mistake": (0.0, 1.0, 1.0)}).items():
        given = () if sigma == largest_sigma(high - low) else (sigma,)
        changes: Changes = {LOW: low, HIGH: high, SIGMA: given, **_PLAN}
        buttons.append(Button(f"Try {name}", changes, shows="answers"))
    words = Text(f"{heading}\n\n{_table()}\n\n{_mistake()}", in_question=True)
    return Group([words, Row(buttons)])


def _table() -> str:
    rows = [
        f"| At δ = {_DELTA} | ε at N = {_N:,} | The theorem's N for ε = {_EPS} |",
        "|---|--:|--:|",
    ]
    for name, (low, high, sigma) in _ROWS.items():
        rows.append(f"| **Values in {name}** | | |")
        for bound in (chebyshev(sigma**2), hoeffding(high - low)):
            eps, n = bound.eps_for(_N, _DELTA), bound.n_for(_EPS, _DELTA)
            rows.append(f"| {bound.name} | {written(eps)} | {n:,} |")
    return "\n".join(rows)


def _mistake() -> str:
    by_variance, wrong, right = (
        bound.n_for(_EPS, _DELTA) for bound in (chebyshev(1), hoeffding(1), hoeffding(2))
    )
    missed = float(Normal().exact(_N, hoeffding(1).eps_for(_N, _DELTA)))
    return (
        f"**Common mistake:** “With σ = 1, Chebyshev needs {by_variance:,} and Hoeffding about "
        f"{round(wrong, -2):,} examples.” These two numbers come from different halves of the "
        f"table. The value {wrong:,} is for a range of width 1, where σ is at most ½. If σ = 1, "
        f"the range has width at least 2, and Hoeffding's N is at least **{right:,}**.\n\n"
        "Normally distributed values have no bounded range, so this form of Hoeffding's inequality "
        "does not apply to them. If you use it with width 1 on normal values with σ = 1, the "
        f"estimate fails with probability **{percent(missed)}** instead of at most "
        f"δ = {setting_percent(_DELTA)}."
    )
