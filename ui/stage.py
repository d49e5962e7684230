"""The first screen of a page with a failure event: sliders, two charts, readouts, a sentence."""

from collections.abc import Callable

import streamlit as st

from ui.chart import Picture, chart
from ui.failure_chart import csv_button, failure_against_n
from ui.readouts import readouts, verdict
from ui.settings import N
from ui.study import Study


def stage(
    study: Study, picture: Picture | Callable[[], None], *, title: str = "", note: str = ""
) -> None:
    """One run on the left (a picture, or a function that draws it), and many on the right."""
    left, right = st.columns([5, 6], gap="medium")
    with left:
        chart(study.scene, "run", picture) if isinstance(picture, Picture) else picture()
    with right:
        chart(study.scene, "failures", failure_against_n(study, title))
    summary(study, note)


def summary(study: Study, note: str = "") -> None:
    with st.container(key="readouts", horizontal=True, vertical_alignment="top"):
        readouts(study)
        with st.container(horizontal=True, width="content", gap="xsmall"):
            _theorem_button(study)
            csv_button(study)
    with st.container(key="verdict"):
        st.markdown(f"{verdict(study)} {note}")


def theorem(study: Study, words: str) -> None:
    """The theorem in words and in symbols, and what it assumes."""
    if study.scene.presenting:
        return
    bound = study.bound
    with st.container(key="theorem"):
        left, right = st.columns([6, 5], gap="medium")
        left.markdown(f"## The theorem\n\n{words}")
        assumptions = "".join(f"\n- {assumption}" for assumption in bound.assumptions)
        right.markdown(
            f"$$\n{bound.statement}\n$$\n\n"
            f"This is at most δ once $N \\ge {bound.n_formula}$. It assumes that\n{assumptions}"
        )


def _theorem_button(study: Study) -> None:
    if not study.shows_bound:
        return
    reachable = study.theorem_n <= study.max_n
    label = "Use the theorem's N" if reachable else f"Use the largest N, {study.max_n:,}"
    st.button(
        label, key="theorem-n", on_click=study.scene.setter({N: min(study.theorem_n, study.max_n)})
    )
