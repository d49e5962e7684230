"""What "probably approximately correct" means, and the list of lessons."""

import streamlit as st
from ui.charts.chart import chart
from ui.frame.navigation import by_topic, page
from ui.frame.page import fixed, prose, result, show_page, side_by_side
from ui.instrument.class_runs import offer_to_class
from ui.instrument.component import instrument
from ui.instrument.sliders import sliders

from core.course.start import EXAMPLES, chance_to_agree, disagreement, has_corner, is_mirrored
from ui.course.start.guide import DEFINITION, GUIDE
from ui.course.start.puzzle import puzzle
from ui.course.start.settings import GRID, TOPIC, VOTE
from ui.course.start.tiles import TILES, tiles
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.labs.one_run import learning_panel
from ui.labs.rectangles.settings import DIST, ORDERS, SIDES, experiment_of
from ui.scene.contents import LESSONS
from ui.settings.common import DELTA, EPS, STUDY, N
from ui.settings.values import Values
from ui.text.formats import percent, percent_beside

LABS = ("marble_bin", "intervals", "rectangles", "conjunctions")
TILE = """
Each tile in the picture is one **run**. A learner sees N random points, labelled inside or outside
a hidden rectangle, and guesses the rectangle. Its guess is the **hypothesis**. The run **fails**
(×) if its **true error**, the probability that a new point lands in the red part, is above ε.
"""
WHY_POSSIBLE = """
## So how can anything be learned?

We chose these six grids on purpose, so that both rules agree on them. The two rules disagree on
{differ} of all grids. If six grids are drawn **at random**, the probability that the rules agree on
all six is only {hidden}. So random examples will **probably** show that a bad rule is wrong.

This argument holds for a rule that is fixed before the examples are drawn. A learner chooses its
rule after it sees them. If it may choose any rule, there is always a bad rule that agrees with all
the examples. So a learner must choose from a limited set of rules, called a **class**. The lessons
show how the number of examples that it needs depends on the class.
"""
READING = """
## Reading the definition

In the pictures, the class is the set of all rectangles. The true rule, called the **target**, is
one hidden rectangle. In each **run**, the learner sees N labelled random points and returns a
rectangle, its **hypothesis**. The **true error** is the probability that the hypothesis labels a
new point wrongly, and the run **fails** if this is above ε. The tiles show the first 100 runs.

**Every target and every distribution.** You can change both in Set-up. The theorem's N stays the
same, so you can calculate it before you see any data. The new points must come from the same
distribution as the examples. A class is **efficiently** PAC learnable if the learner's running time
is also polynomial in 1/ε, 1/δ and the size of the problem.

**Common mistake:** “δ is the error rate.” The limit on the error of one run (the red part of one
tile) is ε. δ is the limit on the share of runs that fail (the tiles with a cross).

**Common mistake:** “Zero training error means that the target was found.” The **training error** is
the share of the N examples that a hypothesis labels wrongly. It is 0 in every tile, even in a tile
with a cross.
"""
ALWAYS_OUTSIDE = """
**Common mistake:** “PAC means that the training error is close to the true error.” Consider a
learner that always says “outside”. Its true error here is {mass}, and its training error approaches
{mass} as N grows. The two errors are close, but this learner has learned nothing. PAC learning
requires the true error to be *small*.
"""
SMALL_TARGET = "Here the true error is at most ε, but only because this target is so small."


def lesson_links() -> None:
    with st.container(key="fixed-lessons", gap="small"):
        st.markdown("**The lessons in order**, with estimated times")
        for number, (route, entry) in enumerate(LESSONS.items(), start=1):
            mark = " :blue-badge[Lab]" if route in LABS else ""
            title = f":blue[**{number}. {entry.title}**]{mark}"
            label = f"{title} · {entry.summary} · {entry.minutes}\xa0min"
            st.page_link(page(route), label=label)


def idea_topic(values: Values) -> None:
    with side_by_side("equal-start"):
        with st.container(gap="xsmall"):
            lesson_links()
            fixed(values, TILE)
        with st.container(gap="xsmall"):
            sliders(values, EPS, N)
            study = Study.of(values, experiment_of(values)).limited(runs=TILES)
            offer_to_class(values, study)
            chart(values, "tiles", tiles(study.sweep), height=460, notes=study_notes(study.sweep))


def puzzle_topic(values: Values) -> None:
    puzzle(values)
    if values[VOTE] != VOTE.default:
        differ = disagreement(is_mirrored, has_corner)
        hidden = chance_to_agree(is_mirrored, has_corner, len(EXAMPLES))
        prose(values, WHY_POSSIBLE.format(differ=f"{differ:.0%}", hidden=percent(hidden)))


def definition_topic(values: Values) -> None:
    experiment = experiment_of(values)
    sliders(values, EPS, DELTA, N)
    if values.presenting:  # a projector shows no story
        fixed(values, DEFINITION)
    height = 335 if values.presenting else 385
    instrument(values, Study.of(values, experiment), learning_panel, tiles, height=height)
    prose(values, READING)
    words = ALWAYS_OUTSIDE.format(mass=percent_beside(experiment.target_mass, values[EPS]))
    caveat = "" if experiment.can_fail(values[EPS]) else SMALL_TARGET
    result(values, words + caveat, projected=False)


lesson = by_topic(idea=idea_topic, puzzle=puzzle_topic, definition=definition_topic)
show_page(
    "start",
    "How many examples does a learner need?",
    lesson,
    (TOPIC, *STUDY, VOTE, GRID),
    setup=(DIST, *SIDES),
    orders=ORDERS,
    guide=GUIDE,
)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
