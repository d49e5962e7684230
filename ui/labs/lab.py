"""The scene that every lab has: sliders, and the one of its five views that is open."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ui.instrument.study import Study
from ui.scene.blocks import Block, Blocks, Theorem
from ui.scene.controls import Control, Sliders
from ui.scene.figures import Instrument
from ui.scene.page import Scene
from ui.settings.common import (
    ANSWERED,
    DELTA,
    DRAWN,
    EPS,
    PREDICTION,
    REVEALED,
    SHOW_BOUND,
    VIEW,
    N,
)
from ui.settings.kinds import Number, Setting
from ui.settings.values import Values
from ui.views.break_it import Violation, break_view
from ui.views.code import Code, code_view
from ui.views.proof import Proof, proof_view
from ui.views.your_turn import Game, settle_game, your_turn_view

_ALL_SLIDERS = (EPS, DELTA, N)
_FEWER_SLIDERS: dict[str, tuple[Number[Any], ...]] = {"proof": (EPS, N), "play": (EPS,)}  # by view


@dataclass(frozen=True)
class Views:
    """How a lab fills its views. They are functions, so that only the open one is computed."""

    proof: Callable[[Values, Study], Proof | None]
    game: Callable[[Values], Game]
    violations: Mapping[str, Callable[[Values, Study], Violation]]  # by the chosen experiment
    code: Callable[[Values], Code]
    game_settings: tuple[Setting[Any], ...] = ()  # those of the lab that change the game's target

    def settle(self, values: Values, before: Values | None) -> Values:
        """For the lab's `Page`."""
        return settle_game(values, before, self.game, self.game_settings)


def lab(
    values: Values,
    instrument: Instrument,
    views: Views,
    *,
    question: str,
    story: str,
    note: str,
    setup: Sequence[Setting[Any] | Block],
    hint: str = "",
) -> Scene:
    """Explore shows the `instrument`, and a `note` on its picture under its study's bound."""
    view, study = values[VIEW], instrument.study
    blocks: Blocks
    match view:
        case "proof":
            blocks = proof_view(values, study, views.proof(values, study))
        case "play":
            blocks = your_turn_view(study, views.game(values), views.game_settings)
        case "break":
            violation = views.violations[values.by_name["experiment"]](values, study)
            story, blocks = violation.story, break_view(values, violation)
        case "code":
            blocks = code_view(study, views.code(values))
        case _:
            guess = None if values[SHOW_BOUND] else Control(PREDICTION)  # the verdict asks for it
            blocks = [guess, instrument, Theorem(study.bound, note)]
    can_reveal = view == "play" and (values[DRAWN] or not values[ANSWERED])
    return Scene(
        question=question,
        story=story,
        blocks=[Sliders(_FEWER_SLIDERS.get(view, _ALL_SLIDERS)), *blocks],
        setup=setup,
        hint=hint,
        on_reveal={REVEALED: True} if can_reveal else {},
    )
