"""A first guess, the map of the course, and what "probably approximately correct" means."""

from functools import partial

from core.course.start import EXAMPLES, chance_to_agree, disagreement, has_corner, is_mirrored
from ui.charts.picture import Gestures
from ui.course.start.puzzle import grids, outcome, toggle_cell
from ui.course.start.settings import GRID, TOPIC, VOTE
from ui.course.start.tiles import TILES, tiles
from ui.course.start.welcome import GAME_SETTINGS, FirstGuess
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.labs.one_run import learning_panel
from ui.labs.rectangles.settings import DIST, ORDERS, SIDES, experiment_of
from ui.scene.blocks import Columns, Details, Group, Row, Text
from ui.scene.controls import Button, Control, Sliders
from ui.scene.figures import ClassRuns, Figure, Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, PRESENT, STUDY, N
from ui.settings.values import Values
from ui.teaching.lessons.course_map import begin_link, course_map
from ui.text.formats import percent, percent_beside

QUESTION = "How many examples does a learner need?"
DEFINITION = (
    "A **class** (a set of rules) is **PAC learnable** if, for all ε > 0 and δ > 0, there is a "
    "sample size N with which a learner has true error at most ε with probability at least 1 − δ. "
    "The same N must work for every true rule in the class and every distribution of the examples."
)
TILE = """
Each tile in the picture is one **run**. A learner sees N random points, labelled inside or outside
a hidden rectangle, and guesses the rectangle. Its guess is the **hypothesis**. The run **fails**
(×) if its **true error**, the probability that a new point lands in the red part, is above ε.
"""
PUZZLE = """
A hidden rule says **yes** to the three grids in the top row, and **no** to the three grids
below them.

**What does it say to the seventh grid?**
"""
TILES_NOTE = """
In the pictures, the class is the set of all rectangles, and the tiles show the first 100 runs. You
can change the target and the distribution in Set-up. The theorem's N stays the same.
"""


def welcome(values: Values) -> Scene:
    game = FirstGuess(values)
    words = Group([game.words(), Row([game.button(), begin_link()]), *game.keyboard()])
    return Scene(
        question=QUESTION,
        story="PAC Lab is a course with experiments on how a computer learns a rule from examples, "
        "and when we can trust that rule.",
        blocks=[
            Columns([game.figure(), words], equal=True, key="welcome"),
            Details([course_map()]),
        ],
        on_reveal=game.reveal,
        tools=[],
    )


def idea(values: Values) -> Scene:
    study = Study.of(values, experiment_of(values)).limited(runs=TILES)
    runs = Figure("tiles", lambda: tiles(study.sweep), height=460, notes=study_notes(study.sweep))
    words = Text(TILE, in_question=True)
    return Scene(
        question=QUESTION,
        story="**PAC learning** asks how many random examples a learner needs to find a rule that "
        "is **probably approximately correct**. “Approximately” means that the rule's error is at "
        "most a small number ε, and “probably” means that this fails with at most a small "
        "probability δ.",
        blocks=[Columns([words, Group([Sliders([EPS, N]), runs])], equal=True), ClassRuns(study)],
        setup=[DIST, *SIDES],
    )


def puzzle(values: Values) -> Scene:
    cells, vote = values[GRID], values[VOTE]
    voted = vote != VOTE.default
    picture = Figure(
        "puzzle",
        lambda: grids(cells, voted),
        height=340,
        projected_height=480,
        gestures=Gestures(partial(toggle_cell, cells), draws=True) if voted else None,
        also_uses=[GRID],
    )
    buttons = [
        Button(VOTE.options[answer], {VOTE: answer}, pressed=answer == vote, shows="reply")
        for answer in ("yes", "no")
    ]
    reply = [Text(outcome(cells, vote == "yes"), key="reply"), Control(GRID)] if voted else []
    words = Group([Text(PUZZLE, in_question=True), Row(buttons), *reply])
    why = (
        "We chose these six grids so that both rules agree on them. The two rules disagree on "
        f"{disagreement(is_mirrored, has_corner):.0%} of all grids. If six grids are drawn **at "
        "random**, the probability that the rules agree on all six is only "
        f"{percent(chance_to_agree(is_mirrored, has_corner, len(EXAMPLES)))}."
    )
    return Scene(
        question=QUESTION,
        story="Here you are the learner. A hidden rule labels every 3×3 grid “yes” or “no”, and "
        "you see six labelled examples. You must predict the label of a seventh grid.",
        blocks=[Columns([picture, words], equal=True), Details([Text(why)]) if voted else None],
        on_reveal={} if voted else {VOTE: "yes"},
    )


def definition(values: Values) -> Scene:
    experiment, projected = experiment_of(values), values.presenting
    study = Study.of(values, experiment)
    mass = percent_beside(experiment.target_mass, values[EPS])
    always_outside = (
        f"A learner that always says “outside” has true error {mass} here, and its training error "
        f"approaches {mass} as N grows. The two errors are close, but it has learned nothing."
    )
    if not experiment.can_fail(values[EPS]):
        always_outside += " Its true error is at most ε only because this target is so small."
    return Scene(
        question=QUESTION,
        story=DEFINITION,
        blocks=[
            Sliders([EPS, DELTA, N]),
            Text(DEFINITION, "wide") if projected else None,  # in place of the story
            Instrument(study, learning_panel, (tiles,)),
            Details([Text(TILES_NOTE), Text(always_outside)]),
        ],
        setup=[DIST, *SIDES],
    )


def scene(values: Values) -> Scene:
    topics = {"guess": welcome, "idea": idea, "puzzle": puzzle, "definition": definition}
    return topics[values[TOPIC]](values)


def settle(values: Values, before: Values | None) -> Values:
    """A link with no topic that sets what only the tiles use, as a QR code may, opens the tiles."""
    if before or TOPIC.name in values.names_in_link:
        return values
    others = (each for each in values.settings if each not in (*GAME_SETTINGS, PRESENT))
    is_for_tiles = any(values[each] != each.default for each in others)
    return values.but({TOPIC: "idea"}) if is_for_tiles else values


SETTINGS = (TOPIC, *STUDY, *GAME_SETTINGS, VOTE, GRID, DIST, *SIDES)
PAGE = Page(scene, SETTINGS, orders=ORDERS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
