"""Finds the mistakes in a folder of lessons, without opening each step in a browser."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from ui.teaching.lessons.catalogue import files, lessons, text_of
from ui.teaching.lessons.figure import opening_values, shown_blocks
from ui.teaching.lessons.lesson import LessonError
from ui.teaching.lessons.proofreading import unshowable


def mistakes() -> Iterator[str]:
    for lesson in lessons().values():
        if lesson.mistake:
            yield lesson.mistake
        for figure in filter(None, (step.figure for step in lesson.steps)):
            try:
                shown_blocks(figure, opening_values(figure))
            except LessonError as mistake:
                yield str(mistake)
    for path in files():
        with suppress(LessonError):  # a file that cannot be read was named above
            yield from map(str, unshowable(path.name, text_of(path)))


if __name__ == "__main__":
    sys.exit("\n".join(mistakes()).replace("**", "") or None)
