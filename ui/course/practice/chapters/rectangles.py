"""Learning a rectangle, and the four-strip proof."""

from dataclasses import replace
from random import Random

from core import Rectangles
from core.bounds import strip_bound
from core.false_bounds import one_region_bound
from core.vc_bounds import eps_net_bound
from ui.course.practice.mistakes import (
    BOUND_AS_CHANCE,
    INFINITE_CLASS,
    ONE_REGION,
    ZERO_TRAINING_ERROR,
    usual_slips,
)
from ui.course.practice.question import (
    Calculation,
    Link,
    Mistake,
    MultipleChoice,
    Quantity,
    Question,
    eps_and_delta,
    round_up,
    rounded,
)
from ui.formats import percent


def rectangle_size(rng: Random) -> Question:
    eps, delta = eps_and_delta(rng)
    bound = strip_bound(4)
    n = bound.n_for(eps, delta)
    no_union = Mistake(
        "Forgetting the union bound",
        "Any one of the four strips may be missed, so each may take only δ/4.",
    )
    two_strips = Mistake("Using two strips", "A rectangle can fall short on four sides.")
    return Calculation(
        prompt="The learner returns the tightest rectangle around the positive examples. How many "
        f"examples does the strip proof ask for, at ε = {eps} and δ = {delta}?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            ONE_REGION: one_region_bound().n_for(eps, delta),
            no_union: replace(bound, log_factor=0).n_for(eps, delta),
            two_strips: strip_bound(2).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        solution="Fix a strip of mass ε/4 inside each side of the target. If all four catch an "
        f"example, the error is at most ε. Some strip is missed with chance at most "
        f"${bound.formula}$; ask for that to be at most δ.",
        working=(
            "N",
            round_up(bound.n_formula),
            round_up(rf"\frac{{4}}{{{eps}}}\ln\frac{{4}}{{{delta}}}"),
        ),
        link=Link("rectangles", "See the four strips", eps=eps, delta=delta, n=n, view="proof"),
    )


def bound_above_one(rng: Random) -> Question:
    eps = rng.choice((0.04, 0.05, 0.08, 0.1, 0.12))
    n, lab = round(rng.uniform(3.5, 5.2) / eps), Rectangles()
    exact = lab.exact(n, eps)
    assert exact is not None  # the coordinates are independent
    broken = Mistake(
        "Taking a bound above 1 for an error",
        "Every probability is below such a bound, so it is true. It only fails to be useful.",
    )
    return MultipleChoice(
        prompt=f"At N = {n} and ε = {eps}, the four-strip bound on the chance of failure comes to "
        f"{rounded(float(lab.bound.delta_for(n, eps)))}. What does that tell you?",
        answer="Nothing: most runs may still succeed.",
        wrong={
            broken: "There is a slip: this bound cannot be above 1.",
            BOUND_AS_CHANCE: "Every run fails at this sample size.",
        },
        solution="The union bound adds four chances, and counts their overlap more than once, so "
        f"it can pass 1. It says something from N = {lab.bound.n_for(eps, 1)}. For the lab's "
        f"target, the exact chance of failure at N = {n} is {percent(float(exact))}.",
        link=Link("rectangles", "See where the bound says nothing", eps=eps, n=n),
    )


def largest_rectangle(rng: Random) -> Question:
    eps, delta = rng.choice((0.08, 0.1, 0.12, 0.15, 0.2)), rng.choice((0.01, 0.02, 0.03, 0.05))
    strips, net = strip_bound(4).n_for(eps, delta), eps_net_bound(4).n_for(eps, delta)
    mirrored = Mistake(
        "Giving “the” largest rectangle the four-strip bound",
        "It is not unique, it can cut the target, and the proof does not cover it.",
    )
    return MultipleChoice(
        prompt="A learner grows its rectangle until negative examples stop it, so it still fits "
        f"every example. You want ε = {eps} and δ = {delta}. Which argument is sound?",
        answer=f"The ε-net bound covers any learner that fits the sample: N = {net:,}.",
        wrong={
            mirrored: f"It contains the target, so the four-strip bound applies: N = {strips}.",
            INFINITE_CLASS: "There are infinitely many such rectangles, so no N is enough.",
            ZERO_TRAINING_ERROR: "It fits every example, so it is the target at any N.",
        },
        solution="The four strips lie inside the target, so they limit only a hypothesis that "
        "stays inside it. The ε-net bound needs only a fit, and the VC dimension of rectangles, 4. "
        f"It first falls to δ at N = {net:,}.",
        link=Link(
            "rectangles",
            "See a maximal rectangle",
            eps=eps,
            delta=delta,
            view="break",
            experiment="learners",
        ),
    )


KINDS = (rectangle_size, bound_above_one, largest_rectangle)
