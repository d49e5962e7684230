"""Pinned curves on the failure chart, and the key that says which is which.

Curves often coincide, and moving one aside would be false. So the pins take turns to mark the
plotted sizes, and each has an exact curve of its own width that shows around those drawn over it.
"""

from typing import Any, NamedTuple

import numpy as np

from ui.charts.figures import Spec, with_label
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, joined
from ui.charts.palette import LEARNER, PINNED, Colour
from ui.instrument.failure_traces import FailureTraces
from ui.instrument.study import Pin, Pinned, Sweep
from ui.text.formats import in_chart, setting_percent


class _Look(NamedTuple):
    colour: Colour
    symbol: str
    glyph: str  # the symbol, as text
    size: float
    width: float


_LOOKS = (
    _Look(PINNED[0], "square-open", "□", 10, 8),
    _Look(PINNED[1], "diamond-open", "◇", 10, 5.5),
    _Look(PINNED[2], "triangle-up-open", "△", 12, 3.5),
)


def pinned_curves(chart: FailureTraces, pinned: Pinned) -> tuple[list[Any], Spec]:
    """The traces, and the key."""
    sweep = chart.sweep
    traces: list[Any] = []
    entries = [{"glyph": "●", "colour": LEARNER.css(), "words": f"Now: {pinned.current}"}]
    for place, (pin, look) in enumerate(zip(pinned.pins, _LOOKS, strict=False)):
        turn = slice(place, None, len(pinned.pins))
        own = pin.simulation.over(sweep.epsilons, sweep.deltas, sweep.sizes)
        law, about_law = _law(chart, own, look)
        bounds, about_bounds = _bounds(chart, own, look)
        traces += [if_exact(law), if_bound(bounds), _dots(chart, pin, own, look, turn)]
        words: Any = joined(pin.label, if_exact(about_law, ""), if_bound(about_bounds))
        entries.append({"glyph": look.glyph, "colour": look.colour.css(), "words": words})
    eps = sweep.by_eps(setting_percent)
    note = joined("Pins use the current ε = ", eps, ".", if_exact(" Thick lines are exact."))
    return traces, {"entries": entries, "note": note}


def _dots(chart: FailureTraces, pin: Pin, own: Sweep, look: _Look, turn: slice) -> list[Spec]:
    hover = f"{pin.label}<br>%{{x:,}}: %{{y:.3~%}}<extra></extra>"
    style = {"symbol": look.symbol, "size": look.size, "hovertemplate": hover}
    shares, limits = chart.other_runs(own, turn, look.colour, **style)
    return [with_label(shares, in_chart(pin.label, 24), along=0.3), limits]


def _law(chart: FailureTraces, own: Sweep, look: _Look) -> tuple[Spec | None, Words]:
    if not own.has_exact_law:
        return None, " (no exact formula)"
    law = chart.visible_law(own)

    def remark(eps: float) -> str:
        sizes, now = chart.curve_sizes[eps], chart.visible_law(chart.sweep)
        same = np.allclose(law(sizes, eps), now(sizes, eps), rtol=1e-9, atol=1e-12)
        return " (same exact curve as now)" if same else ""

    trace = chart.curve(law, look.colour, "", width=look.width, opacity=0.4)
    return trace, chart.sweep.by_eps(remark) if chart.sweep.has_exact_law else ""


def _bounds(chart: FailureTraces, own: Sweep, look: _Look) -> tuple[list[Spec], str]:
    """A pin must not seem to break a bound that is not about it, so it brings its own."""
    drawn = (chart.sweep.bound, *chart.sweep.also)
    traces = [
        chart.curve(bound.delta_for, look.colour, "", dash=dash, width=1.5)
        for bound, dash in zip((own.bound, *own.also), ("dash", "dashdot"), strict=False)
        if bound not in drawn
    ]
    if not traces:
        return [], ""
    return traces, f" (its own {'bound is' if len(traces) == 1 else 'bounds are'} dashed)"
