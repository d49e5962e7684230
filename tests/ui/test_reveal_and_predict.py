"""Revealing hidden curves, and predicting the answer."""

import re

import pytest

from tests.viewer import LABS, Viewer


def test_hidden_curves_stay_secret_and_are_revealed_in_turn():
    viewer = Viewer("rectangles?present=1&show_exact=0&show_bound=0")
    assert viewer.trace("failures", "Exact") is viewer.trace("failures", "Bound") is None
    assert not re.search(r"20\.9%|\b72\b|115%|\b176\b|\b56\b", viewer.words)

    viewer.click("Reveal the exact curve")
    assert (viewer.link["show_exact"], viewer.link["show_bound"]) == ("1", "0")
    assert viewer.readout("Exact").startswith("20.9%")
    assert not re.search(r"115%|\b176\b", viewer.words)

    viewer.click("Reveal the bound")
    assert viewer.trace("failures", "Bound")
    assert "**176 examples**" in viewer.words


@pytest.mark.parametrize("lab", LABS)
def test_a_link_with_a_prediction_shows_it(lab):
    viewer = Viewer(f"{lab}?prediction=7200")
    assert not viewer.warnings
    assert "your guess: 7,200" in str(viewer.charts["failures"]["figure"])
