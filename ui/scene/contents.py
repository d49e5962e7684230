"""The table of contents. A page's route is its file name in pages/."""

from importlib import import_module

from ui.scene.page import Page

CONTENTS = {
    "": {"start": "Start"},
    "Labs": {
        "marble_bin": "Marble bin",
        "intervals": "Intervals",
        "rectangles": "Rectangles",
        "conjunctions": "Conjunctions",
        "half_planes": "Half-planes",
    },
    "Why it works": {
        "inequalities": "Inequalities",
        "many_hypotheses": "Many hypotheses",
        "finite_classes": "Finite classes",
        "agnostic": "Agnostic learning",
        "uniform_convergence": "Uniform convergence",
        "capacity": "Capacity",
    },
    "Tools": {
        "practice": "Practice",
        "revision": "Revision",
        "planner": "Planner",
        "lectures": "Lectures",
    },
}
TITLES = {route: title for chapter in CONTENTS.values() for route, title in chapter.items()}
TITLES["learn"] = "Lessons"  # Start has the map of them
PAGES = tuple(TITLES)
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
