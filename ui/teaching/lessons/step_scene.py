"""One step of a lesson: its text beside its figure."""

from dataclasses import replace
from typing import Any

from ui.course.practice.settings import CHAPTER
from ui.scene.blocks import Block, Blocks, Columns, Fold, Group, Option, Popover, Row, Text
from ui.scene.controls import Link, Part
from ui.scene.page import Scene
from ui.settings.common import ANSWERED
from ui.settings.values import Values
from ui.teaching.lessons.catalogue import course
from ui.teaching.lessons.figure import LATER, own_values, shown_blocks
from ui.teaching.lessons.lesson import FigureLink, Lesson, LessonStep
from ui.teaching.slides.stepping import place_of, scene_link

NOTES = "notes"  # in place of a step's number


def step_link(label: str, lesson: Lesson, step: int | str, **options: Any) -> Link:
    return Link(label, "learn", {"lesson": lesson.name, "step": step}, **options)


def step_scene(lesson: Lesson, number: int, values: Values) -> Scene:
    step, on_slide = lesson.steps[number - 1], place_of("learn", values) is not None
    # A student's browser hides the answer until a choice is made. A slide does not even send it.
    may_answer = not on_slide or values[ANSWERED]
    progress = {
        "lesson": lesson.name,
        "step": step.name,
        "place": [number, len(lesson.steps)],
        "slide": ("revealed" if values[ANSWERED] else "asking") if on_slide else None,
    }
    words = [*_words(step, may_answer), None if on_slide else _back_and_next(lesson, number)]
    body: Block = Group(words, key="step-text")
    tools: list[Block] = [_contents(lesson), step_link("Notes", lesson, NOTES)]
    if step.figure:
        own = own_values(step.figure, values)
        figure = shown_blocks(step.figure, own, with_later=may_answer)
        body = Columns([body, Group(figure, key="step-figure")], key="step")
        tools.append(lab_link(step.figure, own))
    place = f"Lesson {lesson.number}: " if lesson.number else ""
    return Scene(
        question=step.title,
        story=f"{place}{lesson.title} · step\u00a0{number}\u00a0of\u00a0{len(lesson.steps)}",
        blocks=[Part("lesson_progress", progress), body],
        tools=[] if on_slide else tools,
        on_reveal={ANSWERED: True},
    )


def _words(step: LessonStep, may_answer: bool) -> Blocks:
    """No slider changes a lesson's text: its numbers are those of the step's link."""
    prediction = step.prediction
    if prediction and not may_answer:
        unmarked = tuple(Option(each.label, "", False) for each in prediction.options)
        prediction = replace(prediction, options=unmarked)
    outcome = Group([Text(step.outcome, in_question=True)], key=LATER)
    return [
        Text(step.text, in_question=True),
        prediction,
        outcome if may_answer else None,
        hints_and_solution(step) if may_answer else None,
        practice_link(step),
    ]


def hints_and_solution(step: LessonStep) -> Block | None:
    """Each hint holds the next, so that they open one at a time."""
    if not step.solution:
        return None
    inner = Fold([Text(step.solution, in_question=True)], title="Model solution")
    for number, hint in reversed([*enumerate(step.hints, start=1)]):
        inner = Fold([Text(hint, in_question=True), inner], title=f"Hint {number}")
    return Group([inner], key="hints")


def practice_link(step: LessonStep) -> Link | None:
    if not step.practice:
        return None
    label = f"Practice questions: {CHAPTER.options[step.practice]}"
    return Link(label, "practice", {"chapter": step.practice})


def lab_link(figure: FigureLink, values: Values) -> Link:
    usual = values.settings.write(values.settings.defaults)
    changed = {name: text for name, text in scene_link(values).items() if text != usual[name]}
    # A link with no parameters would open the lab as the student left it.
    return Link("Open in the lab", figure.route, changed or {"present": 0}, key="to-lab")


def _contents(lesson: Lesson) -> Popover:
    steps = enumerate(lesson.steps, start=1)
    links = [step_link(f"{n}\\. {each.title}", lesson, n, key=f"to-step-{n}") for n, each in steps]
    return Popover(links, title="Steps")


def _back_and_next(lesson: Lesson, number: int) -> Row:
    """They lead through the whole course. Before it and after it comes the map."""
    lessons = course() if lesson.number else [lesson]
    path = [(each, n) for each in lessons for n in range(1, max(len(each.steps), 1) + 1)]
    here = [(each.name, n) for each, n in path].index((lesson.name, number))

    def link(label: str, place: int, key: str) -> Link:
        if not 0 <= place < len(path):
            return Link(label if place < 0 else "Finish", "start", primary=place > 0, key=key)
        return step_link(label, *path[place], primary=place > here, key=key)

    following = path[here + 1][0] if here + 1 < len(path) else lesson
    ahead = f"This was the last step. Lesson {following.number} is “{following.title}”."
    return Row(
        [
            link("Back", here - 1, "step-back"),
            link("Next", here + 1, "step-next"),
            None if following is lesson else Text(ahead, "caption", in_question=True),
        ],
        key="step-turn",
    )
