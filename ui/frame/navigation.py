"""The table of contents. A page's route is its file name in pages/."""

from collections.abc import Callable
from contextvars import ContextVar
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import streamlit as st

from ui.data.dataset import Dataset
from ui.data.upload_channel import receive_upload
from ui.state import browser
from ui.state.page_state import PageState
from ui.state.session import session


class Entry(NamedTuple):
    title: str
    minutes: int = 0  # a lesson's estimated length, with its tasks; a tool has none
    summary: str = ""


CONTENTS = {
    "": {"start": Entry("Start")},
    "Estimating": {
        "marble_bin": Entry("Marble bin", 20, "Estimate a share from a sample"),
        "inequalities": Entry("Inequalities", 25, "Markov, Chebyshev and Hoeffding"),
        "many_hypotheses": Entry("Many hypotheses", 20, "The union bound"),
    },
    "Learning": {
        "intervals": Entry("Intervals", 20, "Learn a range of temperatures"),
        "rectangles": Entry("Rectangles", 20, "Learn a rectangle from points"),
        "conjunctions": Entry("Conjunctions", 20, "Learn a logical rule"),
    },
    "Why it works": {
        "finite_classes": Entry("Finite classes", 20, "One bound for every finite class"),
        "agnostic": Entry("Agnostic learning", 30, "When no hypothesis is perfect"),
        "uniform_convergence": Entry("Uniform convergence", 20, "Measure many sets at once"),
        "capacity": Entry("Capacity", 45, "The VC dimension"),
    },
    "Tools": {
        "practice": Entry("Practice"),
        "revision": Entry("Revision"),
        "planner": Entry("Planner"),
        "lectures": Entry("Lectures"),
    },
}
PAGES = {route: entry for chapter in CONTENTS.values() for route, entry in chapter.items()}
TITLES = {route: entry.title for route, entry in PAGES.items()}
LESSONS = {route: entry for route, entry in PAGES.items() if entry.minutes}
NEXT = dict(pairwise(PAGES))
HOME = "start"

_FOLDER = Path(__file__).resolve().parents[2] / "pages"
_navigating = ContextVar("navigating", default=False)
_upload: ContextVar[Dataset | None] = ContextVar("upload", default=None)


def page(route: str) -> st.Page:
    if route == HOME:
        return st.Page(_FOLDER / f"{HOME}.py", title=TITLES[HOME], url_path="home", default=True)
    return st.Page(_FOLDER / f"{route}.py", title=TITLES[route])


def by_topic(**topics: Callable[[PageState], None]) -> Callable[[PageState], None]:
    """A lesson that shows whichever of its topics is chosen."""
    return lambda state: topics[state.values["topic"]](state)


def run_current_page() -> None:
    current = _navigation()
    session().messages = browser.listen()
    upload_token, token = _upload.set(receive_upload()), _navigating.set(True)
    try:
        current.run()
    finally:
        _navigating.reset(token)
        _upload.reset(upload_token)


def uploaded() -> Dataset | None:
    """This viewer's table, on whichever page it was uploaded."""
    return _upload.get()


def ensure_navigation() -> None:
    """On a server that has just started, a deep link runs its page without running app.py."""
    if not _navigating.get():
        _navigation()  # from now on, Streamlit starts at app.py
        st.rerun()


def _navigation() -> st.Page:
    pages = {chapter: [page(route) for route in routes] for chapter, routes in CONTENTS.items()}
    # The default page answers only at "/", and people also type "/start".
    pages[""].append(st.Page(_FOLDER / f"{HOME}.py", visibility="hidden"))
    return st.navigation(pages, position="top")
