"""Guessing a hidden interval or rectangle."""

from dataclasses import replace

import numpy as np
import streamlit as st

from core import Box
from core.box_learning import BoxLearning
from ui.chart import Hands, Picture
from ui.controls import bind
from ui.formats import counted, percent
from ui.labs.boxes.canvas import Canvas, Sides, box_of
from ui.scene import Edit, Scene
from ui.settings import Several
from ui.views.your_turn import Game, Outcome


class BoxGame(Game):
    def __init__(
        self, scene: Scene, lab: BoxLearning, canvas: Canvas, guess: Several[float]
    ) -> None:
        super().__init__(scene)
        self.canvas, self.setting, self.guess = canvas, guess, canvas.tidied(scene[guess])
        self.lab = replace(lab, target=self._hidden_target(lab))
        self.examples = self.lab.draw(self.drawn, self.rng)
        self.labels = self.lab.label(self.examples)

        low, high = canvas.sides[0].low, canvas.sides[0].high
        start = canvas.tidied([0.55 * low + 0.45 * high, 0.45 * low + 0.55 * high] * lab.axes)
        self.handles = self.guess or start
        self.hands = Hands(self._draw_guess, self.handles, canvas.hypothesis_row, draws=True)
        shape = ("interval", "rectangle")[lab.axes - 1]
        self.task = f"A new {shape} is hidden. Examples inside it show as ●, and the others as ×."
        self.how_to_guess = (
            f"Draw your {shape} on the picture, drag its handles, or use the "
            f"slider{'s' * (lab.axes - 1)}."
        )

    def _hidden_target(self, lab: BoxLearning) -> Box:
        """Its sides lie at random quantiles, so that it has mass under any distribution."""
        pilot = lab.draw(200, self.rng)
        sides = [np.quantile(x, self.rng.uniform([0.03, 0.6], [0.4, 0.97])) for x in pilot.T]
        return box_of(tuple(np.ravel(sides).tolist()))

    def _draw_guess(self, sides: list[float]) -> None:
        self.scene.update({self.setting: self.canvas.tidied(sides)})

    def picture(self) -> Picture:
        canvas = self.canvas
        guess = [canvas.hypothesis(box_of(self.guess), "Your guess")] if self.guess else []
        traces = [
            *canvas.density(self.lab.distribution),
            *guess,
            *canvas.examples(self.examples, self.labels),
        ]
        span = canvas.described(self.lab.learn(self.examples, self.labels))
        finding = (
            f"Of {counted(self.drawn, 'example')}, {self.labels.sum()} lie inside. Their span is "
            f"{span}."
        )
        caption = (
            f"Your guess is {canvas.described(box_of(self.guess))}."
            if self.guess
            else "No guess yet."
        )
        return Picture("Where is the target?", canvas.frame(traces), finding, caption)

    def guess_controls(self) -> None:
        labels = (
            ["Your interval, °C"]
            if self.lab.axes == 1
            else ["Your left and right sides", "Your bottom and top"]
        )
        for axis, label in enumerate(labels):
            self._range_slider(label, 2 * axis)

    def _range_slider(self, label: str, first: int) -> None:
        def edit(pair: Sides) -> Edit:
            return Edit(
                {self.setting.name: (*self.handles[:first], *pair, *self.handles[first + 2 :])}
            )

        low, high = self.canvas.sides[0].low, self.canvas.sides[0].high
        binding = bind(self.scene, f"guess-{first}", self.handles[first : first + 2], edit)
        st.slider(label, low, high, step=(high - low) / 200, format="%g", **binding)

    def outcomes(self) -> tuple[Outcome, Outcome]:
        learned = self.lab.learn(self.examples, self.labels)
        return self._outcome("Your guess", box_of(self.guess)), self._outcome(
            "Tightest fit", learned
        )

    def _outcome(self, name: str, box: Box) -> Outcome:
        canvas, lab, error = self.canvas, self.lab, self.lab.true_error(box)
        traces = [
            *canvas.density(lab.distribution),
            *canvas.errors(lab.distribution, [lab.target], box),
            canvas.target(lab.target),
            canvas.hypothesis(box, name),
            *canvas.examples(self.examples, self.labels),
        ]
        words = f"It is {canvas.described(box)}. The target is {canvas.described(lab.target)}."
        return Outcome(
            error,
            Picture(f"{name}: true error {percent(error)}", canvas.frame(traces), words, words),
        )
