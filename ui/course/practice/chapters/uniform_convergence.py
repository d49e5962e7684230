"""One sample that serves a whole class at once."""

import math
from dataclasses import replace
from random import Random

from core.bounds import dkw_bound, union_bound
from core.vc_bounds import eps_net_bound, eps_sample_bound
from ui.course.practice import pictures
from ui.course.practice.mistakes import (
    BASE_TEN,
    BASE_TWO,
    CONFIDENCE_AS_DELTA,
    INFINITE_CLASS,
    ONE_TAIL,
    PLAIN_HOEFFDING,
)
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import draw_share, eps_and_delta, rounded, searched_n
from ui.text.formats import setting_percent


def dkw_band(rng: Random) -> Calculation:
    n, delta = rng.randrange(50, 1001, 25), draw_share(rng, (0.01, 0.02, 0.05, 0.1))
    bound = dkw_bound()
    eps = bound.eps_for(n, delta)
    no_root = Mistake(
        "Leaving out the square root", "Your number is ε². The value of ε falls as 1/√N."
    )
    no_two = Mistake(
        "Leaving out the 2 in the exponent", "The exponent is −2ε²N, so you must divide by 2N."
    )
    every_point = Mistake(
        "Taking a union bound over the N examples",
        "The DKW inequality already covers every x at once, with the same bound that "
        "Hoeffding's inequality gives for one x.",
    )
    return Calculation(
        prompt="The empirical cumulative distribution function (CDF) gives, for each x, the "
        f"share of a sample that is at most x. You have N = {n:,} examples. With "
        f"probability at least {setting_percent(1 - delta)}, the empirical CDF must be "
        "within ε of the true CDF at every x. What ε does the "
        "Dvoretzky-Kiefer-Wolfowitz (DKW) inequality give?",
        quantity=Quantity.SHARE,
        answer=eps,
        wrong={
            no_root: eps**2,
            every_point: union_bound(n).eps_for(n, delta),
            ONE_TAIL: replace(bound, log_factor=0).eps_for(n, delta),
            CONFIDENCE_AS_DELTA: bound.eps_for(n, 1 - delta),
        },
        slips={
            BASE_TEN: eps / math.sqrt(math.log(10)),
            BASE_TWO: eps / math.sqrt(math.log(2)),
            no_two: eps * math.sqrt(2),
        },
        solution="For every distribution, the probability that the largest gap between the two "
        f"CDFs is above ε is at most ${bound.formula}$. Set this to δ = {delta} and "
        "solve for ε.",
        working=(
            r"\varepsilon",
            r"\sqrt{\frac{1}{2N}\ln\frac{2}{\delta}}",
            rf"\sqrt{{\frac{{1}}{{2 \cdot {n}}}\ln\frac{{2}}{{{delta}}}}}",
        ),
        link=Link(
            "uniform_convergence",
            "See the band of ±ε around the CDF",
            topic="cdf",
            eps=rounded(eps),
            delta=delta,
            n=n,
        ),
        picture=pictures.empirical_cdf(n),
    )


def net_or_sample(rng: Random) -> MultipleChoice:
    eps, delta = eps_and_delta(rng, least_eps=0.05)
    net, sample = (searched_n(rng, b(2), eps, delta) for b in (eps_net_bound, eps_sample_bound))
    hits = f"Use the ε-net bound, which gives {net:,} examples."
    measures = f"Use the ε-sample bound, which gives {sample:,} examples."
    only_hits = Mistake(
        "Using an ε-net to estimate probabilities",
        "An ε-net has an example in every interval of probability at least ε, but the share of "
        "examples there can be far from that probability.",
    )
    too_many = Mistake(
        "Using an ε-sample where an ε-net is sufficient",
        "An ε-sample needs about 1/ε² examples, and an ε-net needs only about 1/ε.",
    )
    detecting = rng.random() < 0.5
    goal = (
        "every interval of probability at least ε contains an example"
        if detecting
        else "the share of examples in every interval is within ε of its probability"
    )
    return MultipleChoice(
        prompt=f"You want a random sample in which {goal}. Here ε = {eps}, and the probability "
        f"of failure must be at most δ = {delta}. Which plan is valid and uses the "
        "fewest examples?",
        answer=hits if detecting else measures,
        wrong={
            **({too_many: measures} if detecting else {only_hits: hits}),
            PLAIN_HOEFFDING: "Use the bound for one fixed interval, because it also covers "
            "the worst interval.",
            INFINITE_CLASS: "No plan is valid, because there are infinitely many intervals.",
        },
        solution="An ε-net has an example in every interval of probability at least ε. An "
        "ε-sample does more: it estimates the probability of every interval to within "
        f"ε. Intervals have VC dimension 2, so the ε-net bound gives {net:,} examples "
        f"and the ε-sample bound gives {sample:,}.",
        link=Link(
            "uniform_convergence",
            "See the worst interval for one sample",
            topic="net" if detecting else "sample",
            eps=eps,
            delta=delta,
        ),
        order=option_order("net" if detecting else "sample", eps, delta, net, sample),
    )


KINDS = (dkw_band, net_or_sample)
