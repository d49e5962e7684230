"""The lessons. Each is a Markdown file in lessons/, and takes its figures from the other pages."""

from contextlib import suppress

from ui.scene.blocks import Text
from ui.scene.page import Page, Scene
from ui.settings.links import PageSettings, Query
from ui.settings.values import Values
from ui.teaching.lessons.catalogue import lessons
from ui.teaching.lessons.figure import adjustable, settled
from ui.teaching.lessons.lesson import FigureLink, LessonError
from ui.teaching.lessons.notes_scene import notes_scene
from ui.teaching.lessons.settings import LESSON, STEP, place_settings
from ui.teaching.lessons.step_scene import NOTES, step_scene


def scene(values: Values) -> Scene:
    if not (lesson := lessons().get(values[LESSON])):
        return with_mistake("The folder of lessons has no file whose name ends in `.md`.")
    if lesson.mistake:
        return with_mistake(lesson.mistake)
    try:
        if values[STEP] == NOTES:
            return notes_scene(lesson)
        return step_scene(lesson, int(values[STEP]), values)
    except LessonError as mistake:
        return with_mistake(str(mistake))


def with_mistake(words: str) -> Scene:
    return Scene(
        question="This lesson cannot be shown",
        story="Its file has a mistake. If it is yours, correct the file and reload this page.",
        blocks=[Text(words, "error", in_question=True)],
        tools=[],
    )


def figure_at(lesson: str, step: str) -> FigureLink | None:
    steps = lessons()[lesson].steps if lesson else ()
    return steps[int(step) - 1].figure if steps and step != NOTES else None


def settings_at(query: Query) -> PageSettings:
    """A step takes the settings of its figure, so that the link is still the whole state."""
    place = place_settings(query)
    by_name, _ = place.read(query)
    with suppress(LessonError):  # the scene reports it
        if figure := figure_at(by_name[LESSON.name], by_name[STEP.name]):
            own = adjustable(figure)
            return PageSettings({**place.by_name, **own.by_name}, own.orders)
    return place


def settle(values: Values, before: Values | None) -> Values:
    if before:  # a proof's buttons set a `step` too, which is not the lesson's
        values = values.but({STEP: before[STEP]})
    with suppress(LessonError):
        if figure := figure_at(values[LESSON], values[STEP]):
            return settled(figure, values, before)
    return values


PAGE = Page(scene, (LESSON, STEP), settle=settle, more_settings=settings_at)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
