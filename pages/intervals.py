"""Learning the temperatures at which a phone works."""

from functools import partial

from ui.frame.page import show_page

from ui.instrument.pins import Pins
from ui.labs.boxes.table_settings import BUILT_IN, with_tables
from ui.labs.intervals.guide import GUIDE
from ui.labs.intervals.settings import DIST, HIGH, LOW, OF_VIEWS, ORDERS
from ui.labs.intervals.views import INTERVALS, VIEWS
from ui.settings.common import LAB, N

THEOREM = """
P[failure] is the probability that one run fails. The smallest interval around the ● points is
called the **tightest fit**. It lies inside the target, so it can be wrong only at the two ends.

At each end of the target, mark a strip that a random temperature lands in with probability ε/2. If
both strips contain an example, the true error is at most ε. So a run can fail only if a strip
contains no example, which becomes unlikely as N grows. The Proof tab gives each step.

Drag the ends of the target, or change the distribution in Set-up. The bound does not change. The
exact curve does not change either, as long as the probability that the phone works is above ε.
"""

TARGET = (LOW, HIGH, *INTERVALS.table_settings)
PINS = Pins.of(INTERVALS.study, (with_tables(DIST, BUILT_IN), *TARGET), ORDERS)

show_page(
    "intervals",
    "At which temperatures does a phone work?",
    partial(INTERVALS.lesson, VIEWS, PINS, THEOREM),
    (*LAB, *OF_VIEWS, *INTERVALS.table_settings, PINS, N.but(default=25)),
    setup=(INTERVALS.dist, LOW, HIGH),
    orders=ORDERS,
    guide=GUIDE,
    variant_of=INTERVALS.variant,
)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
