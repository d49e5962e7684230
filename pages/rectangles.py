"""Learning a rectangle by its tightest fit."""

from functools import partial

from ui.frame.page import show_page

from ui.instrument.pins import Pins
from ui.labs.boxes.table_settings import BUILT_IN, with_tables
from ui.labs.rectangles.guide import GUIDE
from ui.labs.rectangles.settings import DIST, OF_VIEWS, ORDERS, SIDES
from ui.labs.rectangles.views import RECTANGLES, VIEWS
from ui.settings.common import LAB

THEOREM = """
P[failure] is the probability that one run fails. The smallest rectangle around the ● points is
called the **tightest fit**. It lies inside the target, so it can be wrong only along the four
sides.

Along each side of the target, mark a strip that a random point lands in with probability ε/4. If
all four strips contain an example, the true error is at most ε. So a run can fail only if a strip
contains no example, which becomes unlikely as N grows. The Proof tab gives each step.

Drag a corner of the target, or change the distribution in Set-up. The bound does not change. Where
the picture has a grey background, a stronger grey means that points are more likely there.
"""

TARGET = (*SIDES, *RECTANGLES.table_settings)
PINS = Pins.of(RECTANGLES.study, (with_tables(DIST, BUILT_IN), *TARGET), ORDERS)

show_page(
    "rectangles",
    "How many examples are needed to learn a rectangle?",
    partial(RECTANGLES.lesson, VIEWS, PINS, THEOREM),
    (*LAB, *OF_VIEWS, *RECTANGLES.table_settings, PINS),
    setup=(RECTANGLES.dist, *SIDES),
    orders=ORDERS,
    guide=GUIDE,
    variant_of=RECTANGLES.variant,
)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
