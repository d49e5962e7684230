"""Puts the browser's lecture editor, and its “Add to a lecture”, on a page."""

from dataclasses import asdict

import streamlit as st

from ui.browser.assets import asset
from ui.settings.common import PRESENT
from ui.settings.values import Values
from ui.state import browser
from ui.teaching.slides.editing import RULES, read_draft, with_links
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.slide import Lecture
from ui.teaching.slides.stepping import scene_link
from ui.text.numerals import UnreadableError

_STYLE = f"<style>{asset('lecture.css')}</style>"
_OURS = [asdict(lecture) for lecture in LECTURES]


def add_scene_form(values: Values) -> None:
    data = {
        "route": values.route,
        "scene": {name: text for name, text in scene_link(values).items() if name != PRESENT.name},
        # Only the instrument's first picture is sure to be one run, and so to answer nothing.
        "opening": "picture" if "page" in values.shown.files else "question",
        "missing": values.shown.not_in_link,
        "rules": RULES,
    }
    st.html(_STYLE)
    browser.show("add_scene", f"add-scene-{values.route}", data)


def lecture_editor(values: Values, keys: str) -> None:
    """`keys` says how to step through the slides. The page's link follows the draft."""
    st.html(_STYLE)
    refusal = None
    if draft := _draft_to_pack():
        try:
            values.amend({LECTURE: read_draft(draft)})
        except UnreadableError as why:
            values.amend({LECTURE: Lecture()})
            refusal = {"draft": draft, "problem": f"This lecture has no link, because it {why}."}
    data = {"linked": with_links(values[LECTURE]), "refusal": refusal}
    browser.show(
        "lecture_editor", "lecture-editor", data | {"rules": RULES, "ours": _OURS, "keys": keys}
    )


def _draft_to_pack() -> str | None:
    packer = st.components.v2.component("lecture_packer", js=asset("stub.js"), isolate_styles=False)
    draft: str | None = packer(key="lecture-packer", on_draft_change=lambda: None).draft
    return draft
