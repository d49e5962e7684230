"""The sample size that the counting bound asks for, and the one needed, as the marks get finer."""

import numpy as np

from core import Intervals
from core.course.finite_classes.thermometer import Thermometer
from core.numerics.arrays import Ints
from ui.charts.figures import Spec, axis, dots, figure, labelled, line, round_up
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import by, joined
from ui.charts.palette import BOUND, INK, MUTED, Colour
from ui.charts.picture import Picture
from ui.course.finite_classes.settings import MARKS
from ui.instrument.study import Sweep, enough_table
from ui.instrument.tables import Panel

_PLOTTED = [marks for marks in MARKS.stops if marks <= MARKS.high]


def thermometer_panel(sweep: Sweep, marks: int) -> Panel:
    needed = np.asarray(enough_table(Intervals(), sweep.epsilons, sweep.deltas))
    note = sweep.by_eps_and_delta("With infinitely many marks, enough N is {:,}.".format, needed)
    return Panel(_n_against_marks(sweep, marks), note=if_exact(note))


def _n_against_marks(sweep: Sweep, now: int) -> Picture:
    marks, at = np.union1d(_PLOTTED, [now]).tolist(), (sweep.epsilons, sweep.deltas)
    asked = np.stack([Thermometer(g).bound.n_table(*at) for g in marks], axis=-1)
    needed = np.stack([np.asarray(enough_table(Thermometer(g), *at)) for g in marks], axis=-1)
    tops, which = np.unique(np.vectorize(round_up)(1.05 * asked[..., -1]), return_inverse=True)
    traces = [
        line([now, now], by("top", ([0, top] for top in tops.tolist())), MUTED, width=1),
        if_bound(_curve(sweep, marks, now, asked, BOUND, "The theorem's N", "dash")),
        if_exact(_curve(sweep, marks, now, needed, INK, "Enough N", "solid")),
    ]
    x = axis(2.5, 1.3 * MARKS.high, "g, the number of marks from −100 to 100 °C", log=True)
    ys = [axis(0, top, "N, the sample size", grid=True) for top in tops]
    finding = joined(
        _class_in_words(now),
        if_bound(
            sweep.by_eps_and_delta(" The theorem asks for {:,} examples.".format, sweep.theorem_ns)
        ),
        if_exact(
            sweep.by_eps_and_delta(" Enough N is {:,}.".format, needed[..., marks.index(now)])
        ),
    )
    return Picture(
        "Does a finer thermometer need more examples?",
        labelled(figure(traces, x, ys[0], yaxis=by("top", ys))),
        finding,
        _class_in_words(now),
        variables={"top": sweep.by_eps_and_delta(int, which.reshape(asked.shape[:2]))},
    )


def _curve(
    sweep: Sweep, marks: list[int], now: int, ns: Ints, colour: Colour, name: str, dash: str
) -> list[Spec]:
    """A line through `ns` [ε, δ, marks], with a ring at the current number of marks."""
    heights = by("eps", (by("delta", row) for row in ns.tolist()))
    ring = sweep.by_eps_and_delta(int, ns[..., marks.index(now)])
    return [
        line(marks, heights, colour, name, dash=dash),
        dots([now], [ring], colour, symbol="circle-open", size=12),
    ]


def _class_in_words(marks: int) -> str:
    scale = Thermometer(marks)
    spacing, count = scale.spacing, scale.hypotheses
    return f"The marks are {spacing:.3g} °C apart, so the class has {count:,} intervals."
