"""A slide: a prepared link, the question to ask, and what the class sees before the answer."""

from dataclasses import dataclass
from urllib.parse import parse_qsl

# What a slide shows before Reveal. Lecture links hold these names.
OPENINGS = {
    "question": "Only the question",
    "picture": "The question and the first picture",
    "scene": "The whole scene",  # for a puzzle or a game, which hides its own answer
}


@dataclass(frozen=True)
class Slide:
    link: str
    question: str
    answer: str = ""  # a note for the teacher. In ours, a test finds the **bold** words on the page
    minutes: int = 0
    heading: str = ""
    opening: str = "picture"
    on_reveal: str = ""  # settings that Reveal changes, as in a link

    @property
    def route(self) -> str:
        return self.link.partition("?")[0]

    @property
    def parameters(self) -> dict[str, str]:
        return dict(parse_qsl(self.link.partition("?")[2], keep_blank_values=True))


@dataclass(frozen=True)
class Lecture:
    title: str = ""
    slides: tuple[Slide, ...] = ()
