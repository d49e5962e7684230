"""Writing a plan's answers, and its bounds with the numbers put in."""

import math

from core import Bound
from core.course.planner.catalogue import Goal
from core.course.planner.solving import Plan
from core.numerics.writing import latex_number, with_numbers
from ui.text.formats import bound_value, raised

LETTERS = {"n": "N", "eps": "ε", "delta": "δ"}
_LATEX = {"n": "N", "eps": r"\varepsilon", "delta": r"\delta"}
_ALL_DIGITS = 10**12  # up to here, a float's rounding cannot move N


def written(value: float, *, whole: bool = False) -> str:
    """A count in full, and anything else to four digits."""
    if whole and value < _ALL_DIGITS:
        return f"{int(value):,}"
    if value == 0 or 1e-4 <= value < 9999:
        return f"{value:.4g}"
    return from_log(math.log(value))


def from_log(log: float) -> str:
    """exp(log), even where that is no float. An enormous exponent leaves no digits to trust."""
    if math.log(1e-4) <= log < math.log(9999):
        return f"{math.exp(log):.4g}"
    power = log / math.log(10)
    if abs(power) > 1e6:
        return "below 10⁻¹⁰⁰⁰⁰⁰⁰"
    lead, carry = f"{10 ** (power % 1):.3e}".split("e")
    return f"{float(lead):g}×10{raised(math.floor(power) + int(carry))}"


def delta_written(log: float) -> str:
    """A δ from its logarithm. Four digits would round 0.99999 to 1, and no δ is above 1."""
    if log < math.log(0.9995):
        return from_log(log)
    return bound_value(math.exp(min(round(log, 13), 1)))


def answer_written(plan: Plan, value: float) -> str:
    """What `plan.by_bound` returns, which for δ is a logarithm."""
    if plan.unknown == "delta":
        return delta_written(value)
    return written(value, whole=plan.unknown == "n")


def working(plan: Plan, goal: Goal, bound: Bound) -> tuple[str, str]:
    """What is solved, in symbols and then in numbers, as LaTeX."""
    given = {"N": plan.n, r"\varepsilon": plan.eps, r"\delta": plan.delta, **goal.symbols}
    del given[_LATEX[plan.unknown]]
    if plan.unknown == "n" and bound.n_formula:
        return rf"N \ge {bound.n_formula}", f"= {with_numbers(bound.n_formula, given)}"
    if plan.unknown == "delta":
        return rf"\delta = {bound.formula}", f"= {with_numbers(bound.formula, given)}"
    numbers = rf"{with_numbers(bound.formula, given)} \le {latex_number(plan.delta)}"
    return rf"{bound.formula} \le \delta,\text{{ or}}", numbers
