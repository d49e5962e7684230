"""A slide before Reveal. Nothing that could answer its question is sent to the browser."""

import html
from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from ui.charts.chart import Picture, chart
from ui.frame.controls import unsent
from ui.frame.slides.slide import Slide
from ui.instrument.sliders import sliders
from ui.state.page_state import PageState, Shown


def slide_heading(slide: Slide) -> None:
    """As HTML, because Markdown would interpret a teacher's text."""
    heading = html.escape(slide.heading or slide.question)
    question = html.escape(slide.question) if slide.heading else ""
    st.html(f'<hgroup class="pac-slide"><h1>{heading}</h1><p>{question}</p></hgroup>')


def question_screen(state: PageState, slide: Slide, lesson: Callable[[PageState], None]) -> None:
    before = state.shown
    with unsent():
        lesson(state)
    hidden, state.shown = state.shown, Shown(before.question, before.story)
    state.shown.has_runs, state.shown.not_in_link = hidden.has_runs, hidden.not_in_link
    invitation = "Decide on your answer. Then press **Reveal**, or the → key."
    if slide.opening != "picture" or hidden.picture is None:
        st.container(key="fixed-slide-alone").markdown(invitation)
        return
    state.shown.read = hidden.read
    if hidden.sliders:
        sliders(state, *hidden.sliders, key="main-question")
    with st.container(key="pair-equal-question"):
        chart(state, "question", _without_words(hidden.picture()), height=480)
        st.container(key="fixed-slide-story").markdown(f"{before.story}\n\n{invitation}")


def _without_words(picture: Picture) -> Picture:
    animation = picture.animation and picture.animation | {"caption": ""}
    finding = "The picture that this slide asks about."
    return replace(picture, title="", caption="", finding=finding, animation=animation)
