"""Estimating the share of red marbles in a bin, and what that has to do with learning."""

from core import MarbleBin
from ui.charts.hiding import if_exact
from ui.instrument.pins import Pins
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.labs.lab import lab
from ui.labs.marble_bin.picture import one_run
from ui.labs.marble_bin.settings import CHEBYSHEV, MU, OF_VIEWS
from ui.labs.marble_bin.views import VIEWS
from ui.scene.figures import Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import EPS, LAB
from ui.settings.values import Values

STORY = (
    "A share **μ** (mu) of the marbles in a bin is red. We draw a **sample** of N marbles at "
    "random, and put each one back. The share of red in the sample, **ν** (nu), is our estimate of "
    "μ. One **run** of this experiment **fails** if the **gap** |ν − μ| is above ε."
)
NOTE = """
This is **Hoeffding's inequality**. Each example is one marble, with value 1 if it is red and 0 if
it is green. The curves can zigzag, so we call N **enough** only if the probability of failure is at
most δ for every larger N too.
"""
ZIGZAG = "The curves can zigzag because ν moves in steps of 1/N."


def panel(sweep: Sweep) -> Panel:
    assert isinstance(sweep.experiment, MarbleBin)
    certain = if_exact("With this μ, the gap can never be above ε, so no run can fail.")
    note = sweep.by_eps(lambda eps: ZIGZAG if sweep.experiment.can_fail(eps) else certain)
    return Panel(one_run(sweep, sweep.experiment.mu), note=note)


def study_of(values: Values) -> Study:
    experiment = MarbleBin(values[MU])
    also = (experiment.chebyshev,) if values[CHEBYSHEV] else ()
    return Study.of(
        values, experiment, also=also, error_name="gap\u00a0|ν−μ|", example_name="marble"
    )


PINS = Pins.of(study_of, (MU,))


def scene(values: Values) -> Scene:
    return lab(
        values,
        Instrument(study_of(values), panel, pins=PINS, shows_run=True),
        VIEWS,
        question="What does a sample tell us about the whole bin?",
        story=STORY,
        note=NOTE,
        setup=(MU, CHEBYSHEV),
    )


SETTINGS = (*LAB, MU, CHEBYSHEV, *OF_VIEWS, PINS, EPS.but(label="ε · the gap allowed in one run"))
PAGE = Page(scene, SETTINGS, settle=VIEWS.settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
