"""The pile: the errors of all the runs at one N. pile.js stacks them as dots or as bars."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import orjson

from core.numerics.arrays import Floats
from core.runs import TIE, clopper_pearson, exceeds
from ui.charts.figures import (
    Spec,
    area,
    axis,
    dots,
    figure,
    labelled,
    line,
    no_axis,
    rounded,
    with_label,
)
from ui.charts.lookup import by, joined
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.instrument.study import Sweep
from ui.text.formats import compared, percent, setting_percent

MOST_DOTS = 100  # so many runs can be added one by one
# Where the axis may end, and its number of bars. One more bar holds the errors beyond that end.
_ENDS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 1.0)
_BARS = {end: 24 if end in (0.3, 0.6) else 20 for end in _ENDS}


@dataclass(frozen=True, kw_only=True)
class Pile(Picture):
    bars: Spec


def pile_and_first_runs(sweep: Sweep) -> tuple[Pile, Spec]:
    """For the first runs, the second gives each error, and how many stops of ε lie below it."""
    errors = sweep.runs.error_table(sweep.sizes)
    first = errors[:, :MOST_DOTS]
    above = exceeds(first[..., None], sweep.epsilons).sum(axis=-1)
    return _pile(sweep, np.sort(errors)), {"errors": rounded(first), "above": above}


def _pile(sweep: Sweep, ordered: Floats) -> Pile:
    needed = np.maximum(1.15 * np.array(sweep.epsilons)[:, None], ordered[:, -1] - TIE)
    chosen = np.searchsorted(_ENDS[:-1], needed)
    used, which = np.unique(chosen, return_inverse=True)
    scales = [(_ENDS[place], _BARS[_ENDS[place]]) for place in used]

    eps = sweep.by_eps(float)
    limit = line([eps, eps], [0, 0.89], LIMIT, dash="dot")
    shown = dots([], [], INK, symbol="triangle-up", size=9, meta={"role": "shown"})
    traces = [
        area([], [], LEARNER, opacity=0.8, meta={"role": "bars", "fails": False}),
        area([], [], ERROR, opacity=0.85, meta={"role": "bars", "fails": True}),
        with_label(
            limit,
            sweep.by_eps(lambda e: f"ε = {setting_percent(e)}"),
            along=1,
            level=True,
            beyond=True,
        ),
        dots([], [], LEARNER, meta={"role": "dots", "fails": False}),
        dots([], [], ERROR, meta={"role": "dots", "fails": True}),
        with_label(
            dots([], [], ERROR, opacity=0, meta={"role": "count"}), "", first=True, level=True
        ),
        with_label(dots([], [], MUTED, opacity=0, meta={"role": "more"}), "", first=True),
        with_label(shown, "", level=True, close=True),
    ]
    axes = [_axis(end, bars, sweep.error_name) for end, bars in scales]
    spec = labelled(figure(traces, axes[0], no_axis(-0.1, 1.04), xaxis=by("scale", axes)))
    finding = joined(
        sweep.by_n(lambda n: f"At N = {n:,}, the median {sweep.error_name} of the runs is "),
        by("n", map(percent, np.median(ordered, axis=1).tolist())),
        ".",
    )
    bars = {
        "width": by("scale", (end / bars for end, bars in scales)),
        "counts": by("scale", (by("n", _counts(ordered, *scale)) for scale in scales)),
        "failures": sweep.by_eps_and_n(int, sweep.failures),
        "eps": eps,
        "more": by("scale", (f"above {setting_percent(end)}" for end, _ in scales)),
    }
    variables = {"scale": sweep.by_eps_and_n(int, which.reshape(chosen.shape))}
    return Pile("Many runs", spec, finding, variables=variables, bars=bars)


def _axis(end: float, bars: int, error_name: str) -> Spec:
    ticks = np.linspace(0, end, 4 if bars == 24 else 3).tolist()
    title = f"{error_name} of a run"
    return axis(
        -end / bars, end * (1 + 2 / bars), title, percent=True, tickvals=ticks, fixedrange=True
    )


def _counts(ordered: Floats, end: float, bars: int) -> list[list[int]]:
    """A bar includes its right edge, as a run that succeeds may have an error of exactly ε."""
    edges = np.append(np.arange(1, bars + 1) * end / bars + TIE, np.inf)
    up_to = [np.searchsorted(errors, edges, "right") for errors in ordered]
    counts: list[list[int]] = np.diff(up_to, prepend=0).tolist()
    return counts


@cache
def tallies() -> Any:
    """[runs − 1][failures]: the share in words, its interval in words, and the interval's ends."""

    def short(end: float) -> float:
        return float(f"{end:.3g}")

    def row(runs: int) -> list[list[Any]]:
        low, high = (ends.tolist() for ends in clopper_pearson(np.arange(runs + 1), runs))
        return [
            [percent(failures / runs), " to ".join(compared(*ends)), *map(short, ends)]
            for failures, ends in enumerate(zip(low, high, strict=True))
        ]

    return orjson.Fragment(orjson.dumps([row(runs) for runs in range(1, MOST_DOTS + 1)]))
