"""A whole lesson on one page, to read or to print."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ui.charts.picture import Picture
from ui.instrument.notes import study_notes
from ui.instrument.pile import pile_and_first_runs
from ui.scene.blocks import Block, Fold, Group, Prediction, Text, walk
from ui.scene.figures import Figure, Instrument
from ui.scene.page import Scene
from ui.teaching.lessons.figure import opening_values, shown_blocks
from ui.teaching.lessons.lesson import FigureLink, Lesson, LessonStep
from ui.teaching.lessons.reading import reading_list
from ui.teaching.lessons.step_scene import lab_link, practice_link, step_link

_HEIGHT = 340
_text = partial(Text, in_question=True)


def notes_scene(lesson: Lesson) -> Scene:
    drawn: set[tuple[str, str]] = set()  # a figure that several steps share is shown once
    sections = [Group([*_section(step, drawn)], key=f"notes-{step.name}") for step in lesson.steps]
    books = reading_list(lesson.labs[0].partition("?")[0]) if lesson.labs else ""
    return Scene(
        question=f"Lesson {lesson.number}: {lesson.title}" if lesson.number else lesson.title,
        story=lesson.summary,
        blocks=[Group([_text(lesson.introduction), *sections, _text(books)], key="notes")],
        tools=[step_link("Step by step", lesson, 1)],
    )


def _section(step: LessonStep, drawn: set[tuple[str, str]]) -> Iterator[Block | None]:
    answered = _answered(step.prediction) if step.prediction else ""
    yield _text("\n\n".join([f"## {step.title}", step.text, answered, step.outcome]))
    if step.figure:
        link = step.figure.link
        figures = [each for each in _figures(step.figure) if (link, each.key) not in drawn]
        drawn.update((link, each.key) for each in figures)
        yield Group([replace(f, key=f"{f.key}-{step.name}") for f in figures], key="notes-figures")
        yield lab_link(step.figure, opening_values(step.figure))
    yield _text(step.notes)
    if step.solution:
        hints = [f"**Hint {number}.** {hint}" for number, hint in enumerate(step.hints, start=1)]
        words = "\n\n".join([*hints, "**Solution.**", step.solution])
        yield Fold([_text(words)], title="Hints and model solution", key=f"solution-{step.name}")
    yield practice_link(step)


def _answered(prediction: Prediction) -> str:
    (right,) = (each for each in prediction.options if each.is_right)
    answer = f"{right.label.rstrip('.')}. {right.feedback}"
    return f"> **Question.** {prediction.question}\n>\n> **Answer.** {answer}"


def _figures(link: FigureLink) -> Iterator[Figure]:
    for block in walk(shown_blocks(link, opening_values(link))):
        if isinstance(block, Figure):
            yield replace(block, gestures=None, height=min(block.height, _HEIGHT))
        elif isinstance(block, Instrument):
            notes = study_notes(block.study.sweep)
            for panel in (name for name in ("run", "pile", "curve") if name in block.panels):
                yield Figure(panel, partial(_picture, block, panel), height=_HEIGHT, notes=notes)


def _picture(instrument: Instrument, panel: str) -> Picture:
    sweep = instrument.study.sweep
    if panel == "pile":
        return pile_and_first_runs(sweep)[0]
    if panel == "curve":
        return instrument.draw(sweep, *instrument.arguments).curve(sweep)
    return instrument.picture()
