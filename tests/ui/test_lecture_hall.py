"""Hidden curves, and predictions."""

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


def open_prediction(viewer, lab):
    viewer.app.session_state[f"Predict-{lab}"] = True
    viewer.app.run()
    return viewer


@pytest.mark.parametrize("lab", LABS)
def test_a_prediction_is_answered_by_what_the_lab_then_shows(lab):
    before = re.search(r"Here (\*\*\d+\*\*) are enough", Viewer(lab).words)[1]
    asking = open_prediction(Viewer(lab), lab)
    assert f"δ = 0.05, {before} " in asking.words
    assert "Really enough" not in asking.words

    viewer = open_prediction(Viewer(f"{lab}?prediction=1,000&eps=0.3"), lab)
    answer, asked = re.search(r"\| 1,000 \| \*\*(\d+)\*\* \| ([\d,]+) \|", viewer.words).groups()
    assert "Fewer will do." in viewer.words
    viewer.app.session_state[f"Predict-{lab}"] = True
    viewer.click("Show me")
    assert viewer.slider("N") == int(answer)
    assert f"asks for **{asked} " in viewer.words
    assert f"Here **{answer}** are enough" in viewer.words
