"""The failure chart: how often runs did fail, must fail and may fail, against N."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from core import Bound
from core.numerics.arrays import Floats, Ints
from core.runs import clopper_pearson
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
from ui.instrument.axes import FAILURE_AXES, FailureAxis, NAxis, curve_sizes, n_axes, sparse_sizes
from ui.instrument.pinned_curves import pinned_curves
from ui.instrument.study import Simulation, Sweep
from ui.text.formats import decimal, setting_percent

HOVER = "%{x:,}: %{y:.3~%}<extra></extra>"
_TOO_LOW = 1e-7  # to be seen, even on the log axis


@dataclass(frozen=True)
class FailurePicture(Picture):
    key: Spec | None = None  # to the pinned curves
    # For the CSV: each named curve at the plotted sizes, and at the sweep's first ε.
    _curves: dict[str, Callable[[], Floats]] = field(default_factory=dict)

    def curves(self) -> dict[str, Floats]:
        return {name: values() for name, values in self._curves.items()}


class FailureChart:
    """`picture` gives the chart. A page can add traces, made with `curve` and `points`."""

    def __init__(self, sweep: Sweep, *, slow_law: bool = False) -> None:
        self._slow_law = slow_law
        self.sweep, self.y = sweep, FAILURE_AXES[sweep.scale]
        self._axes, self._variables = n_axes(sweep)
        in_sight = [axis.dots(sweep) for axis in self._axes]
        self.sizes: Ints = np.unique(np.concatenate([sweep.sizes, *in_sight]))
        self._curves: dict[str, Callable[[], Floats]] = {}
        self._current = by("n", np.searchsorted(self.sizes, sweep.sizes).tolist())
        self._in_sight = by("axis", (np.searchsorted(self.sizes, ns).tolist() for ns in in_sight))
        self.curve_sizes = {eps: curve_sizes(sweep, eps) for eps in sweep.epsilons}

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

    def curve(
        self,
        chance: Callable[[Ints, float], Floats],
        colour: Colour,
        name: str,
        *,
        sparse: bool = False,
        **style: Any,
    ) -> Spec:
        """A line through chance(sizes, ε)."""

        def path(eps: float) -> Spec:
            sizes = self.curve_sizes[eps]
            if sparse:
                sizes = sparse_sizes(self.sweep, sizes)
            values = np.minimum(chance(sizes, eps), 1e6)
            seen = np.flatnonzero(values > _TOO_LOW).max(initial=0) + 1
            kept = np.union1d(np.arange(len(sizes))[: seen + 1], [len(sizes) - 1])
            return {"x": sizes[kept], "y": rounded(values[kept])}

        self._curves[name] = lambda: chance(self.sizes, self.sweep.epsilons[0])
        paths = [path(eps) for eps in self.sweep.epsilons]
        x, y = (by("eps", (each[side] for each in paths)) for side in "xy")
        return line(x, y, colour, name, hovertemplate=HOVER, **style)

    def points(self, shares: Floats, colour: Colour, name: str = "", **style: Any) -> Spec:
        """Dots for shares [ε, `self.sizes`]."""
        self._curves[name] = lambda: shares[0]
        y = self._plotted(by("eps", map(plain, shares)))
        return dots(self._plotted(self.sizes), y, colour, name, **style)

    def other_runs(self, other: Sweep, turn: slice, colour: Colour, **style: Any) -> list[Spec]:
        """Dots for another simulation: at the current N, and at a slice of the sizes in sight."""
        failures = other.runs.failure_table(self.sizes, other.epsilons)
        shares, _, _, limits = simulated_shares(other, failures)
        own = self._by_axis(lambda x: np.searchsorted(self.sizes, x.dots(other)[turn]).tolist())
        x, y, limit = (
            picked(values, own, self._current)
            for values in (self.sizes, *(by("eps", map(plain, ys)) for ys in (shares, limits)))
        )
        of_limits = {name: LIMITS_STYLE[name] for name in ("symbol", "hovertemplate")}
        return [dots(x, y, colour, **style), dots(x, limit, colour, **style | of_limits)]

    def visible_law(self, sweep: Sweep) -> Callable[[Ints, float], Floats]:
        """Some laws are slow, so skip the sizes at which the bound puts the law out of sight."""

        def chance(sizes: Ints, eps: float) -> Floats:
            needed = sweep.broken | (sweep.bound.delta_for(sizes, eps) > _TOO_LOW)
            law = np.zeros(len(sizes))
            law[needed] = sweep.law(sizes[needed], eps)
            return law

        return chance

    def _plotted(self, values: Any) -> Any:
        return picked(values, self._in_sight, self._current)

    def _by_axis(self, entry: Callable[[NAxis], Any]) -> Any:
        return by("axis", map(entry, self._axes))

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


LIMITS_STYLE: Spec = {
    "symbol": "triangle-down-open",
    "size": 7,
    "hovertemplate": "none failed: below %{y:.2~%}<extra></extra>",
    "uid": "limits",
    "legendgroup": "Simulated",
}


def simulated_shares(simulation: Simulation, failures: Ints) -> tuple[Floats, ...]:
    """Shares, the ends of their intervals, and upper limits. Each is NaN where it is not drawn."""
    counts, which = np.unique(failures, return_inverse=True)
    ends = clopper_pearson(counts, simulation.run_count)
    low, high = (end[which].reshape(failures.shape) for end in ends)
    # A log axis has no 0, so where no run failed it shows the interval's upper end alone.
    unseen = (failures == 0) & (simulation.scale == "log")
    drawn = (np.where(unseen, np.nan, x) for x in (failures / simulation.run_count, low, high))
    return *drawn, np.where(unseen, high, np.nan)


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
