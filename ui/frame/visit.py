"""One look at a page: its values, the scene that they give, and the edits that change them."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlencode

from ui.scene.blocks import Block, Blocks, walk
from ui.scene.contents import page_at, path_to
from ui.scene.controls import Link
from ui.scene.page import Page, Scene
from ui.settings.common import CLASS_VIEW, PRESENT, SEED
from ui.settings.links import PageSettings, Query, short_query
from ui.settings.values import Changes, RefusedError, Values
from ui.teaching.slides.question import as_question
from ui.teaching.slides.stepping import SLIDE_SETTINGS, Place, is_unrevealed, place_of


class Edit(NamedTuple):
    """New text for the setting with this name, or else a value for the block with this key."""

    value: Any = None
    setting: str = ""
    key: str = ""


def settings_of(route: str, query: Query | None = None) -> PageSettings:
    """The page's own, and those of its frame."""
    return page_at(route).with_settings(PRESENT, *SLIDE_SETTINGS, query=query)


@dataclass(frozen=True)
class Visit:
    route: str
    values: Values
    address: str = ""  # of the app, as the browser sees it

    @staticmethod
    def of(
        link: str, kept: Mapping[str, str] | None = None, upload: Any = None, address: str = ""
    ) -> "Visit":
        """At a link such as "rectangles?n=50". What the browser has `kept` fills its gaps."""
        route, _, query = link.partition("?")
        asked = parse_qs(query, keep_blank_values=True)
        settings = settings_of(route, asked)
        known = {name: [text] for name, text in (kept or {}).items() if name in settings.by_name}
        values = Values.read(settings, known | asked, upload)
        return Visit(route, values, address).settled(None)

    @property
    def page(self) -> Page:
        return page_at(self.route)

    @cached_property
    def place(self) -> Place | None:
        """In a lecture."""
        return place_of(self.route, self.values)

    @cached_property
    def scene(self) -> Scene:
        """The page's scene, or as much of it as a slide shows."""
        scene = self.page.scene(self.values)
        if not self.place:
            return scene
        scene = replace(scene, question=self.place.slide.question)
        return (
            as_question(scene, self.place.slide)
            if is_unrevealed(self.place, self.values)
            else scene
        )

    def url(self, query: dict[str, str]) -> str:
        return f"{self.address}/{path_to(self.route)}?{urlencode(query)}".removesuffix("?")

    def short_url(self, query: dict[str, str]) -> str:
        """For a QR code. It opens the same scene."""
        settings = self.values.settings
        by_name, _ = settings.read({name: [text] for name, text in query.items()})
        return self.url(short_query(settings, by_name))

    def settled(self, before: Values | None) -> "Visit":
        return replace(self, values=_with_own_seed(self.page.settle(self.values, before)))

    def edited(
        self, edit: Edit, screen: Callable[["Visit"], Blocks]
    ) -> tuple["Visit", Block | None]:
        """The visit after an edit, and the edit's block. One that is gone by now does nothing."""
        values, block = self.values, None
        try:
            if edit.setting:
                changes = values.typed(values.settings.by_name[edit.setting], edit.value)
            else:
                blocks = (each for each in walk(screen(self)) if not isinstance(each, Link))
                block = next((each for each in blocks if each.key == edit.key), None)
                changes = block.changes(edit.value) if block else {}
        except RefusedError as why:
            values, changes = values.warning(str(why), edit.setting or edit.key), why.changes
        return replace(self, values=_in_order(values, changes)).settled(self.values), block


def _with_own_seed(values: Values) -> Values:
    """A phone draws it once, on joining. It is then in the link, so a reload gives the same run."""
    if CLASS_VIEW not in values or values[CLASS_VIEW] != "join":
        return values
    return values.but({SEED: secrets.randbelow(values.own(SEED).high), CLASS_VIEW: "phone"})


def _in_order(before: Values, changes: Changes) -> Values:
    """An edit that puts a left side above a right side is undone, with a warning."""
    asked, settings = before.but(changes), before.settings
    values = replace(asked, by_name=dict(asked.by_name))
    for order in settings.mend(values.by_name, before.by_name):
        moved = order.smaller if asked.changed(before, order.smaller) else order.larger
        values = values.warning(settings.disorder_on_screen(order, asked.by_name), moved.name)
    return values
