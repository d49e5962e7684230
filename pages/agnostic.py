"""Learning when no hypothesis is right."""

import streamlit as st
from ui.charts.chart import chart
from ui.frame.navigation import by_topic
from ui.frame.page import prose, result, show_page, side_by_side, theorem
from ui.instrument.component import instrument
from ui.instrument.sliders import sliders

from core.course.agnostic.erm import ExcessError, LargestGap
from ui.charts.hiding import if_bound
from ui.charts.picture import Picture
from ui.course.agnostic import argument, trade_off
from ui.course.agnostic.explanations import (
    BAND,
    CLOSENESS,
    CONCLUSION,
    ERM,
    HARDER,
    PROOF,
    RICHER,
    STUMPS,
)
from ui.course.agnostic.guide import GUIDE
from ui.course.agnostic.one_run import ShownRun, band_panel, constant_in_words, erm_panel
from ui.course.agnostic.settings import PIECES, SETTINGS, SETUP, K, problem_of
from ui.course.agnostic.stump_picture import class_in_words, stump_panel
from ui.course.agnostic.stump_problem import choose_problem
from ui.instrument.notes import runs_note
from ui.instrument.study import Study
from ui.settings.common import DELTA, EPS, NOISE, RUN, SEED, N
from ui.settings.values import Values


def erm_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, NOISE)
    study = Study.of(values, ExcessError(problem_of(values)), error_name="excess error")
    instrument(values, study, erm_panel)
    theorem(values, study.bound, ERM)


def band_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, NOISE)
    study = Study.of(values, LargestGap(problem_of(values)), error_name="largest gap")
    instrument(values, study, band_panel)
    theorem(values, study.bound, BAND)
    result(values, if_bound(CLOSENESS.format(constant_in_words(ShownRun(study)))), projected=False)


def proof_topic(values: Values) -> None:
    sliders(values, N, NOISE)
    study = Study.of(values, ExcessError(problem_of(values)))
    run, notes = ShownRun(study), [runs_note(study.n, study.run_count, study.seed)]
    runs = argument.excess_against_gap(run)
    with side_by_side("charts"):
        chart(values, "run", argument.chain_picture(values, run), notes=notes)
        chart(values, "overshoots", argument.excess_picture(values, run, runs), notes=notes)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Show the worst run", on_click=values.after_moves(lambda: show_worst(values)))
        result(values, argument.excess_in_words(runs))
    prose(values, PROOF)
    result(values, argument.steps_in_words(run), projected=False)
    prose(values, CONCLUSION.format(argument.narrow_vote_in_words()))


def show_worst(values: Values) -> None:
    run = ShownRun(Study.of(values, ExcessError(problem_of(values))))
    values.update({RUN: argument.excess_against_gap(run).ratios.argmax().item() + 1})


def richer_topic(values: Values) -> None:
    sliders(values, K, PIECES, N, NOISE)
    curves = trade_off.along_k(values)
    words = trade_off.richer_in_words(values, curves)
    along = "k, the most intervals in a hypothesis"
    show_trade_off(
        values, trade_off.curves_picture(values, curves, along, values[K], words), RICHER
    )


def harder_topic(values: Values) -> None:
    sliders(values, K, PIECES, N, NOISE)
    curves = trade_off.along_pieces(values)
    words = trade_off.harder_in_words(curves)
    along = "j, the number of intervals in the target"
    picture = trade_off.curves_picture(values, curves, along, values[PIECES], words)
    show_trade_off(values, picture, HARDER)


def show_trade_off(values: Values, curves: Picture, explanation: str) -> None:
    runs = runs_note(values[N], trade_off.run_count(values), values[SEED])
    notes = [f"δ = {DELTA.show(values[DELTA])}; {runs}"]
    with side_by_side("charts"):
        chart(values, "run", trade_off.fit_picture(values), notes=notes)
        chart(values, "curves", curves, notes=notes)
    result(values, str(curves.finding))
    prose(values, f"{explanation}\n{trade_off.limits_in_words(values)}")


def stumps_topic(values: Values) -> None:
    if (problem := choose_problem(values)) is None:
        return
    sliders(values, EPS, DELTA, N)
    study = Study.of(values, problem, error_name="excess error")
    instrument(values, study, stump_panel, height=330)
    prose(values, class_in_words(problem))
    theorem(values, study.bound, STUMPS)


lesson = by_topic(
    erm=erm_topic,
    band=band_topic,
    proof=proof_topic,
    richer=richer_topic,
    harder=harder_topic,
    stumps=stumps_topic,
)
question = "What if no hypothesis is perfect?"
show_page("agnostic", question, lesson, SETTINGS, setup=SETUP, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
