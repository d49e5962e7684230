"""Learning a rectangle, and the four-strip proof."""

import math
from dataclasses import replace
from random import Random

from core import Rectangles
from core.bounds import strip_bound
from core.numerics import binomial
from core.vc_bounds import eps_net_bound
from core.violations.false_bounds import one_region_bound
from ui.course.practice import pictures
from ui.course.practice.mistakes import (
    BOUND_AS_CHANCE,
    INFINITE_CLASS,
    ONE_REGION,
    ZERO_TRAINING_ERROR,
    usual_slips,
)
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import draw_share, eps_and_delta, rounded, searched_n, working_for_n
from ui.text.formats import percent


def rectangle_size(rng: Random) -> Calculation:
    eps, delta = eps_and_delta(rng)
    bound = strip_bound(4)
    n = bound.n_for(eps, delta)
    no_union = Mistake(
        "Forgetting the union bound",
        "Any of the four strips can be empty, so each must be empty with probability at most δ/4.",
    )
    two_strips = Mistake(
        "Using only two strips",
        "A rectangle has four sides, and the hypothesis can be too small on each of them.",
    )
    return Calculation(
        prompt="A learner returns the smallest rectangle that contains the positive examples. "
        f"You want true error at most ε = {eps}, with probability of failure at most δ "
        f"= {delta}. How many examples are sufficient, according to the proof that uses "
        "a strip along each side of the target?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            ONE_REGION: one_region_bound().n_for(eps, delta),
            no_union: replace(bound, log_factor=0).n_for(eps, delta),
            two_strips: strip_bound(2).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        solution="Fix a strip of probability ε/4 inside each side of the target. If every strip "
        "contains an example, the true error is at most ε. By the union bound, the "
        f"probability that some strip contains no example is at most ${bound.formula}$. "
        "Set this to δ and solve for N.",
        working=working_for_n(bound, eps, delta),
        link=Link("rectangles", "See the four strips", eps=eps, delta=delta, n=n, view="proof"),
    )


def bound_above_one(rng: Random) -> MultipleChoice:
    eps = draw_share(rng, (0.04, 0.05, 0.08, 0.1, 0.12))
    n, lab = round(rng.uniform(3.5, 5.2) / eps), Rectangles()
    exact, bound = lab.exact(n, eps), rounded(float(lab.bound.delta_for(n, eps)))
    assert exact is not None  # the coordinates are independent
    miscalculated = Mistake(
        "Assuming that a bound above 1 is a calculation error",
        "Every probability is below such a bound, so the bound is true. It is only not useful.",
    )
    return MultipleChoice(
        prompt=f"A rectangle learner gets N = {n} examples, and fails if its true error is "
        f"above ε = {eps}. The theorem's upper bound on the probability of failure "
        f"equals {bound}. What does this tell you?",
        answer="Nothing. It does not say how often runs fail.",
        wrong={
            miscalculated: "The calculation is wrong, because this bound cannot be above 1.",
            BOUND_AS_CHANCE: "Every run fails at this sample size.",
        },
        solution="A bound above 1 is called vacuous: it is true but gives no information. This "
        "bound adds upper bounds on the probabilities of four events, so it can be "
        f"above 1. It is vacuous until N = {lab.bound.n_for(eps, 1)}. For the target in "
        f"the Rectangles lesson, the exact probability of failure at N = {n} is "
        f"{percent(float(exact))}.",
        link=Link("rectangles", "See where the bound is vacuous", eps=eps, n=n),
        order=option_order("bound_above_one", n, eps, bound),
    )


def largest_rectangle(rng: Random) -> MultipleChoice:
    eps, delta = (
        draw_share(rng, (0.08, 0.1, 0.12, 0.15, 0.2)),
        draw_share(rng, (0.01, 0.02, 0.03, 0.05)),
    )
    strips, net = strip_bound(4).n_for(eps, delta), searched_n(rng, eps_net_bound(4), eps, delta)
    mirrored = Mistake(
        "Applying the proof with four strips to an enlarged rectangle",
        "An enlarged rectangle need not contain the target, and that proof covers only the "
        "smallest rectangle.",
    )
    return MultipleChoice(
        prompt="A learner enlarges its rectangle until negative examples stop every side, so "
        "the rectangle still labels the whole sample correctly. You want true error at "
        f"most ε = {eps}, with probability of failure at most δ = {delta}. Which "
        "argument is valid?",
        answer=f"The ε-net bound holds for every consistent learner, so N = {net:,} is sufficient.",
        wrong={
            mirrored: "The rectangle contains the target, so the proof with four "
            f"strips applies and N = {strips} is sufficient.",
            INFINITE_CLASS: "There are infinitely many such rectangles, so no N is sufficient.",
            ZERO_TRAINING_ERROR: "The rectangle has no training error, so it equals the target "
            "at every N.",
        },
        solution="The proof with four strips applies only to a hypothesis that lies inside the "
        "target, and this one can extend outside it. The ε-net bound applies to every "
        "consistent hypothesis, that is, one with no training error. It uses only the "
        "VC dimension of rectangles, which is 4, and it is first at most δ at N = "
        f"{net:,}.",
        link=Link(
            "rectangles",
            "See a learner that enlarges its rectangle",
            eps=eps,
            delta=delta,
            view="break",
            experiment="learners",
        ),
        order=option_order("largest_rectangle", eps, delta, net, strips),
        picture=pictures.enlarged_rectangle(),
    )


def missed_rows(rng: Random) -> Calculation:
    rows = rng.randrange(120, 400)
    held, n = rng.randrange(4, 13), rng.randrange(rows // 6, rows // 3)
    no_replacement = Mistake(
        "Drawing without replacement",
        "A row that has been drawn can be drawn again, so every draw has the same probabilities.",
    )
    one_row = Mistake(
        "Counting only one row of the strip",
        "Any of its rows hits the strip, so its probability is its share of all the rows.",
    )
    return Calculation(
        prompt=f"A table has {rows} rows, and {held} of them lie in a strip along one side of a "
        f"target rectangle. A sample of N = {n} rows is drawn at random, with replacement. What "
        "is the probability that the sample contains no row of the strip?",
        quantity=Quantity.SHARE,
        answer=float(binomial.exactly(0, n, held / rows)),
        wrong={
            no_replacement: math.comb(rows - held, n) / math.comb(rows, n),
            one_row: float(binomial.exactly(0, n, 1 / rows)),
        },
        solution="When a table is the distribution, the probability of a region is its share of "
        f"the rows. So one example misses the strip with probability 1 − {held}/{rows}. With "
        "replacement, the examples are independent, so we multiply N such probabilities.",
        working=(r"P[\text{the strip is missed}]", f"(1 - {held}/{rows})^{{{n}}}"),
        link=Link(
            "rectangles", "See this step on real data", dist="penguins", view="proof", step=3, n=n
        ),
    )


KINDS = (rectangle_size, bound_above_one, largest_rectangle, missed_rows)
