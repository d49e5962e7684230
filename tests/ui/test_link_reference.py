"""The reference of link parameters is current, and every released link is still read."""

import json
from pathlib import Path

import pytest

from tests.viewer import ROOT, Viewer
from ui.frame.link_reference import reference
from ui.frame.visit import settings_of
from ui.scene.contents import PAGES

# Add to this file at a release, and never take from it. `values` are the default and the limits.
RELEASED = json.loads(Path(__file__).with_name("released_links.json").read_text(encoding="utf-8"))


def test_the_reference_is_current():
    written = (ROOT / "docs" / "link-parameters.md").read_text(encoding="utf-8")
    assert written == reference(), "run: make docs"


@pytest.mark.parametrize("route", ["rectangles", "revision"])
def test_the_reference_lists_what_a_running_page_writes_in_its_link(route):
    table = settings_of(route)
    assert Viewer(route).link == table.write(table.defaults)


@pytest.mark.parametrize("route", sorted({route for row in RELEASED for route in row["routes"]}))
def test_every_released_parameter_option_and_label_is_still_read(route):
    assert route in PAGES
    table = settings_of(route)
    for row in (row for row in RELEASED if route in row["routes"]):
        name, setting = row["name"], table.by_name[row["name"]]
        for spelling in (name, *row.get("aliases", ())):
            assert table.read({spelling: row["values"][:1]})[1] == [], spelling
        for text in row["values"]:
            assert setting.write(setting.read(text)) == text, name
        choice = getattr(setting, "each", setting)
        for option, label in row.get("options", {}).items():
            assert choice.read(option) == choice.read(label) == option, name
