"""The failure chart: how often runs did fail, must fail and may fail, against N."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from core import Bound
from core.numerics.arrays import Floats, Ints
from ui.charts.figures import Spec, figure, labelled, line, rounded, with_label
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, by, joined
from ui.charts.palette import BOUND, INK, LEARNER, MUTED, OTHER_BOUNDS, TARGET, Colour
from ui.charts.picture import Picture
from ui.instrument.failure_traces import (
    INTERVALS_STYLE,
    LIMITS_STYLE,
    SHARES_STYLE,
    FailureTraces,
    delta_line,
    marked_point,
    simulated_shares,
)
from ui.instrument.pinned_curves import pinned_curves
from ui.instrument.study import Simulation, Sweep
from ui.text.formats import setting_percent

_OTHER_BOUNDS = tuple(zip(OTHER_BOUNDS, ("dashdot", "dot", "longdashdot"), strict=True))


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
            delta_line(sweep, self._by_axis(lambda x: [x.left, x.reach])),
            if_bound([self.curve(each.delta_for, **style) for each, style in bound_styles(sweep)]),
            *extra,
            *pinned,
            if_exact(self._law()),
            *self._marks(),
            *self._simulated(),
        ]
        x = self._by_axis(lambda x: x.spec(sweep.example_name))
        first = self._axes[0].spec(sweep.example_name)
        spec = labelled(figure(traces, first, self.y.spec(), xaxis=x))
        finding = joined(
            sweep.by_n(lambda n: f"At N = {n:,} and ε = "),
            sweep.by_eps(setting_percent),
            sweep.by_eps_and_n(lambda failures: f", {failures:,}", sweep.failures),
            f" of {sweep.run_count:,} runs fail.",
        )
        title = title or "The share that fails, at every N"
        return FailurePicture(
            title, spec, finding, variables=self._variables, key=key, _curves=self._curves
        )

    def _law(self) -> Spec | None:
        if self.sweep.laws is None:
            return None
        return self.curve(
            self.visible_law(self.sweep), sparse=self._slow_law, **law_style(self.sweep)
        )

    def _marks(self) -> list[Any]:
        sweep = self.sweep

        def where_it_reaches_delta(ns: Ints, name: str, colour: Colour) -> list[Spec]:
            n = sweep.by_eps_and_delta(int, ns)
            label = sweep.by_eps_and_delta(lambda n: f"{name}: {n:,}", ns)
            up_to_delta = sweep.by_delta(lambda delta: [self.y.marks, delta])
            return [line([n, n], up_to_delta, colour, width=1), self._tick(n, label, colour)]

        who = "claim" if sweep.broken and sweep.claim else "theorem"
        marks = [if_bound(where_it_reaches_delta(sweep.theorem_ns, who, BOUND))]
        if sweep.enough is not None:
            marks.append(if_exact(where_it_reaches_delta(sweep.enough, "enough", INK)))
        if guess := sweep.prediction:
            marks.append(self._tick(guess, f"your guess: {guess:,}", TARGET))
        return marks

    def _tick(self, n: Any, label: Words, colour: Colour) -> Spec:
        tick = line([n, n], [self.y.bottom, self.y.marks], colour, width=3)
        return with_label(tick, label, tick=True)

    def _simulated(self) -> list[Spec]:
        sweep = self.sweep
        failures = sweep.failures
        if len(self.sizes) > len(sweep.sizes):
            failures = sweep.runs.failure_table(self.sizes, sweep.epsilons)
        shares, low, high, limits = simulated_shares(sweep, failures)
        gaps = np.full(low.shape, np.nan)
        posts = np.stack([self.sizes, self.sizes, gaps[0]], axis=-1)
        intervals = by("eps", rounded(np.stack([low, high, gaps], axis=-1)))
        return [
            line(self._plotted(posts), self._plotted(intervals), LEARNER, **INTERVALS_STYLE),
            self.points(shares, LEARNER, "Simulated", **SHARES_STYLE),
            self.points(limits, LEARNER, **LIMITS_STYLE),
            *marked_point(sweep, sweep.by_n(int)),
        ]


def failure_chart(sweep: Sweep, title: str = "") -> Picture:
    return FailureChart(sweep).picture(title)


def bound_styles(simulation: Simulation) -> list[tuple[Bound, Spec]]:
    name = simulation.bound.name if simulation.also or simulation.claim else "Bound"
    own: Spec = {"colour": BOUND, "name": name, "dash": "dash"}
    if simulation.broken:
        own |= {"colour": MUTED, "name": f"{name} (does not apply)"}
        symbols = [word for word in name.split() if not word.isascii() and len(word) < 3]
        own["meta"] = {"shorter": [name, *symbols]}
    styles = [(simulation.bound, own)] + [
        (bound, {"colour": colour, "name": bound.name, "dash": dash, "width": 1.8})
        for bound, (colour, dash) in zip(simulation.also, _OTHER_BOUNDS, strict=False)
    ]
    for _, style in styles:
        style.setdefault("meta", {})["above"] = True
    return styles


def law_style(simulation: Simulation) -> Spec:
    name, dash = ("Exact", "solid") if simulation.has_exact_law else ("Ceiling", "longdash")
    return {"colour": INK, "name": name, "dash": dash, "width": 1.6}
