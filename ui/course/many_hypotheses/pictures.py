"""Pictures of the coins: all of one run, the kept one of every run, and the best one's retest."""

from functools import partial
from typing import Any

import numpy as np

from core.bounds import hoeffding
from core.course.many_hypotheses.best_coin import mean_of_fewest
from core.course.many_hypotheses.many_coins import CoinRuns, ManyCoins, Pick
from core.numerics.arrays import Floats, Ints
from core.runs import exceeds
from ui.charts.figures import (
    Spec,
    area,
    axis,
    dots,
    figure,
    line,
    no_axis,
    outline,
    pieces,
    plain,
    text,
)
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Lookup, Words, by, joined, picked
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.course.many_hypotheses.words import plain_hoeffding, union_bound_slack
from ui.instrument.failure_chart import FailureChart, failure_chart
from ui.instrument.study import Sweep
from ui.instrument.tables import Panel
from ui.settings.common import EPS, N
from ui.text.formats import counted, percent, percent_beside

_MOST_DRAWN = 300
_RETESTS_DRAWN = 40
_NU = "ν, the share of heads"
_BASELINES = {Pick.FIRST: 2, Pick.RANDOM: 1, Pick.BEST: 0}  # of the three histograms


class _NuAxis:
    """Wide enough for the band, and for six standard deviations. It holds still during a drag."""

    def __init__(self, sweep: Sweep) -> None:
        wanted = np.maximum(1.3 * np.array(sweep.epsilons)[:, None], 3 / np.sqrt(sweep.sizes))
        reaches, which = np.unique(np.minimum(wanted, 0.54), return_inverse=True)
        self._ranges = [(0.5 - reach, 0.5 + reach) for reach in reaches.tolist()]
        self.variables = {"reach": sweep.by_eps_and_n(int, which.reshape(wanted.shape))}
        self.right = by("reach", (plain(high) for _, high in self._ranges))

    def spec(self, *, grid: bool = False) -> Spec:
        return axis(0, 1, _NU, percent=True, grid=grid) | {"range": by("reach", self._ranges)}


def best_panel(sweep: Sweep, coins: int) -> Panel:
    failures = partial(_with_plain_hoeffding, sweep, coins)
    return Panel(_one_run(sweep, coins), failures, plain_hoeffding(sweep, coins))


def picks_panel(sweep: Sweep, coins: ManyCoins) -> Panel:
    failures = partial(failure_chart, sweep, f"How often does the {coins.pick} coin fail?")
    note = plain_hoeffding(sweep, coins.coins) if coins.looked else ""
    return Panel(_three_picks(sweep), failures, note)


def retest_panel(sweep: Sweep, coins: int) -> Panel:
    failures = partial(failure_chart, sweep, "How often does the retest fail?")
    note = "The probability that the retest fails does not depend on M."
    return Panel(_retest(sweep, coins), failures, note)


def copies_panel(sweep: Sweep, copies: ManyCoins) -> Panel:
    failures = partial(_with_plain_hoeffding, sweep, copies.coins, slow_law=copies.shared > 0)
    return Panel(_one_run(sweep, copies.coins), failures, union_bound_slack(sweep, copies))


def _one_run(sweep: Sweep, coins: int) -> Picture:
    """Every coin's ν, and the one that is kept."""
    _count_heads(sweep)
    nus = {n: sweep.runs_as(CoinRuns).every_coin(sweep.run, n) / n for n in sweep.sizes}
    left, right = 0.5 - 0.02 * coins, 0.5 + 1.02 * coins
    traces = [
        _band_across(sweep, left, right),
        line([left, right], 0.5, INK, width=1),
        sweep.by_n(lambda n: _coins(sweep, nus[n])),
    ]
    x, y = axis(left, right, "coin number", dtick=1 if coins <= 10 else None), _NuAxis(sweep)
    outside = np.transpose([_count_outside(sweep, nu) for nu in nus.values()])
    counts = sweep.by_eps_and_n("{:,}".format, outside)
    words = joined("The gap is above ε for ", counts, f" of {counted(coins, 'coin')}.")
    title = sweep.by_n(lambda n: _best_coin_title(sweep, nus[n].min()))
    caption = joined(words, sweep.by_n(lambda n: _subset(nus[n])))
    spec = figure(traces, x, y.spec(grid=True))
    return Picture(title, spec, joined(title, ". ", words), caption, variables=y.variables)


def _three_picks(sweep: Sweep) -> Picture:
    """One histogram over all runs for each way to keep a coin."""
    _count_heads(sweep)
    x = _NuAxis(sweep)
    findings = {pick: _finding(sweep, pick) for pick in _BASELINES}
    band = sweep.by_eps(lambda eps: plain(outline(0.5 - eps, 0.5 + eps, 0, 3)[0]))
    traces = [area(band, outline(0, 1, 0, 3)[1], LIMIT, opacity=0.12)]
    for pick, baseline in _BASELINES.items():
        traces += [
            line([-0.1, 1.1], baseline, MUTED, width=1),
            by(N.name, (_histogram(sweep, n, pick) for n in sweep.sizes)),
            text(x.right, baseline + 0.79, [findings[pick]], position="middle left"),
        ]
    first, random, best = findings.values()
    return Picture(
        f"Histograms of ν over {sweep.run_count:,} runs",
        figure(traces, x.spec(), no_axis(0, 3)),
        joined(first, ". ", random, ". ", best, "."),
        variables=x.variables,
    )


def _retest(sweep: Sweep, coins: int) -> Picture:
    """The best coin's ν on the flips that chose it, joined to its ν on fresh ones."""
    _count_heads(sweep)
    traces = [_band_across(sweep, -0.3, 1.3), sweep.by_n(lambda n: _retests(sweep, n))]
    x = axis(-0.3, 1.3, tickvals=[0, 1], ticktext=["first N flips", "N new flips"])
    y, words = _NuAxis(sweep), sweep.by_n(lambda n: _retest_means(sweep, n, coins))
    title = f"The best coins of the first {_RETESTS_DRAWN} runs"
    spec = figure(traces, x, y.spec(grid=True))
    return Picture(title, spec, words, words, variables=y.variables)


def _count_heads(sweep: Sweep) -> None:
    """At every N in one pass, which is much quicker than one N at a time. The runs keep them."""
    sweep.runs.error_table(sweep.sizes)


def _with_plain_hoeffding(sweep: Sweep, coins: int, *, slow_law: bool = False) -> Picture:
    """The failure chart under the union bound, with the bound for one coin in grey."""
    chart = FailureChart(sweep, slow_law=slow_law)
    if coins == 1:
        return chart.picture()
    grey = chart.curve(hoeffding().delta_for, MUTED, "Plain Hoeffding", dash="dashdot")
    return chart.picture(extra=[if_bound(grey)])


def _coins(sweep: Sweep, nu: Floats) -> list[Spec]:
    best, drawn = int(nu.argmin()), _drawn(nu)
    side = "left" if best > len(nu) / 2 else "right"
    level = "bottom" if nu[best] > 0.05 else "middle"
    return [
        *_judged_dots(sweep, drawn + 1, nu[drawn], size=6, opacity=0.7),
        dots(best + 1, nu[best], INK, symbol="circle-open", size=16),
        text(best + 1, nu[best], "\u2003best coin\u2003", position=f"{level} {side}"),
    ]


def _drawn(nu: Floats) -> Ints:
    return np.union1d(np.arange(0, len(nu), -(-len(nu) // _MOST_DRAWN)), [nu.argmin()])


def _subset(nu: Floats) -> str:
    drawn = len(_drawn(nu))
    return f" The picture shows {drawn} of them, including the best." if drawn < len(nu) else ""


def _best_coin_title(sweep: Sweep, nu: float) -> Words:
    failed = exceeds(abs(nu - 0.5), sweep.epsilons)
    outcome = by(EPS.name, ("fails" if fails else "succeeds" for fails in failed))
    written = sweep.by_eps(lambda eps: percent_beside(nu, 0.5 - eps if nu < 0.5 else 0.5 + eps))
    return joined(f"Run {sweep.run + 1:,} ", outcome, ": the best coin has ν = ", written)


def _finding(sweep: Sweep, pick: Pick) -> Words:
    nus = {n: sweep.runs_as(CoinRuns).heads(n, pick) / n for n in sweep.sizes}
    failures = np.transpose([_count_outside(sweep, nu) for nu in nus.values()])
    return joined(
        sweep.by_n(lambda n: f"{pick.title()} coin: mean ν {percent(_mean(sweep, n, pick))}, "),
        sweep.by_eps_and_n(percent, failures / sweep.run_count),
        " fail",
    )


def _histogram(sweep: Sweep, n: int, pick: Pick) -> list[Spec]:
    """One bar for each number of heads, so that none straddles the band."""
    heads, runs = np.unique(sweep.runs_as(CoinRuns).heads(n, pick), return_counts=True)
    half, baseline = min(0.45, 0.02 * n), _BASELINES[pick]
    top = np.round(baseline + 0.62 * runs / runs.max(), 3)
    path = outline((heads - half) / n, (heads + half) / n, baseline, top)
    x, y = (plain(side.round(5)).reshape(len(heads), -1) for side in path)
    near, far = _within_and_outside(sweep, heads / n, x, y)
    within, outside = ("Gap at most ε", "Gap above ε") if pick == Pick.BEST else ("", "")
    return [area(*near, LEARNER, within, opacity=0.8), area(*far, ERROR, outside, hatched=True)]


def _retests(sweep: Sweep, n: int) -> list[Spec]:
    first, fresh = (sweep.runs_as(CoinRuns).heads(n, pick) for pick in (Pick.BEST, Pick.RETEST))
    before, after = first[:_RETESTS_DRAWN] / n, fresh[:_RETESTS_DRAWN] / n
    column, nu = np.repeat([0, 1], len(before)), np.concatenate([before, after])
    return [
        line(pieces(0 * before, 1), pieces(before, after), LEARNER, width=1, opacity=0.4),
        *_judged_dots(sweep, column, nu, size=7),
    ]


def _retest_means(sweep: Sweep, n: int, coins: int) -> str:
    exactly = if_exact(f" (exact: {percent(mean_of_fewest(n, coins))})")
    return (
        f"Over all runs, the mean of ν is {percent(_mean(sweep, n, Pick.BEST))}{exactly} in the "
        f"first flips, and {percent(_mean(sweep, n, Pick.RETEST))} in the new flips."
    )


def _mean(sweep: Sweep, n: int, pick: Pick) -> float:
    return float(sweep.runs_as(CoinRuns).heads(n, pick).mean() / n)


def _judged_dots(sweep: Sweep, x: Ints, nu: Floats, size: int, opacity: float = 1) -> list[Spec]:
    near, far = _within_and_outside(sweep, nu, x, plain(nu))
    return [
        dots(*near, LEARNER, "Gap at most ε", size=size, opacity=opacity),
        dots(*far, ERROR, "Gap above ε", symbol="diamond", size=size + 1),
    ]


def _within_and_outside(sweep: Sweep, nu: Floats, x: Any, y: Any) -> list[tuple[Lookup, Lookup]]:
    """The x and y of the marks whose ν is in the band, and then of the others."""
    groups = (sweep.above_eps(np.abs(nu - 0.5), otherwise=within) for within in (True, False))
    return [(picked(x, group), picked(y, group)) for group in groups]


def _count_outside(sweep: Sweep, nu: Floats) -> Ints:
    """At each ε."""
    return np.asarray(exceeds(np.abs(nu - 0.5)[:, None], sweep.epsilons).sum(axis=0))


def _band_across(sweep: Sweep, left: float, right: float) -> Spec:
    y = sweep.by_eps(lambda eps: plain(outline(left, right, 0.5 - eps, 0.5 + eps)[1]))
    return area(outline(left, right, 0, 1)[0], y, LIMIT, "½ ± ε", opacity=0.15)
