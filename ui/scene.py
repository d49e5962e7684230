"""A scene: one viewer's settings on one page, kept in step with the link in the address bar."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from ui.links import Query, Table, Values
from ui.settings import PRESENT, Setting

T = TypeVar("T")
Changes = Mapping[Setting[Any], Any]


@dataclass(frozen=True)
class Edit:
    """What a control reported since the last rerun."""

    values: Values = field(default_factory=dict)
    warning: str = ""
    held: bool = False  # the thumb is still down, so the values last for one rerun
    maybe_stale: bool = False  # it may be a browser repeating a value that we have since replaced


class Scene:
    def __init__(self, route: str, table: Table) -> None:
        self.route, self.table = route, table
        self.values = table.defaults
        self.held: Values = {}
        self.warnings: list[str] = []
        self.from_link = False  # this rerun has opened a link
        self.memory: dict[str, Any] = {}  # what the page keeps that is no setting
        self.borrowed: dict[Any, Any] = {}  # from the shared caches, until this rerun ends
        self._edits: list[Edit] = []
        self._just_opened = False
        self._put_off: list[Callable[[], None]] | None = None
        self._link: Query = {}  # as last read or written
        self._on_arrival = table.defaults  # what a link without parameters stood for

    def __getitem__(self, setting: Setting[T]) -> T:
        value: T = (self.values | self.held)[setting.name]
        return value

    def __contains__(self, setting: Setting[Any]) -> bool:
        return setting.name in self.table.settings

    def own(self, setting: T) -> T:
        """This page's version of a shared setting, with its own default and limits."""
        return self.table.settings[setting.name]  # type: ignore[attr-defined, return-value]

    @property
    def presenting(self) -> bool:
        return self[PRESENT]

    @property
    def link(self) -> dict[str, str]:
        return self.table.write(self.values)

    def steady(self, key: str, value: T) -> T:
        """The value, except during a drag: then what it was before. Axes hold still this way."""
        if not self.held or key not in self.memory:
            self.memory[key] = value
        kept: T = self.memory[key]
        return kept

    def report(self, edit: Edit) -> None:
        """For callbacks. The edit takes effect when the page next opens its scene."""
        self._edits.append(edit)

    def update(self, changes: Changes) -> None:
        self.report(Edit({setting.name: value for setting, value in changes.items()}))

    def amend(self, changes: Changes) -> None:
        """For the page itself, to take back a value that turns out to make no sense."""
        self.values |= {setting.name: value for setting, value in changes.items()}
        self._write_link()

    def setter(self, changes: Changes) -> Callable[[], None]:
        """A button's callback."""
        return lambda: self.update(changes)

    def catch_up(self) -> None:
        """For a fragment, which can rerun without the page that opens the scene."""
        if not self._just_opened:
            self._sync(arriving=False)
        self._put_off = None if self._just_opened else []
        self._just_opened = False

    def put_off(self, draw: Callable[[], None]) -> None:
        """What is on the screen already can be redrawn last, so that the charts go out first."""
        draw() if self._put_off is None else self._put_off.append(draw)

    def finish(self) -> None:
        self.borrowed = {}
        for draw in self._put_off or ():
            draw()
        self._put_off = None

    def _sync(self, arriving: bool) -> None:
        link = {key: st.query_params.get_all(key) for key in st.query_params}
        self.held, self.from_link = {}, False
        if self._edits and not arriving:
            # The address bar may lag behind the controls, so while they speak it is not read.
            self._apply_edits()
        elif link and (arriving or link != self._link):
            self.values, self.warnings = self.table.read(link)
            self._link, self.from_link = link, True
        elif arriving:
            self.warnings, self._link, self._on_arrival = [], {}, dict(self.values)
            if self.values != self.table.defaults:
                self._write_link()
        elif link != self._link:
            self.values, self.warnings, self._link = dict(self._on_arrival), [], {}
        self._edits = []

    def _apply_edits(self) -> None:
        edits = [edit for edit in self._edits if not edit.maybe_stale] or self._edits
        settled = [edit for edit in edits if not edit.held and (edit.values or edit.warning)]
        if not settled:
            self.held = {name: value for edit in edits for name, value in edit.values.items()}
            return
        values = self.values | {n: value for edit in settled for n, value in edit.values.items()}
        warnings = [edit.warning for edit in settled if edit.warning]
        self.values, self.warnings = values, warnings + self.table.mend(values, self.values)
        self._write_link()

    def _write_link(self) -> None:
        st.query_params.from_dict(self.link)
        self._link = {name: [text] for name, text in self.link.items()}


def open_scene(route: str, table: Table) -> Scene:
    scenes: dict[str, Scene] = st.session_state.setdefault("scenes", {})
    previous = scenes.get(st.session_state.get("route", ""))
    scene = scenes.setdefault(route, Scene(route, table))
    if previous and previous is not scene and not st.query_params:
        scene.values[PRESENT.name] = previous.presenting  # a lecture goes on from page to page
    scene._sync(arriving=previous is not scene)
    scene._just_opened = True
    st.session_state["route"] = route
    return scene
