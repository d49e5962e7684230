"""The Share panel: the scene's full link, as text and as a QR code, and what to make of it."""

from urllib.parse import urlencode

import segno
import streamlit as st

from ui.frame.navigation import HOME
from ui.frame.slides.draft import add_scene_form
from ui.frame.slides.stepping import place_of, scene_link
from ui.frame.toolbar import menu_item
from ui.state.links import short_query
from ui.state.page_state import PageState
from ui.state.session import session
from ui.state.settings import CLASS_VIEW

_LONGEST_IN_QR_CODE = 1200  # a phone cannot read a denser code from a screen


def full_link(state: PageState, query: dict[str, str]) -> str:
    path = "" if state.route == HOME else state.route
    return f"{session().address}/{path}?{urlencode(query)}".removesuffix("?")


def qr_code(state: PageState, query: dict[str, str], width: int) -> None:
    """It opens the same scene as the query, by a shorter link."""
    values, _ = state.table.read({name: [text] for name, text in query.items()})
    link = full_link(state, short_query(state.table, values))
    if len(link) <= _LONGEST_IN_QR_CODE:
        code = segno.make(link, error="L").png_data_uri(scale=8, border=4)
        st.image(code, width=width, alt="QR code of this link")


def share_panel(state: PageState) -> None:
    if missing := state.shown.not_in_link:
        where = "" if "page" in state.shown.files else " It is offered where the main charts are."
        st.warning(
            f"A link cannot carry {missing}, so this link opens the scene without it. "
            f"**Download page** saves the charts, with the data that they show.{where}"
        )
        _download_page(state)
    elif state.shown.has_runs:
        menu_item(state, "Class experiment", state.setter({CLASS_VIEW: "projector"}), "Share")
    place = place_of(state)
    in_own_lecture = place is not None and place.number is None
    query = scene_link(state) if in_own_lecture else state.link
    st.code(full_link(state, query), language=None)  # on one line, to leave room for the QR code
    qr_code(state, query, width=310 if state.presenting else 280)
    if state.route != "lectures":
        add_scene_form(state)
    if not missing:
        _download_page(state)


def _download_page(state: PageState) -> None:
    if page := state.shown.files.get("page"):
        st.download_button(
            "Download page",
            page,
            f"{state.route}.html",
            "text/html",
            help="One HTML file with working sliders. It needs no server and no network.",
            on_click="ignore",
        )
