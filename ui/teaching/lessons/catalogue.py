"""The lessons in their folder. A file is read again when it changes, so an edit shows at once."""

import os
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import parse_qsl

from charset_normalizer import from_bytes

from ui.settings.values import Values
from ui.teaching.lessons.lesson import Lesson, LessonError, Line
from ui.teaching.lessons.reader import read_lesson

FOLDER_VARIABLE = "PAC_LAB_LESSONS"  # names a teacher's own folder
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_OURS = Path(__file__).resolve().parents[3] / "lessons"


def folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or _OURS)


def files() -> list[Path]:
    named = folder().glob("[!.~]*.[mM][dD]")  # editors keep their own files under such names
    return sorted(path for path in named if path.is_file())


def lessons() -> dict[str, Lesson]:
    """By name: the course in the order of the files' numbers, and then the pages beside it."""
    return _read_all(tuple((path, path.stat().st_mtime_ns) for path in files()))


def course() -> list[Lesson]:
    return [lesson for lesson in lessons().values() if lesson.number]


def lesson_on(route: str, values: Values) -> Lesson | None:
    """The first lesson that names this scene among its labs. A link with a topic counts most."""
    link, found = values.link, []
    for lesson in course():
        for own_route, _, query in (lab.partition("?") for lab in lesson.labs):
            asked = parse_qsl(query)
            if own_route == route and all(link.get(name) == text for name, text in asked):
                found.append((len(asked), lesson))
    return max(found, key=lambda each: each[0])[1] if found else None


@lru_cache(maxsize=1)
def _read_all(saved: tuple[tuple[Path, int], ...]) -> dict[str, Lesson]:
    found: dict[str, Lesson] = {}
    for place, (order, name, path) in enumerate(sorted(_named(path) for path, _ in saved), start=1):
        number = place if order < float("inf") else None
        try:
            if name in found:
                name += f"-{place}"
                raise LessonError(Line(path.name, 1), "Another lesson has this name. Rename one.")
            found[name] = read_lesson(path.name, text_of(path), name, number)
        except LessonError as mistake:
            found[name] = Lesson(name=name, number=number, title=name, mistake=str(mistake))
    return found


def _named(path: Path) -> tuple[float, str, Path]:
    rest = path.stem.lstrip("0123456789")
    name = re.sub(r"\W+", "-", rest.casefold()).strip("-_") or path.stem
    return float(path.stem.removesuffix(rest) or "inf"), name, path


def text_of(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError:
        raise LessonError(Line(path.name, 1), "This file cannot be opened.") from None
    # With an empty sample, formulas are not taken for garbled prose.
    best = from_bytes(data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS).best()
    if best is None or "\0" in (text := str(best)):
        raise LessonError(Line(path.name, 1), "This is not a text file. Save it as UTF-8.")
    return text
