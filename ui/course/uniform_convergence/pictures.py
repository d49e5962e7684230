"""One sample with its worst sets, and the N that keeps them small."""

from functools import partial
from typing import Any

import numpy as np

from core import MarbleBin
from core.course.uniform_convergence.worst_set import (
    EmpiricalCdf,
    EpsNet,
    EpsSample,
    WorstSet,
    WorstSetRuns,
    cdf,
    quantile,
)
from core.distributions import Distribution
from core.intervals import COLDEST, HOTTEST
from core.numerics.arrays import Floats
from core.runs import exceeds
from core.vc_bounds import eps_sample_bound
from ui.cache import cached
from ui.charts.figures import (
    Spec,
    area,
    axis,
    dots,
    figure,
    labelled,
    line,
    no_axis,
    pieces,
    plain,
    text,
    with_label,
)
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, joined
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED, OTHER_BOUNDS, Colour
from ui.charts.picture import Picture
from ui.instrument.failure_chart import failure_chart
from ui.instrument.judging import beside_eps, run_title
from ui.instrument.study import Study, Sweep, enough_for
from ui.instrument.tables import Panel
from ui.labs.intervals.picture import TOP, density, under
from ui.settings.common import EPS
from ui.text.formats import chance, decimal, percent, percents_with_gap, setting_percent

_DRAWN = 300  # examples drawn one by one
_STEPS = 250  # of the staircase as drawn: each is about one pixel high
_EMPTY = "Empty interval of largest mass"
_EPSILONS = np.geomspace(EPS.low, EPS.high, 13)


def cdf_panel(sweep: Sweep, distribution: Distribution, with_note: bool) -> Panel:
    note = if_exact(_median_alone(sweep)) if with_note else ""
    return Panel(_staircase(sweep, distribution), note=note)


def net_panel(sweep: Sweep, distribution: Distribution) -> Panel:
    failures = partial(failure_chart, sweep, "How often is the sample not an ε-net?")
    return Panel(worst_intervals(sweep, distribution, measured=False), failures)


def sample_panel(sweep: Sweep, distribution: Distribution) -> Panel:
    failures = partial(failure_chart, sweep, "How often is the sample not an ε-sample?")
    general = eps_sample_bound(2).n_table(sweep.epsilons, sweep.deltas)
    asked = sweep.by_eps_and_delta("{:,}".format, general)
    note = joined("A general bound, which is not specific to intervals, asks for ", asked, ".")
    return Panel(worst_intervals(sweep, distribution, net=False), failures, if_bound(note))


def _staircase(sweep: Sweep, distribution: Distribution) -> Picture:
    """The empirical CDF, in a band that holds the true one unless the run fails.

    Its steps have the same heights at every N, so x follows N alone, and y follows ε alone.
    """
    samples = _samples(sweep)
    worst = {n: EmpiricalCdf().worst(sample) for n, sample in samples.items()}
    highs = quantile(distribution, [each.high for each in worst.values()])
    at = dict(zip(sweep.sizes, highs.tolist(), strict=True))
    xs = {n: _step_places(distribution, sample) for n, sample in samples.items()}
    ys, grid = np.repeat(np.arange(_STEPS + 1) / _STEPS, 2), np.linspace(COLDEST, HOTTEST, 101)
    band_x = sweep.by_n(lambda n: plain([xs[n], xs[n][::-1]]))
    band_y = sweep.by_eps(lambda eps: plain(np.clip([ys + eps, ys[::-1] - eps], 0, 1)))
    traces = [
        area(band_x, band_y, LIMIT, "Sample ± ε", opacity=0.16),
        line(grid, cdf(distribution, grid), INK, "True CDF", width=1.6),
        line(sweep.by_n(lambda n: plain(xs[n])), ys, LEARNER, "Sample"),
        sweep.by_n(lambda n: _largest_gap(worst[n], at[n])),
    ]
    y = axis(-0.03, 1.03, "share at or below t", percent=True, grid=True)
    finding = sweep.by_n(lambda n: _gap_in_words(worst[n], at[n]))
    title = sweep.by_n(lambda n: run_title(sweep, worst[n].gap))
    return Picture(
        title,
        labelled(figure(traces, _temperature_axis(name="t, the temperature in °C"), y)),
        finding,
        finding,
    )


def worst_intervals(
    sweep: Sweep, distribution: Distribution, *, net: bool = True, measured: bool = True
) -> Picture:
    """The empty interval of largest mass, the interval with the largest gap, or both."""
    samples = _samples(sweep)
    empty = {n: EpsNet().worst(sample) for n, sample in samples.items()}
    furthest = {n: EpsSample().worst(sample) for n, sample in samples.items()}
    shown = {n: _shown(sample, empty[n], furthest[n]) for n, sample in samples.items()}
    traces, words = [*density(distribution)], []  # a copy, since the list is cached
    if measured:
        name = "Interval with the largest gap"
        traces.append(sweep.by_n(lambda n: _marked(sweep, distribution, furthest[n], name, -0.42)))
        words.append(sweep.by_n(lambda n: _interval_in_words(sweep, furthest[n])))
    if net:
        traces.append(sweep.by_n(lambda n: _marked(sweep, distribution, empty[n], _EMPTY, -0.32)))
        words.append(sweep.by_n(lambda n: _empty_in_words(sweep, empty[n])))
    traces.append(sweep.by_n(lambda n: _examples(distribution, shown[n])))
    question = (
        "an ε-net or an ε-sample" if net and measured else "an ε-net" if net else "an ε-sample"
    )
    title = f"Run {sweep.run + 1:,}: is this sample {question}?"
    caption = finding = words[0]
    if net and measured:
        finding = joined(words[0], " ", words[1])
        caption = sweep.by_n(lambda n: _both_in_words(sweep, empty[n], furthest[n]))
    x = _temperature_axis(sweep.by_n(lambda n: _subset(len(shown[n]), n)))
    return Picture(title, figure(traces, x, no_axis(-0.5, TOP)), finding, caption)


def needs(study: Study) -> Picture:
    """Both axes are logarithmic, so 1/ε and 1/ε² are lines, one twice as steep as the other."""
    inwards = "middle left" if study.eps > 0.02 else "middle right"
    traces = [
        line(study.eps, [1, 1e8], LIMIT, dash="dot", width=1.5),
        text(study.eps, 4e7, f" ε = {decimal(study.eps)} ", LIMIT, position=inwards),
    ]
    for experiment, name, colour, dash in (
        (EpsNet(), "ε-net", BOUND, "dash"),
        (EpsSample(), "ε-sample", OTHER_BOUNDS[0], "dashdot"),
    ):
        exact, asked = _need_curves(experiment, study.delta)
        bound = line(_EPSILONS, asked, colour, f"{name}: the theorem's N", dash=dash)
        # The two solid curves come close, so each takes its bound's colour to match its label.
        law = line(_EPSILONS, exact, colour, f"{name}: enough N", width=1.6)
        # Only at the left are the curves far enough apart, and only for short labels.
        traces += [
            if_bound(with_label(bound, "theorem", along=0.1)),
            if_exact(with_label(law, name, along=0, first=True)),
        ]
    ticks: Spec = {"tickvals": [0.001, 0.003, 0.01, 0.03, 0.1, 0.3], "tickformat": "~g"}
    x = axis(EPS.low / 5, EPS.high * 1.1, "ε, the gap or empty mass allowed", log=True, **ticks)
    y = axis(1, 1e8, "N, the sample size", log=True, grid=True)
    finding = need_in_words(study).replace("*", "")
    caption = "A solid line is the N that is enough, and a dashed line is the theorem's N."
    title = "How many examples are needed for each ε?"
    return Picture(title, labelled(figure(traces, x, y)), finding, caption)


def need_in_words(study: Study) -> str:
    experiments, eps, delta = (EpsNet(), EpsSample()), study.eps, study.delta
    net, sample = (enough_for(each, eps, delta) for each in experiments)
    for_net, for_sample = (each.bound.n_for(eps, delta) for each in experiments)
    exact = if_exact(
        f"To succeed with probability at least {setting_percent(1 - delta)}, an ε-net needs "
        f"**{net:,}** examples and an ε-sample needs **{sample:,}**.",
        "How many examples does an ε-net need, and how many does an ε-sample need?",
    )
    return exact + if_bound(f" The theorems ask for {for_net:,} and {for_sample:,}.")


@cached
def _need_curves(experiment: EpsNet | EpsSample, delta: float) -> tuple[list[int], list[int]]:
    exact = [experiment.enough(eps, delta) or 1 for eps in _EPSILONS]
    return exact, [experiment.bound.n_for(eps, delta) for eps in _EPSILONS]


def _median_alone(sweep: Sweep) -> Words:
    coin = MarbleBin(0.5)
    laws = coin.exact(sweep.sizes, np.array(sweep.epsilons)[:, None])
    possible = [[coin.can_fail(eps)] for eps in sweep.epsilons]
    return joined(
        sweep.by_n(lambda n: f"At N = {n:,}, the gap at one fixed t, the median, is above ε in "),
        sweep.by_eps_and_n(chance, laws, possible),
        " of runs.",
    )


def _samples(sweep: Sweep) -> dict[int, Floats]:
    return {n: sweep.runs_as(WorstSetRuns).sample(sweep.run, n) for n in sweep.sizes}


def _step_places(distribution: Distribution, sample: Floats) -> Floats:
    """Each step stands at the example that takes the empirical CDF past the step's middle."""
    ranks = ((np.arange(_STEPS) + 0.5) / _STEPS * len(sample)).astype(int)
    x = quantile(distribution, sample[ranks]).round(2)
    return np.repeat([COLDEST, *x, HOTTEST], 2)[1:-1]


def _largest_gap(worst: WorstSet, at: float) -> list[Spec]:
    return [
        line(at, [worst.share, worst.mass], ERROR, width=3),
        dots(at, [worst.share, worst.mass], ERROR, symbol="diamond", size=7),
        text(HOTTEST, 0.08, f"◆ largest gap {percent(worst.gap)}", ERROR, position="middle left"),
    ]


def _gap_in_words(worst: WorstSet, at: float) -> str:
    place = f"{at:z.1f}".replace("-", "−")
    return (
        f"The gap is largest at {place} °C, where the sample gives {percent(worst.share)} and the "
        f"true CDF is {percent(worst.mass)}."
    )


def _interval_in_words(sweep: Sweep, worst: WorstSet) -> Words:
    words = "The marked interval has mass {} and contains {} of the sample, so this is "
    return joined(
        sweep.by_eps(lambda eps: words.format(*percents_with_gap(worst.mass, worst.share, eps))),
        _verdict(sweep, worst, "sample"),
    )


def _empty_in_words(sweep: Sweep, worst: WorstSet) -> Words:
    words, mass = "The largest mass of an empty interval is ", beside_eps(sweep, worst.mass)
    return joined(words, mass, ", so this is ", _verdict(sweep, worst, "net"))


def _both_in_words(sweep: Sweep, empty: WorstSet, furthest: WorstSet) -> Words:
    return joined(
        "The largest empty mass is ",
        beside_eps(sweep, empty.gap),
        ": ",
        _verdict(sweep, empty, "net"),
        " The largest gap is ",
        beside_eps(sweep, furthest.gap),
        ": ",
        _verdict(sweep, furthest, "sample"),
    )


def _temperature_axis(note: Words = "", name: str = "temperature, °C") -> Spec:
    spec = axis(COLDEST - 7, HOTTEST + 4)
    spec["title"]["text"] = joined(name, note)
    return spec


def _subset(shown: int, n: int) -> str:
    return f" (showing {shown} of {n:,} examples)" if shown < n else ""


def _if_fails(sweep: Sweep, worst: WorstSet, failing: Any, succeeding: Any) -> Any:
    return sweep.by_eps(lambda eps: failing if exceeds(worst.gap, eps) else succeeding)


def _verdict(sweep: Sweep, worst: WorstSet, kind: str) -> Any:
    return _if_fails(sweep, worst, f"not an ε-{kind}.", f"an ε-{kind}.")


def _examples(distribution: Distribution, shown: Floats) -> Spec:
    scatter = -0.14 + 0.16 * (np.arange(len(shown)) * 0.618 % 1 - 0.5)
    return dots(quantile(distribution, shown).round(2), scatter, LEARNER, size=5)


def _shown(sample: Floats, *worst: WorstSet) -> Floats:
    """Evenly spaced ranks, and the examples that fix the worst sets."""
    ends = np.intersect1d(sample, [(each.low, each.high) for each in worst])
    return np.union1d(sample[:: -(-len(sample) // _DRAWN)], ends)


def _marked(
    sweep: Sweep, distribution: Distribution, worst: WorstSet, name: str, row: float
) -> Any:
    low, high = quantile(distribution, [worst.low, worst.high]).tolist()
    path = under(distribution, (low, high), points=60)

    def marks(colour: Colour, symbol: str) -> list[Spec]:
        return [
            area(*path, colour, name, opacity=0.35, hatched=name == _EMPTY),
            line(pieces([low, high], [low, high]), pieces([row] * 2, 0), colour, width=1),
            line([low, high], row, colour, width=3),
            dots([low, high], row, colour, symbol=symbol, size=8),
        ]

    return _if_fails(sweep, worst, marks(ERROR, "diamond"), marks(MUTED, "circle"))
