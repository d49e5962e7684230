"""Curves and dots that fit the axes of a failure chart."""

from collections.abc import Callable
from typing import Any

import numpy as np

from core.numerics.arrays import Floats, Ints
from ui.charts.figures import Spec, dots, line, plain, rounded, with_label
from ui.charts.lookup import by, picked
from ui.charts.palette import ERROR, LIMIT, Colour
from ui.instrument.axes import FAILURE_AXES, NAxis, curve_sizes, n_axes, sparse_sizes
from ui.instrument.study import Simulation, Sweep
from ui.text.formats import percent, setting_percent

HOVER = "%{x:,}: %{y:.3~%}<extra></extra>"
_TOO_LOW = 1e-7  # to be seen, even on the log axis
LIMITS_STYLE: Spec = {
    "symbol": "triangle-down-open",
    "size": 7,
    "hovertemplate": "none failed: below %{y:.2~%}<extra></extra>",
    "uid": "limits",
    "meta": {"role": "all runs"},
}
# While the pile is being filled, pile.js draws the traces with a role from the runs so far.
INTERVALS_STYLE: Spec = {"width": 1.2, "meta": {"role": "all runs"}}
SHARES_STYLE: Spec = {"hovertemplate": HOVER, "meta": {"role": "shares", "along": 0.25}}


class FailureTraces:
    def __init__(self, sweep: Sweep) -> None:
        self.sweep, self.y = sweep, FAILURE_AXES[sweep.scale]
        self._axes, self._variables = n_axes(sweep)
        in_sight = [axis.dots(sweep) for axis in self._axes]
        self.sizes: Ints = np.unique(np.concatenate([sweep.sizes, *in_sight]))
        self._curves: dict[str, Callable[[], Floats]] = {}
        self._current = by("n", np.searchsorted(self.sizes, sweep.sizes).tolist())
        self._in_sight = by("axis", (np.searchsorted(self.sizes, ns).tolist() for ns in in_sight))
        self.curve_sizes = curve_sizes(sweep)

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
            kept = np.append(np.arange(len(sizes) - 1)[: seen + 1], -1)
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


def delta_line(sweep: Sweep, ends: Any) -> Spec:
    level = line(ends, sweep.by_delta(lambda delta: [delta, delta]), LIMIT, dash="dot")
    return with_label(level, sweep.by_delta(lambda d: f"δ = {setting_percent(d)}"), along=0)


def marked_point(sweep: Sweep, x: Any) -> list[Spec]:
    """The red share of the pile, with its interval."""
    shares, low, high, limits = simulated_shares(sweep, sweep.failures)
    y, *ends = (sweep.by_eps_and_n(_short, each) for each in (np.fmax(shares, limits), low, high))

    def words(share: float, limit: float) -> str:
        return f"none fail: below {percent(limit)}" if limit else percent(share)

    label = sweep.by_eps_and_n(words, sweep.failures / sweep.run_count, np.nan_to_num(limits))
    return [
        line([x, x], ends, ERROR, width=2, meta={"role": "interval"}),
        dots([x, x], ends, ERROR, symbol="line-ew-open", size=6, meta={"role": "interval"}),
        with_label(dots([x], [y], ERROR, size=12, meta={"role": "marked"}), label, first=True),
    ]


def _short(share: float) -> float:
    return float(f"{share:.4g}")


def simulated_shares(simulation: Simulation, failures: Ints) -> tuple[Floats, ...]:
    """Shares, the ends of their intervals, and upper limits. Each is NaN where it is not drawn."""
    low, high = simulation.intervals(failures)
    # A log axis has no 0, so where no run failed it shows the interval's upper end alone.
    unseen = (failures == 0) & (simulation.scale == "log")
    drawn = (np.where(unseen, np.nan, x) for x in (failures / simulation.run_count, low, high))
    return *drawn, np.where(unseen, high, np.nan)
