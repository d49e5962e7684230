"""The anatomy that the four labs share."""

from ui.chart import Picture
from ui.controls import dials, tabs
from ui.errors_view import errors_view
from ui.settings import DELTA, EPS, VIEW, N
from ui.stage import stage, theorem
from ui.study import Study


def lab(study: Study, picture: Picture, *, theorem_words: str, note: str = "") -> None:
    scene = study.scene
    dials(scene, EPS, DELTA, N)
    stage(study, picture, note=note)
    theorem(study, theorem_words)
    if not scene.presenting:
        with tabs(scene, VIEW):
            errors_view(study)
