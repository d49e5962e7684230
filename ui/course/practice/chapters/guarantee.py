"""What "probably approximately correct" promises, and what a simulation can show."""

from random import Random

from core import Intervals, Rectangles, Tally
from ui.course.practice.mistakes import (
    BOUND_AS_CHANCE,
    CONFIDENCE_AS_DELTA,
    DELTA_AS_ERROR,
    LEAST_N,
    ZERO_TRAINING_ERROR,
)
from ui.course.practice.question import Link, Mistake, MultipleChoice, Question, eps_and_delta
from ui.formats import percent, setting_percent


def promise(rng: Random) -> Question:
    eps, delta = eps_and_delta(rng)
    n = Rectangles().bound.n_for(eps, delta)
    error, most = setting_percent(eps), setting_percent(1 - delta)
    closeness = Mistake(
        "Taking PAC to mean that training error is close to true error",
        "A constant classifier manages that, and learns nothing. The true error must be small.",
    )
    return MultipleChoice(
        prompt=f"With {n:,} examples, a learner meets the PAC guarantee for ε = {eps} and "
        f"δ = {delta}. What exactly does that guarantee say?",
        answer=f"In at least {most} of runs, true error is at most {error}.",
        wrong={
            DELTA_AS_ERROR: f"In at least {setting_percent(1 - eps)} of runs, true error is at "
            f"most {setting_percent(delta)}.",
            closeness: f"In at least {most} of runs, training error is within {error} of true "
            "error, however large both are.",
            CONFIDENCE_AS_DELTA: f"In at least {setting_percent(delta)} of runs, true error is at "
            f"most {error}; all the others may fail.",
            ZERO_TRAINING_ERROR: f"In at least {most} of runs, the hypothesis is the target.",
        },
        solution=f"*Approximately correct:* a run succeeds if its true error is at most "
        f"ε = {error}. *Probably:* a sample can be unlucky, so a share δ of runs may fail, and "
        f"at least 1 − δ = {most} succeed.",
        link=Link("rectangles", "See the error of every run", eps=eps, delta=delta, n=n),
    )


def least_size(rng: Random) -> Question:
    eps, delta = eps_and_delta(rng)
    lab = Intervals()
    asked = lab.bound.n_for(eps, delta)
    n = round(asked * rng.uniform(0.8, 0.9))
    allowed = percent(float(lab.bound.delta_for(n, eps)))
    return MultipleChoice(
        prompt=f"For ε = {eps} and δ = {delta}, the interval theorem asks for {asked:,} examples. "
        f"You have {n:,}, where its bound is {allowed}. What does the theorem say about your "
        "chance of failure?",
        answer=f"It is at most {allowed}, and may be below δ.",
        wrong={
            LEAST_N: f"It is at most {allowed}, and must be above δ.",
            BOUND_AS_CHANCE: f"It is {allowed}, whatever the distribution.",
        },
        solution="The theorem gives a ceiling, and no floor. For a target of mass above ε, the "
        f"exact chance at N = {n:,} is {percent(float(lab.exact(n, eps)))}, and "
        f"{lab.enough(eps, delta):,} examples already bring it down to δ.",
        link=Link("intervals", "See both curves cross δ", eps=eps, delta=delta, n=n, scale="log"),
    )


def more_runs(rng: Random) -> Question:
    eps, runs = rng.choice((0.05, 0.08, 0.1, 0.15)), rng.choice((500, 1000, 2000))
    n, times = round(rng.uniform(2.5, 3.5) / eps), rng.choice((3, 4, 5))
    lab = Intervals()
    chance = float(lab.exact(n, eps))
    runs_teach = Mistake(
        "Believing that more runs improve the learner",
        "Each run starts afresh with its own sample. Only a larger N gives the learner more.",
    )
    return MultipleChoice(
        prompt=f"An interval learner gets N = {n} examples, and ε = {eps}. About {chance:.0%} of "
        f"{runs:,} runs fail. You simulate {times * runs:,} runs instead. What share will fail?",
        answer=f"About {chance:.0%}.",
        wrong={
            runs_teach: f"About {chance / times:.0%}, or even less.",
            BOUND_AS_CHANCE: f"About {float(lab.bound.delta_for(n, eps)):.0%}, as in the bound.",
        },
        solution=f"Every run has {n} examples, so every run fails with the same chance, "
        f"{percent(chance)}. More runs only measure that chance more sharply.",
        link=Link("intervals", f"See {times * runs:,} runs", eps=eps, n=n, runs=times * runs),
    )


def no_failures(rng: Random) -> Question:
    eps, runs = rng.choice((0.05, 0.08, 0.1, 0.12)), rng.choice((100, 200, 500, 1000))
    lab = Intervals()
    n = round(rng.uniform(14, 17) / eps)
    upper = percent(Tally(failures=0, runs=runs).interval[1])
    unseen = Mistake(
        "Taking no observed failure for none possible",
        f"{runs:,} runs will rarely meet a failure whose chance is far below 1 in {runs:,}.",
    )
    return MultipleChoice(
        prompt=f"An interval learner gets N = {n} examples, and ε = {eps}. None of {runs:,} "
        "simulated runs fails. What do those runs show?",
        answer=f"The chance of failure is probably below {upper}.",
        wrong={
            unseen: "The chance of failure is 0 at this sample size.",
            ZERO_TRAINING_ERROR: "The learner found the target in every run.",
        },
        solution=f"With 0 failures in {runs:,} runs, the 95% interval for the chance of failure "
        f"runs from 0 to {upper}. For a target of mass above ε, the exact chance is "
        f"{percent(float(lab.exact(n, eps)))}: too small for these runs to see, but not 0.",
        link=Link("intervals", "See the exact curve go on", eps=eps, n=n, runs=runs, scale="log"),
    )


KINDS = (promise, least_size, more_runs, no_failures)
