"""The chart of how often a test set's limits are wrong, at every true error."""

import numpy as np

from core import Holdout
from core.numerics.arrays import Floats
from ui.cache import cached
from ui.charts.figures import Spec, area, axis, figure, labelled, line
from ui.charts.palette import BOUND, INK, LIMIT, Colour
from ui.charts.picture import Picture
from ui.course.planner.working import written

_MOST_DRAWN = 60  # a curve with more jumps than this is drawn as a band
_MOST_CALCULATED = 500  # of each limit's jumps
_EDGES = np.linspace(0, 1, 101)  # of the band's pieces


@cached
def wrong_limits_picture(test: Holdout, n: int) -> Picture:
    p, delta = _true_errors(test, n), test.delta
    exact, by_hoeffding = test.exact_failure(p, n), test.hoeffding_failure(p, n)
    curve = line if n <= _MOST_DRAWN else _band
    traces = [
        curve(p, exact, INK, "Exact limit", width=1),
        curve(p, by_hoeffding, BOUND, "Hoeffding's limit", dash="dash", width=1.5),
        line([0, 1], delta, LIMIT, f"δ = {written(delta)}", dash="dot"),
    ]
    ticks = {"tickvals": [0, delta / 2, delta], "ticktext": ["0", "δ/2", "δ"]}
    y = axis(0, 1.1 * delta, "probability of failure", grid=True) | ticks
    spec = labelled(figure(traces, axis(0, 1, "true error", percent=True), y))
    title = "The probability of failure is never above δ"
    finding = (
        f"In the chart, the exact limit fails with probability up to {written(exact.max())}, and "
        f"Hoeffding's up to {written(by_hoeffding.max())}. Neither is above δ = {written(delta)}."
    )
    shape = "The curves jump" if n <= _MOST_DRAWN else "Each curve jumps up and down in its band,"
    sampled = " The bands are approximate." if n > _MOST_CALCULATED else ""
    return Picture(title, spec, finding, f"{shape} because k is a whole number.{sampled}")


def _true_errors(test: Holdout, n: int) -> Floats:
    """An even grid, and both sides of the limits, where the curves jump."""
    counts = np.linspace(0, n, min(n, _MOST_CALCULATED) + 1).round()
    limits = np.concatenate([*test.exact_limits(counts, n), *test.hoeffding_limits(counts, n)])
    beside = np.outer(limits, [1 - 1e-9, 1 + 1e-9]).ravel()
    return np.unique(np.concatenate([np.linspace(0, 1, 401), beside]).clip(0, 1))


def _band(
    p: Floats, values: Floats, colour: Colour, name: str, *, width: float, dash: str = "solid"
) -> Spec:
    """From the least to the greatest value in each piece."""
    starts = np.searchsorted(p, _EDGES[:-1])
    least, most = np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)
    middles = (_EDGES[:-1] + _EDGES[1:]) / 2
    outline = {"color": colour.css(), "width": width, "dash": dash}
    return area(np.r_[middles, middles[::-1]], np.r_[most, least[::-1]], colour, name, line=outline)
