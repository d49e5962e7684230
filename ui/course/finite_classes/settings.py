"""The settings of the finite classes page."""

from core.course.finite_classes.board_rectangles import RECTANGLES, BoardRectangles
from core.course.finite_classes.reduced_learning import MAX_VARIABLES, MIN_VARIABLES
from ui.settings.common import DELTA, N_SCALE, RUN, STUDY, N, topic_choice
from ui.settings.kinds import Number, steps
from ui.text.glossary import GLOSSARY

TOPIC = topic_choice(
    gallery="Survivors",
    failures="The counting bound",
    thermometer="A growing class",
    disjunctions="Disjunctions",
    cnf="k-CNF",
)
TARGET = Number(
    "target",
    "Which of the 100 rectangles is the target",
    BoardRectangles().target + 1,
    1,
    len(RECTANGLES),
    steps(1, (1, len(RECTANGLES))),
)
_MARKS = (3, 5, *(lead * 10**zeros + 1 for zeros in range(1, 7) for lead in (1, 2, 4)))
MARKS = Number("marks", "g · marks on the thermometer", 201, 3, 2_000_001, _MARKS)
VARIABLES = Number(
    "variables",
    "n · variables in a disjunction or k-CNF",
    5,
    MIN_VARIABLES,
    MAX_VARIABLES,
    steps(MIN_VARIABLES, (1, MAX_VARIABLES)),
)
K = Number("k", "k · most literals in a clause", 2, 1, 3, (1, 2, 3), help=GLOSSARY["literal"])
CLAUSE_RUNS = 2000  # each run keeps a time for all 2ⁿ inputs

SETTINGS = (
    TOPIC,
    *STUDY,
    DELTA.but(label="δ · share of runs that may fail"),
    N.but(default=10, stops=tuple(sorted({*range(1, 41), *N.stops}))),
    N_SCALE.but(default="log"),
    MARKS,
    K,
    TARGET,
    VARIABLES,
    RUN,
)
