"""A plan's answers: as one chart, one sentence, and the working for each."""

import math
from dataclasses import dataclass

from core import Bound
from core.course.planner.catalogue import Goal
from core.course.planner.solving import EXACT_N, LEAST_EPS, Plan
from ui.charts.figures import Spec, axis, dots, figure, line, no_axis, text
from ui.charts.palette import BOUND, INK, MUTED
from ui.charts.picture import Picture
from ui.course.planner.working import LETTERS, answer_written, delta_written, working, written

_LEAST_POWER = -30  # a δ below this power of 10, or above 1, is drawn as an arrow at the axis's end

ADVICE = """
## Reading the answers

**The theorem's N** is the smallest N at which a bound is at most δ. **Enough N** is the smallest N
from which the exact probability of failure stays at most δ, in the one set-up that is named. If
several bounds cover the same failure and their assumptions hold, you may use the smallest answer.

A learner chooses its hypothesis after it has seen the sample, so its bound must cover the whole
class. For a finite class H, the theorem's N grows like ln |H|. For a class of VC dimension d, it
grows roughly in proportion to d. A smaller δ raises N only slowly, because N grows like
ln(1/δ). The exception is Chebyshev's inequality, where N grows like 1/δ.

You can type values beyond the sliders, such as δ = 1e-9 or |H| = C(20,3)·2^3, where C(n, k) means
“n choose k”. The planner accepts ε down to 10⁻⁹, δ down to 10⁻¹⁰⁰, N up to 10¹⁵, |H| up to 10¹⁰⁰⁰⁰,
and n and d up to 10,000.
"""


@dataclass(frozen=True)
class Answer:
    goal: Goal
    bound: Bound | None  # None for the exact law
    power: float  # the answer is 10 to this
    words: str

    @property
    def name(self) -> str:
        return self.bound.name if self.bound else "Exact"


def answers_to(plan: Plan, goals: list[Goal]) -> list[Answer]:
    answers = []
    for goal in goals:
        answers += [by_bound(plan, goal, bound) for bound in goal.bounds]
        if (exact := plan.exactly(goal)) is not None:
            answers.append(_by_law(plan, goal, exact))
    return answers


def by_bound(plan: Plan, goal: Goal, bound: Bound) -> Answer:
    value = plan.by_bound(bound)
    words = answer_written(plan, value)
    if plan.unknown == "delta":
        log, vacuous = value, round(value, 13) >= 0
    else:
        log, vacuous = math.log(value), plan.unknown == "eps" and value >= goal.unit
    return Answer(goal, bound, log / math.log(10), f"{words} (vacuous)" if vacuous else words)


def _by_law(plan: Plan, goal: Goal, value: float) -> Answer:
    least = goal.unit * LEAST_EPS
    if plan.unknown == "eps" and value == 0:
        return Answer(goal, None, math.log10(least), f"at most {written(least)}")
    if value < 1e-300:
        return Answer(goal, None, -math.inf, "below 10⁻³⁰⁰" if _can_fail(plan, goal) else "0")
    if plan.unknown == "delta" and value < 1:
        return Answer(goal, None, math.log10(value), delta_written(math.log(value)))
    return Answer(goal, None, math.log10(value), written(value, whole=plan.unknown == "n"))


def _can_fail(plan: Plan, goal: Goal) -> bool:
    eps = plan.eps / goal.unit
    return goal.law is not None and eps < 1 and goal.law.can_fail(eps)


def answers_picture(plan: Plan, answers: list[Answer]) -> Picture:
    """One row for each answer, on a logarithmic axis."""
    low, high = _powers(plan, answers)
    several = any(answer.goal is not answers[0].goal for answer in answers)
    traces: list[Spec] = []
    for row, answer in enumerate(answers):
        colour, symbol = (BOUND, "circle-open") if answer.bound else (INK, "circle")
        at = min(max(answer.power, low), high)
        if at != answer.power:
            symbol = "triangle-left" if at == low else "triangle-right"
        of = f" ({answer.goal.setting})" if several and not answer.bound else ""
        label = f"{answer.name}{of}: <b>{answer.words}</b>"
        traces += [
            line([low, high], -row, MUTED, width=1, opacity=0.3),
            line([low, at], -row, colour, dash="dash" if answer.bound else "solid"),
            dots(at, -row, colour, symbol=symbol, size=10),
            text(low, 0.42 - row, label, colour, position="middle right"),
        ]
    ticks = list(range(low, high + 1, math.ceil((high - low) / 5)))
    labels = [f"{10**k:,}" if -3 < k < 4 else f"10<sup>{k}</sup>" for k in ticks]
    margin = (high - low) / 25
    letter = LETTERS[plan.unknown]
    x = axis(
        low - margin, high + margin, f"{letter}, on a log scale", tickvals=ticks, ticktext=labels
    )
    title = {
        "n": "The sample size N",
        "eps": "The error ε that can be guaranteed",
        "delta": "The probability of failure δ",
    }
    finding = "; ".join(f"{answer.name}: {answer.words}" for answer in answers)
    spec = figure(traces, x, no_axis(0.6 - len(answers), 0.8))
    return Picture(title[plan.unknown], spec, f"{letter} by {finding}.", _legend(plan, answers))


def _legend(plan: Plan, answers: list[Answer]) -> str:
    dashed, exact = "Dashed: an upper bound from a theorem.", "Solid: the exact value."
    if plan.unknown == "n":
        dashed = "Dashed: the theorem's N, from a bound."
        exact = "Solid: enough N, from the exact formula."
    return dashed if all(answer.bound for answer in answers) else f"{dashed} {exact}"


def _powers(plan: Plan, answers: list[Answer]) -> tuple[int, int]:
    powers = [answer.power for answer in answers]
    if plan.unknown == "delta":
        return max(math.floor(min(0, max(min(powers), _LEAST_POWER)) - 1e-9), _LEAST_POWER), 0
    low = 0 if plan.unknown == "n" else math.floor(min(powers) - 1e-9)
    return low, max(math.ceil(max(powers)), low + 1)


def brief_working(plan: Plan, answers: list[Answer]) -> str:
    """Each bound with the numbers put in, and no words."""
    return "\n\n".join(
        f"{answer.name}: ${working(plan, answer.goal, answer.bound)[1].removeprefix('= ')}$"
        for answer in answers
        if answer.bound
    )


def full_working(plan: Plan, goals: list[Goal], answers: list[Answer]) -> str:
    blocks = []
    for goal in goals:
        own = [answer for answer in answers if answer.goal is goal]
        blocks.append(f"**{goal.setting}.** A run fails if {goal.failure}.")
        blocks += [_worked(plan, answer) for answer in own]
        if any(r"\Phi" in bound.formula for bound in goal.bounds):
            blocks.append(_notation(goal))
        if own[-1].bound:
            blocks.append(_why_not_exact(goal))
    return "\n\n".join(blocks)


def _worked(plan: Plan, answer: Answer) -> str:
    quantity = LETTERS[plan.unknown]
    if plan.unknown == "n":
        quantity = "the theorem's N" if answer.bound else "enough N"
    heading = f"{answer.name}: **{quantity} {relation(answer.words)}**"
    if answer.bound is None:
        safe = plan.unknown != "eps" and not _can_fail(plan, answer.goal)
        reason = " In this case the error is never above ε, so no run can fail." if safe else ""
        return f"> {heading}, for {answer.goal.law_case}.{reason}"
    steps = working(plan, answer.goal, answer.bound)
    symbols, numbers = (step.replace(r"\frac", r"\dfrac") for step in steps)
    assumes = "; ".join(answer.bound.assumptions)
    small = f"*This bound assumes that {assumes}.*"
    return f"> {heading}\n>\n> ${symbols}$ &ensp; ${numbers}$\n>\n> {small}"


def relation(words: str) -> str:
    return f"is {words}" if words[0].isalpha() else f"{'≈' if '×' in words else '='} {words}"


def _notation(goal: Goal) -> str:
    words = (
        f"Here the VC dimension is d = {goal.symbols['d']:,}, and "
        r"$\Phi_d(N) = \sum_{i \le d} \binom{N}{i}$ bounds the number of labellings of N points."
    )
    if any(")_+" in bound.formula for bound in goal.bounds):
        words += " $(x)_+$ is the larger of x and 0."
    return f"*{words}*"


def _why_not_exact(goal: Goal) -> str:
    if goal.law:
        return f"*The exact answer is calculated only when N is at most {EXACT_N:,}.*"
    return f"*No exact answer is shown, because {goal.why_no_law}.*"
