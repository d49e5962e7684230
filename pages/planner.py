"""A calculator for every bound in the course."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from ui.charts.chart import chart
from ui.frame.controls import choice, typed
from ui.frame.page import prose, show_page, side_by_side, unprojected
from ui.instrument.sliders import sliders

from core.course.planner import catalogue
from core.course.planner.catalogue import Goal
from core.course.planner.solving import Plan
from ui.browser.assets import asset
from ui.course.planner import spread
from ui.course.planner.answers import answers_picture, answers_to, brief_working, full_working
from ui.course.planner.classifier import classifier_topic
from ui.course.planner.guide import GUIDE
from ui.course.planner.other_books import other_books
from ui.course.planner.settings import (
    DELTA,
    DIMENSION,
    EPS,
    HIGH,
    HYPOTHESES,
    LOW,
    SETTINGS,
    SIGMA,
    SMALLEST,
    SOLVE,
    TOPIC,
    VARIABLES,
    N,
)
from ui.settings.kinds import Setting
from ui.settings.values import Values

INPUTS: dict[str, tuple[Setting[Any], ...]] = {
    "mean": (LOW, HIGH, SIGMA),
    "conjunctions": (VARIABLES,),
    "finite": (HYPOTHESES,),
    "vc": (DIMENSION,),
}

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


def goals_of(values: Values) -> list[Goal]:
    goals: dict[str, Callable[[], list[Goal]]] = {
        "mean": lambda: catalogue.mean(spread.width_of(values), *values[SIGMA]),
        "intervals": catalogue.intervals,
        "rectangles": catalogue.rectangles,
        "conjunctions": lambda: catalogue.conjunctions(values[VARIABLES]),
        "finite": lambda: catalogue.finite_class(values[HYPOTHESES].value),
        "uniform": catalogue.uniform_convergence,
        "vc": lambda: catalogue.vc_class(values[DIMENSION]),
    }
    return goals[values[TOPIC]]()


def refusal(values: Values) -> str:
    if values[TOPIC] == "mean":
        narrow = spread.width_of(values) < SMALLEST
        why = "The greatest value b must be above the least value a, by at least 10⁻⁹."
        return why if narrow else ""
    trivial = values[SOLVE] != "eps" and values[EPS] >= 1
    why = "Here an error is a probability, so it is never above 1. Choose an ε below 1."
    return why if trivial else ""


def answer(values: Values) -> None:
    unknown: Any = values[SOLVE]
    plan, goals = Plan(unknown, values[N], values[EPS], values[DELTA]), goals_of(values)
    answers = answers_to(plan, goals)
    with side_by_side("plan"):
        height = max(285, 125 + 42 * len(answers))
        picture, bounds = answers_picture(plan, answers), [a.bound for a in answers if a.bound]
        values.shown.read.discard(unknown)  # its box still holds a value, which is not the answer
        chart(values, "answers", picture, height=height, bounds=bounds)
        with st.container(key="working"):
            if values[TOPIC] == "mean":
                spread.remark(values, plan)
            brief = values.presenting
            st.markdown(
                brief_working(plan, answers) if brief else full_working(plan, goals, answers)
            )
    with unprojected("books"):
        other_books(plan, [(goal, bound) for goal in goals for bound in goal.bounds])


def bounds_topic(values: Values) -> None:
    with st.container(key="problem", horizontal=True, vertical_alignment="bottom"):
        choice(values, SOLVE)
        for setting in INPUTS.get(values[TOPIC], ()):
            typed(values, setting, placeholder="(b − a)/2" if setting is SIGMA else None)
    sliders(values, *(setting for setting in (EPS, DELTA, N) if setting.name != values[SOLVE]))
    if why := refusal(values):
        st.warning(why)
    else:
        answer(values)
    if values[TOPIC] == "mean":
        with unprojected("comparison"):
            spread.comparison(values)
    prose(values, ADVICE)


def lesson(values: Values) -> None:
    st.html(f"<style>{asset('planner.css', 'other_books.css')}</style>")
    if values[TOPIC] == "test":
        classifier_topic(values)
    else:
        bounds_topic(values)


show_page("planner", "How many examples do I need?", lesson, SETTINGS, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
