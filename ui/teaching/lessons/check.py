"""Finds the mistakes in a folder of lessons, without opening each step in a browser."""

import sys
from collections.abc import Iterator

from ui.teaching.lessons.catalogue import lessons
from ui.teaching.lessons.figure import opening_values, shown_blocks
from ui.teaching.lessons.lesson import LessonError


def mistakes() -> Iterator[str]:
    for lesson in lessons().values():
        if lesson.mistake:
            yield lesson.mistake
        for figure in filter(None, (step.figure for step in lesson.steps)):
            try:
                shown_blocks(figure, opening_values(figure))
            except LessonError as mistake:
                yield str(mistake)


if __name__ == "__main__":
    sys.exit("\n".join(mistakes()).replace("**", "") or None)
