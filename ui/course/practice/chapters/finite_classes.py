"""Counting hypotheses, and where counting overpays."""

from random import Random

from core import Intervals
from core.bounds import counting_bound, union_bound
from core.false_bounds import one_region_bound
from core.thermometer import Thermometer
from ui.course.practice.mistakes import INFINITE_CLASS, LEAST_N, usual_slips
from ui.course.practice.question import (
    Calculation,
    Link,
    Mistake,
    MultipleChoice,
    Quantity,
    Question,
    eps_and_delta,
    round_up,
)


def thermometer_size(rng: Random) -> Question:
    (eps, delta), marks = eps_and_delta(rng), rng.choice((21, 41, 51, 101, 201, 401, 2001))
    lab = Thermometer(marks)
    bound = counting_bound(lab.hypotheses)
    n = bound.n_for(eps, delta)
    only_one = Mistake(
        "Paying for one hypothesis",
        "The learner may return any that fits, so every bad one has to be struck out.",
    )
    count_marks = Mistake("Counting marks, not intervals", "An interval has two ends to choose.")
    estimating = Mistake(
        "Paying to estimate every error",
        "The target is in the class, so one mistake rules a hypothesis out. That costs only 1/ε.",
    )
    return Calculation(
        prompt=f"A thermometer has {marks:,} marks. A hypothesis is an interval from one mark to "
        "the same or a later one, or is empty, and the target is one of them. How many examples "
        f"does the bound for a finite class ask for, at ε = {eps} and δ = {delta}?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            only_one: one_region_bound().n_for(eps, delta),
            count_marks: counting_bound(marks).n_for(eps, delta),
            estimating: union_bound(lab.hypotheses).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        solution=f"With g marks, |H| = g(g + 1)/2 + 1 = {lab.hypotheses:,}. Some hypothesis with "
        f"error above ε survives with chance at most ${bound.formula}$.",
        working=(
            "N",
            round_up(bound.n_formula),
            round_up(rf"\frac{{1}}{{{eps}}}\ln\frac{{{lab.hypotheses}}}{{{delta}}}"),
        ),
        link=_thermometer("See it beside the real need", marks, eps, delta, n),
    )


def finer_marks(rng: Random) -> Question:
    (eps, delta), marks = eps_and_delta(rng), rng.choice((101, 201, 401))
    finer = 1000 * (marks - 1) + 1
    coarse, fine = (Thermometer(g).bound.n_for(eps, delta) for g in (marks, finer))
    need = Intervals().enough(eps, delta)
    assert need is not None  # the exact law is known
    return MultipleChoice(
        prompt=f"At ε = {eps} and δ = {delta}, counting the intervals on a scale of {marks} marks "
        f"asks for {coarse:,} examples. With {finer:,} marks it asks for {fine:,}. What happens to "
        "the number that is really needed, as the marks get ever finer?",
        answer="It levels off, although the theorem's N keeps climbing.",
        wrong={
            LEAST_N: f"It climbs with the theorem's N, to {fine:,} and beyond.",
            INFINITE_CLASS: "It stays low until the class is infinite, and then no N is enough.",
        },
        solution="New marks add near copies of the old intervals, and counting charges for each in "
        f"full. With no marks at all the class is infinite, and {need:,} examples are enough.",
        link=_thermometer("See the need level off", finer, eps, delta, need),
    )


def _thermometer(label: str, marks: int, eps: float, delta: float, n: int) -> Link:
    return Link(
        "finite_classes", label, topic="thermometer", marks=marks, eps=eps, delta=delta, n=n
    )


KINDS = (thermometer_size, finer_marks)
