"""Guessing a hidden μ."""

from core.marble_bin import red_share
from ui.charts.figures import Spec, area, dots, line, outline, text
from ui.charts.palette import ERROR, INK, LEARNER
from ui.charts.picture import Gestures, Picture
from ui.labs.marble_bin.picture import are_red, drawn_marbles, over_shares, the_bin
from ui.labs.marble_bin.settings import GUESS, TYPED_GUESS
from ui.scene.blocks import Blocks, Text
from ui.scene.controls import Control
from ui.settings.values import Changes, Values
from ui.text.formats import counted, percent, quoted
from ui.text.numerals import UnreadableError
from ui.views.your_turn import Game, Outcome

_ROW = 0.05


class BinGame(Game):
    task = (
        "This is a new bin, and its share μ of red marbles is hidden. Draw some marbles, "
        "and guess μ. The learner's guess is ν, the share of red in your sample."
    )
    how_to_guess = "Click on the scale under the marbles, or type your guess."
    error_name = "gap from μ"

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.mu = round(self.rng.uniform(0.1, 0.9), 2)
        self.marbles = self.rng.random(self.drawn) < self.mu
        self.gestures = Gestures(_pointed_at, values[GUESS], _ROW, draws=True)

    def picture(self) -> Picture:
        guess = self.values[GUESS]
        label = [text(guess, 0.14, "your guess", LEARNER)] if guess else []
        finding = f"Of {counted(self.drawn, 'marble')}, {are_red(int(self.marbles.sum()))}."
        traces = [*the_bin(None), *drawn_marbles(self.marbles), *label]
        return Picture("What share of the bin is red?", over_shares(traces), finding)

    def guess_controls(self) -> Blocks:
        refused = "" if self.values[GUESS] else self.values[TYPED_GUESS]
        box = Control(GUESS, read=_typed, shown=refused or None, key="typed-guess")
        return [box, Text(_objection(refused), "warning", in_question=True) if refused else None]

    def yours(self) -> Outcome:
        return self._outcome("Your guess", self.values[GUESS][0])

    def learners(self) -> Outcome:
        return self._outcome("The sample's ν", red_share(self.marbles))

    def _outcome(self, name: str, estimate: float) -> Outcome:
        gap = round(abs(estimate - self.mu), 14)
        traces: list[Spec] = [
            *the_bin(self.mu),
            *drawn_marbles(self.marbles),
            area(*outline(estimate, self.mu, 0, 0.11), ERROR, "Gap", opacity=0.4),
            line(self.mu, [0, 0.15], INK),
            text(self.mu, 0.2, "μ"),
            dots(estimate, _ROW, LEARNER, name, symbol="triangle-down", size=15),
        ]
        words = f"{name} is {percent(estimate)}, and μ is {percent(self.mu)}."
        title = f"{name}: the gap from μ is {percent(gap)}"
        return Outcome(gap, Picture(title, over_shares(traces), words, words))


def _pointed_at(point: list[float]) -> Changes:
    return {GUESS: (round(min(max(point[0], 0.0), 1.0), 2),), TYPED_GUESS: ""}


def _typed(entry: str) -> Changes:
    """An entry that is refused still replaces the earlier guess, which must not be scored."""
    if _objection(entry):
        return {GUESS: (), TYPED_GUESS: TYPED_GUESS.read(entry)}
    return {GUESS: GUESS.read(entry), TYPED_GUESS: ""}


def _objection(entry: str) -> str:
    try:
        GUESS.read(entry)
    except UnreadableError as why:
        return f"{quoted(entry)} {why}. Type a share from 0% to 100%."
    return ""
