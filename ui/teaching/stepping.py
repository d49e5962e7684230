"""Stepping through a lecture. A link's `slide` parameter says where it stands."""

import streamlit as st

from ui import navigation
from ui.scene import Scene
from ui.settings import PRESENT, Choice
from ui.teaching.lectures import LECTURES
from ui.teaching.slide import Slide

SLIDES = {
    f"{number}.{place}": slide
    for number, lecture in enumerate(LECTURES, start=1)
    for place, slide in enumerate(lecture.slides, start=1)
}
SLIDE = Choice("slide", "Slide", "off", {name: name for name in ("off", *SLIDES)})


def slide_of(scene: Scene) -> Slide | None:
    slide = SLIDES.get(scene[SLIDE])
    return slide if slide and slide.route == scene.route else None


def parameters_of(name: str, *, present: bool = True) -> dict[str, str]:
    return SLIDES[name].parameters | {SLIDE.name: name, PRESENT.name: PRESENT.write(present)}


def step_links(scene: Scene) -> None:
    """Before a lecture's first slide, and after its last, comes the list of lectures."""
    lecture, place = scene[SLIDE].split(".")
    for label, step in (("← Back", -1), ("Next →", 1)):
        name = f"{lecture}.{int(place) + step}"
        if name in SLIDES:
            route, query = SLIDES[name].route, parameters_of(name, present=scene.presenting)
        else:
            route, query = "lectures", {"topic": lecture}
        st.page_link(navigation.page(route), label=label, query_params=query)
