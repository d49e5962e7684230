"""The topic "Test a classifier": from k errors on N examples to a limit on the true error."""

import streamlit as st

from core.holdout import LEAST_DELTA, MOST_DELTA, MOST_EXAMPLES, Holdout
from ui.charts.chart import chart
from ui.course.planner import claims
from ui.course.planner.settings import DELTA, ERRORS, MARGIN, MODELS, SIDES, N
from ui.course.planner.working import written
from ui.course.planner.wrong_limits import wrong_limits_picture
from ui.frame.controls import choice, typed
from ui.frame.page import link_to, prose, result, side_by_side, unprojected
from ui.instrument.sliders import sliders
from ui.settings.values import Values
from ui.text.formats import counted

_ASSUMPTIONS = """
## When you may make this claim

The test examples must be drawn independently, from the distribution on which the classifier will
be used. They must not be used for training. All M models must be fixed before you look at any test
result. If you change a model after you see its test error, you need a new test set.

The confidence describes the method: at most a share δ of all test sets give a wrong limit. You
cannot know whether your own test set is one of them. Upper limits are rounded up and lower limits
are rounded down, so rounding never makes a claim stronger.
"""


def classifier_topic(values: Values) -> None:
    if values.from_link and {"m", "M"} & set(st.query_params):
        values.warnings.append(
            "**m** means |H| in the planner, and this topic does not use it. Write `models` for "
            "the number of models compared, and `n` for the number of test examples."
        )
    with st.container(key="problem", horizontal=True, vertical_alignment="bottom"):
        choice(values, SIDES)
        typed(values, MODELS)
        typed(values, MARGIN)
    sliders(values, ERRORS, N, DELTA)
    if why := _refusal(values):
        st.warning(why)
    else:
        _answer(
            values,
            Holdout(delta=values[DELTA], models=values[MODELS], two_sided=values[SIDES] == "2"),
        )
    prose(values, _ASSUMPTIONS)
    with unprojected("practice"):
        link_to("practice", "A practice question on test sets", kind="holdout_limit")


def _refusal(values: Values) -> str:
    if values[ERRORS] > values[N]:
        return (
            f"A classifier cannot make {values[ERRORS]:,} errors on {counted(values[N], 'example')}. "
            "Choose a k that is at most N."
        )
    if values[N] > MOST_EXAMPLES:
        return f"The limits are calculated only when N is at most {MOST_EXAMPLES:,}."
    if not LEAST_DELTA <= values[DELTA] <= MOST_DELTA:
        return (
            f"Here δ must be from {written(LEAST_DELTA)} to {MOST_DELTA}. It is the probability "
            "that the limit is wrong, so 95% confidence means δ = 0.05."
        )
    return ""


def _answer(values: Values, test: Holdout) -> None:
    errors, n = values[ERRORS], values[N]
    with side_by_side("equal-test"):
        with st.container(key="working"):
            st.markdown(f"{claims.both_answers(test, errors, n)}\n\nYou can write in a report:")
            st.code(claims.report(test, errors, n), language=None, wrap_lines=True)
            st.markdown(claims.examples_needed(test, errors, n, values[MARGIN]))
        unused = [ERRORS.name, MARGIN.name]
        chart(values, "wrong-limits", wrong_limits_picture(test, n), unused=unused)
    result(values, claims.method(test), projected=False)
