"""Sliders report only on release. This follows a live one while it is still held."""

import streamlit as st

from ui.assets import asset
from ui.scene import Edit, Scene


def follow_drags(scene: Scene) -> None:
    def on_drag() -> None:
        drag = st.session_state["drags"]["drag"]
        scene.memory["drag-serial"] = drag["serial"]
        stops = scene.memory.get(f"stops-{drag['name']}", ())
        held = {drag["name"]: stops[drag["stop"]]} if drag["stop"] in range(len(stops)) else {}
        scene.report(Edit(held, held=True))

    watcher = st.components.v2.component("drags", js=asset("live.js"), isolate_styles=False)
    watcher(key="drags", data={"answered": scene.memory.get("drag-serial")}, on_drag_change=on_drag)
