"""How the interval lab fills its views."""

from dataclasses import replace

import numpy as np

from core import Intervals
from core.boxes import tightest_corners
from core.distributions import Bell, Distribution
from core.intervals import COLDEST, DISTRIBUTIONS, HOTTEST
from core.tables import Table
from core.violations.box_variations import BoxVariation, FixedRegion
from core.violations.false_bounds import one_region_bound
from ui.cache import cached
from ui.charts.figures import line, text
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import INK
from ui.instrument.failure_chart import failure_chart
from ui.instrument.study import Study
from ui.labs.boxes.box_lab import BoxLab
from ui.labs.boxes.proof import strip_proof
from ui.labs.boxes.script import box_script, table_code
from ui.labs.boxes.table_settings import TABLES, with_tables
from ui.labs.boxes.variation import variation_picture, varied
from ui.labs.intervals.picture import CANVAS, canvas_for, under
from ui.labs.intervals.settings import (
    COLUMNS,
    DIST,
    EXPERIMENT,
    GUESS,
    HIGH,
    LOW,
    SPREAD,
    TABLE_GUESS,
    experiment_of,
)
from ui.labs.lab import Views
from ui.settings.values import Values
from ui.text.formats import decimal, percent, percent_beside
from ui.views.break_it import OtherRuns, Violation, broken, stops_short
from ui.views.code import Code

INTERVALS = BoxLab(
    Intervals, with_tables(DIST, *TABLES), COLUMNS, experiment_of, canvas_for, GUESS, TABLE_GUESS
)


def _common_mistake(values: Values, study: Study) -> Violation:
    lab, claim = INTERVALS.experiment(values), one_region_bound()
    region = "the coldest temperatures, with total probability ε"
    if not lab.is_continuous:
        region = "the lowest values, just enough of them to have total probability above ε"
    fixed = replace(study, experiment=FixedRegion(lab.distribution), claim=claim)
    fixed = fixed.limited(n=1000, runs=2000)
    picture = failure_chart(fixed.sweep, "How often the sample misses a fixed region")
    caption = stops_short(fixed, study.n, "chart").replace("**", "")
    if not caption and fixed.theorem_n <= fixed.max_n:
        there = fixed.at(fixed.eps, fixed.delta, fixed.theorem_n)
        # Random variation may put the share above δ, which alone would seem to refute the argument.
        exact = if_exact(f" (exact: {percent_beside(there.law_now or 0, there.delta)})")
        missed = f"{percent(there.tally.frequency)} of runs miss it at N = {there.n:,}{exact}."
        caption = if_bound(f"The bound holds for a fixed region: {missed}")
    return Violation(
        broken(study, lab, claim=claim),
        replace(picture, caption=caption),
        "**Common mistake:** “A run fails if all N examples miss an error region of probability "
        "above ε. That happens with probability at most exp(−εN), so N = (1/ε)·ln(1/δ) is "
        f"sufficient.” The first chart tests this argument on a fixed region: {region}. "
        "The other two charts test it on the learner.",
        "**Step 1 of the proof is missing.** The bound exp(−εN) holds for a region that is fixed "
        "before the sample is drawn, as the strips are. The region where the hypothesis is wrong "
        "depends on the sample, and it never contains an example.",
        (EXPERIMENT,),
        other_runs=OtherRuns(
            fixed,
            "Here a run fails if no example lands in a fixed region of the lowest values.",
            (LOW, HIGH, INTERVALS.columns[0].low, INTERVALS.columns[0].high),
        ),
    )


def _shift(values: Values, study: Study) -> Violation:
    if INTERVALS.table(values):
        return _shift_on_a_table(values, study)
    users = Distribution(((Bell(20, values[SPREAD], low=COLDEST, high=HOTTEST),),))
    lab = Intervals(experiment_of(values).target, DISTRIBUTIONS["uniform"])
    shifted = varied(study, BoxVariation(lab, trained_on=users))
    x, y = under(users, (COLDEST, HOTTEST), points=201)
    outlines = [
        CANVAS.target(lab.target),
        line(x[1:-2], y[1:-2], INK, dash="dot", width=1.5),
        text(HOTTEST, 0.8, "dotted: examples <br>(not to scale) ", position="middle left", size=12),
    ]
    return Violation(
        shifted,
        variation_picture(CANVAS, shifted, outlines),
        "The theorem assumes that the examples and the true error use the same distribution. Here "
        "the examples come from users' phones, whose temperatures are bell-shaped around 20 °C. "
        "The true error is measured in a laboratory, where all temperatures are equally likely.",
        "**Step 3 of the proof does not hold.** A strip has probability ε/2 in the laboratory, but "
        "an example from a user may be much less likely to land in it. The theorem allows any "
        "distribution, but it must be the same one for learning and for testing.",
        (EXPERIMENT, SPREAD),
        note="The examples are bell-shaped around 20 °C. The true error is measured on the "
        "uniform distribution.",
        overrides=(DIST,),
    )


def _shift_on_a_table(values: Values, study: Study) -> Violation:
    lab, canvas = INTERVALS.experiment(values), INTERVALS.canvas(values)
    lower = _lower_half(lab.distribution)
    shifted = varied(study, BoxVariation(lab, trained_on=lower))
    reaches_above = lab.target_mass > lab.distribution.mass(lab.target & lower.domain)
    shifted = replace(shifted, broken=reaches_above)
    (median,) = lower.domain.high
    outlines = [canvas.target(lab.target), line(median, [0, 1], INK, dash="dot", width=1.5)]
    return Violation(
        shifted,
        variation_picture(canvas, shifted, outlines),
        "The theorem assumes that the examples and the true error use the same distribution. Here "
        f"the examples come only from the rows with a value of at most {decimal(median)}, the "
        "median (dotted). The true error is still measured on all the rows.",
        "**Step 3 of the proof does not hold.** A strip has probability at least ε/2 in the whole "
        "table, but an example may be much less likely to land in it: no example lies above the "
        "median. The theorem allows any distribution, but it must be the same one for learning "
        "and for testing.",
        (EXPERIMENT,),
        note="The examples come only from the rows up to the median. The true error is measured "
        "on all the rows.",
    )


@cached
def _lower_half(table: Distribution) -> Table:
    assert isinstance(table, Table)
    return Table(table.rows[table.rows <= np.quantile(table.rows, 0.5, method="lower")])


def _code(values: Values) -> Code:
    if INTERVALS.table(values):
        return table_code(INTERVALS.experiment(values))
    return Code(
        tightest_corners,
        box_script(experiment_of(values)),
        "from pac_lab.core.intervals import DISTRIBUTIONS, Intervals, interval",
        f'Intervals(interval({values[LOW]}, {values[HIGH]}), DISTRIBUTIONS["{values[DIST]}"])',
    )


VIEWS = Views(
    proof=lambda values, study: strip_proof(INTERVALS.canvas(values), values, study),
    game=INTERVALS.game,
    violations={"tempting": _common_mistake, "shift": _shift},
    code=_code,
    game_settings=INTERVALS.game_settings,
)
