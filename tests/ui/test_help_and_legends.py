"""On every topic of every page, help needs no mouse, and a curve needs no legend."""

import html
import re

import pytest

from tests.viewer import LABS, Viewer
from ui.scene.contents import CONTENTS, page_at


def topics(*routes):
    for route in routes:
        tabs = page_at(route).with_settings().tabs
        yield from (f"{route}?{tabs.name}={each}" for each in tabs.options)


COURSE = [*topics(*CONTENTS["Why it works"])]
# These name a colour that many strokes share, and no one curve.
COLOUR_KEYS = {"Inside from N on", "Outside at N or later", "Target"}


@pytest.mark.parametrize("link", [*COURSE, *topics("start", "planner", *LABS), "practice"])
def test_every_help_tip_is_in_the_fold(link):
    viewer = Viewer(link)
    words = viewer.page_words
    viewer.open_panel("Set-up")
    tips = [slider["help"] for row in viewer.sent("sliders") for slider in row]
    tips += map(html.unescape, re.findall(r'<input [^>]*title="([^"]*)"', viewer.html))
    assert [tip for tip in tips if tip not in words] == []


@pytest.mark.parametrize("link", COURSE)
def test_no_curve_is_named_in_a_legend(link):
    for chart in Viewer(link).charts.values():
        figure = chart["figure"]
        named = [each for each in figure["data"] if each["showlegend"] and "fill" not in each]
        lines = {each["name"] for each in named if each["mode"] == "lines"}
        assert not figure["layout"]["showlegend"] or lines <= COLOUR_KEYS
