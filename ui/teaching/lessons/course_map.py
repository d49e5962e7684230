"""The list of lessons, on which the browser marks a student's progress."""

from typing import Any

from ui.course.practice.catalogue import KIND_TITLES, KINDS
from ui.scene.blocks import Block, Fold, Group, Row, Text
from ui.scene.controls import Link, Part
from ui.settings.common import SEED
from ui.teaching.lessons.catalogue import course, lessons
from ui.teaching.lessons.lesson import LessonStep
from ui.teaching.lessons.step_scene import NOTES, step_link

_ABOUT_THE_FILE = (
    "Your progress in lessons and practice is saved only in this browser. Download it as a file, "
    "to give to your teacher or to open on another device. The file shows the steps that you have "
    "seen, your first predictions and your practice results. Opening a file adds to your progress."
)


def begin_link() -> Link | None:
    return next((step_link("Begin", first, 1, primary=True) for first in course()), None)


def course_map() -> Block:
    rows = [
        Row(
            [
                step_link(f"{each.number}\\. {each.title}", each, 1, key=f"lesson-{each.name}"),
                Text(each.summary, "caption", in_question=True),
                step_link("Notes", each, NOTES, key=f"notes-{each.name}"),
            ]
        )
        for each in course()
    ]
    pages = [step_link(each.title, each, NOTES) for each in lessons().values() if not each.number]
    steps = {each.name: [step.name for step in each.steps] for each in course()}
    heading = Row([Text("## The course", in_question=True), Part("course_progress", steps)])
    return Group([heading, Group(rows, key="lessons"), Row(pages), _progress_file()], key="course")


def _progress_file() -> Block:
    """The browser writes and reads the file. It needs the titles, so that a teacher can read it."""

    def described(step: LessonStep) -> dict[str, Any]:
        options = step.prediction.options if step.prediction else ()
        answers = [[each.label, each.is_right] for each in options]
        return {"name": step.name, "title": step.title, "options": answers}

    data = {
        "lessons": [
            {"title": each.title, "name": each.name, "steps": [*map(described, each.steps)]}
            for each in lessons().values()
            if each.number or any(step.prediction for step in each.steps)
        ],
        "practice": [{"title": KIND_TITLES[kind], "kind": kind} for kind in KINDS],
        "largestSeed": SEED.high,
    }
    inside = [Text(_ABOUT_THE_FILE, in_question=True), Part("progress_file", data)]
    return Fold(inside, title="Hand in or move your progress")
