"""Learning an interval by its tightest fit."""

from random import Random

import numpy as np

from core import Intervals
from core.bounds import strip_bound
from core.intervals import interval
from core.numerics import binomial
from core.violations.false_bounds import one_region_bound
from ui.course.practice import pictures
from ui.course.practice.mistakes import (
    BOUND_AS_CHANCE,
    ONE_REGION,
    ZERO_TRAINING_ERROR,
    usual_slips,
    without_the_two,
)
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import draw_share, eps_and_delta, exact_chance, working_for_n
from ui.text.formats import percent, setting_percent


def interval_error(rng: Random) -> Calculation:
    low, high = rng.randrange(-40, -10, 5), rng.randrange(35, 70, 5)
    first, last = low + rng.randint(3, 12), high - rng.randint(3, 12)
    worked = [first, *rng.sample(range(first + 1, last), 2), last]
    failed = [low - rng.randint(5, 40), high + rng.randint(5, 30)]
    rng.shuffle(worked)
    lab = Intervals(interval(low, high))
    examples = np.c_[worked + failed].astype(float)
    error = lab.true_error(lab.learn(examples, lab.label(examples)))
    of_target = Mistake(
        "Dividing by the width of the target",
        "The true error is the probability of a wrong label on a new example. That example can "
        "be anywhere in the range of test temperatures.",
    )
    prompt = (
        f"A phone works from {low} to {high} °C. Test temperatures are uniformly "
        "distributed from -100 to 100 °C. In one sample, the phone worked at "
        f"{', '.join(map(str, worked))} °C and failed at {failed[0]} and {failed[1]} "
        "°C. The learner returns the smallest interval that contains the temperatures "
        "at which it worked. What is the true error of that interval?"
    )
    solution = (
        f"The learner returns the interval from {first} to {last} °C. It is wrong from "
        f"{low} to {first} °C and from {last} to {high} °C. The true error is the "
        "probability of these two regions, which is their total length divided by 200 "
        "degrees."
    )
    return Calculation(
        prompt=prompt.replace("-", "−"),
        quantity=Quantity.SHARE,
        answer=error,
        wrong={ZERO_TRAINING_ERROR: 0, of_target: error / lab.target_mass},
        solution=solution.replace("-", "−"),
        working=(r"\text{error}", rf"\frac{{{first - low} + {high - last}}}{{200}}"),
        link=Link("intervals", "See the error regions for another sample", low=low, high=high, n=6),
        picture=pictures.temperatures(low, high, worked, failed),
    )


def interval_size(rng: Random) -> Calculation:
    eps, delta = eps_and_delta(rng)
    bound, too_few = strip_bound(2), one_region_bound().n_for(eps, delta)
    return Calculation(
        prompt="A learner returns the smallest interval that contains the positive examples. "
        f"Its true error must be at most ε = {eps}, with probability at least "
        f"{setting_percent(1 - delta)}. How many examples are sufficient, according to "
        "the proof that uses a strip at each end of the target?",
        quantity=Quantity.SIZE,
        answer=bound.n_for(eps, delta),
        wrong={ONE_REGION: too_few, **usual_slips(bound, eps, delta)},
        slips=without_the_two(bound, eps, delta),
        solution=f"Here δ = {delta}. Fix a strip of probability ε/2 inside each end of the "
        "target. A run can fail only if a strip contains no example, which has "
        f"probability at most ${bound.formula}$. Set this to δ and solve for N. The "
        f"formula (1/ε)·ln(1/δ) is not sufficient: it gives {too_few:,} examples, at "
        f"which {percent(exact_chance(Intervals(), too_few, eps))} of the runs fail in "
        "the Intervals lesson.",
        working=working_for_n(bound, eps, delta),
        link=Link(
            "intervals",
            "See why one fixed region gives too few examples",
            eps=eps,
            delta=delta,
            n=too_few,
            view="break",
            experiment="tempting",
        ),
    )


def interval_chance(rng: Random) -> Calculation:
    eps = draw_share(rng, (0.04, 0.05, 0.08, 0.1, 0.12, 0.15))
    n, lab = round(rng.uniform(2, 5) / eps), Intervals()
    exactly_one = Mistake(
        "Leaving out a term", "“At most one success” includes the case of no success."
    )
    return Calculation(
        prompt="A learner returns the smallest interval that contains the positive examples, "
        "and fails if its true error is above ε. If the target has probability above "
        "ε, the probability of failure equals the probability of at most one success "
        "in N independent trials, each with success probability ε. What is it for N = "
        f"{n} and ε = {eps}?",
        quantity=Quantity.SHARE,
        answer=exact_chance(lab, n, eps),
        wrong={
            BOUND_AS_CHANCE: float(lab.bound.delta_for(n, eps)),
            ONE_REGION: float(binomial.exactly(0, n, eps)),
            exactly_one: float(binomial.exactly(1, n, eps)),
        },
        solution="Add the binomial probabilities of no success and of exactly one success. The "
        f"theorem's upper bound, {percent(float(lab.bound.delta_for(n, eps)))}, is "
        "larger than this exact value.",
        working=(
            "P",
            r"(1-\varepsilon)^N + N\varepsilon(1-\varepsilon)^{N-1}",
            rf"{1 - eps:.3g}^{{{n}}} + {n} \cdot {eps} \cdot {1 - eps:.3g}^{{{n - 1}}}",
        ),
        link=Link("intervals", "Compare this value with a simulation", eps=eps, n=n),
    )


def shifted_test(rng: Random) -> MultipleChoice:
    eps, delta = draw_share(rng, (0.05, 0.06, 0.08, 0.1)), draw_share(rng, (0.01, 0.02, 0.03))
    n, spread = strip_bound(2).n_for(eps, delta), rng.randint(5, 9)
    any_shift = Mistake(
        "Assuming that the theorem covers a change of distribution",
        "The theorem holds for every distribution, but training and testing must use the same one.",
    )
    return MultipleChoice(
        prompt=f"For true error at most ε = {eps}, with probability of failure at most δ = "
        f"{delta}, the interval theorem's N is {n}. You collect that many examples from "
        f"users' phones, mostly within {2 * spread} degrees of 20 °C, and learn a "
        "consistent interval. It is then tested on temperatures that are uniform over "
        "a much wider range. What does the theorem guarantee about this test?",
        answer="Nothing, however large the sample is.",
        wrong={
            any_shift: f"The error is at most {eps}, with probability at least "
            f"{setting_percent(1 - delta)}.",
            ZERO_TRAINING_ERROR: "The error is 0, because every training example is labelled "
            "correctly.",
        },
        solution="The theorem assumes that the training and test examples come from the same "
        "distribution. Its proof needs a training example near each end of the target, "
        "but users' phones may almost never reach those temperatures. The guarantee "
        "holds only for new temperatures from users.",
        link=Link(
            "intervals",
            "See what happens when the test distribution differs",
            eps=eps,
            delta=delta,
            n=n,
            view="break",
            experiment="shift",
            spread=spread,
        ),
        order=option_order("shifted_test", eps, delta, n, 2 * spread, setting_percent(1 - delta)),
    )


KINDS = (interval_error, interval_size, interval_chance, shifted_test)
