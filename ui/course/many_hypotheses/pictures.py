"""Pictures of the coins: all of one run, the kept one of every run, and the best one's retest."""

from functools import partial
from typing import Any, NamedTuple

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
from ui.course.many_hypotheses.words import mu_written, plain_hoeffding, union_bound_slack
from ui.instrument.failure_chart import FailureChart, failure_chart
from ui.instrument.study import Sweep
from ui.instrument.tables import Panel
from ui.settings.common import EPS, N
from ui.text.formats import counted, percent, percent_beside

_MOST_DRAWN = 300
_RETESTS_DRAWN = 40
_NU = "ν, the share of heads"
_BASELINES = {Pick.FIRST: 2, Pick.RANDOM: 1, Pick.BEST: 0}  # of the three histograms


class _RunSummary(NamedTuple):
    """What the picture needs of one run at one N. A million coins are too many to keep."""

    drawn: Ints  # these coins include the best
    nu: Floats  # of each coin that is drawn
    outside: Ints  # at each ε, among all the coins


class _NuAxis:
    """Wide enough for the band, and for six standard deviations. It holds still during a drag."""

    def __init__(self, sweep: Sweep) -> None:
        mu = _mu(sweep)
        wanted = np.maximum(1.3 * np.array(sweep.epsilons)[:, None], 3 / np.sqrt(sweep.sizes))
        reaches, which = np.unique(np.minimum(wanted, max(mu, 1 - mu) + 0.04), return_inverse=True)
        self._ranges = [(max(mu - r, -0.04), min(mu + r, 1.04)) for r in reaches.tolist()]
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
    heads = sweep.runs_as(CoinRuns).every_coin_at(sweep.run, sweep.sizes)
    run = {n: _summary(sweep, each, n) for n, each in zip(sweep.sizes, heads, strict=True)}
    left, right = 0.5 - 0.02 * coins, 0.5 + 1.02 * coins
    traces = [
        _band_across(sweep, left, right),
        line([left, right], _mu(sweep), INK, width=1),
        sweep.by_n(lambda n: _coins(sweep, run[n], coins)),
    ]
    x, y = axis(left, right, "coin number", dtick=1 if coins <= 10 else None), _NuAxis(sweep)
    outside = np.transpose([each.outside for each in run.values()])
    counts = sweep.by_eps_and_n("{:,}".format, outside)
    words = joined("The gap is above ε for ", counts, f" of {counted(coins, 'coin')}.")
    title = sweep.by_n(lambda n: _best_coin_title(sweep, run[n].nu.min()))
    caption = joined(words, sweep.by_n(lambda n: _subset(len(run[n].drawn), coins)))
    spec = figure(traces, x, y.spec(grid=True))
    return Picture(title, spec, joined(title, ". ", words), caption, variables=y.variables)


def _three_picks(sweep: Sweep) -> Picture:
    """One histogram over all runs for each way to keep a coin."""
    _count_heads(sweep)
    x, mu = _NuAxis(sweep), _mu(sweep)
    findings = {pick: _finding(sweep, pick) for pick in _BASELINES}
    band = sweep.by_eps(lambda eps: plain(outline(mu - eps, mu + eps, 0, 3)[0]))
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
    title = f"The best coins of the first {min(_RETESTS_DRAWN, sweep.run_count)} runs"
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


def _summary(sweep: Sweep, heads: Ints, n: int) -> _RunSummary:
    best = int(heads.argmin())
    drawn = np.union1d(np.arange(0, len(heads), -(-len(heads) // _MOST_DRAWN)), [best])
    return _RunSummary(drawn, heads[drawn] / n, _count_outside(sweep, heads, n))


def _coins(sweep: Sweep, run: _RunSummary, coins: int) -> list[Spec]:
    best, nu = run.drawn[run.nu.argmin()], run.nu.min()
    side = "left" if best > coins / 2 else "right"
    level = "bottom" if nu > 0.05 else "middle"
    return [
        *_judged_dots(sweep, run.drawn + 1, run.nu, size=6, opacity=0.7),
        dots(best + 1, nu, INK, symbol="circle-open", size=16),
        text(best + 1, nu, "\u2003best coin\u2003", position=f"{level} {side}"),
    ]


def _subset(drawn: int, coins: int) -> str:
    return f" The picture shows {drawn} coins, including the best." if drawn < coins else ""


def _mu(sweep: Sweep) -> float:
    assert isinstance(sweep.experiment, ManyCoins)
    return sweep.experiment.mu


def _best_coin_title(sweep: Sweep, nu: float) -> Words:
    mu = _mu(sweep)
    failed = exceeds(abs(nu - mu), sweep.epsilons)
    outcome = by(EPS.name, ("fails" if fails else "succeeds" for fails in failed))
    written = sweep.by_eps(lambda eps: percent_beside(nu, mu - eps if nu < mu else mu + eps))
    return joined(f"Run {sweep.run + 1:,} ", outcome, ": the best coin has ν = ", written)


def _finding(sweep: Sweep, pick: Pick) -> Words:
    runs = sweep.runs_as(CoinRuns)
    failures = np.transpose([_count_outside(sweep, runs.heads(n, pick), n) for n in sweep.sizes])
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
    exactly = if_exact(f" (exact: {percent(mean_of_fewest(n, coins, _mu(sweep)))})")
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
    gaps = np.abs(nu - _mu(sweep))
    groups = (sweep.above_eps(gaps, otherwise=within) for within in (True, False))
    return [(picked(x, group), picked(y, group)) for group in groups]


def _count_outside(sweep: Sweep, heads: Ints, n: int) -> Ints:
    """At each ε."""
    times = np.bincount(heads)
    gaps = np.abs(np.arange(len(times)) / n - _mu(sweep))
    return np.asarray(times @ exceeds(gaps[:, None], sweep.epsilons))


def _band_across(sweep: Sweep, left: float, right: float) -> Spec:
    mu = _mu(sweep)
    y = sweep.by_eps(lambda eps: plain(outline(left, right, mu - eps, mu + eps)[1]))
    return area(outline(left, right, 0, 1)[0], y, LIMIT, f"{mu_written(mu)} ± ε", opacity=0.15)
