"""The list of lessons, on which the browser marks a student's progress."""

from ui.scene.blocks import Block, Group, Row, Text
from ui.scene.controls import Link, Part
from ui.teaching.lessons.catalogue import course, lessons
from ui.teaching.lessons.step_scene import NOTES, step_link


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
    return Group([heading, Group(rows, key="lessons"), Row(pages)], key="course")
