"""The table of contents. A page's route is its file name in pages/."""

from importlib import import_module
from itertools import pairwise
from typing import NamedTuple

from ui.scene.page import Page


class Entry(NamedTuple):
    title: str
    minutes: int = 0  # a lesson's estimated length, with its tasks; a tool has none
    summary: str = ""


CONTENTS = {
    "": {"start": Entry("Start")},
    "Labs": {
        "marble_bin": Entry("Marble bin", 20, "Estimate a share from a sample"),
        "intervals": Entry("Intervals", 20, "Learn a range of temperatures"),
        "rectangles": Entry("Rectangles", 20, "Learn a rectangle from points"),
        "conjunctions": Entry("Conjunctions", 20, "Learn a logical rule"),
    },
    "Why it works": {
        "inequalities": Entry("Inequalities", 25, "Markov, Chebyshev and Hoeffding"),
        "many_hypotheses": Entry("Many hypotheses", 20, "The union bound"),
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
PAGES["learn"] = Entry("Lessons")  # Start has the map of them
TITLES = {route: entry.title for route, entry in PAGES.items()}
LESSONS = {route: entry for route, entry in PAGES.items() if entry.minutes}
NEXT = dict(pairwise(PAGES))
HOME = "start"


def page_at(route: str) -> Page:
    """A page is imported when it is first asked for, so that a cold server answers sooner."""
    if route not in PAGES:
        raise LookupError(f"there is no page /{route}")
    page: Page = import_module(f"pages.{route}").PAGE
    return page


def path_to(route: str) -> str:
    """Relative to the app's address."""
    return "" if route == HOME else route
