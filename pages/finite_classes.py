"""The counting bound for a finite class of hypotheses."""

import inspect

from core.course.finite_classes.board_rectangles import BoardRectangles
from core.course.finite_classes.reduced_learning import CnfLearning, DisjunctionLearning
from core.course.finite_classes.reductions import learn_cnf, learn_disjunction
from core.course.finite_classes.thermometer import Thermometer
from ui.charts.hiding import if_bound
from ui.course.finite_classes import board_rectangles as board
from ui.course.finite_classes.clauses import clause_panel, overcount, translation, written
from ui.course.finite_classes.settings import (
    CLAUSE_RUNS,
    MARKS,
    SETTINGS,
    TARGET,
    TOPIC,
    VARIABLES,
    K,
)
from ui.course.finite_classes.thermometer import thermometer_panel
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.scene.blocks import Columns, Details, Listing, Text, Theorem
from ui.scene.controls import Sliders
from ui.scene.figures import Figure, Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, RUN, N
from ui.settings.values import Values

QUESTION = "How many examples eliminate every bad hypothesis?"
COUNTED = "Here |H| is the number of hypotheses in the class."
INTERVALS = "With the empty interval, the class H has |H| = g(g + 1)/2 + 1 hypotheses."
DISJUNCTIONS = "With n variables, the class H has |H| = 3ⁿ + 1 different disjunctions."
CNF = r"With C possible clauses on n variables, the number of hypotheses is $|H| \le 2^C$."
LIMITS = (
    "The true error is calculated by checking all 2ⁿ inputs, so this topic allows at most "
    f"{VARIABLES.high} variables and {CLAUSE_RUNS:,} runs. You can change n in Set-up. "
    "In the code below, `eliminate_literals` is the learner for conjunctions."
)


def survivors(values: Values) -> Scene:
    study = Study.of(values, BoardRectangles(values[TARGET] - 1))
    notes = study_notes(study.sweep)
    run = Figure("run", lambda: board.board_picture(study.sweep), height=430, notes=notes)
    means = Figure("survivors", lambda: board.survivors(values, study), height=430, notes=notes)
    return Scene(
        question=QUESTION,
        story="The **class** H has all 100 rectangles on a 4 × 4 board. One, the **target**, "
        "labels N random cells: ● inside, × outside. A hypothesis **survives** if it agrees with "
        "every label. It is **bad** if its true error is above ε. A run **fails** if a bad "
        "hypothesis survives.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Columns([run, means]),
            Text(board.survivors_in_words(study), "wide"),
        ],
        setup=[TARGET, RUN],
    )


def counting_bound(values: Values) -> Scene:
    experiment = BoardRectangles(values[TARGET] - 1)
    study = Study.of(values, experiment, error_name="worst survivor's error")
    return Scene(
        question=QUESTION,
        story="The **target**, one of these 100 rectangles, labels N random cells. The learner "
        "may return any **survivor**: a hypothesis that agrees with every label. So a run "
        "**fails** if even one survivor is **bad**, which means that its true error is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Instrument(study, board.board_panel, shows_run=True),
            Theorem(study.bound, COUNTED),
        ],
        setup=[TARGET, RUN],
    )


def growing_class(values: Values) -> Scene:
    study = Study.of(values, Thermometer(values[MARKS]))
    return Scene(
        question=QUESTION,
        story="A phone works in an unknown interval of temperatures. We test it at N random "
        "temperatures, read from a thermometer with g marks. The learner returns the smallest "
        "interval around the tests that worked. A run **fails** if its true error is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N, MARKS]),
            Instrument(study, thermometer_panel, (values[MARKS],)),
            Theorem(study.bound, INTERVALS),
        ],
    )


def disjunctions(values: Values) -> Scene:
    lab = DisjunctionLearning(values[VARIABLES])
    study = Study.of(values, lab).limited(runs=CLAUSE_RUNS)
    return Scene(
        question=QUESTION,
        story="The target is a **disjunction**: an OR (∨) of **literals**, which are variables "
        "(x₁) or their negations (¬x₁). The learner starts with all literals, and eliminates each "
        "one that is true in a negative example. A run **fails** if its true error is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Instrument(
                study, clause_panel, (f"The target is {written(lab.target)}.",), shows_run=True
            ),
            Theorem(study.bound, DISJUNCTIONS),
            reduction(study, inspect.getsource(learn_disjunction)),
        ],
        setup=[VARIABLES, RUN],
    )


def k_cnf(values: Values) -> Scene:
    lab = CnfLearning(values[VARIABLES], values[K])
    study = Study.of(values, lab).limited(runs=CLAUSE_RUNS)
    # The formula is too long for a projector.
    target = "" if values.presenting else f"The target is {written(lab.target)}."
    return Scene(
        question=QUESTION,
        story="The target is a **k-CNF**: an AND (∧) of **clauses**, each an OR (∨) of at most k "
        "literals, such as x₁ or ¬x₂ (not x₂). The learner starts with all clauses, and "
        "eliminates each one that is false in a positive example. A run **fails** if its true "
        "error is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N, K]),
            Instrument(study, clause_panel, (target,), shows_run=True, pictured_runs=2),
            Theorem(study.bound, CNF),
            reduction(study, inspect.getsource(learn_cnf)),
        ],
        setup=[VARIABLES, RUN],
    )


def reduction(study: Study, source: str) -> Details:
    return Details(
        lambda: [
            Text(if_bound(overcount(study))),
            Text(if_bound(f"{translation(study)}\n\n{LIMITS}")),
            Listing(source),
        ]
    )


def scene(values: Values) -> Scene:
    topics = {
        "gallery": survivors,
        "failures": counting_bound,
        "thermometer": growing_class,
        "disjunctions": disjunctions,
        "cnf": k_cnf,
    }
    return topics[values[TOPIC]](values)


PAGE = Page(scene, SETTINGS)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
