"""Learning a conjunction by eliminating literals."""

from ui.frame.page import show_page

from ui.instrument.pins import Pins
from ui.instrument.study import Study
from ui.labs.conjunctions.guide import GUIDE
from ui.labs.conjunctions.picture import one_run
from ui.labs.conjunctions.settings import OF_VIEWS, ORDERS, SETUP, experiment_of
from ui.labs.conjunctions.views import VIEWS
from ui.labs.lab import lab
from ui.labs.one_run import learning_panel
from ui.settings.common import LAB, N_SCALE, N
from ui.settings.values import Values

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


PINS = Pins.of(study_of, SETUP, ORDERS)


def lesson(values: Values) -> None:
    lab(values, study_of(values), VIEWS, learning_panel, one_run, theorem_words=THEOREM, pins=PINS)


show_page(
    "conjunctions",
    "How many examples teach a logical rule?",
    lesson,
    (*LAB, *OF_VIEWS, PINS, N.but(default=20), N_SCALE.but(default="log")),
    setup=SETUP,
    orders=ORDERS,
    guide=GUIDE,
)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
