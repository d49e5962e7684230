"""Learning a conjunction by eliminating literals."""

from ui.instrument.pins import Pins
from ui.instrument.study import Study
from ui.labs.conjunctions.guide import GUIDE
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
THEOREM = r"""
An AND of literals, such as x₁ ∧ x₂, is called a **conjunction**. An example is **positive** if the
target is true on it. The learner starts with all 2n literals, and its **hypothesis** is the
conjunction of those that remain. Note that n is the number of bits in one example, and N is the
number of examples.

**The 2n bound.** A literal is *wrong* if it is not in the target. Call a wrong literal *bad* if a
random example eliminates it with probability above ε/2n. A run can fail only if a bad literal
remains after all N examples. There are at most 2n bad literals, and each one remains with
probability at most $e^{-\varepsilon N/2n}$. Adding these probabilities gives the bound above.

**The counting bound.** A second argument counts the set H of all conjunctions. Each bit appears as
xᵢ, as ¬xᵢ or not at all, and one more conjunction is always false, so $|H| = 3^n + 1$. A
conjunction with true error above ε labels all N examples correctly with probability at most
$e^{-\varepsilon N}$. So the probability of failure is at most $|H|\,e^{-\varepsilon N}$. When n is
large, this bound asks for far fewer examples than the 2n bound.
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
        theorem=THEOREM,
        setup=[each for each in SETUP if has_effect(values, each)],
    )


SETTINGS = (*LAB, *SETUP, *OF_VIEWS, PINS, N.but(default=20), N_SCALE.but(default="log"))
PAGE = Page(scene, SETTINGS, orders=ORDERS, settle=VIEWS.settle, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
