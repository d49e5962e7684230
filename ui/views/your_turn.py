"""The Your turn view: draw examples of a hidden target, guess it, and compare with the learner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from core.runs import exceeds
from ui.charts.picture import Gestures, Picture
from ui.instrument.study import Study
from ui.scene.blocks import Blocks, Columns, Group, Row, Text, Warnings
from ui.scene.controls import Button
from ui.scene.figures import Figure
from ui.settings.common import ANSWERED, DRAWN, REVEALED, ROUND, SEED, VIEW
from ui.settings.kinds import Setting
from ui.settings.values import Changes, Values
from ui.text.formats import counted, percent_beside

_RESULT = "game-result"  # what Reveal gives, which on a phone lies below the screen


class Outcome(NamedTuple):
    error: float
    picture: Picture


class Game(ABC):
    """It has its own target, fixed by the seed and the round, since the lab's is visible."""

    task: str
    how_to_guess: str
    error_name = "true error"
    guess_name = "guess"  # of its setting
    gestures: Gestures | None = None

    def __init__(self, values: Values) -> None:
        self.values, self.drawn = values, values[DRAWN]
        self.rng = np.random.default_rng([values[SEED], values[ROUND], 4])

    @abstractmethod
    def picture(self) -> Picture:
        """The examples and the guess. Nothing of the target may reach the browser."""

    @abstractmethod
    def guess_controls(self) -> Blocks: ...

    @abstractmethod
    def yours(self) -> Outcome: ...

    @abstractmethod
    def learners(self) -> Outcome: ...

    @property
    def has_guess(self) -> bool:
        return bool(self.values.by_name[self.guess_name])


def settle_game(
    values: Values,
    before: Values | None,
    game_of: Callable[[Values], Game],
    target: Sequence[Setting[Any]],
) -> Values:
    """A guess belongs to its target, which the seed and these settings fix. Reveal needs one."""
    if values.changed(before, SEED, *target):
        return values.but(_unplayed(values))
    if (
        values[VIEW] == "play"
        and values[REVEALED]
        and (missing := _what_is_missing(game_of(values)))
    ):
        return values.but({REVEALED: False}).warning(missing, beside=_RESULT)
    return values


def _unplayed(values: Values) -> Changes:
    guesses = {each: each.default for each in values.settings if each.name.endswith("guess")}
    return {DRAWN: 0, REVEALED: False, **guesses}


def your_turn_view(study: Study, game: Game, target: Sequence[Setting[Any]]) -> Blocks:
    values, drawn = game.values, counted(game.drawn, study.example_name)
    notes = [
        f"ε = {study.eps:g}; {drawn} drawn in round {values[ROUND]:,} from seed {values[SEED]}"
    ]
    # A game has a target and a sample of its own, so its saved charts name only what fixes them.
    others = [each for each in values.settings if each.name not in {own.name for own in target}]
    figure = partial(Figure, projected_height=480, notes=notes, also_uses=target, ignores=others)
    if not values[REVEALED]:
        picture = figure("guess", game.picture, gestures=game.gestures)
        return [Columns([picture, Group(_instructions(game, study.example_name))])]

    fresh: Changes = {**_unplayed(values), ROUND: values[ROUND] % ROUND.high + 1}
    again, learners = Button("Play again", fresh, primary=True), game.learners()
    if not game.has_guess:
        error = percent_beside(learners.error, study.eps)
        alone = Text(f"You made no guess. The learner's {game.error_name} is **{error}**.")
        return [Columns([figure("algorithm", learners.picture), Group([alone, again])])]
    yours = game.yours()
    verdict = (
        f"With the {drawn} that you drew, your {game.error_name} is "
        f"**{percent_beside(yours.error, study.eps)}** and the learner's is "
        f"**{percent_beside(learners.error, study.eps)}**. "
        f"{_judgement(yours.error, learners.error, study.eps)}"
    )
    return [
        Columns(
            [figure("guess", yours.picture), figure("algorithm", learners.picture)], equal=True
        ),
        Row([Text(verdict), again], key=_RESULT),
    ]


def _instructions(game: Game, example_name: str) -> Blocks:
    def draw(count: int) -> Button:
        more = min(game.drawn + count, DRAWN.high)
        return Button(f"Draw {count}", {DRAWN: more}, disabled=more == game.drawn)

    said = partial(Text, in_question=True)
    have = said(f"You have {game.drawn} of at most {DRAWN.high}.")
    reveal = Button("Reveal", {REVEALED: True}, primary=True, shows=_RESULT)
    return [
        said(f"{game.task} Can you guess it as well as the learner does?"),
        Row([said(f"**1. Get {example_name}s.**"), *map(draw, (1, 10, 100)), have], key="draw"),
        said(f"**2. Make a guess.** {game.how_to_guess}"),
        *game.guess_controls(),
        Row([said("**3. Compare with the learner.**"), reveal], key="compare"),
        Group([Warnings(key=_RESULT)], key=_RESULT),
    ]


def _what_is_missing(game: Game) -> str:
    if not game.drawn:
        return "Draw some examples first. You and the learner both need them to make a guess."
    if game.has_guess or game.values[ANSWERED]:  # a clicker cannot guess, so a slide needs none
        return ""
    return f"Make a guess first. {game.how_to_guess}"


def _judgement(yours: float, algorithms: float, eps: float) -> str:
    who = {
        (False, False): "Both are at most ε, so you both succeed.",
        (False, True): "Only yours is at most ε, so you succeed and the learner fails.",
        (True, False): "Only the learner's is at most ε, so it succeeds and you fail.",
        (True, True): "Both are above ε, so you both fail.",
    }[bool(exceeds(yours, eps)), bool(exceeds(algorithms, eps))]
    return f"{who} This is only one run. The theorem is about the share of many runs that fail."
