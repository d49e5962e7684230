"""One sample with its worst sets, and the N that keeps them small."""

import numpy as np

from core.arrays import Floats
from core.distributions import Distribution
from core.intervals import COLDEST, DISTRIBUTIONS, HOTTEST
from core.runs import exceeds
from core.uniform_convergence import EmpiricalCdf, EpsNet, EpsSample, WorstSet, cdf, quantile
from ui.cache import remembered
from ui.chart import Picture
from ui.figures import Spec, area, axis, dots, figure, line, no_axis, pieces, text
from ui.formats import decimal, percent
from ui.labs.intervals.picture import TOP, density, under
from ui.labs.intervals.settings import DIST
from ui.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED
from ui.settings import EPS
from ui.study import Study

_DRAWN = 300  # examples drawn one by one
_EPSILONS = np.geomspace(EPS.low, EPS.high, 13)


def staircase(study: Study) -> Picture:
    """The empirical CDF, in a band that holds the true one unless the run fails."""
    distribution, sample = _run(study)
    worst, x = EmpiricalCdf().worst(sample), quantile(distribution, sample)
    at, grid = float(quantile(distribution, worst.high)), np.linspace(COLDEST, HOTTEST, 101)
    xs = np.repeat([COLDEST, *x, HOTTEST], 2)[1:-1]
    ys = np.repeat(np.arange(study.n + 1) / study.n, 2)
    band = np.clip([*(ys + study.eps), *(ys[::-1] - study.eps)], 0, 1)
    traces = [
        area([*xs, *xs[::-1]], band, LIMIT, "± ε", opacity=0.16),
        line(grid, cdf(distribution, grid), INK, "True", width=1.6),
        line(xs, ys, LEARNER, "Sample"),
        line(at, [worst.share, worst.mass], ERROR, width=3),
        dots(at, [worst.share, worst.mass], ERROR, symbol="diamond", size=7),
        text(HOTTEST, 0.08, f"◆ largest gap {percent(worst.gap)}", ERROR, position="middle left"),
    ]
    y = axis(-0.03, 1.03, "share at or below", percent=True, grid=True)
    finding = (
        f"Up to {at:.1f} °C lie {percent(worst.share)} of the sample and {percent(worst.mass)} "
        f"of the mass. This run {'fails' if exceeds(worst.gap, study.eps) else 'succeeds'}."
    )
    title = f"Run {study.run + 1:,}: the largest gap"
    return Picture(title, figure(traces, _thermometer(), y), finding, finding)


def worst_intervals(study: Study, *, net: bool = True, measured: bool = True) -> Picture:
    """The heaviest interval with no example, the one that is measured worst, or both."""
    distribution, sample = _run(study)
    empty, misjudged = EpsNet().worst(sample), EpsSample().worst(sample)
    traces, words = density(distribution), []
    if measured:
        traces += _marked(distribution, misjudged, "Measured worst", study.eps, row=-0.42)
        words.append(
            f"The worst interval has mass {percent(misjudged.mass)} and "
            f"{percent(misjudged.share)} of the sample: {_verdict(misjudged, study, 'sample')}."
        )
    if net:
        traces += _marked(distribution, empty, "Empty", study.eps, row=-0.32)
        words.append(
            f"The heaviest empty interval has mass {percent(empty.mass)}: "
            f"{_verdict(empty, study, 'net')}."
        )
    shown = _shown(sample, empty, misjudged)
    scatter = -0.14 + 0.16 * (np.arange(len(shown)) * 0.618 % 1 - 0.5)
    traces.append(dots(quantile(distribution, shown), scatter, LEARNER, size=5))
    caption = finding = " ".join(words)
    if net and measured:
        caption = (
            f"Empty mass {percent(empty.gap)}: {_verdict(empty, study, 'net')}. "
            f"Worst gap {percent(misjudged.gap)}: {_verdict(misjudged, study, 'sample')}."
        )
    title = f"Run {study.run + 1:,}: the worst interval{'s' * (net and measured)}"
    x = _thermometer(f" ({len(shown)} of {study.n:,} examples)" * (len(shown) < study.n))
    return Picture(title, figure(traces, x, no_axis(-0.5, TOP)), finding, caption)


def needs(study: Study) -> Picture:
    """Both axes are logarithmic, so 1/ε and 1/ε² are lines, one twice as steep as the other."""
    traces = [
        line(study.eps, [1, 1e8], LIMIT, dash="dot", width=1.5),
        text(study.eps, 4e7, f" ε = {decimal(study.eps)} ", LIMIT, position=_inwards(study.eps)),
    ]
    for experiment, name, symbol in (
        (EpsNet(), "ε-net", "circle"),
        (EpsSample(), "ε-sample", "square"),
    ):
        exact, asked = _need_curves(experiment, study.delta)
        first = name == "ε-net"
        if study.shows_bound:
            traces.append(line(_EPSILONS, asked, BOUND, "Bound" * first, dash="dash"))
            traces.append(dots(_EPSILONS[::3], asked[::3], BOUND, symbol=f"{symbol}-open"))
        if study.shows_exact:
            traces.append(line(_EPSILONS, exact, INK, "Exact" * first, width=1.6))
            traces.append(dots(_EPSILONS[::3], exact[::3], INK, name, symbol=symbol, size=7))
    ticks: Spec = {"tickvals": [0.001, 0.003, 0.01, 0.03, 0.1, 0.3], "tickformat": "~g"}
    x = axis(EPS.low * 0.9, EPS.high * 1.1, "ε, the error allowed", log=True, **ticks)
    y = axis(1, 1e8, "N needed", log=True, grid=True)
    finding = need_in_words(study).replace("*", "")
    return Picture("How many examples does each need?", figure(traces, x, y), finding)


def need_in_words(study: Study) -> str:
    net, sample = (Study(study.scene, experiment) for experiment in (EpsNet(), EpsSample()))
    exact = (
        f"An ε-net needs **{net.enough:,}** examples and an ε-sample **{sample.enough:,}**."
        if study.shows_exact
        else "How many examples does an ε-net need, and how many an ε-sample?"
    )
    asked = f" Their bounds ask for {net.theorem_n:,} and {sample.theorem_n:,}."
    return exact + asked * study.shows_bound


@remembered
def _need_curves(experiment: EpsNet | EpsSample, delta: float) -> tuple[list[int], list[int]]:
    exact = [experiment.enough(eps, delta) or 1 for eps in _EPSILONS]
    return exact, [experiment.bound.n_for(eps, delta) for eps in _EPSILONS]


def _run(study: Study) -> tuple[Distribution, Floats]:
    return DISTRIBUTIONS[study.scene[DIST]], study.runs.sample(study.run, study.n)


def _thermometer(note: str = "") -> Spec:
    return axis(COLDEST - 7, HOTTEST + 4, f"temperature, °C{note}")


def _inwards(eps: float) -> str:
    return "middle left" if eps > 0.02 else "middle right"


def _verdict(worst: WorstSet, study: Study, kind: str) -> str:
    return f"{'not ' * bool(exceeds(worst.gap, study.eps))}an ε-{kind}"


def _shown(sample: Floats, *worst: WorstSet) -> Floats:
    """Evenly spaced ranks, and the examples that fix the worst sets."""
    ends = np.intersect1d(sample, [(each.low, each.high) for each in worst])
    return np.union1d(sample[:: -(-len(sample) // _DRAWN)], ends)


def _marked(
    distribution: Distribution, worst: WorstSet, name: str, eps: float, row: float
) -> list[Spec]:
    low, high = quantile(distribution, [worst.low, worst.high]).tolist()
    colour = ERROR if exceeds(worst.gap, eps) else MUTED
    symbol = "diamond" if colour is ERROR else "circle"
    path = under(distribution, (low, high), points=60)
    return [
        area(*path, colour, name, opacity=0.35, hatched=name == "Empty"),
        line(pieces([low, high], [low, high]), pieces([row] * 2, 0), colour, width=1),
        line([low, high], row, colour, width=3),
        dots([low, high], row, colour, symbol=symbol, size=8),
    ]
