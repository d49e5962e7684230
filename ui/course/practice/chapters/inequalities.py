"""Markov, Chebyshev and Hoeffding, and what each of them needs."""

from dataclasses import replace
from random import Random

from core import MarbleBin
from core.bounds import chebyshev, hoeffding
from core.course.inequalities.averages import Cauchy
from core.course.inequalities.tail_bounds import OneTail, variance_for_range
from ui.course.practice.mistakes import BOUND_AS_CHANCE, ONE_TAIL, VARIANCE_FOR_RANGE, usual_slips
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import draw_count, draw_share, eps_and_delta, rounded, working_for_n
from ui.text.formats import percent, setting_percent


def markov(rng: Random) -> Calculation:
    n = draw_count(rng, (20, 50, 100), on_sheets=range(110, 1001, 10))
    mean, extra = rng.randint(1, 4), rng.randint(1, 4)
    mu, eps, limit = mean / 10, extra / 10, n * (mean + extra) // 10
    bounds = OneTail(mu, eps).bounds(n)
    from_mean = Mistake(
        "Dividing by the distance from the mean",
        "Markov's inequality divides by the threshold itself. Chebyshev's inequality is the "
        "one that uses the distance from the mean.",
    )
    with_variance = Mistake(
        "Using Chebyshev's inequality",
        "Chebyshev's inequality uses the variance. Markov's inequality uses only the mean.",
    )
    return Calculation(
        prompt=f"A coin shows heads with probability {mu}, and you flip it {n} times. What "
        f"upper bound does Markov's inequality give for the probability of {limit} or "
        "more heads?",
        quantity=Quantity.SHARE,
        answer=float(bounds["Markov"]),
        wrong={from_mean: mu / eps, with_variance: float(bounds["Chebyshev"])},
        solution="The number of heads X is never negative, so Markov's inequality gives P[X ≥ "
        f"a] ≤ E[X]/a, where E[X] is the mean of X. Here a = {limit}. The inequality "
        "does not use the independence of the flips, so it is far above the exact "
        "probability.",
        working=(r"\text{bound}", r"\frac{E[X]}{a}", rf"\frac{{{n} \cdot {mu}}}{{{limit}}}"),
        link=Link(
            "inequalities", "See why Markov's inequality holds", topic="step", mu=mu, eps=eps, n=n
        ),
    )


def hoeffding_range(rng: Random) -> Calculation:
    (eps, delta), edge = eps_and_delta(rng), rng.choice((1, 1, 2, 3))
    bound, unit_range = hoeffding(width=2 * edge), hoeffding()
    range_one = Mistake(
        "Using the formula for a range of width 1",
        "That formula holds for values between 0 and 1. These readings have a wider range.",
    )
    unsquared = Mistake(
        "Forgetting to square the width of the range",
        "The width b − a is squared in the formula, as ε is.",
    )
    return Calculation(
        prompt=f"Each independent reading is −{edge} or +{edge}, so its standard deviation σ "
        f"is at most {edge}. The average of the readings must be within ε = {eps} of "
        f"the true mean, with probability at least {setting_percent(1 - delta)}. How "
        "many readings are sufficient, according to Hoeffding's inequality?",
        quantity=Quantity.SIZE,
        answer=bound.n_for(eps, delta),
        wrong={
            range_one: unit_range.n_for(eps, delta),
            VARIANCE_FOR_RANGE: variance_for_range(edge**2).n_for(eps, delta),
            unsquared: variance_for_range(2 * edge).n_for(eps, delta),
            ONE_TAIL: replace(bound, log_factor=0).n_for(eps, delta),
        },
        slips=usual_slips(bound, eps, delta),
        solution=f"Here δ = {delta}. The readings lie in a range from a to b of width b − a = "
        f"{2 * edge}. Hoeffding's inequality uses this width and does not use σ. For "
        "comparison, Chebyshev's inequality uses σ and gives N = "
        f"{chebyshev(edge**2).n_for(eps, delta):,}.",
        working=working_for_n(bound, eps, delta, {"b-a": 2 * edge}),
        link=Link(
            "planner",
            "Compare the two inequalities in the planner",
            topic="mean",
            low=-edge,
            high=edge,
            sigma=edge,
            eps=eps,
            delta=delta,
        ),
    )


def better_bound(rng: Random) -> MultipleChoice:
    eps = draw_share(rng, (0.04, 0.05, 0.08, 0.1))
    dist, mu = rng.choice((("coin", 0.5), ("rare", 0.1)))
    n, lab = 5 * round(rng.uniform(0.5, 1) / eps**2 / 5), MarbleBin(mu)
    by_variance, by_range, false = (
        rounded(float(bound.delta_for(n, eps)))
        for bound in (lab.chebyshev, lab.bound, variance_for_range(mu * (1 - mu)))
    )
    always = Mistake(
        "Assuming that Hoeffding's bound is always the smaller one",
        "Hoeffding's bound is smaller when N is large. For small N, Chebyshev's bound can be "
        "smaller.",
    )
    return MultipleChoice(
        prompt=f"A coin shows heads with probability μ = {mu}, and you flip it N = {n} times. "
        "The experiment fails if the share of heads differs from μ by more than ε = "
        f"{eps}. Which statement about the probability of failure is correct?",
        answer=f"Chebyshev's inequality gives the better bound here: {by_variance}.",
        wrong={
            always: f"Hoeffding's inequality gives the better bound here: {by_range}.",
            VARIANCE_FOR_RANGE: "Hoeffding's inequality with the variance in its exponent "
            f"gives a valid bound of {false}.",
            BOUND_AS_CHANCE: f"The exact probability equals Chebyshev's bound: {by_variance}.",
        },
        solution=f"Chebyshev's inequality gives μ(1 − μ)/(Nε²) = {by_variance}, and Hoeffding's "
        f"gives 2·exp(−2ε²N) = {by_range}. Both are valid upper bounds, so the smaller "
        f"one is better. The exact probability is {rounded(float(lab.exact(n, eps)))}.",
        link=Link(
            "inequalities",
            "Compare the two bounds as N grows",
            topic="tails",
            dist=dist,
            eps=eps,
            n=n,
        ),
        order=option_order("better_bound", mu, n, eps, by_variance, by_range, false),
    )


def cauchy_average(rng: Random) -> MultipleChoice:
    eps, n = draw_share(rng, (0.2, 0.3, 0.4, 0.5)), rng.randrange(500, 5001, 250)
    probability = percent(float(Cauchy().exact(n, eps)))
    no_mean = Mistake(
        "Using the law of large numbers when there is no mean",
        "The law of large numbers needs a finite mean, and the Cauchy distribution has no mean.",
    )
    no_range = Mistake(
        "Using Hoeffding's inequality for unbounded values",
        "Hoeffding's inequality needs every value to lie between two known limits.",
    )
    return MultipleChoice(
        prompt="The Cauchy distribution is symmetric about 0. One value from it is more than "
        f"ε = {eps} away from 0 with probability {probability}. What is the probability that "
        f"the average of N = {n:,} independent values is more than ε away from 0?",
        answer=f"It is the same as for one value: {probability}.",
        wrong={
            no_mean: "It is small, because every average converges as N grows.",
            no_range: "It is small: at most 2·exp(−2ε²N).",
        },
        solution="The Cauchy distribution gives very large values so often that a single value "
        "can dominate the sum. The average of any number of independent Cauchy values "
        "has the same distribution as one value.",
        link=Link(
            "inequalities",
            "See that Cauchy averages do not converge",
            topic="laws",
            dist="cauchy",
            eps=eps,
            n=n,
        ),
        order=option_order("cauchy_average", eps, probability, n),
    )


KINDS = (markov, hoeffding_range, better_bound, cauchy_average)
