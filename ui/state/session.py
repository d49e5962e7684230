"""One browser tab: its pages' states, and how links, messages and controls change them."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from urllib.parse import parse_qs

import streamlit as st

from ui.state import browser
from ui.state.browser import Message
from ui.state.links import Query, Table, Values
from ui.state.page_state import PageState, Shown
from ui.state.settings import PRESENT


@dataclass
class Session:
    token: str = field(default_factory=secrets.token_hex)  # tells a browser of a restart
    states: dict[str, PageState] = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)
    confirmed: int = 0  # the number of the latest message that has been acted on
    reruns: int = 0
    slides_as_left: dict[Hashable, dict[str, str]] = field(default_factory=dict)  # their links
    _lock: Lock = field(default_factory=Lock)
    _address: str = ""
    _needs_address: bool = False
    _route: str = ""
    _query: Query = field(default_factory=dict)  # as Streamlit last gave it
    _on_arrival: Values = field(default_factory=dict)  # what a link without parameters stands for
    _wanted_file: str = ""
    _file: dict[str, object] | None = None

    @property
    def address(self) -> str:
        """Of the app, as the browser sees it. If it is still empty, the browser is asked for it."""
        self._needs_address = True
        return self._address

    def open_page(
        self, route: str, table: Table, on_leaving: Callable[[PageState], None]
    ) -> PageState:
        """The page's state, brought up to date. `on_leaving` sees the state that a link ends."""
        query = {key: st.query_params.get_all(key) for key in st.query_params}
        # A rerun that has been replaced goes on until its next call to Streamlit: make none here.
        with self._lock:
            state = self.states.setdefault(route, PageState(route, table))
            state.from_link, state.shown = False, Shown()
            self._apply_changes(state)
            # After a link with no query, Streamlit echoes the address that address.js has written.
            if route == self._route and not self._query and query.keys() == table.settings.keys():
                query = {}
            if route != self._route or query != self._query:
                on_leaving(self.states.get(self._route, state))
                self._follow_link(state, query)
            self._route, self._query, self.reruns = route, query, self.reruns + 1
        return state

    def send_status(self, state: PageState, *, complete: bool) -> None:
        """Sent before the page, and again once all of it stands for these values."""
        if complete and (write := state.shown.files.get(self._wanted_file)):
            self._file = {"number": self.confirmed, "name": f"{state.route}.csv", "text": write()}
            self._wanted_file = ""
        status = {
            "session": self.token,
            "route": state.route,
            "visit": state.visit,
            "rerun": self.reruns,
            "confirmed": self.confirmed,
            "link": state.link,
            "edited": state.edited,
            "complete": complete,
            "warned": bool(state.warnings),
            "needsAddress": self._needs_address and not self._address,
            "file": self._file if complete else None,
        }
        browser.show("status", f"status-{complete}", status)

    def _follow_link(self, state: PageState, query: Query) -> None:
        state.dragging, self._file = False, None
        if query:
            state.open(query)
            return
        if state.route != self._route:
            previous = self.states.get(self._route, state)
            # A lecture goes on from page to page.
            self._on_arrival = state.values | {PRESENT.name: previous.presenting}
        state.values, state.warnings = self._on_arrival or state.table.defaults, []
        state.visit, state.edited = state.visit + 1, state.values != state.table.defaults

    def _apply_changes(self, state: PageState) -> None:
        """Messages first, since a slider was moved before the click that made the browser tell."""
        news = [message for message in self.messages if message["number"] > self.confirmed]
        clicks = state.take_reports(with_gesture=any("chart" in message for message in news))
        self.confirmed = max([self.confirmed, *(message["number"] for message in news)])
        for sender in self.states.values():  # a page that was just left may have sent its last move
            own = [m for m in news if (m["session"], m["route"]) == (self.token, sender.route)]
            sender.apply([partial(self._act, sender, message) for message in own])
        state.apply(clicks)

    def _act(self, state: PageState, message: Message) -> None:
        self._address, state.dragging = message["address"], message["dragging"]
        for name, text in message["values"].items():
            state.report(state.read(state.table.settings[name], text))
        match message:
            case {"chart": chart, "sides": sides} if chart in state.gesture_handlers:
                state.after_moves(partial(state.gesture_handlers[chart], list(map(float, sides))))()
            case {"file": name}:
                self._wanted_file = name
            case {"restore": query}:
                state.open(parse_qs(query, keep_blank_values=True))
                state.from_link, state.edited = False, True


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state["session"] = Session()
    current: Session = st.session_state["session"]
    return current
