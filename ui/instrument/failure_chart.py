"""The failure chart: how often runs did fail, must fail and may fail, against N."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from core import Bound
from core.numerics.arrays import Floats, Ints
from ui.charts.figures import (
    Spec,
    area,
    dots,
    figure,
    haloed,
    inside,
    line,
    outline,
    plain,
    rounded,
    text,
)
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import by, joined, picked
from ui.charts.palette import BOUND, INK, LEARNER, LIMIT, MUTED, PAPER, Colour
from ui.charts.picture import Picture
from ui.instrument.axes import FailureAxis
from ui.instrument.failure_traces import HOVER, LIMITS_STYLE, FailureTraces, simulated_shares
from ui.instrument.pinned_curves import pinned_curves
from ui.instrument.study import Simulation, Sweep
from ui.text.formats import decimal, setting_percent


@dataclass(frozen=True)
class FailurePicture(Picture):
    key: Spec | None = None  # to the pinned curves
    # For the CSV: each named curve at the plotted sizes, and at the sweep's first ε.
    _curves: dict[str, Callable[[], Floats]] = field(default_factory=dict)

    def curves(self) -> dict[str, Floats]:
        return {name: values() for name, values in self._curves.items()}


class FailureChart(FailureTraces):
    """`picture` gives the chart. A page can add traces, made with `curve` and `points`."""

    def __init__(self, sweep: Sweep, *, slow_law: bool = False) -> None:
        super().__init__(sweep)
        self._slow_law = slow_law

    def picture(self, title: str = "", extra: Sequence[Any] = ()) -> Picture:
        sweep = self.sweep
        pinned, key = pinned_curves(self, sweep.pinned) if sweep.pinned else ([], None)
        traces = [
            line(self._by_axis(lambda x: [x.left, x.reach]), self._delta(2), LIMIT, dash="dot"),
            if_bound(self._bounds()),
            *extra,
            *pinned,
            if_bound(self._by_axis(lambda x: headroom(self.y, x.left, x.reach))),
            if_exact(self._law()),
            *self._marks(),
            *self._simulated(),
        ]
        x = self._by_axis(lambda x: x.spec(sweep.example_name))
        spec = figure(traces, self._axes[0].spec(sweep.example_name), self.y.spec(), xaxis=x)
        finding = joined(
            sweep.by_n(lambda n: f"At N = {n:,} and ε = "),
            sweep.by_eps(setting_percent),
            sweep.by_eps_and_n(lambda failures: f", {failures:,}", sweep.failures),
            f" of {sweep.run_count:,} runs fail.",
        )
        title = title or f"Many runs: how often is the {sweep.error_name} above ε?"
        return FailurePicture(
            title, spec, finding, variables=self._variables, key=key, _curves=self._curves
        )

    def _delta(self, points: int) -> Any:
        return self.sweep.by_delta(lambda delta: [delta] * points)

    def _bounds(self) -> list[Any]:
        curves = [self.curve(bound.delta_for, **style) for bound, style in bound_styles(self.sweep)]
        return [self._by_axis(lambda x: vacuous_band(self.y, x.left, x.reach)), *curves]

    def _law(self) -> Spec | None:
        if self.sweep.laws is None:
            return None
        return self.curve(
            self.visible_law(self.sweep), sparse=self._slow_law, **law_style(self.sweep)
        )

    def _marks(self) -> list[Any]:
        sweep, y = self.sweep, self.y
        left, n = self._by_axis(lambda x: [x.left]), sweep.by_n(lambda n: [n])
        delta = sweep.by_delta(lambda delta: [f" δ = {decimal(delta)}"])
        who = "claim" if sweep.broken and sweep.claim else "theorem"
        theorem = self._mark("theorem", sweep.theorem_ns, who, y.theorem_label, BOUND)
        enough = None
        if sweep.enough is not None:
            enough = self._mark("enough", sweep.enough, "enough", y.enough_label, INK)
        label = sweep.by_n(lambda n: [f" N = {n:,} "])
        return [
            text(left, self._delta(1), delta, LIMIT, position="top right"),
            line(sweep.by_n(lambda n: [n, n]), [y.bottom, y.top], MUTED, width=1),
            inside(text(n, [y.vacuous_top], label, position="top center")),
            if_bound(theorem),
            if_exact(enough),
        ]

    def _mark(self, key: str, ns: Ints, name: str, height: float, colour: Colour) -> list[Spec]:
        """A post where a curve comes down to δ. A click on it takes N there."""
        n = self.sweep.by_eps_and_delta(int, ns)
        label = self.sweep.by_eps_and_delta(lambda n: f"\u2002{name}: {n:,}\u2002", ns)
        click: Spec = {"meta": {"button": key}, "hovertemplate": "Set N to %{x:,}<extra></extra>"}
        heights = self.sweep.by_delta(lambda delta: [delta, height])
        return [
            line([n, n], heights, colour, width=1, dash="dot"),
            dots([n, n], heights, colour, symbol="diamond", size=8, **click),
            inside(haloed(text([n], [height], [label], colour, size=12))),
        ]

    def _simulated(self) -> list[Spec]:
        sweep = self.sweep
        failures = sweep.runs.failure_table(self.sizes, sweep.epsilons)
        shares, low, high, limits = simulated_shares(sweep, failures)
        gaps = np.full(low.shape, np.nan)
        posts = np.stack([self.sizes, self.sizes, gaps[0]], axis=-1)
        intervals = by("eps", rounded(np.stack([low, high, gaps], axis=-1)))
        now = picked(by("eps", map(plain, np.fmax(shares, limits))), self._current)
        group: Spec = {"legendgroup": "Simulated"}
        return [
            line(self._plotted(posts), self._plotted(intervals), LEARNER, width=1.2, **group),
            self.points(shares, LEARNER, "Simulated", hovertemplate=HOVER),
            self.points(limits, LEARNER, **LIMITS_STYLE),
            dots(sweep.by_n(lambda n: [n]), now, LEARNER, symbol="circle-open", size=13, **group),
        ]


def failure_chart(sweep: Sweep, title: str = "") -> Picture:
    return FailureChart(sweep).picture(title)


def bound_styles(simulation: Simulation) -> list[tuple[Bound, Spec]]:
    name = simulation.bound.name if simulation.also or simulation.claim else "Bound"
    own: Spec = {"colour": BOUND, "name": name, "dash": "dash"}
    if simulation.broken:
        own |= {"colour": MUTED, "name": f"{name} (does not apply)"}
    return [(simulation.bound, own)] + [
        (bound, {"colour": BOUND, "name": bound.name, "dash": dash, "width": 1.5})
        for bound, dash in zip(simulation.also, ("dashdot", "dot", "longdashdot"), strict=False)
    ]


def law_style(simulation: Simulation) -> Spec:
    name, dash = ("Exact", "solid") if simulation.has_exact_law else ("Ceiling", "longdash")
    return {"colour": INK, "name": name, "dash": dash, "width": 1.6}


def vacuous_band(y: FailureAxis, left: float, right: float) -> list[Spec]:
    return [
        area(*outline(left, right, 1, y.vacuous_top), MUTED, opacity=0.12),
        text(right, y.vacuous_label, "vacuous ", MUTED, position="middle left", size=12),
    ]


def headroom(y: FailureAxis, left: float, right: float) -> Spec:
    """Covers the curves above the band, to leave room for a label."""
    return area(*outline(left, right, y.vacuous_top, y.top), PAPER, opacity=1)
