"""The course: its numbers are true, its terms come in order, and each lesson has all its parts."""

import re

import pytest

from tests.lesson_numbers import stated, unsupported
from tests.viewer import Viewer
from ui.scene.blocks import Text, walk
from ui.scene.controls import Button, Control
from ui.scene.figures import Chart, Instrument
from ui.teaching.lessons.catalogue import course, lessons
from ui.teaching.lessons.figure import opening_values, shown_blocks
from ui.text.glossary import GLOSSARY

STEPS = [
    pytest.param(lesson, place, id=f"{name}-{place + 1}")
    for name, lesson in lessons().items()
    for place in range(len(lesson.steps))
]
COURSE = [pytest.param(lesson, id=lesson.name) for lesson in course()]


def test_the_course_has_twelve_lessons_and_eighty_steps():
    assert len(course()) >= 12
    assert sum(len(lesson.steps) for lesson in course()) >= 80


@pytest.mark.parametrize("lesson", COURSE)
def test_a_lesson_has_predictions_a_proof_a_worked_example_and_an_exercise(lesson):
    assert not lesson.mistake
    *_, worked, exercise = lesson.steps
    assert sum(bool(step.prediction) for step in lesson.steps) >= 2
    assert any("### Proof" in step.notes for step in lesson.steps)
    assert "worked example" in worked.title.lower()
    assert worked.practice
    assert len(exercise.hints) >= 2
    assert all(step.figure for step in lesson.steps)
    assert lesson.summary


@pytest.mark.slow
@pytest.mark.parametrize(("lesson", "place"), STEPS)
def test_a_step_is_short_and_each_of_its_numbers_is_in_its_scene(lesson, place):
    step = lesson.steps[place]
    viewer = Viewer(f"learn?lesson={lesson.name}&step={place + 1}").assert_sound()
    assert (viewer.styled("error"), viewer.warnings, viewer.heading) == ([], [], step.title)
    assert unsupported(lesson, place) == []
    prose = re.sub(r"(?s)\$\$.*?\$\$|\$.*?\$", "", f"{step.text} {step.outcome}")
    assert len(re.findall(r"[A-Za-z]{2,}", prose)) <= 130


@pytest.mark.slow
@pytest.mark.parametrize("name", lessons())
def test_the_notes_hold_every_step_and_its_proof(name):
    viewer = Viewer(f"learn?lesson={name}&step=notes").assert_sound()
    assert not viewer.styled("error")
    for step in lessons()[name].steps:
        assert all(part in viewer.page_words for part in (step.text, step.notes, step.solution))


@pytest.mark.slow
@pytest.mark.parametrize(("lesson", "place"), STEPS)
def test_a_step_shows_more_than_controls_before_its_prediction(lesson, place):
    figure = lesson.steps[place].figure
    blocks = walk(shown_blocks(figure, opening_values(figure), with_later=False))
    assert any(isinstance(each, Chart | Instrument | Text) for each in blocks)


@pytest.mark.slow
@pytest.mark.parametrize(("lesson", "place"), STEPS)
def test_a_step_still_shows_after_any_of_its_buttons_or_choices(lesson, place):
    link = f"learn?lesson={lesson.name}&step={place + 1}"
    figure = lesson.steps[place].figure
    blocks = [*walk(shown_blocks(figure, opening_values(figure)))]
    edits = [{"key": each.key, "value": None} for each in blocks if isinstance(each, Button)]
    for setting in (each.setting for each in blocks if isinstance(each, Control)):
        edits += [{"setting": setting.name, "value": v} for v in getattr(setting, "options", ())]
    for edit in edits:
        viewer = Viewer(link).edit(edit).assert_sound()
        assert (viewer.heading, viewer.styled("error")) == (lesson.steps[place].title, []), edit


def test_the_bad_literals_stay_on_screen_at_the_lowest_bias():
    """The proof has no picture once the target's mass is at most ε."""
    viewer = Viewer("learn?lesson=conjunctions&step=5").set(bias=0.5)
    assert (viewer.heading, list(viewer.charts)) == ("Bad literals", ["proof"])


def pattern_of(term):
    ending = "(?:s|es|ed|ing)?" if len(term) > 3 else ""
    flags = "(?i)" if term.islower() and term.isascii() and len(term) > 1 else ""
    words = re.escape(term).replace(r"\ ", r"\s+").replace("E_", r"E_\W*(?:text\W)?")
    return re.compile(rf"{flags}(?<![\w\\'-]){words}{ending}(?![\w-])")


@pytest.mark.parametrize("term", GLOSSARY)
def test_a_term_is_defined_before_it_is_used(term):
    """A definition sets its term in bold. The first step that has the term must define it."""
    pattern = pattern_of(term)
    for lesson in course():
        for step in lesson.steps:
            options = step.prediction.options if step.prediction else ()
            text = "\n".join([step.title, *(each.label for each in options), stated(step)])
            text = text.replace("worked example", "").replace("or example", "")
            if pattern.search(text):
                on_screen = text.replace(step.notes, "") if step.notes else text
                bold = re.findall(
                    r"(?s)\*\*(.+?)\*\*", on_screen if pattern.search(on_screen) else text
                )
                assert any(map(pattern.search, bold)), f"{lesson.name}: {step.title}"
                return
    pytest.fail("no lesson defines it")
