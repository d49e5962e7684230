"""Our three lectures, a teacher's own, and homework."""

from ui.scene.blocks import Blocks, Fold, Group, Row, Text
from ui.scene.controls import Control, Link
from ui.scene.page import Page, Scene
from ui.settings.common import topic_choice
from ui.settings.values import Values
from ui.teaching.homework.problems import worked_problems
from ui.teaching.homework.sheet_maker import (
    MOST_QUESTIONS,
    SHEET_SETTINGS,
    STUDENTS,
    kinds_menu,
    sheets,
    with_secret,
)
from ui.teaching.slides.editing import lecture_editor
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.stepping import NEXT, OWN, Place, place_of

TOPIC = topic_choice(
    **{str(number): f"Lecture {number}" for number in range(1, len(LECTURES) + 1)},
    **{OWN: "Make a lecture"},
    homework="Homework",
)
KEYS = (
    "Each slide opens as a question. Press → or PageDown to reveal the answer, and again for the "
    "next slide. Press ← or PageUp to go back."
)


def our_lecture(values: Values) -> Blocks:
    number = int(values[TOPIC])
    lecture = LECTURES[number - 1]
    links = [
        Link(
            f"**{index + 1}. {slide.question}** ({slide.minutes} minutes)",
            slide.route,
            Place(lecture, index, number).parameters(),
        )
        for index, slide in enumerate(lecture.slides)
    ]
    start = Link("Start the lecture", links[0].route, links[0].parameters, primary=True, key=NEXT)
    answers = Text("".join(f"1. {slide.answer}\n" for slide in lecture.slides))
    return [
        Text(f"## {lecture.title}\n\n{KEYS}"),
        # On a slide, the → key belongs to that slide's lecture.
        None if place_of("lectures", values) else start,
        Group(links, key="slides"),
        Fold(lambda: [answers], title="The answers", key=f"answers-{number}"),
    ]


def own_lecture(values: Values) -> Blocks:
    if place_of("lectures", values):  # the editor would put the draft in this lecture's place
        return [Text("You can make a lecture on this page after the last slide.")]
    return [lecture_editor(values, KEYS)]


def homework(values: Values) -> Blocks:
    return [
        Text(
            f"Choose up to {MOST_QUESTIONS} kinds of question. Each student gets a different "
            "sheet of one page, and you get a separate answer key."
        ),
        *kinds_menu(values),
        Row([Control(STUDENTS)]),
        *sheets(values),
        worked_problems(),
    ]


def scene(values: Values) -> Scene:
    return Scene(
        question="Lectures and homework",
        story="This page is for teachers. It has three lectures of 75 minutes, a tool to make your "
        "own, and homework. Each slide is a page of this app with a question for the class.",
        blocks={OWN: own_lecture, "homework": homework}.get(values[TOPIC], our_lecture)(values),
    )


def settle(values: Values, before: Values | None) -> Values:
    return with_secret(values, before, shows_sheets=values[TOPIC] == "homework")


PAGE = Page(scene, (TOPIC, *SHEET_SETTINGS), settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
