"""The page's own settings, and the kinds of data that it averages."""

from core.course.inequalities.averages import Average, Cauchy, Coin, Normal, Uniform
from ui.labs.marble_bin import settings as marble_bin
from ui.settings.common import EPS, STUDY, N, distribution_choice, topic_choice

MOST_VALUES = 5000

TOPIC = topic_choice(
    step="One tail", tails="Both tails", variance="A false bound", laws="Large numbers"
)
DIST = distribution_choice(
    coin="Fair coin", rare="10% coin", uniform="Uniform", normal="Normal", cauchy="Cauchy"
).but(default="coin")
DATA: dict[str, Average] = {
    "coin": Coin(0.5),
    "rare": Coin(0.1),
    "uniform": Uniform(),
    "normal": Normal(),
    "cauchy": Cauchy(),
}
MU = marble_bin.MU.but(label="μ · the probability of heads", low=0.01, high=0.99)

SETTINGS = (
    *STUDY,
    EPS.but(label="ε · the gap allowed"),
    N.but(default=100, high=MOST_VALUES),
    TOPIC,
    DIST,
    MU,
)
LIMITS = f"The simulation draws every value, so N is limited to {MOST_VALUES:,}."
