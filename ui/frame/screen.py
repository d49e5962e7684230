"""The whole screen: the question and the toolbar above a scene."""

from collections.abc import Container

from ui.frame.classroom.phone import is_phone, phone_screen
from ui.frame.classroom.projector import is_projector, projector_screen
from ui.frame.share import SavePage
from ui.frame.toolbar import toolbar
from ui.frame.visit import Visit
from ui.frame.words import words_fold
from ui.scene.blocks import Block, Blocks, Details, Group, Heading, Popover, Row, Text, Warnings
from ui.scene.contents import CONTENTS, HOME, TITLES
from ui.scene.controls import Control, Link
from ui.scene.page import staged
from ui.settings.common import VIEW
from ui.teaching.slides.stepping import is_unrevealed


def navigation(offered: Container[str] = TITLES) -> Block:
    def link(route: str) -> Link:
        return Link(TITLES[route], route, key=f"to-{route}")

    chapters = [
        Popover(links, title=title) if title else link(HOME)
        for title, routes in CONTENTS.items()
        if (links := [link(route) for route in routes if route in offered])
    ]
    return Details(
        [Text("PAC Lab", in_question=True), Popover(chapters, title="Menu")], key="navigation"
    )


_NAVIGATION = navigation()


def screen(visit: Visit, save: SavePage) -> Blocks:
    if is_phone(visit.values):  # a whole class arrives at once, so it has no toolbar
        return [_NAVIGATION, phone_screen(visit)]
    projector = is_projector(visit.values)
    body = projector_screen(visit) if projector else [*_opening(visit), *staged(visit.scene.blocks)]
    return [
        _NAVIGATION,
        Row([_heading(visit), toolbar(visit, save)], key="heading"),
        Group([Warnings(), *body, None if projector else words_fold(visit)], key="body"),
    ]


def _heading(visit: Visit) -> Heading:
    if not visit.place:
        return Heading(visit.scene.question)
    slide = visit.place.slide
    title, subtitle = (slide.heading, slide.question) if slide.heading else (slide.question, "")
    return Heading(title, subtitle, key="slide")


def _opening(visit: Visit) -> Blocks:
    """The story and the tabs. A lab has one story, and a topic has its own, under the tabs."""
    values, tabs = visit.values, visit.values.settings.tabs
    if values.presenting or (visit.place and is_unrevealed(visit.place, values)):
        return []
    story = Text(visit.scene.story, in_question=True, key="story")
    if not tabs or visit.scene.tools is not None:
        return [story]
    hint = Text(visit.scene.hint, "caption", in_question=True, key="hint")
    control = Row([Control(tabs, style="tabs", hide_label=True), hint], key="tab-row")
    return [story, control] if tabs.name == VIEW.name else [control, story]
