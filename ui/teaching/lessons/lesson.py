"""What a lesson's file says. docs/lessons.md describes the format."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ui.scene.blocks import Prediction
from ui.text.formats import quoted


class Line(NamedTuple):
    file: str
    number: int


class LessonError(Exception):
    """A mistake in a lesson's file. The message is Markdown, and names the file and the line."""

    def __init__(self, line: Line, why: str) -> None:
        super().__init__(f"{quoted(line.file)}, line {line.number}: {why}")


@dataclass(frozen=True)
class FigureLink:
    link: str  # such as "rectangles?n=50"
    line: Line
    show: tuple[str, ...] = ()  # the parts of that scene
    reveal: tuple[str, ...] = ()  # more parts, once the prediction is made
    lines_of_parts: tuple[Line, ...] = ()  # of `show:` and of `reveal:`

    @property
    def route(self) -> str:
        return self.link.partition("?")[0]


@dataclass(frozen=True, kw_only=True)
class LessonStep:
    title: str
    line: Line
    text: str
    figure: FigureLink | None = None
    prediction: Prediction | None = None
    outcome: str = ""  # follows the prediction
    hints: tuple[str, ...] = ()
    solution: str = ""
    practice: str = ""  # a chapter of the practice questions
    notes: str = ""  # only on the lesson's one page

    @property
    def name(self) -> str:
        """Progress is kept under it, so that it outlasts a new step in the middle of a lesson."""
        return re.sub(r"\W+", "-", self.title.casefold()).strip("-")


@dataclass(frozen=True, kw_only=True)
class Lesson:
    name: str  # in links: the file's name, without its number
    number: int | None  # its place in the course; a file with no number is a page beside it
    title: str
    summary: str = ""
    labs: tuple[str, ...] = ()  # the links whose Lesson button leads here
    introduction: str = ""  # of the notes
    steps: tuple[LessonStep, ...] = ()
    mistake: str = ""  # why the file cannot be read
