"""Learning a conjunction by eliminating literals."""

from ui.instrument.pins import Pins
from ui.instrument.study import Study
from ui.labs.conjunctions.picture import one_run
from ui.labs.conjunctions.settings import OF_VIEWS, ORDERS, SETUP, experiment_of, has_effect
from ui.labs.conjunctions.views import VIEWS
from ui.labs.lab import lab
from ui.labs.one_run import learning_panel
from ui.scene.figures import Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import LAB, N_SCALE, N
from ui.settings.values import Values

STORY = (
    "An example is n random bits. A **literal** is xᵢ (bit i is 1) or ¬xᵢ (bit i is 0). The "
    "hidden **target** is an AND (∧) of literals. The learner **eliminates** each literal that is "
    "false in a positive example. A **run fails** if its **true error**, the probability of a "
    "wrong prediction, is above ε."
)
NOTE = """
Here n is the number of bits in one example, and N is the number of examples. The **2n bound** above
counts the literals. The **counting bound**, |H|·exp(−εN), counts the |H| = 3ⁿ + 1 conjunctions.
"""


def study_of(values: Values) -> Study:
    experiment = experiment_of(values)
    return Study.of(values, experiment, also=(experiment.counting_bound,))


PINS = Pins.of(study_of, SETUP, ORDERS, has_effect=has_effect)


def scene(values: Values) -> Scene:
    return lab(
        values,
        Instrument(study_of(values), learning_panel, (one_run,), pins=PINS, shows_run=True),
        VIEWS,
        question="How many examples teach a logical rule?",
        story=STORY,
        note=NOTE,
        setup=[each for each in SETUP if has_effect(values, each)],
    )


SETTINGS = (*LAB, *SETUP, *OF_VIEWS, PINS, N.but(default=20), N_SCALE.but(default="log"))
PAGE = Page(scene, SETTINGS, orders=ORDERS, settle=VIEWS.settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
