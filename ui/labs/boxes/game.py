"""Guessing a hidden interval or rectangle."""

from dataclasses import replace

import numpy as np

from core import Box
from core.simulation.box_learning import BoxLearning
from ui.charts.figures import line
from ui.charts.palette import MUTED
from ui.charts.picture import Gestures, Picture
from ui.labs.boxes.canvas import Canvas, box_of
from ui.scene.blocks import Blocks
from ui.scene.controls import Range
from ui.settings.kinds import Several
from ui.settings.values import Changes, Values
from ui.text.formats import counted, percent, quoted
from ui.views.your_turn import Game, Outcome

_SLIDERS = {1: ["Your interval, °C"], 2: ["Your left and right sides", "Your bottom and top sides"]}


class BoxGame(Game):
    def __init__(
        self, values: Values, lab: BoxLearning, canvas: Canvas, guess: Several[float]
    ) -> None:
        super().__init__(values)
        self.canvas, self.setting, self.guess = canvas, guess, canvas.tidied(values[guess])
        self.lab = replace(lab, target=self._hidden_target(lab))
        self.examples = self.lab.draw(self.drawn, self.rng)
        self.labels = self.lab.label(self.examples)

        self.guess_name = guess.name
        shares = zip(canvas.sides, (0.45, 0.55) * lab.axes, strict=True)
        start = canvas.tidied([(1 - share) * own.low + share * own.high for own, share in shares])
        self.handles = self.guess or start
        self.gestures = Gestures(self._draw_guess, self.handles, canvas.hypothesis_row, draws=True)
        shape = ("interval", "rectangle")[lab.axes - 1]
        self.task = f"A new target {shape} is hidden. Examples inside it are ●, and others are ×."
        sliders = "slider" if lab.axes == 1 else "sliders"
        self.how_to_guess = f"Drag on the picture to mark your {shape}, or use the {sliders}."

    def _hidden_target(self, lab: BoxLearning) -> Box:
        """Its sides lie at random quantiles, so that it has mass under any distribution."""
        pilot = lab.draw(200, self.rng)
        sides = [np.quantile(x, self.rng.uniform([0.03, 0.6], [0.4, 0.97])) for x in pilot.T]
        return box_of(tuple(np.ravel(sides).tolist()))

    def _draw_guess(self, sides: list[float]) -> Changes:
        return {self.setting: self.canvas.tidied(sides)}

    def picture(self) -> Picture:
        canvas = self.canvas
        box = box_of(self.handles)
        starter = line(
            *canvas.edge(box, canvas.hypothesis_row), MUTED, "Drag this to guess", dash="dot"
        )
        traces = [
            *canvas.density(self.lab.distribution),
            canvas.hypothesis(box, "Your guess") if self.guess else starter,
            *canvas.examples(self.examples, self.labels),
        ]
        span = canvas.described(self.lab.learn(self.examples, self.labels))
        inside = f"The target contains {self.labels.sum()} of {counted(self.drawn, 'example')}."
        finding = f"{inside} The smallest range around them is {span}."
        caption = "You have not made a guess yet."
        if self.guess:
            caption = f"Your guess is {canvas.described(box_of(self.guess))}."
        return Picture("Where is the target?", canvas.frame(traces), finding, caption)

    def guess_controls(self) -> Blocks:
        named = [f"Your range of {quoted(scale.title)}" for scale in self.canvas.scales]
        labels = named or _SLIDERS[self.lab.axes]
        return [self._range(label, 2 * axis) for axis, label in enumerate(labels)]

    def _range(self, label: str, first: int) -> Range:
        def move(ends: list[float]) -> Changes:
            return {self.setting: (*self.handles[:first], *ends, *self.handles[first + 2 :])}

        own, digits = self.canvas.sides[first], self.canvas.digits[first // 2]
        ends = self.handles[first : first + 2]
        return Range(label, own.low, own.high, digits, ends, move, key=f"guess-{first}")

    def yours(self) -> Outcome:
        return self._outcome("Your guess", box_of(self.guess))

    def learners(self) -> Outcome:
        return self._outcome("The learner", self.lab.learn(self.examples, self.labels))

    def _outcome(self, name: str, box: Box) -> Outcome:
        canvas, lab, error = self.canvas, self.lab, self.lab.true_error(box)
        traces = [
            *canvas.density(lab.distribution),
            *canvas.errors(lab.distribution, [lab.target], box),
            canvas.target(lab.target),
            canvas.hypothesis(box, name),
            *canvas.examples(self.examples, self.labels),
        ]
        truth = f"The target is {canvas.described(lab.target)}."
        finding = f"This guess is {canvas.described(box)}. {truth}"
        caption = f"{truth} The shaded parts are labelled wrongly."
        title = f"{name}: true error {percent(error)}"
        return Outcome(error, Picture(title, canvas.frame(traces), finding, caption))
