"""Estimating one share."""

from dataclasses import replace
from random import Random

from core import MarbleBin
from core.bounds import hoeffding
from core.numerics import binomial
from ui.course.practice.mistakes import (
    BOUND_AS_CHANCE,
    ONE_TAIL,
    UNSQUARED,
    VARIANCE_FOR_RANGE,
    usual_slips,
)
from ui.course.practice.question import Calculation, Link, Mistake, Quantity
from ui.course.practice.values import eps_and_delta, working_for_n
from ui.text.formats import setting_percent


def bin_size(rng: Random) -> Calculation:
    eps, delta = eps_and_delta(rng)
    bound = hoeffding()
    n = bound.n_for(eps, delta)
    return Calculation(
        prompt="You estimate the share of red marbles in a bin from a random sample. The "
        f"estimate must be within ε = {eps} of the true share, with probability at "
        f"least {setting_percent(1 - delta)}. How many marbles are sufficient, "
        "according to Hoeffding's inequality?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            ONE_TAIL: replace(bound, log_factor=0).n_for(eps, delta),
            UNSQUARED: replace(bound, power=1).n_for(eps, delta),
            VARIANCE_FOR_RANGE: hoeffding(width=0.5).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        solution=f"The probability of failure may be at most δ = {delta}. Write ${bound.formula} "
        "\\le \\delta$, and solve for the sample size N. The result does not depend on "
        "the number of marbles in the bin.",
        working=working_for_n(bound, eps, delta),
        link=Link("marble_bin", "See the bound reach δ", eps=eps, delta=delta, n=n),
    )


def bin_chance(rng: Random) -> Calculation:
    n = rng.choice((4, 5, 8, 10))
    reds = rng.randint(2, n - 2)
    mu, eps = reds / n, 1 / n
    lab = MarbleBin(mu)
    close = (reds - 1, reds, reds + 1)
    ties = Mistake(
        "Counting a gap equal to the limit",
        f"The inequality is strict, so a gap |ν − μ| of exactly {eps} does not count.",
    )
    terms = (rf"\tbinom{{{n}}}{{{k}}} \cdot {mu}^{k} \cdot {1 - mu:.3g}^{n - k}" for k in close)
    return Calculation(
        prompt=f"The share of red marbles in a bin is μ = {mu}. You draw {n} marbles with "
        "replacement, and ν is the share of red marbles in your sample. What is the "
        f"exact probability that |ν − μ| > {eps}?",
        quantity=Quantity.SHARE,
        answer=float(lab.exact(n, eps)),
        wrong={
            BOUND_AS_CHANCE: float(lab.bound.delta_for(n, eps)),
            ties: 1 - float(binomial.exactly(reds, n, mu)),
            ONE_TAIL: float(lab.tails(n, eps)[1]),
        },
        solution="The number of red marbles in the sample has a binomial distribution. The gap "
        f"|ν − μ| is at most {eps} when that number is {close[0]}, {close[1]} or "
        f"{close[2]}. Subtract these three probabilities from 1.",
        working=("P", r" \\ &\quad - ".join(("1", *terms))),
        link=Link("marble_bin", "Compare this probability with the bound", mu=mu, eps=eps, n=n),
    )


KINDS = (bin_size, bin_chance)
