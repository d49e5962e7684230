"""Choosing the best of many, and the union bound."""

from dataclasses import replace
from random import Random

from core.bounds import hoeffding, union_bound
from core.holdout import Holdout
from core.numerics import binomial
from ui.course.practice.mistakes import (
    BOUND_AS_CHANCE,
    PLAIN_HOEFFDING,
    UNSQUARED,
    usual_slips,
    without_the_two,
)
from ui.course.practice.question import Calculation, Link, Mistake, Quantity
from ui.course.practice.values import draw_share, eps_and_delta, rounded, working_for_n
from ui.text.formats import setting_percent

_TWO_SIDES = Mistake(
    "Using a two-sided bound for an upper limit",
    "Your limit is valid, but it is larger than it needs to be. An upper limit can be wrong in "
    "only one direction, so δ is not divided by 2.",
)


def best_coin(rng: Random) -> Calculation:
    n = rng.randint(7, 11)
    coins = 10 * round(2**n * rng.uniform(0.4, 1.6) / 10)
    eps = round(0.5 - 0.5 / n, 2)  # only a count of 0, or of N, is further than this from ½
    one_coin, plain = float(binomial.exactly(0, n, 0.5)), float(hoeffding().delta_for(n, eps))
    as_if_fixed = Mistake(
        "Treating the chosen coin as one fixed coin",
        "Your number is the probability for a coin that is chosen before the flips.",
    )
    return Calculation(
        prompt=f"You flip each of M = {coins:,} fair coins N = {n} times, and choose the coin "
        "with the fewest heads. What is the exact probability that the chosen coin "
        "showed no heads?",
        quantity=Quantity.SHARE,
        answer=float(binomial.at_least(1, coins, one_coin)),
        wrong={as_if_fixed: one_coin, PLAIN_HOEFFDING: plain, BOUND_AS_CHANCE: coins * one_coin},
        solution="The chosen coin shows a head only if all M independent coins show at least "
        f"one head. With no heads, its share of heads is more than {eps} away from ½. "
        "For one fixed coin, Hoeffding's inequality bounds the probability of such a "
        f"gap by {rounded(plain)}, but that bound does not apply to the chosen coin.",
        working=("P", r"1 - (1 - 2^{-N})^M", rf"1 - (1 - 2^{{-{n}}})^{{{coins}}}"),
        link=Link(
            "many_hypotheses",
            "See the chosen coin exceed the bound for one coin",
            hypotheses=coins,
            eps=eps,
            n=n,
        ),
    )


def union_size(rng: Random) -> Calculation:
    eps, delta = eps_and_delta(rng, least_eps=0.05)
    count = rng.choice((10, 20, 50, 100, 200, 500))
    bound = union_bound(count)
    n, for_one = bound.n_for(eps, delta), hoeffding().n_for(eps, delta)
    each_its_own = Mistake(
        "Multiplying the sample size by M",
        "All the hypotheses are measured on the same sample. M appears only inside the logarithm.",
    )
    return Calculation(
        prompt=f"You measure the training errors of M = {count} hypotheses on one sample, and "
        f"choose the best. Its training error must be within ε = {eps} of its true "
        f"error, with probability of failure at most δ = {delta}. How many examples are "
        "sufficient, according to Hoeffding's inequality and the union bound?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            PLAIN_HOEFFDING: for_one,
            each_its_own: count * for_one,
            UNSQUARED: replace(bound, power=1).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        slips=without_the_two(bound, eps, delta),
        solution="Any of the hypotheses could be chosen, so we require all M training errors to "
        "be within ε of their true errors. The probability that at least one is not is "
        f"at most ${bound.formula}$. Set this to δ and solve for N.",
        working=working_for_n(bound, eps, delta, {"M": count}),
        link=Link(
            "many_hypotheses",
            "See the union bound for coins",
            hypotheses=count,
            eps=eps,
            delta=delta,
            n=n,
        ),
    )


def holdout_limit(rng: Random) -> Calculation:
    models, n = rng.choice((5, 8, 10, 12, 20)), rng.choice((200, 250, 400, 500, 800, 1000))
    errors, delta = rng.randint(n // 50, n // 20), draw_share(rng, (0.01, 0.02, 0.05, 0.1))
    test = Holdout(delta=delta, models=models)
    limit, for_one, both_sides = (
        float(each.hoeffding_limits(errors, n)[1])
        for each in (test, replace(test, models=1), replace(test, two_sided=True))
    )
    no_margin = Mistake(
        "Treating the test error as the true error",
        "The test error is an estimate from a random sample. The true error can be larger.",
    )
    only_margin = Mistake(
        "Giving the margin in place of the limit", "The limit is the test error plus the margin."
    )
    margin = rf"\sqrt{{\frac{{1}}{{2 \cdot {n}}}\ln\frac{{{models}}}{{{delta}}}}}"
    return Calculation(
        prompt=f"You compare M = {models} classifiers on one test set of N = {n:,} examples. The "
        f"best one makes k = {errors} errors. What upper limit on its true error holds with "
        f"probability at least {setting_percent(1 - delta)}, according to the one-sided "
        "Hoeffding inequality and the union bound?",
        quantity=Quantity.SHARE,
        answer=limit,
        wrong={PLAIN_HOEFFDING: for_one, no_margin: errors / n, only_margin: limit - errors / n},
        slips={_TWO_SIDES: both_sides},
        solution="The probability that some classifier's true error is more than ε above its test "
        rf"error is at most $M e^{{-2\varepsilon^2 N}}$. Set this to δ = {delta}, solve for ε, and "
        "add the test error. The exact binomial limit is smaller: it is about "
        f"{rounded(float(test.exact_limits(errors, n)[1]))}.",
        working=(
            r"\text{limit}",
            r"\frac{k}{N} + \sqrt{\frac{1}{2N}\ln\frac{M}{\delta}}",
            rf"\frac{{{errors}}}{{{n}}} + {margin}",
        ),
        link=Link(
            "planner",
            "Compare this limit with the exact one",
            topic="test",
            errors=errors,
            n=n,
            delta=delta,
            models=models,
        ),
    )


def no_test_errors(rng: Random) -> Calculation:
    n, delta = rng.randrange(20, 401, 5), draw_share(rng, (0.01, 0.02, 0.05, 0.1))
    test = Holdout(delta=delta)
    one_more = Mistake(
        "Assuming that the true error is at most 1/N",
        "A classifier with true error 1/N makes no errors on more than a third of all test sets.",
    )
    not_exact = Mistake(
        "Using Hoeffding's inequality for the exact limit",
        "Hoeffding's limit is valid, but it is much larger than the exact one when k = 0.",
    )
    return Calculation(
        prompt=f"A classifier makes no errors on N = {n} new test examples. What is the exact "
        f"one-sided upper limit on its true error, with {setting_percent(1 - delta)} confidence?",
        quantity=Quantity.SHARE,
        answer=float(test.exact_limits(0, n)[1]),
        wrong={one_more: 1 / n, not_exact: float(test.hoeffding_limits(0, n)[1])},
        slips={_TWO_SIDES: float(replace(test, two_sided=True).exact_limits(0, n)[1])},
        solution="A classifier with true error p makes no errors with probability $(1 - p)^N$. The "
        f"limit is the largest p for which this is at least δ = {delta}.",
        working=("p", r"1 - \delta^{1/N}", rf"1 - {delta}^{{1/{n}}}"),
        link=Link("planner", "See both limits", topic="test", errors=0, n=n, delta=delta),
    )


KINDS = (best_coin, union_size, holdout_limit, no_test_errors)
