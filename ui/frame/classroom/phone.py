"""What a student's phone shows: one run of its own, and whether it failed."""

import html
import secrets
from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from ui.charts.chart import chart, load_plotly
from ui.frame import navigation
from ui.frame.classroom.scene import phone_query, runs_of
from ui.instrument.study import Study
from ui.state.page_state import PageState
from ui.state.settings import CLASS_VIEW, SEED
from ui.text.formats import counted, percent_beside, setting_percent


def is_phone(state: PageState) -> bool:
    return CLASS_VIEW in state and state[CLASS_VIEW] in ("join", "phone")


def draw_own_seed(state: PageState) -> None:
    """Once, on joining. The address is then rewritten, so a reload gives the same run."""
    if state[CLASS_VIEW] == "join":
        state.amend({SEED: secrets.randbelow(state.own(SEED).high), CLASS_VIEW: "phone"})


def phone_screen(state: PageState, lesson: Callable[[PageState], None]) -> None:
    if runs := runs_of(state, lesson, runs=1, run=1):
        st.html(_card(runs.study, navigation.TITLES[state.route]))
        # Only on request, because a picture makes the phone download plotly.js.
        if runs.picture and st.toggle("Show the picture of my run", key="own-picture"):
            with st.container(key="out-of-sight-plotly"):
                load_plotly()
            chart(state, "own-run", replace(runs.picture(), title="Your run"))
    if state.other_warnings:
        st.warning("\n\n".join(state.other_warnings))
    scene = phone_query(state) | {CLASS_VIEW.name: "off"}
    st.page_link(navigation.page(state.route), label="Open the whole lesson", query_params=scene)


def _card(study: Study, lesson: str) -> str:
    failed = study.tally.failures == 1
    outcome, sign, side, action = (
        ("failed", "✕", "is above", "Raise your hand.")
        if failed
        else ("succeeded", "✓", "is at most", "Keep your hand down.")
    )
    error = percent_beside(study.errors[0], study.eps)
    return (
        f'<section class="pac-card {outcome}"><p class="sign" aria-hidden="true">{sign}</p>'
        f'<h1>Your run {outcome}</h1><p class="action">{action}</p>'
        f"<p>The {html.escape(study.error_name)}, <b>{error}</b>, {side} "
        f"<b>ε\xa0=\xa0{setting_percent(study.eps)}</b>.</p>"
        f"<small>{lesson}: your run drew its own random sample of "
        f"N\xa0=\xa0{counted(study.n, study.example_name)}.</small></section>"
    )
