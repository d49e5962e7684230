"""The axes of the failure chart, and the sizes at which it has dots and curves."""

import math
from typing import Any, NamedTuple

import numpy as np

from core.numerics.arrays import Ints
from ui.charts.figures import Spec, axis, round_up
from ui.charts.lookup import by
from ui.instrument.study import Simulation, Sweep, for_all_seeds
from ui.settings.common import DELTA

_FURTHEST = 10**9
_GAP = 1 / 45  # between two dots, as a share of the axis
_STEPS = 160  # of a curve up to the theorem's N: at least, and under twice as many
_PER_OCTAVE = 8
LOG_TICKS: Spec = {  # for a probability
    "tickvals": [10.0**-k for k in range(7)],
    "ticktext": ["100%", "10%", "1%", "0.1%", "10⁻⁴", "10⁻⁵", "10⁻⁶"],
}


class NAxis(NamedTuple):
    log: bool
    reach: int

    @property
    def left(self) -> int:
        return 1 if self.log else 0

    def spec(self, example_name: str) -> Spec:
        spec = axis(self.left, self.reach, f"N, {example_name}s in the sample", log=self.log)
        if self.log:
            spec["tickformat"] = ",~r" if self.reach <= 10_000 else "~s"
        return spec

    def dots(self, simulation: Simulation) -> list[int]:
        """The slider's stops that are in sight, without those that would overlap."""
        stops = [n for n in simulation.n_stops if n <= min(self.reach, simulation.max_n)]
        places = np.log(stops) / math.log(self.reach) if self.log else np.divide(stops, self.reach)
        dots: list[int] = []
        last = -1.0
        for n, place in zip(stops, places.tolist(), strict=True):
            if place - last >= _GAP * 0.85:
                dots, last = [*dots, n], place
        return dots


@for_all_seeds
def n_axes(sweep: Sweep) -> tuple[list[NAxis], dict[str, Any]]:
    """Every axis that the sliders can ask for, and the variables that choose among them."""
    # A bound that does apply in place of a broken one must be in sight too.
    rescues = [bound.n_table(sweep.epsilons, sweep.deltas) for bound in sweep.also if sweep.broken]
    asked = np.clip(np.max([sweep.theorem_ns, *rescues], axis=0), 10, _FURTHEST)
    needs = np.array([_reach(n) for n in asked.ravel().tolist()]).reshape(asked.shape)
    distinct, which = np.unique(needs, return_inverse=True)
    own = [_reach(n) for n in sweep.sizes]
    chosen = [[_axis(sweep, need, reach) for reach in own] for need in distinct.tolist()]
    axes = sorted({each for row in chosen for each in row})
    index = {each: place for place, each in enumerate(axes)}
    return axes, {
        "need": sweep.by_eps_and_delta(int, which.reshape(asked.shape)),
        "axis": by("need", (by("n", map(index.__getitem__, row)) for row in chosen)),
    }


@for_all_seeds
def curve_sizes(sweep: Sweep) -> dict[float, Ints]:
    """At each ε."""
    asked = [each.n_table(sweep.epsilons, [0.01, DELTA.low]) for each in (sweep.bound, *sweep.also)]
    rows = zip(sweep.epsilons, asked[0][:, 0], np.max(asked, axis=0)[:, 1], strict=True)
    return {eps: _sizes(sweep, int(usual), int(strictest)) for eps, usual, strictest in rows}


def _sizes(simulation: Simulation, usual: int, strictest: int) -> Ints:
    """Close together where the curves fall, so that a sawtooth shows, and far apart after that."""
    furthest = 4 * min(max(strictest, simulation.max_n), _FURTHEST)
    usual = min(usual, _FURTHEST)
    step = 2 ** max(0, int(math.log2(usual / _STEPS)))
    octaves = 2 ** np.arange(furthest.bit_length())[:, None]
    geometric = octaves * np.arange(_PER_OCTAVE, 2 * _PER_OCTAVE) // _PER_OCTAVE
    sizes = np.union1d(geometric, [*range(step, usual + 1, step), *simulation.n_stops])
    return np.asarray(sizes[sizes <= furthest])


def sparse_sizes(simulation: Simulation, sizes: Ints) -> Ints:
    """For a law that is slow to compute: the slider's stops, and a few to each octave beyond."""
    is_round = sizes % np.maximum(2 ** np.log2(sizes).astype(int) // _PER_OCTAVE, 1) == 0
    beyond = sizes > max(simulation.n_stops)
    return np.asarray(sizes[np.isin(sizes, simulation.n_stops) | (beyond & is_round)])


class FailureAxis(NamedTuple):
    """Heights on the axis of failures."""

    log: bool
    bottom: float
    top: float
    marks: float  # the top of the band of ticks that mark sample sizes; ticks.js sets its height

    def spec(self) -> Spec:
        ticks = LOG_TICKS if self.log else {"tickvals": [0, 0.25, 0.5, 0.75, 1], "percent": True}
        return axis(
            self.bottom, self.top, "share of runs that fail", log=self.log, grid=True, **ticks
        )


FAILURE_AXES = {
    "linear": FailureAxis(False, -0.11, 1.04, -0.02),
    "log": FailureAxis(True, 2.5e-7, 1.7, 8e-7),
}


def _reach(n: int) -> int:
    return math.ceil(round_up(1.15 * n))


def _axis(simulation: Simulation, for_theorem: int, for_n: int) -> NAxis:
    lopsided = for_n > 10 * for_theorem or for_theorem > 15 * simulation.max_n
    log = simulation.n_scale == "log" or (simulation.n_scale == "auto" and lopsided)
    reach = max(for_theorem, for_n)
    return NAxis(log, math.ceil(round_up(1.6 * reach)) if log else reach)
