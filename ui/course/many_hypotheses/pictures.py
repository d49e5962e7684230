"""Pictures of the coins: all of one run, the kept one of every run, and the winner's retest."""

from dataclasses import replace

import numpy as np

from core.arrays import Bools, Floats, Ints
from core.best_coin import mean_of_fewest
from core.bounds import hoeffding
from core.many_coins import Pick
from core.runs import exceeds
from ui.chart import Picture
from ui.course.many_hypotheses.settings import COINS
from ui.failure_chart import failure_against_n
from ui.figures import Spec, area, axis, dots, figure, line, no_axis, outline, pieces, text
from ui.formats import counted, percent
from ui.palette import ERROR, INK, LEARNER, LIMIT, MUTED
from ui.study import Study

_MOST_DRAWN = 300
_MOST_BARS = 80
_RETESTS_DRAWN = 40
_NU = "ν, the share of heads"


def one_run(study: Study) -> Picture:
    """Every coin's ν, and the one that is kept."""
    heads = study.runs.every_coin(study.run, study.n)
    nu, best = heads / study.n, int(heads.argmin())
    drawn = np.union1d(np.arange(0, len(nu), -(-len(nu) // _MOST_DRAWN)), [best])
    outside = exceeds(np.abs(nu - 0.5), study.eps)
    near, far = drawn[~outside[drawn]], drawn[outside[drawn]]
    left, right = 0.5 - 0.02 * len(nu), 0.5 + 1.02 * len(nu)
    side = "left" if best > len(nu) / 2 else "right"
    level = "bottom" if nu[best] > 0.05 else "middle"
    traces = [
        area(*outline(left, right, *_band(study)), LIMIT, "½ ± ε", opacity=0.15),
        line([left, right], 0.5, INK, width=1),
        dots(near + 1, nu[near], LEARNER, "Within ε", opacity=0.7),
        dots(far + 1, nu[far], ERROR, "Outside", symbol="diamond", size=7),
        dots(best + 1, nu[best], INK, symbol="circle-open", size=16),
        text(best + 1, nu[best], "\u2003the best\u2003", position=f"{level} {side}"),
    ]
    x = axis(left, right, "coin", dtick=1 if len(nu) <= 10 else None)
    words = f"Outside the band: {outside.sum():,} of {counted(len(nu), 'coin')}."
    subset = f" Drawn: {len(drawn)}, the best among them." * (len(drawn) < len(nu))
    outcome = "fails" if outside[best] else "succeeds"
    title = f"Run {study.run + 1:,} {outcome}: the best coin has ν = {percent(nu[best])}"
    spec = figure(traces, x, _nu_axis(study, grid=True))
    return Picture(title, spec, f"{title}. {words}", words + subset)


def three_picks(study: Study) -> Picture:
    """One histogram over all runs for each way to keep a coin."""
    x = _nu_axis(study)
    traces = [area(*outline(*_band(study), 0, 3), LIMIT, opacity=0.12)]
    findings = []
    for floor, pick in zip((2, 1, 0), (Pick.FIRST, Pick.RANDOM, Pick.BEST), strict=True):
        heads = study.runs.heads(study.n, pick)
        share = percent(_failed(study, heads).mean())
        findings.append(f"{pick.title()}: mean {percent(heads.mean() / study.n)}, {share} fail")
        traces += _histogram(study, heads, floor, named=not floor)
        traces.append(text(x["range"][1], floor + 0.79, findings[-1], position="middle left"))
    title = f"The kept coin's ν, in {study.run_count:,} runs"
    return Picture(title, figure(traces, x, no_axis(0, 3)), f"{'. '.join(findings)}.")


def retest(study: Study) -> Picture:
    """The winner's ν on the flips that chose it, joined to its ν on fresh ones."""
    won, fresh = (study.runs.heads(study.n, pick) for pick in (Pick.BEST, Pick.RETEST))
    before, after = won[:_RETESTS_DRAWN] / study.n, fresh[:_RETESTS_DRAWN] / study.n
    stage, nu = np.repeat([0, 1], len(before)), np.concatenate([before, after])
    outside = exceeds(np.abs(nu - 0.5), study.eps)
    traces = [
        area(*outline(-0.3, 1.3, *_band(study)), LIMIT, "½ ± ε", opacity=0.15),
        line(pieces(0 * before, 1), pieces(before, after), LEARNER, width=1, opacity=0.4),
        dots(stage[~outside], nu[~outside], LEARNER, "Within ε", size=7),
        dots(stage[outside], nu[outside], ERROR, "Outside", symbol="diamond", size=8),
    ]
    x = axis(-0.3, 1.3, tickvals=[0, 1], ticktext=["when it won", "on fresh flips"])
    law = mean_of_fewest(study.n, study.scene[COINS])
    exactly = f" (exact: {percent(law)})" * study.shows_exact
    words = (
        f"Over all runs, mean ν is {percent(won.mean() / study.n)}{exactly} when it won, and "
        f"{percent(fresh.mean() / study.n)} on fresh flips."
    )
    title = f"The winners of the first {len(before)} runs"
    return Picture(title, figure(traces, x, _nu_axis(study, grid=True)), words, words)


def with_plain_hoeffding(study: Study) -> Picture:
    """The failure chart under the union bound, with the bound for one coin in grey."""
    picture = failure_against_n(study)
    if not study.shows_bound or study.scene[COINS] == 1:
        return picture
    reach = study.scene.memory["axis-failures"][0]
    ns = np.unique(np.geomspace(1, reach, 300).round())
    plain = hoeffding().delta_for(ns, study.eps)
    grey = line(ns, plain, MUTED, "Plain Hoeffding", dash="dashdot", legendrank=2000)
    return replace(picture, figure=picture.figure | {"data": [grey, *picture.figure["data"]]})


def _histogram(study: Study, heads: Ints, floor: float, named: bool) -> list[Spec]:
    """Bars that fail are kept apart from those that do not, so that none straddles the band."""
    low, high = _nu_axis(study)["range"]
    width = int((high - low) * study.n / _MOST_BARS) + 1
    tallest = np.bincount(heads // width).max()
    failed = _failed(study, heads)
    counts = np.arange(study.n + 1)
    fails = _failed(study, counts)

    def bars(failing: bool) -> tuple[Floats, Floats]:
        bins, runs = np.unique(heads[failed == failing] // width, return_counts=True)
        spans = [counts[(counts // width == b) & (fails == failing)][[0, -1]] for b in bins]
        first, last = np.reshape(spans, (-1, 2)).T
        half = min(0.45, 0.02 * study.n)
        top = floor + 0.62 * runs / tallest
        return outline((first - half) / study.n, (last + half) / study.n, floor, top)

    return [
        line([low, high], floor, MUTED, width=1),
        area(*bars(False), LEARNER, "Within ε" * named, opacity=0.8),
        area(*bars(True), ERROR, "Outside" * named, hatched=True),
    ]


def _failed(study: Study, heads: Ints) -> Bools:
    return exceeds(np.abs(heads / study.n - 0.5), study.eps)


def _band(study: Study) -> tuple[float, float]:
    return 0.5 - study.eps, 0.5 + study.eps


def _nu_axis(study: Study, *, grid: bool = False) -> Spec:
    """Wide enough for the band, and for six standard deviations."""
    reach = study.scene.steady("nu-reach", min(max(1.3 * study.eps, 3 / study.n**0.5), 0.54))
    return axis(0.5 - reach, 0.5 + reach, _NU, percent=True, grid=grid)
