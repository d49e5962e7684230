"""The interval lab on a table. Bars count its rows, and a region colours the rows that it holds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core import Box
from core.distributions import Distribution
from core.numerics.arrays import Floats
from core.tables import Table
from ui.cache import cached
from ui.charts.figures import Spec, area, outline, text
from ui.charts.palette import MUTED
from ui.labs.boxes.scale import Scale

_MOST_BARS = 170


class _Bars(NamedTuple):
    """Bar i counts the rows from lows[i] to highs[i], both included."""

    lows: Floats
    highs: Floats
    left: Floats  # as it is drawn
    right: Floats
    peak: float  # the largest share of the rows in one bar


@cached
def _bars(table: Distribution, scale: Scale) -> _Bars:
    """One for each distinct value, if there are few enough."""
    assert isinstance(table, Table)
    lows = highs = np.unique(table.rows)
    span = scale.high - scale.low
    if len(lows) <= _MOST_BARS:
        width = np.clip(0.8 * np.diff(lows).min(initial=span), span / 220, span / 30)
        left, right = lows - width / 2, lows + width / 2
    else:
        edges = np.linspace(scale.low, scale.high, 101)
        lows = left = edges[:-1]
        highs = right = np.nextafter(edges[1:], -np.inf)
    peak = table.masses(lows[:, None], highs[:, None]).max()
    return _Bars(lows, highs, left, right, float(peak))


def rows_inside(scale: Scale, table: Distribution, boxes: Sequence[Box]) -> tuple[Floats, Floats]:
    """The path around the bars that count the rows in these boxes, which must not overlap."""
    bars = _bars(table, scale)
    shares = np.zeros(len(bars.lows))
    for box in boxes:
        low, high = np.maximum(bars.lows, box.low), np.minimum(bars.highs, box.high)
        shares += table.masses(low[:, None], high[:, None])
    if not (held := shares > 0).any():
        return np.array([np.nan]), np.array([np.nan])
    return outline(bars.left[held], bars.right[held], 0, shares[held] / bars.peak)


def all_rows(scale: Scale, top: float, table: Distribution) -> list[Spec]:
    return [
        area(*rows_inside(scale, table, [table.domain]), MUTED, opacity=0.3),
        text(scale.low, top, " height = number of rows", MUTED, position="bottom right", size=12),
    ]
