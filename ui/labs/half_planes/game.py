"""Guessing a hidden line."""

import numpy as np

from core.half_planes import HalfPlane, disagreement, perceptron, widest_margin
from ui.charts.figures import line
from ui.charts.palette import MUTED
from ui.charts.picture import Gestures, Picture
from ui.labs.half_planes.canvas import boundary, compared_lines, example_dots, frame
from ui.labs.half_planes.settings import GUESS, LEARNER, as_sides, dragged
from ui.scene.blocks import Blocks
from ui.scene.controls import Control
from ui.settings.common import DRAWN
from ui.settings.values import Changes, Values
from ui.text.formats import counted, percent
from ui.views.your_turn import Game, Outcome

_START = (-0.3, 0.0, 0.3, 0.0)


class LineGame(Game):
    task = "A new target line is hidden. Examples on one side of it are ●, and the others are ×."
    how_to_guess = (
        "Drag on the picture to draw a line, or type two of its points. Its ● side is the one that "
        "fits more of your examples."
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        # Near the middle, so that both labels are common.
        self.target = HalfPlane.through(*self.rng.uniform(-0.6, 0.6, (2, 2)))
        self.examples = self.rng.uniform(-1, 1, (DRAWN.high, 2))[: self.drawn]
        self.labels = self.target.accepts(self.examples)
        self.ends = values[GUESS] or _START
        self.gestures = Gestures(self._draw_guess, as_sides(self.ends), draws=True, line=True)

    def _draw_guess(self, sides: list[float]) -> Changes:
        return {GUESS: dragged(sides, self.ends)}

    @property
    def guess(self) -> HalfPlane:
        p, q = self.ends[:2], self.ends[2:]
        sides = HalfPlane.through(p, q), HalfPlane.through(q, p)
        return max(sides, key=lambda side: int(np.sum(side.accepts(self.examples) == self.labels)))

    def picture(self) -> Picture:
        drawn = line(_START[::2], _START[1::2], MUTED, "Drag this to guess", dash="dot")
        caption = "You have not made a guess yet."
        if self.has_guess:
            drawn = boundary(self.guess, "Your guess")
            wrong = int(np.sum(self.guess.accepts(self.examples) != self.labels))
            caption = f"Your line misclassifies {wrong} of {counted(self.drawn, 'example')}."
        finding = f"The target accepts {self.labels.sum()} of {counted(self.drawn, 'example')}."
        for name, own in (("positive", self.labels), ("negative", ~self.labels)):
            if own.any():
                x, y = self.examples[own].mean(axis=0)
                finding += f" The mean of the {name} ones is ({x:.2f}, {y:.2f})."
        traces = [drawn, *example_dots(self.examples, self.labels)]
        return Picture("Where is the target?", frame(traces), finding, caption)

    def guess_controls(self) -> Blocks:
        example = "across;up;across;up"
        return [Control(GUESS, placeholder=example, key="typed-guess")]

    def yours(self) -> Outcome:
        return self._outcome("Your guess", self.guess)

    def learners(self) -> Outcome:
        if self.values[LEARNER] == "margin":
            return self._outcome("The learner", widest_margin(self.examples, self.labels))
        training = perceptron(self.examples, self.labels, self.rng)
        ending = "made" if training.converged else "was cut short after"
        remark = f" The perceptron {ending} {counted(len(training), 'update')}."
        return self._outcome("The learner", training.hypothesis, remark)

    def _outcome(self, name: str, rule: HalfPlane, remark: str = "") -> Outcome:
        error = disagreement(self.target, rule)
        traces = compared_lines(self.target, rule, name) + example_dots(self.examples, self.labels)
        title = f"{name}: true error {percent(error)}"
        finding = f"This rule and the target disagree on {percent(error)} of the square."
        caption = f"The shaded parts are labelled wrongly.{remark}"
        return Outcome(error, Picture(title, frame(traces), finding, caption))
