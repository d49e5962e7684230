"""The page's own settings, and its limits."""

from ui.labs.intervals.settings import DIST
from ui.settings.common import EPS, RUN, RUNS, STUDY, N, topic_choice

MOST = 2000  # examples, and runs: every sample is sorted at every plotted N

TOPIC = topic_choice(cdf="The whole CDF", net="ε-net", sample="ε-sample", need="Examples needed")
SETTINGS = (
    *STUDY,
    TOPIC,
    EPS.but(label="ε · the gap or empty mass allowed"),
    N.but(default=100, high=MOST),
    RUNS.but(high=MOST),
    DIST,
    RUN.but(high=MOST),
)
LIMITS = f"The simulation sorts every sample, so it allows at most N = {MOST:,} and {MOST:,} runs."
