"""Clicks on a chart that reach the server together."""

import pytest

from tests.viewer import Viewer

BOARD = [(1, 4), (4, 9), (0, 0), (6, 1), (10, 10)]
CELLS = [(13.5, 5), (14.5, 4), (15.5, 3), (15.5, 5)]


@pytest.mark.parametrize(
    ("link", "chart", "clicks", "name", "expected", "label"),
    [
        ("capacity", "board", BOARD, "points", "9,6;0,0;10,10", "Points"),
        ("capacity?topic=anything", "sine", [(2, 0), (7, 0), (4, 0)], "flips", "2;4;7", "Points"),
        ("start?topic=puzzle&vote=no", "puzzle", CELLS, "grid", "111 101 100", "The seventh"),
    ],
)
def test_every_click_counts_and_the_box_still_works(link, chart, clicks, name, expected, label):
    viewer = Viewer(link)
    at_first = viewer.link[name]
    viewer.edit(*({"key": chart, "value": click} for click in clicks))
    assert viewer.link[name] == expected
    assert viewer.type(label, at_first).link[name] == at_first
