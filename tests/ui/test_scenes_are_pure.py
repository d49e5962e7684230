"""A scene must not change what it takes from a cache, or it would change other viewers' scenes."""

import pytest

from tests.viewer import Viewer
from ui.frame.visit import settings_of
from ui.scene.contents import PAGES

LINKS = [
    f"{route}?{tabs.name}={option}"
    for route in PAGES
    if (tabs := settings_of(route).tabs)
    for option in tabs.options
]


@pytest.mark.slow
@pytest.mark.parametrize("link", LINKS)
def test_a_scene_is_the_same_when_it_is_drawn_again(link):
    def charts(delta):
        """A δ of its own keeps the finished tables of one drawing from serving the next."""
        viewer = Viewer(f"{link}&runs=100&delta={delta}")
        return {key: len(chart["figure"]["data"]) for key, chart in viewer.charts.items()}

    assert charts(0.0501) == charts(0.0502)
