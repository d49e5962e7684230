"""Hoeffding's bound does not hold for the best of many coins, but the union bound does."""

from dataclasses import replace

import streamlit as st
from ui.frame.controls import choice
from ui.frame.navigation import by_topic
from ui.frame.page import prose, result, show_page, theorem, unprojected
from ui.frame.scroll import scroll_to
from ui.instrument.component import instrument
from ui.instrument.sliders import sliders

from core.bounds import hoeffding
from core.course.many_hypotheses.many_coins import ManyCoins, Pick
from ui.charts.hiding import if_bound
from ui.course.many_hypotheses import settings
from ui.course.many_hypotheses.guide import GUIDE
from ui.course.many_hypotheses.pictures import best_panel, copies_panel, picks_panel, retest_panel
from ui.course.many_hypotheses.settings import COINS, LIMITS, PICK, SHARED, study_of
from ui.course.many_hypotheses.words import sample_size_table
from ui.settings.common import DELTA, EPS, RUN, N
from ui.settings.values import Values

HEIGHT = 365

BEST = """
A **hypothesis** is a rule that a learner can choose. Its **training error** is its share of
mistakes on the sample, like a coin's ν. Its **true error** is its probability of a mistake on a new
example, which is ½ for every coin here. So the best coin has a low ν only by luck.

**Common mistake:** “Hoeffding's bound holds for each hypothesis, so it holds for the one that I
chose.” It holds for a coin that is chosen before the flips. The best coin is chosen after them, so
it can fail more often than the bound for one coin allows (the grey curve, “Plain Hoeffding”).

If the best coin fails, then at least one of the M coins has a gap above ε. The **union bound** says
that the probability of at least one of several events is at most the sum of their probabilities. So
we multiply Hoeffding's bound by M. The table shows that N then grows only with the logarithm of M.
“Enough N” is the smallest N from which the exact probability of failure stays at most δ.
"""
PICKS = """
All three choices use the same flips, and every coin is fair. The **first** coin and the **random**
coin are chosen without looking at the flips, so Hoeffding's bound holds for both.

The **best** of several coins is chosen after looking at the flips. This breaks the theorem's last
assumption, so the probability of failure can be above Hoeffding's bound.
"""
RETEST = """
The best coin is as fair as the others, so its expected share of heads in the new flips is ½. It was
chosen before these new flips, so Hoeffding's bound for one coin holds, with no factor M.

For the same reason, we measure the error of a learned rule on a **test set**: new examples that
were not used to choose the rule. If we use the test set to choose among M rules, we need the union
bound and its factor M again.
"""
COPIES = """
A **hypothesis** is a rule that a learner can choose, and each coin represents one. Real hypotheses
are seldom independent. For example, the rules “taller than 170 cm” and “taller than 171 cm” make
their mistakes on almost the same people. The copied flips imitate this, and each coin is still
fair.

The union bound does not need the coins to be independent of each other, so it still holds. But it
adds the probabilities of M events that often happen together. With C = 1 all the coins are the
same, and the bound still has the factor M. The lesson on capacity gets a better bound by counting
only the hypotheses that label the sample differently.
"""


def best_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, COINS)
    study = study_of(values, ManyCoins(values[COINS]))
    instrument(values, study, best_panel, values[COINS], height=HEIGHT)
    theorem(values, study.bound, BEST)
    result(values, sample_size_table(study), projected=False)
    prose(values, if_bound(LIMITS))
    with unprojected("thousand"):
        st.button("Try 1,000 coins, 10 flips each", on_click=try_a_thousand, args=(values,))


def try_a_thousand(values: Values) -> None:
    values.update({COINS: 1000, N: 10, EPS: 0.45})
    scroll_to(values, "instrument")


def picks_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, COINS)
    choice(values, PICK, hide_label=True)
    coins = ManyCoins(values[COINS], Pick(values[PICK]))
    study = replace(study_of(values, coins), claim=hoeffding(), broken=coins.looked)
    instrument(values, study, picks_panel, coins, height=320)
    theorem(values, study.bound, f"{PICKS}\n{LIMITS}")


def retest_topic(values: Values) -> None:
    sliders(values, EPS, DELTA, N, COINS)
    study = study_of(values, ManyCoins(values[COINS], Pick.RETEST))
    instrument(values, study, retest_panel, values[COINS], height=HEIGHT)
    theorem(values, study.bound, f"{RETEST}\n{LIMITS}")


def copy_topic(values: Values) -> None:
    sliders(values, EPS, N, COINS, SHARED)
    copies = ManyCoins(values[COINS], shared=values[SHARED])
    study = study_of(values, copies)
    instrument(values, study, copies_panel, copies, height=HEIGHT)
    with unprojected("delta"):
        sliders(values, DELTA, key="more")
    theorem(values, study.bound, f"{COPIES}\n{LIMITS}")


lesson = by_topic(best=best_topic, picks=picks_topic, retest=retest_topic, copies=copy_topic)
question = "Can you trust the best of many?"
show_page("many_hypotheses", question, lesson, settings.SETTINGS, setup=(RUN,), guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
