"""What the projector shows: the QR code, and how many hands to expect."""

from collections.abc import Callable
from urllib.parse import urlsplit

import streamlit as st

from core.course.show_of_hands import Hands, hands_from_law, hands_from_tally, mean_hands_allowed
from ui.charts.hiding import filtered, if_bound, if_exact
from ui.frame.classroom.scene import phone_query, runs_of
from ui.frame.controls import typed
from ui.frame.share import full_link, qr_code
from ui.frame.slides.stepping import ANSWERED, place_of
from ui.instrument.sliders import sliders
from ui.instrument.study import Study
from ui.state.page_state import PageState
from ui.state.session import session
from ui.state.settings import CLASS_SIZE, CLASS_VIEW, DELTA, EPS, N
from ui.text.formats import chance, counted, is_vacuous, setting_percent

_INSTRUCTION = "**Scan the code** to get your own run. **Raise your hand if it fails.**"
_QUESTION = "## How many hands will go up?\n\nDecide on your answer. Then press **Reveal**."
_ONLY_HERE = (
    "Phones cannot open this address, which works only on this computer. Open the app by its "
    "network address."
)


def is_projector(state: PageState) -> bool:
    return CLASS_VIEW in state and state[CLASS_VIEW] == "projector"


def projector_screen(state: PageState, lesson: Callable[[PageState], None]) -> None:
    runs = runs_of(state, lesson)
    if runs is None:
        _back_button(state)
        return
    sliders(state, EPS, DELTA, N, key="main-class")
    query = phone_query(state)
    link = full_link(state, query)
    with st.container(key="class"):
        with st.container(key="class-code"):
            if session().address:  # it arrives with the browser's first message
                qr_code(state, query, width=520)
        with st.container(key="class-words", gap="xsmall"):
            st.markdown(_INSTRUCTION + _limit_on_n(runs.study, state[N]))
            with st.container(horizontal=True, vertical_alignment="bottom"):
                typed(state, CLASS_SIZE)
                _back_button(state)
            if place_of(state) and not state[ANSWERED]:
                st.markdown(_QUESTION)
            else:
                for words in (_expected, _allowed):
                    st.markdown(filtered(words(runs.study, state[CLASS_SIZE]), state.hidden))
            st.code(link, language=None)
            is_local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
            st.caption(_ONLY_HERE if is_local else "Nothing is collected: count the hands.")


def _back_button(state: PageState) -> None:
    st.button("Back to the scene", on_click=state.setter({CLASS_VIEW: "off"}))


def _limit_on_n(study: Study, asked: int) -> str:
    return f" This experiment stops at N = {study.n:,}." if asked > study.n else ""


def _expected(study: Study, students: int) -> str:
    if not study.has_exact_law:
        return _from_simulation(study, students, "No exact formula is known")
    law = study.law_now or 0.0
    probability = chance(min(law, 1.0), study.failure_is_possible(study.eps))
    words = _range(hands_from_law(students, min(law, 1.0)))
    return if_exact(
        f"{words} The exact probability that a run fails is {probability}.",
        _from_simulation(study, students, "The exact curve is hidden"),
    )


def _from_simulation(study: Study, students: int, why: str) -> str:
    tally = study.tally
    words = _range(hands_from_tally(students, tally), "estimated average")
    return (
        f"{words} {why}, so this comes from the simulation "
        f"({tally.failures:,} of {tally.runs:,} runs fail) and allows for its random variation."
    )


def _range(hands: Hands, average: str = "average") -> str:
    is_one_count = hands.low == hands.high
    count = counted(hands.low, "hand") if is_one_count else f"{hands.low:,} to {hands.high:,} hands"
    return (
        f"## Expect {count}\n\nThis is right for at least 95% of classes. "
        f"The {average} is **{_mean(hands.mean)}**."
    )


def _allowed(study: Study, students: int) -> str:
    bound, hidden = study.bound_now, "### What does the theorem allow?\n\nThe bound is hidden."
    most = f"an average of {_mean(mean_hands_allowed(students, bound))}"
    if study.broken:
        if study.claim:
            says = "every hand" if is_vacuous(bound) else most
            words = f"The claim that we test allows {says}, but it is not proved for these runs."
            heading = "The claim may be false"
        else:
            words = "One of its assumptions is broken here, so it sets no limit on the hands."
            heading = "The theorem does not apply"
        return if_bound(f"### {heading}\n\n{words}", hidden)
    at_delta = (
        f"From N = {study.theorem_n:,} on, it allows at most δ = {setting_percent(study.delta)} "
        f"of the class on average, which is {_mean(mean_hands_allowed(students, study.delta))}."
    )
    if is_vacuous(bound):
        words = f"every hand\n\nThe bound is vacuous at N = {study.n:,}."
    else:
        words = f"{most}\n\nThe bound is {chance(bound)}. One class can be above the average."
    return if_bound(f"### The theorem allows {words} {at_delta}", hidden)


def _mean(hands: float) -> str:
    """A small mean is not rounded to 0, which would say that no run can fail."""
    if hands < 0.05:
        return "less than 0.1 hands"
    return f"{hands:,.1f} hands"
