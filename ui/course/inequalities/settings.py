"""The page's own settings, and the kinds of data that it averages."""

from core.averages import Average, Cauchy, Coin, Normal, Uniform
from ui.settings import SHARES, STUDY, N, Number, distribution_choice, topic_choice

MOST_VALUES = 5000

TOPIC = topic_choice(
    step="One trick", tails="Which bound wins?", variance="A false bound", laws="Large numbers"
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
MU = Number("mu", "μ · the chance of heads", 0.5, 0.01, 0.99, SHARES, "%", aliases=("μ",))

SETTINGS = (*STUDY, N.but(default=100, high=MOST_VALUES), TOPIC, DIST, MU)
LIMITS = f"Every value is drawn, so N stops at {MOST_VALUES:,}."
