"""The page's own settings, and its limits."""

from ui.labs.intervals.settings import DIST
from ui.settings import RUN, RUNS, STUDY, N, topic_choice

MOST = 2000  # examples, and runs: every sample is sorted at every plotted N

TOPIC = topic_choice(cdf="Whole CDF", net="ε-net", sample="ε-sample", need="Cost")
SETTINGS = (*STUDY, TOPIC, N.but(default=100, high=MOST), RUNS.but(high=MOST))
SETUP = (DIST, RUN.but(high=MOST))
