"""The marble game scores what the student last typed, and never an earlier guess."""

import pytest

from tests.viewer import Viewer

GAME = "marble_bin?view=play&drawn=20&guess=0.4&runs=100"


@pytest.mark.parametrize("text", ["65", "65%", " 65 ", "65,0", "0.65", "0,65", "13/20"])
def test_a_guess_is_read_as_people_type_it(text):
    assert "Your guess is 65.0%" in Viewer(GAME).type("Your guess", text).click("Reveal").words


@pytest.mark.parametrize(
    ("text", "why"),
    [("650", "out of range"), ("3/2", "out of range"), ("-5", "out of range"), ("half", "number")],
)
def test_a_refused_guess_is_not_replaced_by_the_earlier_one(text, why):
    viewer = Viewer(GAME).type("Your guess", text).click("Reveal")
    assert (viewer.link["guess"], viewer.link["revealed"]) == ("", "0")
    assert why in viewer.styled("warning")[0]
    assert f'value="{text}"' in viewer.html
    assert not viewer.type("Your guess", "0.5").warnings


def test_a_guess_typed_again_counts_when_it_arrives_together_with_reveal():
    viewer = Viewer(GAME).type("Your guess", "65%").type("Your guess", "0.3")
    viewer.edit({"key": "typed-guess", "value": "65%"}, {"key": "Reveal"})
    assert "Your guess is 65.0%" in viewer.words
