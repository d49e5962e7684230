"""Where a link stands in the course. What it may say depends on the folder of lessons."""

from ui.settings.kinds import Choice
from ui.settings.links import PageSettings, Query
from ui.teaching.lessons.catalogue import lessons
from ui.teaching.lessons.step_scene import NOTES

LESSON = Choice("lesson", "Lesson, by the name of its file without the number", "", {})
STEP = Choice("step", "Step of the lesson, from 1", "1", {NOTES: "All the steps on one page"})


def place_settings(query: Query) -> PageSettings:
    titles = {name: lesson.title for name, lesson in lessons().items()}
    lesson = LESSON.but(default=next(iter(titles), ""), options=titles)
    by_name, _ = PageSettings({LESSON.name: lesson}).read(query)
    chosen = lessons().get(by_name[LESSON.name])
    numbers = [str(number) for number in range(1, len(chosen.steps if chosen else ()) + 1)]
    step = STEP.but(options={number: number for number in numbers or ["1"]} | dict(STEP.options))
    return PageSettings({LESSON.name: lesson, STEP.name: step})
