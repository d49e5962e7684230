"""Questions on the whole course, with fresh numbers from the seed."""

import streamlit as st
from ui.frame.page import show_page

from ui.browser.assets import asset
from ui.course.practice import view
from ui.course.practice.progress import show_progress
from ui.course.practice.settings import SETTINGS, SUMMARY, match_answer_to_question
from ui.scene.guide import Guide
from ui.settings.values import Values

GUIDE = Guide(
    story="Choose a chapter, answer each question and press **Check** to see a worked solution. "
    "You will need a calculator. A **run** draws one sample of N examples. It **fails** if its "
    "error is above ε, and δ is the largest probability of failure that we accept."
)


def lesson(values: Values) -> None:
    match_answer_to_question(values)
    with st.container(horizontal=True, vertical_alignment="center"):
        view.chapter_menu(values)
        st.caption(view.place(values))
    with st.container():
        if not values[SUMMARY]:
            view.question_and_feedback(values)
        view.onward_buttons(values)
    show_progress(values)
    st.html(f"<style>{asset('practice.css')}</style>")


show_page("practice", "Can you answer these questions?", lesson, SETTINGS, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
