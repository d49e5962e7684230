"""Guessing a hidden conjunction. It has few variables, so that every input fits on the screen."""

from itertools import product

import numpy as np

from core.conjunctions import eliminate_literals
from core.numerics.arrays import Bools
from core.simulation.literals import Conjunction
from ui.charts.figures import Spec, area, axis, dots, figure, line, no_axis, outline, text
from ui.charts.palette import ERROR, INK, MUTED, TARGET, Colour
from ui.charts.picture import Picture
from ui.labs.conjunctions.picture import described, name
from ui.labs.conjunctions.settings import GAME_LITERALS, GAME_VARIABLES, GUESS
from ui.scene.blocks import Blocks, Row
from ui.scene.controls import Button
from ui.settings.values import Values
from ui.text.formats import counted
from ui.views.your_turn import Game, Outcome

_INPUTS = np.array(list(product([False, True], repeat=GAME_VARIABLES)))
_ROWS = 16  # a target of two literals or more accepts no more inputs than this


class ConjunctionGame(Game):
    task = (
        f"A new target is hidden. It is an AND of two or three literals. An example has "
        f"{GAME_VARIABLES} fair bits, and it is positive if the target is true on it."
    )
    how_to_guess = "Select the literals that you think are in the target."

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        variables = 1 + self.rng.permutation(GAME_VARIABLES)[: self.rng.integers(2, 4)]
        signs = self.rng.choice([1, -1], len(variables))
        self.target = Conjunction(frozenset((signs * variables).tolist()))
        self.examples = self.rng.random((self.drawn, GAME_VARIABLES)) < 0.5
        self.labels = self.target.accepts(self.examples)
        self.guess = Conjunction(frozenset(GAME_LITERALS[spelling] for spelling in values[GUESS]))

    def picture(self) -> Picture:
        positives = _distinct(self.examples[self.labels])
        negatives = _distinct(self.examples[~self.labels])
        traces = [
            *_table(positives, 0, "● positive", TARGET),
            *_table(negatives[:_ROWS], 7.5, "× negative", MUTED),
        ]
        rows = ", ".join("".join(map(str, row)) for row in positives.astype(int)) or "none"
        finding = f"Of {counted(self.drawn, 'example')}, the positive ones are: {rows}."
        caption = "Each row is an example. Repeats are left out."
        if len(negatives) > _ROWS:
            caption += f" Showing the first {_ROWS} negative ones."
        tables = figure(traces, no_axis(-1, 13.5), no_axis(-_ROWS - 0.7, 2))
        return Picture("Which target gives these labels?", tables, finding, caption)

    def guess_controls(self) -> Blocks:
        chosen = set(self.values[GUESS])

        def switch(spelling: str) -> Button:
            guess = tuple(each for each in GAME_LITERALS if each in chosen ^ {spelling})
            return Button(name(GAME_LITERALS[spelling]), {GUESS: guess}, pressed=spelling in chosen)

        return [Row([*map(switch, GAME_LITERALS)], key="literals")]

    def yours(self) -> Outcome:
        return self._outcome("Your guess", self.guess)

    def learners(self) -> Outcome:
        return self._outcome("The learner's guess", eliminate_literals(self.examples, self.labels))

    def _outcome(self, who: str, rule: Conjunction) -> Outcome:
        """Every input is a cell, and all are equally likely, so the error is the shaded share."""
        y, x = np.divmod(np.arange(len(_INPUTS)), 8)
        truth, said = self.target.accepts(_INPUTS), rule.accepts(_INPUTS)
        error = float((truth != said).mean())

        def cells(chosen: Bools, label: str, hatched: bool) -> Spec:
            left = np.where(chosen, x, np.nan)
            path = outline(left, left + 1, y, y + 1)
            return area(*path, ERROR, label, opacity=0.4, hatched=hatched)

        traces = [
            cells(truth & ~said, "Wrongly rejected", False),
            cells(said & ~truth, "Wrongly accepted", True),
            line(*outline(x, x + 1, y, y + 1), MUTED, width=0.5),
            dots(x[truth] + 0.5, y[truth] + 0.5, TARGET, "Positive", size=9),
        ]
        words = f"{who} is {described(rule)}. The target is {described(self.target)}."
        board = figure(traces, _three_bits(4), _three_bits(1))
        title = f"{who} is wrong on {(truth != said).sum()} of {len(_INPUTS)} inputs"
        return Outcome(error, Picture(title, board, words, words))


def _three_bits(first: int) -> Spec:
    """An axis along the values of three variables."""
    title = "values of " + " ".join(name(first + i) for i in range(3))
    places, bits = [i + 0.5 for i in range(8)], [f"{i:03b}" for i in range(8)]
    return axis(-0.05, 8.05, title, tickvals=places, ticktext=bits, fixedrange=True)


def _distinct(examples: Bools) -> Bools:
    return examples[np.sort(np.unique(examples, axis=0, return_index=True)[1])]


def _table(examples: Bools, left: float, heading: str, colour: Colour) -> list[Spec]:
    columns = left + np.arange(GAME_VARIABLES)
    row, column = np.divmod(np.arange(examples.size), GAME_VARIABLES)
    x, y, ones = left + column, -1.0 - row, examples.ravel()
    return [
        area(*outline(x[ones] - 0.45, x[ones] + 0.45, y[ones] - 0.45, y[ones] + 0.45), colour),
        text(columns.mean(), 1.3, f"<b>{heading}</b>", colour),
        text(columns, 0.1, [name(i) for i in range(1, GAME_VARIABLES + 1)], INK),
        text(x, y, [str(int(bit)) for bit in ones], size=12),
    ]
