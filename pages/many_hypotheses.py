"""Hoeffding's bound does not hold for the best of many coins, but the union bound does."""

from dataclasses import replace

from core.bounds import hoeffding
from core.course.many_hypotheses.many_coins import MOST_IN_BATCHES, ManyCoins, Pick
from ui.charts.hiding import if_bound
from ui.course.many_hypotheses.pictures import best_panel, copies_panel, picks_panel, retest_panel
from ui.course.many_hypotheses.settings import (
    COINS,
    LIMITS,
    MU,
    PICK,
    SETTINGS,
    SHARED,
    TOPIC,
    VERY_MANY,
    pictured_runs,
    settle,
    study_of,
)
from ui.course.many_hypotheses.words import flipping, mu_written, no_head, sample_size_table
from ui.scene.blocks import Details, Text, Theorem
from ui.scene.controls import Button, Control, Sliders
from ui.scene.figures import Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, RUN, N
from ui.settings.values import Values

QUESTION = "Can you trust the best of many?"
BEST = """
This is the union bound for M coins. The grey curve, “Plain Hoeffding”, is the bound for one coin.
“Enough N” is the smallest N from which the exact probability of failure stays at most δ.
"""
PICKS = "All three choices use the same flips, and every coin has the same probability of heads."


def best_coin(values: Values) -> Scene:
    coins = ManyCoins(values[COINS], mu=values[MU])
    study = study_of(values, coins)
    thousand = Button(
        "Try 1,000 coins, 10 flips each", {COINS: 1000, N: 10, EPS: 0.45}, shows="instrument"
    )
    return Scene(
        question=QUESTION,
        story=f"{flipping(values[MU])}, and keeps the **best** coin: the one "
        "with the fewest heads. Think of a coin as a rule that a learner can choose, and of heads "
        "as a mistake. The run **fails** if the **gap** between this coin's share of heads, ν, "
        f"and {mu_written(values[MU])} is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N, COINS]),
            Instrument(
                study,
                best_panel,
                (values[COINS],),
                shows_run=True,
                pictured_runs=pictured_runs(values),
            ),
            Theorem(study.bound, BEST),
            Details(
                lambda: [
                    Text(no_head(values[N], coins)),
                    Text(sample_size_table(study, coins)),
                    Text(if_bound(LIMITS)),
                    thousand,
                ]
            ),
        ],
        setup=[MU, RUN],
    )


def three_choices(values: Values) -> Scene:
    coins = ManyCoins(values[COINS], Pick(values[PICK]), mu=values[MU])
    study = replace(study_of(values, coins), claim=hoeffding(), broken=coins.looked)
    return Scene(
        question=QUESTION,
        story=f"{flipping(values[MU])}, and keeps one coin: the **first**, a "
        "**random** one, or the **best** (the one with the fewest heads). The run **fails** if "
        "the **gap** between this coin's share of heads, ν, and "
        f"{mu_written(values[MU])} is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N, COINS]),
            Control(PICK, hide_label=True),
            Instrument(study, picks_panel, (coins,)),
            Theorem(study.bound, f"{PICKS} {LIMITS}"),
        ],
        setup=[MU, RUN],
    )


def retest(values: Values) -> Scene:
    study = study_of(values, ManyCoins(values[COINS], Pick.RETEST, mu=values[MU]))
    return Scene(
        question=QUESTION,
        story=f"{flipping(values[MU])}, and keeps the **best** coin: the one "
        "with the fewest heads. Then it **retests** this coin with N new flips. The run **fails** "
        "if the **gap** between the share of heads, ν, in the new flips and "
        f"{mu_written(values[MU])} is above ε.",
        blocks=[
            Sliders([EPS, DELTA, N, COINS]),
            Instrument(study, retest_panel, (values[COINS],)),
            Theorem(study.bound, LIMITS),
        ],
        setup=[MU, RUN],
    )


def copies(values: Values) -> Scene:
    coins = ManyCoins(values[COINS], shared=values[SHARED], mu=values[MU])
    study = study_of(values, coins)
    return Scene(
        question=QUESTION,
        story=f"{flipping(values[MU])}, but on a share C of the flips all the "
        "coins copy the same result. The run keeps the **best** coin: the one with the fewest "
        "heads. It **fails** if the **gap** between this coin's share of heads, ν, and "
        f"{mu_written(values[MU])} is above ε.",
        blocks=[
            Sliders([EPS, N, COINS, SHARED]),
            Instrument(
                study, copies_panel, (coins,), shows_run=True, pictured_runs=pictured_runs(values)
            ),
            Details([Sliders([DELTA], main=False)]),
            Theorem(study.bound, LIMITS),
        ],
        setup=[MU, RUN],
    )


def scene(values: Values) -> Scene:
    topics = {"best": best_coin, "picks": three_choices, "retest": retest, "copies": copies}
    shown = topics[values[TOPIC]](values)
    if values[COINS] > MOST_IN_BATCHES:
        return replace(shown, story=f"{shown.story} {VERY_MANY}")
    return shown


PAGE = Page(scene, SETTINGS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
