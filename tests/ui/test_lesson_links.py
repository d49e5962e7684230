"""Each lab and course page leads to its lesson."""

import pytest

from tests.viewer import Viewer
from ui.frame.visit import Visit, settings_of
from ui.scene.contents import CONTENTS, PAGES
from ui.scene.controls import Link
from ui.teaching.lessons.catalogue import lesson_on


@pytest.mark.parametrize("route", [*CONTENTS["Labs"], *CONTENTS["Why it works"]])
def test_every_tab_has_a_lesson(route):
    tabs = settings_of(route).tabs
    for tab in tabs.options:
        assert lesson_on(route, Visit.of(f"{route}?{tabs.name}={tab}").values), tab
    assert [link.route for link in Viewer(route).blocks(Link) if link.label == "Lesson"] == [
        "learn"
    ]


@pytest.mark.parametrize("route", [route for route in PAGES if route != "learn"])
def test_a_page_has_a_short_story(route):
    assert 40 < len(Visit.of(route).scene.story.replace("**", "")) <= 300
