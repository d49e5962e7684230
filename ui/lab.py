"""The anatomy that the four labs share."""

from collections.abc import Callable
from dataclasses import dataclass

from ui.chart import Hands, Picture
from ui.controls import choice, dials
from ui.scene import Scene
from ui.scroll import scroll_to
from ui.settings import DELTA, EPS, VIEW, N
from ui.stage import stage, theorem
from ui.study import Study
from ui.views.break_it import Breakage, break_view
from ui.views.code import Code, code_view
from ui.views.errors import errors_view
from ui.views.proof import Proof, proof_view
from ui.views.your_turn import Game, your_turn_view


@dataclass(frozen=True)
class Views:
    """How a lab fills its views. They are functions, so that only the open one is computed."""

    proof: Callable[[Study], Proof | None]
    game: Callable[[Scene], Game]
    breakage: Callable[[Study], Breakage]
    code: Callable[[Scene], Code]


def lab(
    study: Study,
    picture: Picture,
    views: Views,
    *,
    theorem_words: str,
    note: str = "",
    hands: Hands | None = None,
) -> None:
    scene = study.scene
    dials(scene, EPS, DELTA, N)
    on_stage = scene[VIEW] == VIEW.default
    if scene.presenting:  # one screen holds either the stage or another view
        stage(study, picture, note=note, hands=hands) if on_stage else _open_view(study, views)
        return
    stage(study, picture, note=note, hands=hands)
    theorem(study, theorem_words)
    choice(scene, VIEW, hide_label=True)
    _open_view(study, views)
    if scene.from_link and not on_stage and not scene.warnings:
        scroll_to(scene, f"choice-view-{scene.route}")


def _open_view(study: Study, views: Views) -> None:
    match study.scene[VIEW]:
        case "errors":
            errors_view(study)
        case "proof":
            proof_view(study, views.proof(study))
        case "play":
            your_turn_view(study, views.game(study.scene))
        case "break":
            break_view(views.breakage(study))
        case "code":
            code_view(study, views.code(study.scene))
