"""The student's progress. The browser keeps it and draws it; this module tells it of answers."""

import uuid
from collections import deque

import streamlit as st

from ui.browser.assets import asset
from ui.course.practice.catalogue import CHAPTER_OF, KIND_TITLES, KINDS, kinds_in
from ui.course.practice.sequence import open_kind, retry
from ui.course.practice.settings import CHAPTER, SUMMARY, kind_of
from ui.frame.scroll import scroll_to
from ui.settings.common import SEED
from ui.settings.values import Values

_KEY = "progress"


def record(values: Values, kind: str, seed: int, *, right: bool) -> None:
    """The last few answers are all sent, since a quick click can cut a rerun short."""
    result = "right" if right else "wrong"
    answer = {"id": uuid.uuid4().hex, "kind": kind, "seed": seed, "result": result}
    values.memory.setdefault("answers", deque(maxlen=8)).append(answer)


def show_progress(values: Values) -> None:
    def on_click() -> None:
        match st.session_state[_KEY].get("go"):
            case {"retry": dict(missed)}:
                retry(values, missed)
            case {"kind": str(kind), **rest} if kind in KINDS:
                open_kind(values, kind, rest.get("missed"))
        scroll_to(values, "heading")

    questions = [
        {"kind": kind, "title": KIND_TITLES[kind], "chapter": CHAPTER.options[CHAPTER_OF[kind]]}
        for kind in kinds_in(values[CHAPTER])
    ]
    data = {
        "questions": questions,
        "chapters": list(CHAPTER.options.values()),
        "known": list(KINDS),
        "current": None if values[SUMMARY] else kind_of(values),
        "summary": values[SUMMARY],
        "largestSeed": SEED.high,
        "answers": list(values.memory.get("answers", ())),
    }
    element = st.components.v2.component(_KEY, js=asset("progress.js"), isolate_styles=False)
    element(key=_KEY, data=data, on_go_change=on_click)
