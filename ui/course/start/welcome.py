"""The first thing that a visitor does: guess a hidden rectangle."""

from functools import partial

from core import Rectangles
from ui.labs.boxes.game import BoxGame
from ui.labs.rectangles.picture import CANVAS
from ui.labs.rectangles.settings import GUESS
from ui.scene.blocks import Blocks, Fold, Text
from ui.scene.controls import Button
from ui.scene.figures import Figure
from ui.settings.common import DRAWN, REVEALED, ROUND
from ui.settings.values import Changes, Values
from ui.text.formats import percent

GAME_SETTINGS = (GUESS, REVEALED, ROUND.but(default=2))  # round 1 has only three ● points
_EXAMPLES = 20


class FirstGuess(BoxGame):
    """The rectangle lab's game, with its examples already drawn."""

    def __init__(self, values: Values) -> None:
        super().__init__(values.but({DRAWN: _EXAMPLES}), Rectangles(), CANVAS, GUESS)
        self.revealed = values[REVEALED] and self.has_guess
        self.reveal: Changes = {GUESS: self.handles, REVEALED: True}

    def figure(self) -> Figure:
        others = [each for each in self.values.settings if each not in GAME_SETTINGS]
        figure = partial(Figure, "guess", height=370, projected_height=480, ignores=others)
        if self.revealed:
            return figure(self.yours().picture)
        return figure(self.picture, gestures=self.gestures)

    def words(self) -> Text:
        if not self.revealed:
            return Text(
                "A hidden rectangle contains every ● and no ×. **Drag on the picture** to draw "
                "where you think it is.",
                in_question=True,
            )
        return Text(
            f"Your rectangle labels **{percent(self.yours().error)}** of the square wrongly. How "
            "many examples would make a good guess almost certain? The course answers this."
        )

    def button(self) -> Button:
        if not self.revealed:
            return Button("Show the answer", self.reveal, key="answer")
        following = self.values[ROUND] % ROUND.high + 1
        return Button("Play again", {GUESS: (), REVEALED: False, ROUND: following}, key="answer")

    def keyboard(self) -> Blocks:
        return [] if self.revealed else [Fold(self.guess_controls(), title="Guess with sliders")]
