"""Revealing hidden curves, and predicting the answer to a task."""

import re
from urllib.parse import parse_qsl

import pytest

from tests.viewer import LABS, Viewer
from ui.scene.contents import page_at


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
def test_a_labs_first_task_starts_from_its_own_enough_n_and_show_me_shows_the_answer(lab):
    viewer = Viewer(f"{lab}?prediction=1,000")
    before = re.search(r"Here \*\*(\d+)\*\* are enough", viewer.words)[1]
    assert f" {before} " in next(label for label in viewer.labels if label.startswith("**1.**"))
    answer = re.search(r"Too high.\*\* The answer is (\d+)", viewer.page_words)[1]
    viewer.press("Show me 1")
    solution = page_at(lab).guide.tasks[0].solution
    assert dict(parse_qsl(solution)).items() <= viewer.link.items()
    assert f"Here **{answer}** are enough" in viewer.words
