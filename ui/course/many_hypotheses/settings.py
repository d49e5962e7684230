"""The page's own settings, and the limits of its simulation."""

from core.course.many_hypotheses.many_coins import MOST_IN_BATCHES, ManyCoins, Pick
from ui.instrument.study import Study
from ui.settings.common import DELTA, EPS, RUN, SHARES, STUDY, N, topic_choice
from ui.settings.kinds import Choice, Number, steps
from ui.settings.values import Values

MOST_FLIPS = 5000
MOST_COINS_IN_ALL = 2_000_000  # coins × runs
MOST_BIASED_IN_ALL = 500_000  # a biased flip needs about ten random bits
FEW_RUNS, FEW_FLIPS = 20, 100  # for very many coins

TOPIC = topic_choice(best="The best coin", picks="Three choices", retest="Retest", copies="Copies")
COINS = Number(
    "hypotheses",
    "M · the number of coins",
    100,
    1,
    1_000_000,
    (*steps(1, (1, 10), (10, 100), (100, 500)), 700, 1000, 2000, 5000, 10_000, 100_000),
    aliases=("coins",),
)
PICK = Choice(
    "pick",
    "Coin kept",
    "first",
    {"first": "First coin", "random": "Random coin", "best": "Best coin"},
)
MU = Number("mu", "μ · the probability of heads", 0.5, 0.0, 1.0, SHARES, "%", aliases=("μ", "µ"))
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
    MU,
    RUN,
)
LIMITS = (
    f"The simulation draws every flip, so N is limited to {MOST_FLIPS:,}, and M times the number "
    f"of runs is limited to {MOST_COINS_IN_ALL:,}, or to {MOST_BIASED_IN_ALL:,} if μ is not ½. "
    f"With more than {MOST_IN_BATCHES:,} coins, there are only {FEW_RUNS} runs, and N is limited "
    f"to {FEW_FLIPS}."
)
VERY_MANY = f"With so many coins, the page makes only {FEW_RUNS} runs, of up to {FEW_FLIPS} flips."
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
    if experiment.coins > MOST_IN_BATCHES:
        return study.limited(n=FEW_FLIPS, runs=FEW_RUNS)
    in_all = MOST_COINS_IN_ALL if experiment.mu == 0.5 else MOST_BIASED_IN_ALL
    return study.limited(runs=in_all // experiment.coins)


def settle(values: Values, before: Values | None) -> Values:
    """The slider must not show more flips than the simulation has."""
    if values[COINS] <= MOST_IN_BATCHES or values[N] <= FEW_FLIPS:
        return values
    return values.but({N: FEW_FLIPS}).warning(
        f"With more than {MOST_IN_BATCHES:,} coins, N can be at most {FEW_FLIPS}. "
        f"The page uses N = {FEW_FLIPS}."
    )


def pictured_runs(values: Values) -> int:
    """A picture has a dot for each coin at each N, and the tables must stay small."""
    return min(max(400 // values[COINS], 2), 10)
