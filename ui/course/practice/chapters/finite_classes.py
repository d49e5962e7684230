"""Counting hypotheses, and where counting gives a loose bound."""

from random import Random

from core import Intervals
from core.bounds import counting_bound, union_bound
from core.course.finite_classes.thermometer import Thermometer
from core.violations.false_bounds import one_region_bound
from ui.course.practice.mistakes import INFINITE_CLASS, LEAST_N, usual_slips
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import eps_and_delta, working_for_n


def thermometer_size(rng: Random) -> Calculation:
    (eps, delta), marks = eps_and_delta(rng), rng.choice((21, 41, 51, 101, 201, 401, 2001))
    lab = Thermometer(marks)
    bound = counting_bound(lab.hypotheses)
    n = bound.n_for(eps, delta)
    only_one = Mistake(
        "Counting only one hypothesis",
        "The learner may return any consistent hypothesis, so the sample must eliminate every "
        "hypothesis whose true error is above ε.",
    )
    count_marks = Mistake(
        "Counting marks in place of intervals",
        "An interval has two ends, so there are many more intervals than marks.",
    )
    estimating = Mistake(
        "Using the bound for estimating every error",
        "The target is in the class, so one wrong label eliminates a hypothesis. N then grows "
        "as 1/ε, not as 1/ε².",
    )
    return Calculation(
        prompt=f"A thermometer has {marks:,} marks. A hypothesis is either empty or an "
        "interval from one mark to the same or a higher mark. The target is one of "
        f"these hypotheses. You want true error at most ε = {eps}, with probability of "
        f"failure at most δ = {delta}. How many examples are sufficient, according to "
        "the bound for a finite class?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            only_one: one_region_bound().n_for(eps, delta),
            count_marks: counting_bound(marks).n_for(eps, delta),
            estimating: union_bound(lab.hypotheses).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        solution="With g marks, the number of hypotheses is |H| = g(g + 1)/2 + 1 = "
        f"{lab.hypotheses:,}. The probability that some hypothesis with true error "
        f"above ε is consistent with the sample is at most ${bound.formula}$. Set this "
        "to δ and solve for N.",
        working=working_for_n(bound, eps, delta, {"|H|": lab.hypotheses}),
        link=_thermometer("Compare the theorem's N with enough N", marks, eps, delta, n),
    )


def finer_marks(rng: Random) -> MultipleChoice:
    (eps, delta), marks = eps_and_delta(rng), rng.choice((101, 201, 401))
    finer = 1000 * (marks - 1) + 1
    coarse, fine = (Thermometer(g).bound.n_for(eps, delta) for g in (marks, finer))
    need = Intervals().enough(eps, delta)
    assert need is not None  # the exact law is known
    return MultipleChoice(
        prompt="You learn an interval on a thermometer, and want true error at most ε = "
        f"{eps}, with probability of failure at most δ = {delta}. With {marks} marks, "
        f"the bound for a finite class gives N = {coarse:,}. With {finer:,} marks, it "
        f"gives N = {fine:,}. As the marks get closer together, what happens to the "
        "number of examples that the learner really needs?",
        answer="It approaches a limit, although the theorem's N keeps growing.",
        wrong={
            LEAST_N: f"It grows with the theorem's N, to {fine:,} and beyond.",
            INFINITE_CLASS: "It stays small until the class is infinite, and then no N is enough.",
        },
        solution="New marks add intervals that are almost the same as the old ones, but the "
        "union bound counts each of them separately. Even when the ends can be any "
        f"real numbers, so that the class is infinite, {need:,} examples are enough for "
        "the learner that returns the smallest consistent interval.",
        link=_thermometer("See enough N as the number of marks grows", finer, eps, delta, need),
        order=option_order("finer_marks", eps, delta, marks, coarse, finer, fine),
    )


def _thermometer(label: str, marks: int, eps: float, delta: float, n: int) -> Link:
    return Link(
        "finite_classes", label, topic="thermometer", marks=marks, eps=eps, delta=delta, n=n
    )


KINDS = (thermometer_size, finer_marks)
