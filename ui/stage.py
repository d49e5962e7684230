"""The first screen of a page with a failure event: sliders, two charts, readouts, a sentence."""

import streamlit as st

from ui.chart import Hands, Picture, chart
from ui.failure_chart import csv_button, failure_against_n
from ui.page import prose, side_by_side
from ui.readouts import readouts, verdict
from ui.settings import SHOW_BOUND, SHOW_EXACT, N
from ui.study import Study


def stage(
    study: Study, picture: Picture, *, title: str = "", note: str = "", hands: Hands | None = None
) -> None:
    """One run on the left, and many on the right."""
    with side_by_side("stage"):
        chart(study.scene, "run", picture, hands=hands)
        chart(study.scene, "failures", failure_against_n(study, title))
    summary(study, note)


def summary(study: Study, note: str = "") -> None:
    with st.container(key="readouts", horizontal=True, vertical_alignment="top"):
        readouts(study)
        _next_step_button(study)
        csv_button(study)
        st.markdown(f"{verdict(study)} {note}", width="stretch")


def theorem(study: Study, words: str) -> None:
    """The theorem in words and in symbols, and what it assumes."""
    if not study.shows_bound:
        return
    bound = study.bound
    assumptions = "".join(f"\n> - {assumption}" for assumption in bound.assumptions)
    solved = f"This is at most δ once $N \\ge {bound.n_formula}$. " if bound.n_formula else ""
    statement = f"> $$\n> {bound.statement}\n> $$\n>\n> {solved}It assumes that{assumptions}"
    prose(study.scene, f"## The theorem\n\n{statement}\n\n{words}")


def _next_step_button(study: Study) -> None:
    """Reveals the hidden curves in turn, and then offers the theorem's N."""
    for flag, name in ((SHOW_EXACT, "exact curve"), (SHOW_BOUND, "bound")):
        if not study.scene[flag]:
            st.button(
                f"Reveal the {name}", key="next-step", on_click=study.scene.setter({flag: True})
            )
            return
    reachable = study.theorem_n <= study.max_n
    label = "Use the theorem's N" if reachable else f"Use the largest N, {study.max_n:,}"
    st.button(
        label, key="next-step", on_click=study.scene.setter({N: min(study.theorem_n, study.max_n)})
    )
