"""Learning the temperatures at which a phone works."""

from core import Intervals
from core.intervals import DISTRIBUTIONS, interval
from ui.instrument.study import Study
from ui.labs.boxes.on_a_table import REAL_DATA, scene_on_a_table
from ui.labs.boxes.table_settings import TABLES
from ui.labs.intervals.picture import CANVAS, one_run
from ui.labs.intervals.settings import DIST, HIGH, LOW, OF_VIEWS, ORDERS
from ui.labs.intervals.views import INTERVALS, VIEWS
from ui.labs.lab import lab
from ui.labs.one_run import learning_panel
from ui.scene.figures import Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import LAB, N
from ui.settings.values import Values

STORY = (
    "A phone works in a hidden interval of temperatures, the **target**. From N random tests (● "
    "works, × does not), the learner's **hypothesis** is the smallest interval around the ● "
    "points. One such **run fails** if its **true error**, the probability of the red area, is "
    "above ε."
)
NOTE = """
Drag the ends of the target, or change the distribution in Set-up. The bound does not change. The
exact curve does not change either, as long as the probability that the phone works is above ε.
"""

SETUP = (INTERVALS.dist, LOW, HIGH)
PINS = INTERVALS.pins(ORDERS)


def scene(values: Values) -> Scene:
    if values[DIST] in TABLES:
        return scene_on_a_table(values, INTERVALS, one_run, VIEWS, PINS)
    target = interval(values[LOW], values[HIGH])
    study = Study.of(values, Intervals(target, DISTRIBUTIONS[values[DIST]]))
    drag_target = CANVAS.target_gestures(values)
    instrument = Instrument(
        study, learning_panel, (one_run, ()), gestures=drag_target, pins=PINS, shows_run=True
    )
    return lab(
        values,
        instrument,
        VIEWS,
        question="At which temperatures does a phone work?",
        story=STORY,
        note=NOTE,
        setup=SETUP,
        hint=REAL_DATA,
    )


def settle(values: Values, before: Values | None) -> Values:
    return PINS.corrected(INTERVALS.settle(values, before))


SETTINGS = (*LAB, *OF_VIEWS, *INTERVALS.table_settings, PINS, *SETUP, N.but(default=25))
PAGE = Page(scene, SETTINGS, orders=ORDERS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
