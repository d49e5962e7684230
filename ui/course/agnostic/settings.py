"""The settings of the agnostic learning page."""

from core.course.agnostic.noisy_stripes import NoisyStripes
from ui.data.controls import Name
from ui.data.table_choices import FILE_COLUMNS
from ui.settings.common import DELTA, EPS, N_SCALE, NOISE, RUN, RUNS, STUDY, N, topic_choice
from ui.settings.kinds import Choice, Number, steps
from ui.settings.values import Values
from ui.text.glossary import GLOSSARY

CELLS = 20
FINE_CELLS, FINE_RUNS = 100, 200  # for the trade-off, which needs room to overfit

TOPIC = topic_choice(
    erm="ERM",
    band="All gaps at once",
    proof="Why 2ε",
    richer="Larger class",
    harder="Harder target",
    stumps="Real data",
)
TARGET = Choice(
    "target",
    "Target in the first three topics",
    "1",
    {"1": "1 interval", "2": "2 intervals", "3": "3 intervals"},
)
PIECES = Number("pieces", "j · intervals in the target", 2, 1, 8, steps(1, (1, 8)))
K = Number("k", "k · intervals ERM may use", 2, 1, 10, steps(1, (1, 10)))
DATA = Choice("data", "Table", "penguins", {"penguins": "Palmer penguins", "file": "Your file"})
LABEL = Name("predict", "Column to predict", "sex")
POSITIVE = Name("positive", "Value that counts as “yes”", "male")
X = Name("x", "First column", "body_mass_g")
Y = Name("y", "Second column", "bill_depth_mm")

SETTINGS = (
    TOPIC,
    *STUDY,
    EPS.but(label="ε · excess error or gap allowed"),
    DELTA.but(label="δ · share of runs that may fail"),
    N.but(default=40, high=5000),
    RUNS.but(high=2000),
    N_SCALE.but(default="log"),
    NOISE.but(default=0.2, label="η · probability of a label flip", help=GLOSSARY["label noise"]),
    PIECES,
    K,
    DATA,
    LABEL,
    POSITIVE,
    X,
    Y,
    FILE_COLUMNS,
    TARGET,
    RUN.but(high=2000),
)


def problem_of(values: Values) -> NoisyStripes:
    return NoisyStripes(CELLS, int(values[TARGET]), values[NOISE])
