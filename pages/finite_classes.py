"""The counting bound for a finite class of hypotheses."""

import inspect

import streamlit as st
from ui.charts.chart import chart
from ui.frame.navigation import by_topic
from ui.frame.page import prose, result, show_page, side_by_side, theorem, unprojected
from ui.instrument.component import instrument
from ui.instrument.sliders import sliders

from core.course.finite_classes.board_rectangles import BoardRectangles
from core.course.finite_classes.reduced_learning import CnfLearning, DisjunctionLearning
from core.course.finite_classes.reductions import learn_cnf, learn_disjunction
from core.course.finite_classes.thermometer import Thermometer
from ui.charts.hiding import if_bound
from ui.course.finite_classes import board_rectangles as board
from ui.course.finite_classes import explanations, settings
from ui.course.finite_classes.clauses import clause_panel, overcount, translation, written
from ui.course.finite_classes.guide import GUIDE
from ui.course.finite_classes.settings import CLAUSE_RUNS, MARKS, TARGET, VARIABLES, K
from ui.course.finite_classes.thermometer import thermometer_panel
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.settings.common import DELTA, EPS, N
from ui.settings.values import Values


def survivors_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N)
    study = Study.of(values, BoardRectangles(values[TARGET] - 1))
    notes = study_notes(study.sweep)
    with side_by_side("charts"):
        chart(values, "run", board.board_picture(study.sweep), height=430, notes=notes)
        chart(values, "survivors", board.survivors(values, study), height=430, notes=notes)
    result(values, board.survivors_in_words(study))
    prose(values, explanations.SURVIVORS)


def failures_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N)
    experiment = BoardRectangles(values[TARGET] - 1)
    study = Study.of(values, experiment, error_name="worst survivor's error")
    instrument(values, study, board.board_panel)
    theorem(values, study.bound, explanations.FAILURES)


def thermometer_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, MARKS)
    study = Study.of(values, Thermometer(values[MARKS]))
    instrument(values, study, thermometer_panel, values[MARKS])
    theorem(values, study.bound, explanations.THERMOMETER)


def disjunctions_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N)
    show_reduction(values, DisjunctionLearning(values[VARIABLES]))


def cnf_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, K)
    show_reduction(values, CnfLearning(values[VARIABLES], values[K]))


def show_reduction(values: Values, lab: CnfLearning | DisjunctionLearning) -> None:
    is_cnf, study = isinstance(lab, CnfLearning), Study.of(values, lab).limited(runs=CLAUSE_RUNS)
    too_long = is_cnf and values.presenting
    note = "" if too_long else f"The target is {written(lab.target)}."
    instrument(values, study, clause_panel, note)
    theorem(values, study.bound, explanations.CNF if is_cnf else explanations.DISJUNCTIONS)
    result(values, if_bound(overcount(study)), projected=False)
    result(values, if_bound(f"{translation(study)}\n\n{explanations.LIMITS}"), projected=False)
    with unprojected("source"):
        source = inspect.getsource(learn_cnf if is_cnf else learn_disjunction)
        st.code(source, "python", wrap_lines=True)


lesson = by_topic(
    gallery=survivors_topic,
    failures=failures_topic,
    thermometer=thermometer_topic,
    disjunctions=disjunctions_topic,
    cnf=cnf_topic,
)
question = "How many examples eliminate every bad hypothesis?"
show_page("finite_classes", question, lesson, settings.SETTINGS, setup=settings.SETUP, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
