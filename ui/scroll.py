"""Scrolling the page to what a link or a click has asked for."""

import uuid

import streamlit as st

from ui.assets import asset
from ui.scene import Scene


def scroll_to(scene: Scene, key: str) -> None:
    """Ask for the container with this key. A callback may ask too."""
    scene.memory["scroll"] = key


def scroll_if_asked(scene: Scene) -> None:
    if key := scene.memory.pop("scroll", None):
        scroller = st.components.v2.component("scroll", js=asset("scroll.js"), isolate_styles=False)
        scroller(key="scroll", data={"key": key, "serial": uuid.uuid4().hex})
