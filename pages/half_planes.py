"""Learning a half-plane with the perceptron, or by the widest margin."""

from core.half_planes import MOST_UPDATES
from ui.instrument.pins import Pins
from ui.instrument.study import Study
from ui.labs.half_planes.picture import panel
from ui.labs.half_planes.settings import (
    LEARNER,
    OF_VIEWS,
    RUNS,
    SETUP,
    N,
    experiment_of,
    has_effect,
    target_gestures,
    with_real_lines,
)
from ui.labs.half_planes.views import VIEWS
from ui.labs.lab import lab
from ui.scene.figures import Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import LAB, N_SCALE, VIEW
from ui.settings.values import Values

STORY = (
    "A hidden line, the **target**, labels N random points ● or ×. {} The **true error** is the "
    "shaded share of the square. One **run fails** if that is above ε."
)
LEARNERS = {
    "perceptron": "The **perceptron** moves its own line, one **update** at a time, until no "
    "example is misclassified.",
    "margin": "The learner returns the separating line with the **widest margin**, which is the "
    "distance to the nearest example.",
}
NOTE = f"""
Half-planes have VC dimension d = 3, and Φ₃(2N) is Sauer's bound on the number of labellings of 2N
points.

Drag the two points of the target, or change them in Set-up. The short mark on the hypothesis points
to its ● side. To compare the learners, pin this curve in Set-up, and then choose the other learner.

**Novikoff's limit** on the updates is (R/γ)². Here R is the length of the longest (1, x₁, x₂), and
γ is the widest margin of the sample in that space.

The learner starts again at each N, so this page stops at N = {N.high} and {RUNS.high:,} runs. A
perceptron is cut short after {MOST_UPDATES:,} updates, and the page says when that happens.
"""


def study_of(values: Values) -> Study:
    return Study.of(values, experiment_of(values))


PINS = Pins.of(study_of, SETUP, settle=with_real_lines, has_effect=has_effect, runs=RUNS)


def scene(values: Values) -> Scene:
    drag_target = target_gestures(values)
    unused = {"break": (LEARNER,), "play": SETUP[1:]}.get(values[VIEW], ())
    return lab(
        values,
        Instrument(study_of(values), panel, gestures=drag_target, pins=PINS, shows_run=True),
        VIEWS,
        question="How many examples are needed to learn a line?",
        story=STORY.format(LEARNERS[values[LEARNER]]),
        note=NOTE,
        setup=[each for each in SETUP if has_effect(values, each) and each not in unused],
    )


def settle(values: Values, before: Values | None) -> Values:
    return PINS.corrected(VIEWS.settle(with_real_lines(values, before), before))


SETTINGS = (*LAB, *SETUP, *OF_VIEWS, PINS, N, RUNS, N_SCALE.but(default="log"))
PAGE = Page(scene, SETTINGS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
