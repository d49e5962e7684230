"""The Your turn view: draw examples of a hidden target, guess it, and compare with the learner."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import streamlit as st

from core.runs import exceeds
from ui.charts.chart import chart
from ui.charts.picture import Gestures, Picture
from ui.frame.page import fixed, side_by_side
from ui.frame.scroll import scroll_to
from ui.instrument.study import Study
from ui.settings.common import DRAWN, REVEALED, ROUND, SEED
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
        self.state, self.drawn = values, values[DRAWN]
        self.rng = np.random.default_rng([values[SEED], values[ROUND], 4])

    @abstractmethod
    def picture(self) -> Picture:
        """The examples and the guess. Nothing of the target may reach the browser."""

    @abstractmethod
    def guess_controls(self) -> None: ...

    @abstractmethod
    def outcomes(self) -> tuple[Outcome, Outcome]:
        """The student's, and the algorithm's."""


def restart_if_target_changed(values: Values, settings: Sequence[Setting[Any]]) -> None:
    """A guess belongs to its target, which the seed and these settings fix."""
    if values.has_changed("game-target", SEED, *settings):
        values.amend(_unplayed(values))


def _unplayed(values: Values) -> Changes:
    guesses = {own: () for name, own in values.settings.by_name.items() if name.endswith("guess")}
    return {DRAWN: 0, REVEALED: False, **guesses}


def your_turn_view(study: Study, game: Game) -> None:
    values = game.state
    drawn = f"{counted(game.drawn, study.example_name)} drawn"
    notes = [f"ε = {study.eps:g}; {drawn} in round {values[ROUND]:,} from seed {values[SEED]}"]
    missing, show = "", partial(chart, values, projected_height=480, notes=notes)
    if values[REVEALED] and (missing := _what_is_missing(game)):
        values.amend({REVEALED: False})
    if not values[REVEALED]:
        with side_by_side("guess"):
            show("guess", game.picture(), gestures=game.gestures)
            with st.container():
                _controls(game, missing, study.example_name)
        return

    yours, algorithms = game.outcomes()
    with side_by_side("equal-guess"):
        show("guess", yours.picture)
        show("algorithm", algorithms.picture)
    verdict = (
        f"With the {counted(game.drawn, study.example_name)} that you drew, your "
        f"{game.error_name} is **{percent_beside(yours.error, study.eps)}** and the learner's is "
        f"**{percent_beside(algorithms.error, study.eps)}**. "
        f"{_judgement(yours.error, algorithms.error, study.eps)}"
    )
    fresh: Changes = {**_unplayed(values), ROUND: values[ROUND] % ROUND.high + 1}
    with st.container(key=_RESULT, horizontal=True, vertical_alignment="center"):
        st.markdown(verdict, width="content")
        st.button("Play again", type="primary", on_click=values.setter(fresh))


def _controls(game: Game, missing: str, example_name: str) -> None:
    values = game.state

    def draw(count: int) -> None:
        values.update({DRAWN: min(values[DRAWN] + count, DRAWN.high)})

    def reveal() -> None:
        if values.is_refused(game.guess_name):  # the reason stays on screen
            scroll_to(values, f"fixed-warning-{game.guess_name}", "nearest")
            return
        values.update({REVEALED: True})
        scroll_to(values, _RESULT, "nearest")  # the pictures above the score stay in sight

    fixed(values, f"{game.task} Can you guess it as well as the learner does?")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown(f"**1. Get {example_name}s.**", width="content")
        full = game.drawn == DRAWN.high
        for count in (1, 10, 100):
            st.button(f"Draw {count}", on_click=draw, args=(count,), disabled=full)
        st.markdown(f"You have {game.drawn} of at most {DRAWN.high}.", width="content")
    fixed(values, f"**2. Make a guess.** {game.how_to_guess}")
    game.guess_controls()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**3. Compare with the learner.**", width="content")
        st.button("Reveal", type="primary", on_click=values.after_moves(reveal))
    if missing:
        st.container(key=_RESULT).info(missing)


def _what_is_missing(game: Game) -> str:
    if not game.drawn:
        return "Draw some examples first. You and the learner both need them to make a guess."
    return "" if game.state.values[game.guess_name] else f"Make a guess first. {game.how_to_guess}"


def _judgement(yours: float, algorithms: float, eps: float) -> str:
    who = {
        (False, False): "Both are at most ε, so you both succeed.",
        (False, True): "Only yours is at most ε, so you succeed and the learner fails.",
        (True, False): "Only the learner's is at most ε, so it succeeds and you fail.",
        (True, True): "Both are above ε, so you both fail.",
    }[bool(exceeds(yours, eps)), bool(exceeds(algorithms, eps))]
    return f"{who} This is only one run. The theorem is about the share of many runs that fail."
