"""A calculator for every bound in the course."""

from typing import Any

from core import Holdout
from core.course.planner.solving import Plan
from ui.course.planner import claims, gap_bounds, settings, spread
from ui.course.planner.answers import (
    ADVICE,
    answers_picture,
    answers_to,
    brief_working,
    full_working,
)
from ui.course.planner.other_books import other_books
from ui.course.planner.problem import goals_of, refusal
from ui.course.planner.settings import DELTA, EPS, ERRORS, MARGIN, MODELS, SIDES, SOLVE, TOPIC, N
from ui.course.planner.wrong_limits import wrong_limits_picture
from ui.scene.blocks import Blocks, Columns, Details, Group, Listing, Row, Text
from ui.scene.controls import Control, Link, Sliders
from ui.scene.figures import Figure
from ui.scene.page import Page, Scene
from ui.settings.values import Values

_USE = " Give two of N, ε and δ, and the planner calculates the third."
_FAILS = " A run **fails** if the true error is above ε."
STORIES = {
    "mean": "One **run** estimates a true mean by the mean of N random values. The values lie "
    "between a and b, and have standard deviation σ. The run **fails** if the estimate is "
    "wrong by more than ε, in the units of the values." + _USE,
    "intervals": "A hidden interval, the **target**, labels N random points on a line. In one "
    "**run**, the learner returns the smallest interval around the positive points."
    + _FAILS
    + _USE,
    "rectangles": "A hidden rectangle, the **target**, labels N random points. In one **run**, "
    "the learner returns the smallest rectangle around the positive points." + _FAILS + _USE,
    "conjunctions": "The **target** is an AND of literals: Boolean variables, of which there "
    "are n, or their negations. In one **run**, the learner picks a hypothesis from the |H| "
    "such rules that fits N examples." + _FAILS + _USE,
    "finite": "In one **run**, the learner sees N examples and chooses from M = |H| "
    "hypotheses. The smallest true error among them is **opt**. Each of the three cases below "
    "says when a run **fails**." + _USE,
    "uniform": "One **run** draws N points on a line, and uses them to estimate the "
    "probability (**mass**) of many intervals at once. The **CDF** at x is the mass up to x. "
    "Each of the three cases below says when a run **fails**." + _USE,
    "vc": "In one **run**, the learner sees N examples and chooses a hypothesis from a class "
    "of **VC dimension** d. The class may be infinite. Each of the two cases below says when a "
    "run **fails**." + _USE,
    "test": "Your classifier made k errors on N test examples. What can you claim about its "
    "**true error**? One **run** draws a test set and calculates a **limit** on the true "
    "error. The run **fails** if the true error is beyond the limit. If you chose among M "
    "models on this test set, give M.",
}
INPUTS = {
    "mean": [
        Control(settings.LOW),
        Control(settings.HIGH),
        Control(settings.SIGMA, placeholder="(b − a)/2"),
    ],
    "conjunctions": [Control(settings.VARIABLES)],
    "finite": [Control(settings.HYPOTHESES)],
    "vc": [Control(settings.DIMENSION)],
}


def scene(values: Values) -> Scene:
    topic = classifier if values[TOPIC] == "test" else bounds
    return Scene(
        question="How many examples do I need?", story=STORIES[values[TOPIC]], blocks=topic(values)
    )


def bounds(values: Values) -> Blocks:
    why = refusal(values)
    return [
        Row([Control(SOLVE), *INPUTS.get(values[TOPIC], ())], key="plan-inputs"),
        Sliders(
            [each for each in (EPS, DELTA, N) if each.name != values[SOLVE]], key="plan-sliders"
        ),
        *([Text(why, "warning")] if why else solved(values)),
        Details(
            [
                spread.comparison() if values[TOPIC] == "mean" else None,
                Text(ADVICE, in_question=True),
            ]
        ),
    ]


def solved(values: Values) -> Blocks:
    unknown: Any = values[SOLVE]
    plan, goals = Plan(unknown, values[N], values[EPS], values[DELTA]), goals_of(values)
    answers = answers_to(plan, goals)
    chart = Figure(
        "answers",
        lambda: answers_picture(plan, answers),
        height=max(285, 125 + 42 * len(answers)),
        bounds=[answer.bound for answer in answers if answer.bound],
    )
    remark = spread.remark(values, plan) if values[TOPIC] == "mean" else None
    working = (
        brief_working(plan, answers) if values.presenting else full_working(plan, goals, answers)
    )
    return [
        Columns([chart, Group([remark, Text(working)], key="plan-working")]),
        Details(
            [
                other_books(plan, [(goal, bound) for goal in goals for bound in goal.bounds]),
                gap_bounds.comparison(plan, values[settings.DIMENSION])
                if values[TOPIC] == "vc"
                else None,
            ]
        ),
    ]


def classifier(values: Values) -> Blocks:
    why = refusal(values)
    practice = Link("A practice question on test sets", "practice", {"kind": "holdout_limit"})
    return [
        Row([Control(SIDES), Control(MODELS), Control(MARGIN)], key="plan-inputs"),
        Sliders([ERRORS, N, DELTA], key="plan-sliders"),
        *([Text(why, "warning")] if why else limits(values)),
        Details([Text(claims.ASSUMPTIONS, in_question=True), practice]),
    ]


def limits(values: Values) -> Blocks:
    test = Holdout(delta=values[DELTA], models=values[MODELS], two_sided=values[SIDES] == "2")
    errors, n = values[ERRORS], values[N]
    claim = [
        Text(f"{claims.both_answers(test, errors, n)}\n\nYou can write in a report:"),
        Listing(claims.report(test, errors, n), ""),
        Text(claims.examples_needed(test, errors, n, values[MARGIN])),
    ]
    chart = Figure("wrong-limits", lambda: wrong_limits_picture(test, n), ignores=[ERRORS, MARGIN])
    return [
        Columns([Group(claim, key="plan-working"), chart], equal=True),
        Details([Text(claims.method(test))]),
    ]


def settle(values: Values, before: Values | None) -> Values:
    if before is None and values[TOPIC] == "test" and "m" in values.names_in_link:
        return values.warning(
            "**m** means |H| in the planner, and this topic does not use it. Write `models` for "
            "the number of models compared, and `n` for the number of test examples."
        )
    return values


PAGE = Page(scene, settings.SETTINGS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
