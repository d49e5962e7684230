"""The failure chart turned round: one N, and every ε."""

from typing import Any

import numpy as np

from core.numerics.arrays import Floats
from ui.charts.figures import Spec, axis, dots, figure, labelled, line, pieces, rounded
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import by, joined
from ui.charts.palette import LEARNER
from ui.charts.picture import Picture
from ui.instrument import failure_traces as shared
from ui.instrument.axes import FAILURE_AXES
from ui.instrument.failure_chart import FailurePicture, bound_styles, law_style
from ui.instrument.study import Sweep
from ui.settings.common import EPS
from ui.text.formats import setting_percent


def failure_against_eps(sweep: Sweep) -> Picture:
    """The runs are the same at every point. Only the limit ε changes."""
    x = tuple(sorted({*EPS.stops, *sweep.epsilons}))
    every = sweep.over(x, sweep.deltas, sweep.sizes)

    def by_n(table: Floats) -> Any:
        return by("n", rounded(np.minimum(table, 1e6)).T)

    shares, low, high, limits = shared.simulated_shares(every, every.failures)
    intervals = by("n", (rounded(pieces(*ends)) for ends in zip(low.T, high.T, strict=True)))
    bounds = [line(x, by_n(every.bounds(each)), **style) for each, style in bound_styles(sweep)]
    traces = [
        shared.delta_line(sweep, [EPS.low, EPS.high]),
        if_bound(bounds),
        None if every.laws is None else if_exact(line(x, by_n(every.laws), **law_style(sweep))),
        line(pieces(x, x), intervals, LEARNER, **shared.INTERVALS_STYLE),
        dots(x, by_n(shares), LEARNER, "Simulated", size=5, **shared.SHARES_STYLE),
        dots(x, by_n(limits), LEARNER, **shared.LIMITS_STYLE),
        *shared.marked_point(sweep, sweep.by_eps(float)),
    ]
    ticks: Spec = {"tickvals": [0.001, 0.003, 0.01, 0.03, 0.1, 0.3], "tickformat": "~g"}
    across = axis(
        EPS.low / 1.1, EPS.high * 1.1, "ε, the error allowed in one run", log=True, **ticks
    )
    finding = joined(
        sweep.by_eps_and_n(lambda failures: f"{failures:,}", sweep.failures),
        f" of {sweep.run_count:,} runs fail at ε = ",
        sweep.by_eps(lambda eps: f"{setting_percent(eps)}."),
    )
    spec = labelled(figure(traces, across, FAILURE_AXES[sweep.scale].spec()))
    key = {"entries": [], "note": "Pinned curves are drawn only on the chart against N."}
    title = "The share that fails, at every ε"
    return FailurePicture(title, spec, finding, key=key if sweep.pinned else None)
