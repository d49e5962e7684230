"""The page's own settings, and the limits of its simulation."""

from core.course.many_hypotheses.many_coins import ManyCoins, Pick
from ui.instrument.study import Study
from ui.settings.common import DELTA, EPS, RUN, SHARES, STUDY, N, topic_choice
from ui.settings.kinds import Choice, Number, steps
from ui.settings.values import Values

MOST_FLIPS = 5000
MOST_COINS_IN_ALL = 2_000_000  # coins × runs

TOPIC = topic_choice(best="The best coin", picks="Three choices", retest="Retest", copies="Copies")
COINS = Number(
    "hypotheses",
    "M · the number of coins",
    100,
    1,
    10_000,
    (*steps(1, (1, 10), (10, 100), (100, 500)), 700, 1000, 2000, 5000),
    aliases=("coins",),
)
PICK = Choice(
    "pick",
    "Coin kept",
    "first",
    {"first": "First coin", "random": "Random coin", "best": "Best coin"},
)
SHARED = Number("shared", "C · the share of flips copied", 0.9, 0.0, 1.0, SHARES, "%")

# Four sliders share a row, so their labels are short.
SETTINGS = (
    *STUDY,
    EPS.but(label="ε · the gap allowed"),
    DELTA.but(label="δ · share of runs that may fail"),
    N.but(label="N · the flips of each coin", default=100, high=MOST_FLIPS),
    TOPIC,
    COINS,
    PICK,
    SHARED,
    RUN,
)
LIMITS = (
    f"The simulation draws every flip, so N is limited to {MOST_FLIPS:,}, and M times the number "
    f"of runs is limited to {MOST_COINS_IN_ALL:,}."
)
_GAPS = {
    Pick.FIRST: "first coin's gap",
    Pick.RANDOM: "random coin's gap",
    Pick.BEST: "best coin's gap",
    Pick.RETEST: "gap in the new flips",
}


def study_of(values: Values, experiment: ManyCoins) -> Study:
    study = Study.of(
        values,
        experiment,
        claim=experiment.bound,  # so that the legend names it
        error_name=_GAPS[experiment.pick],
        example_name="flip",
    )
    return study.limited(runs=MOST_COINS_IN_ALL // experiment.coins)
