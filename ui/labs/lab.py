"""The layout that the four labs share."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from ui.charts.picture import Gestures
from ui.frame.page import theorem
from ui.instrument.component import instrument
from ui.instrument.pins import Pins
from ui.instrument.sliders import sliders
from ui.instrument.study import Study
from ui.instrument.tables import Panel
from ui.scene.figures import HEIGHT
from ui.settings.common import DELTA, EPS, SEED, VIEW, N
from ui.settings.kinds import Number, Setting
from ui.settings.values import Values
from ui.views.break_it import Violation, break_view
from ui.views.code import Code, code_view
from ui.views.errors import errors_view
from ui.views.proof import Proof, proof_view
from ui.views.your_turn import Game, restart_if_target_changed, your_turn_view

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


def lab(
    values: Values,
    study: Study,
    views: Views,
    panel: Callable[..., Panel],
    *arguments: Hashable,
    theorem_words: str,
    gestures: Gestures | None = None,
    pins: Pins | None = None,
    height: int = HEIGHT,
) -> None:
    restart_if_target_changed(values, views.game_settings)
    sliders(values, *_FEWER_SLIDERS.get(values[VIEW], _ALL_SLIDERS))
    match values[VIEW]:
        case "errors":
            instrument(
                values,
                study,
                panel,
                *arguments,
                gestures=gestures,
                shows_run=True,
                pins=pins,
                height=height,
            )
            theorem(values, study.bound, theorem_words)
            if not values.presenting:  # saves computing two charts
                errors_view(values, study)
        case "proof":
            proof_view(values, study, views.proof(values, study))
        case "play":
            game = views.game(values)
            # A game has a target and a sample of its own, so its saved charts name only these.
            values.shown.read = {EPS.name, SEED.name, *(each.name for each in views.game_settings)}
            your_turn_view(study, game)
        case "break":
            break_view(values, views.violations[values.by_name["experiment"]](values, study))
        case "code":
            code_view(values, study, views.code(values))
