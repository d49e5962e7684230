"""The settings of the agnostic learning page."""

from core.noisy_stripes import NoisyStripes
from ui.scene import Scene
from ui.settings import (
    DELTA,
    N_SCALE,
    NOISE,
    RUN,
    RUNS,
    STUDY,
    Choice,
    N,
    Number,
    steps,
    topic_choice,
)

CELLS = 20
FINE_CELLS, FINE_RUNS = 100, 200  # for the trade-off, which needs room to overfit
MOST_INTERVALS, MOST_PIECES = 10, 8

TOPIC = topic_choice(
    erm="ERM", band="The band", proof="Why 2ε", richer="Richer class", harder="Harder target"
)
TARGET = Choice(
    "target",
    "Target, where the class is one interval",
    "1",
    {"1": "1 interval", "2": "2 intervals", "3": "3 intervals"},
)
PIECES = Number("pieces", "j · target intervals", 2, 1, MOST_PIECES, steps(1, (1, MOST_PIECES)))
K = Number("k", "k · intervals allowed", 2, 1, MOST_INTERVALS, steps(1, (1, MOST_INTERVALS)))

SETTINGS = (
    TOPIC,
    *STUDY,
    DELTA.but(label="δ · runs that may fail"),
    N.but(default=40, high=5000),
    RUNS.but(high=2000),
    N_SCALE.but(default="log"),
    NOISE.but(default=0.2, label="η · wrong labels"),
    PIECES,
    K,
)
SETUP = (TARGET, RUN.but(high=2000))


def problem_of(scene: Scene) -> NoisyStripes:
    return NoisyStripes(CELLS, int(scene[TARGET]), scene[NOISE])
