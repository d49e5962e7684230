"""What "probably approximately correct" means, and the list of lessons."""

from functools import partial

from core.course.start import EXAMPLES, chance_to_agree, disagreement, has_corner, is_mirrored
from ui.charts.picture import Gestures
from ui.course.start import explanations
from ui.course.start.guide import GUIDE
from ui.course.start.puzzle import grids, outcome, toggle_cell
from ui.course.start.settings import GRID, TOPIC, VOTE
from ui.course.start.tiles import TILES, tiles
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.labs.one_run import learning_panel
from ui.labs.rectangles.settings import DIST, ORDERS, SIDES, experiment_of
from ui.scene.blocks import Columns, Details, Group, Row, Text
from ui.scene.contents import LESSONS
from ui.scene.controls import Button, Control, Link, Sliders
from ui.scene.figures import ClassRuns, Figure, Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, STUDY, N
from ui.settings.values import Values
from ui.text.formats import percent, percent_beside

QUESTION = "How many examples does a learner need?"
LABS = ("marble_bin", "intervals", "rectangles", "conjunctions")


def lesson_links() -> Group:
    links = []
    for number, (route, entry) in enumerate(LESSONS.items(), start=1):
        title = f"**{number}. {entry.title}**{' (lab)' if route in LABS else ''}"
        links.append(Link(f"{title} · {entry.summary} · {entry.minutes}\xa0min", route))
    return Group([Text("**The lessons in order**, with estimated times"), *links], key="lessons")


def idea(values: Values) -> Scene:
    study = Study.of(values, experiment_of(values)).limited(runs=TILES)
    runs = Figure("tiles", lambda: tiles(study.sweep), height=460, notes=study_notes(study.sweep))
    words = Group([lesson_links(), Text(explanations.TILE, in_question=True)])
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
    words = Group([Text(explanations.PUZZLE, in_question=True), Row(buttons), *reply])
    why = explanations.WHY_POSSIBLE.format(
        differ=f"{disagreement(is_mirrored, has_corner):.0%}",
        hidden=percent(chance_to_agree(is_mirrored, has_corner, len(EXAMPLES))),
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
    caveat = "" if experiment.can_fail(values[EPS]) else explanations.SMALL_TARGET
    always_outside = explanations.ALWAYS_OUTSIDE.format(mass=mass) + caveat
    return Scene(
        question=QUESTION,
        story=explanations.DEFINITION,
        blocks=[
            Sliders([EPS, DELTA, N]),
            Text(explanations.DEFINITION, "wide") if projected else None,  # in place of the story
            Instrument(study, learning_panel, (tiles,)),
            Details([Text(explanations.READING), Text(always_outside)]),
        ],
        setup=[DIST, *SIDES],
    )


def scene(values: Values) -> Scene:
    return {"idea": idea, "puzzle": puzzle, "definition": definition}[values[TOPIC]](values)


PAGE = Page(scene, (TOPIC, *STUDY, VOTE, GRID, DIST, *SIDES), orders=ORDERS, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
