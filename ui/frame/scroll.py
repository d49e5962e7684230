"""Scrolling the page to what a link or a click has asked for."""

import uuid
from typing import Literal

import streamlit as st

from ui.state.assets import asset
from ui.state.page_state import PageState


def scroll_to(state: PageState, key: str, block: Literal["start", "nearest"] = "start") -> None:
    """Ask for the container with this key. A callback may ask too.

    "start" puts it at the top of the screen, and "nearest" scrolls no further than is needed.
    """
    state.memory["scroll"] = {"key": key, "block": block}


def scroll_if_asked(state: PageState) -> None:
    if asked := state.memory.pop("scroll", None):
        scroller = st.components.v2.component("scroll", js=asset("scroll.js"), isolate_styles=False)
        scroller(key="scroll", data={**asked, "serial": uuid.uuid4().hex})
