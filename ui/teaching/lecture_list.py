"""A lecture's list of slides: ours to read, and a teacher's own to edit."""

import streamlit as st

from ui.frame.page import link_to
from ui.settings.values import Values
from ui.teaching.slides.draft import lecture_editor
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.stepping import Place, place_of

_KEYS = (
    "Each slide opens as a question. Press → or PageDown to reveal the answer, and again for the "
    "next slide. Press ← or PageUp to go back."
)


def our_lecture(values: Values, number: int) -> None:
    lecture = LECTURES[number - 1]
    st.markdown(f"## {lecture.title}\n\n{_KEYS}")
    if not place_of(values):  # on a slide, the → key belongs to that slide's lecture
        first = Place(lecture, 0, number)
        with st.container(key="slide-next"):  # the → key presses it
            link_to(first.slide.route, "Start the lecture", **first.parameters())
    with st.container(key="slides", gap=None):
        for index, slide in enumerate(lecture.slides):
            label = f"**{index + 1}. {slide.question}** ({slide.minutes} minutes)"
            link_to(slide.route, label, **Place(lecture, index, number).parameters())
    with st.expander("The answers", key=f"answers-{number}", on_change="rerun") as answers:
        if answers.open:
            st.markdown("".join(f"1. {slide.answer}\n" for slide in lecture.slides))


def own_lecture(values: Values) -> None:
    if place_of(values):  # the editor would put the draft in place of the lecture being given
        st.markdown("You can make a lecture on this page after the last slide.")
    else:
        lecture_editor(values, _KEYS)
