"""Learning a rectangle by its tightest fit."""

from core import Rectangles
from core.rectangles import DISTRIBUTIONS, rectangle
from ui.instrument.study import Study
from ui.labs.boxes.on_a_table import REAL_DATA, scene_on_a_table
from ui.labs.boxes.table_settings import TABLES
from ui.labs.lab import lab
from ui.labs.one_run import learning_panel
from ui.labs.rectangles.picture import CANVAS, one_run
from ui.labs.rectangles.settings import BOTTOM, DIST, LEFT, OF_VIEWS, ORDERS, RIGHT, SIDES, TOP
from ui.labs.rectangles.views import RECTANGLES, VIEWS
from ui.scene.figures import Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import LAB
from ui.settings.values import Values

STORY = (
    "A hidden rectangle, the **target**, labels N random points: ● inside, × outside. The "
    "learner's **hypothesis** is the smallest rectangle around the ● points. Its **true error** is "
    "the probability of the shaded area. One **run** of this experiment **fails** if that is "
    "above ε."
)
NOTE = """
Drag a corner of the target, or change the distribution in Set-up. The bound does not change. Where
the picture has a grey background, a stronger grey means that points are more likely there.
"""

SETUP = (RECTANGLES.dist, *SIDES)
PINS = RECTANGLES.pins(ORDERS)


def scene(values: Values) -> Scene:
    if values[DIST] in TABLES:
        return scene_on_a_table(values, RECTANGLES, one_run, VIEWS, PINS)
    target = rectangle(values[LEFT], values[RIGHT], values[BOTTOM], values[TOP])
    study = Study.of(values, Rectangles(target, DISTRIBUTIONS[values[DIST]]))
    drag_target = CANVAS.target_gestures(values)
    instrument = Instrument(
        study, learning_panel, (one_run, ()), gestures=drag_target, pins=PINS, shows_run=True
    )
    return lab(
        values,
        instrument,
        VIEWS,
        question="How many examples are needed to learn a rectangle?",
        story=STORY,
        note=NOTE,
        setup=SETUP,
        hint=REAL_DATA,
    )


def settle(values: Values, before: Values | None) -> Values:
    return PINS.corrected(RECTANGLES.settle(values, before))


SETTINGS = (*LAB, *OF_VIEWS, *RECTANGLES.table_settings, PINS, *SETUP)
PAGE = Page(scene, SETTINGS, orders=ORDERS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
