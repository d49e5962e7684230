"""The button that puts a failing run in the picture."""

import numpy as np

from core.runs import exceeds
from ui.instrument.study import Study
from ui.scene.blocks import Block, Row, Text
from ui.scene.controls import Button
from ui.settings.common import RUN
from ui.settings.values import Values


def failing_run_button(values: Values, study: Study) -> Block:
    """Each press picks the next run that fails."""
    failing = np.flatnonzero(exceeds(study.errors, study.eps)) + 1
    if len(failing):
        following = failing[np.searchsorted(failing, values[RUN], "right") % len(failing)]
        return Row([Button("Show a failing run", {RUN: int(following)})])
    possible = study.failure_is_possible(study.eps, study.n)
    caution = " A failure is still possible at this setting." if possible else ""
    none = Text(f"None of the {study.run_count:,} runs failed.{caution}")
    return Row([Button("Show a failing run", {}), none])
