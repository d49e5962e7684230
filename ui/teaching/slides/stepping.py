"""Stepping through a lecture. A link's `slide` parameter says where it stands."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from ui.scene.blocks import Block
from ui.scene.controls import Button, Link
from ui.settings.common import ANSWERED, CURVES, PRESENT
from ui.settings.kinds import Choice, Setting
from ui.settings.values import Changes, Values
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE, MOST_SLIDES
from ui.teaching.slides.slide import Lecture, Slide

BACK, NEXT = "slide-back", "slide-next"  # the keys of the controls that a clicker presses
OWN = "own"  # the tab of /lectures for a teacher's own lecture


@dataclass(frozen=True)
class Place:
    """A slide of a lecture. Ours have a number, and a teacher's own travels in the link."""

    lecture: Lecture
    index: int
    number: int | None = None

    @property
    def slide(self) -> Slide:
        return self.lecture.slides[self.index]

    @property
    def name(self) -> str:
        return f"{self.number}.{self.index + 1}" if self.number else str(self.index + 1)

    def parameters(self, *, present: bool = True) -> dict[str, str]:
        # Streamlit keeps "embed" for itself, and refuses a link that has it.
        own = {k: v for k, v in self.slide.parameters.items() if not k.lower().startswith("embed")}
        own |= {SLIDE.name: self.name, PRESENT.name: PRESENT.write(present)}
        return own if self.number else own | {LECTURE.name: LECTURE.write(self.lecture)}


class _SlideChoice(Choice):
    @property
    def allowed(self) -> str:
        return "off, one of our slides such as 2.6, or a slide's number in the link's own lecture"


OURS = {
    f"{number}.{index + 1}": Place(lecture, index, number)
    for number, lecture in enumerate(LECTURES, start=1)
    for index in range(len(lecture.slides))
}
_NAMES = ("off", *OURS, *map(str, range(1, MOST_SLIDES + 1)))
SLIDE = _SlideChoice("slide", "Slide", "off", {name: name for name in _NAMES})
SLIDE_SETTINGS: tuple[Setting[Any], ...] = (SLIDE, ANSWERED, LECTURE)


def place_of(route: str, values: Values) -> Place | None:
    name, own = values[SLIDE], values[LECTURE]
    place = OURS.get(name)
    if name.isdecimal() and int(name) <= len(own.slides):
        place = Place(own, int(name) - 1)
    return place if place and place.slide.route == route else None


def is_unrevealed(place: Place, values: Values) -> bool:
    """A slide that opens with its whole scene leaves it to that scene to hide the answer."""
    return place.slide.opening != "scene" and not values[ANSWERED]


def scene_link(values: Values) -> dict[str, str]:
    """The page's link without the lecture that leads to it."""
    outside = {setting.name for setting in SLIDE_SETTINGS}
    return {name: text for name, text in values.link.items() if name not in outside}


def step_controls(values: Values, place: Place, on_reveal: Changes) -> list[Block]:
    """Each slide takes two presses: one for its answer, and one for the next question."""
    back = _step_link(values, place, -1, "← Back", BACK)
    # A new round of a game hides its answer again.
    if values[ANSWERED] and all(values[each] == value for each, value in on_reveal.items()):
        return [back, _step_link(values, place, 1, "Next →", NEXT)]
    reveal = partial(_revealed, values, place.slide, on_reveal)
    return [back, Button("Reveal", reveal, primary=True, key=NEXT)]


def _revealed(values: Values, slide: Slide, of_scene: Changes) -> Changes:
    changes: dict[Setting[Any], Any] = {curve: True for curve in CURVES if curve in values}
    changes |= {ANSWERED: True, **of_scene}
    for name, text in parse_qsl(slide.on_reveal):
        if setting := values.settings.by_name.get(name):
            changes |= values.typed(setting, text)
    return changes


def _step_link(values: Values, place: Place, step: int, label: str, key: str) -> Link:
    """Before a lecture's first slide, and after its last, comes its list of slides."""
    there = replace(place, index=place.index + step)
    if 0 <= there.index < len(place.lecture.slides):
        query = there.parameters(present=values.presenting)
        return Link(label, there.slide.route, query, resumes_slide=True, key=key)
    own = {"topic": OWN, LECTURE.name: LECTURE.write(place.lecture)}
    return Link(label, "lectures", {"topic": place.number} if place.number else own, key=key)
