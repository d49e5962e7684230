"""The laws of large numbers: running averages, judged at one N and from that N on."""

import math
from dataclasses import replace

import numpy as np

from core.arrays import Bools, Floats, Ints
from core.averages import Average, AverageRuns
from core.bounds import chebyshev
from core.runs import exceeds
from ui.cache import remembered, simulated
from ui.chart import Picture
from ui.failure_chart import failure_against_n
from ui.figures import Spec, area, axis, dots, figure, line, outline, text
from ui.formats import percent
from ui.palette import ERROR, INK, LEARNER, LIMIT, MUTED
from ui.scene import Scene
from ui.settings import SEED
from ui.study import Study

_PATHS = 12


def chebyshev_study(scene: Scene, data: Average) -> Study:
    """Chebyshev's bound proves the weak law. With no variance, it is tried with σ = 1."""
    broken = math.isinf(data.variance)
    claim = chebyshev(1 if broken else data.variance)
    return Study(scene, data, claim=claim, broken=broken, error_name="gap", example_name="value")


def running_averages(study: Study, data: Average) -> Picture:
    n, last, centre = study.n, study.max_n, data.centre
    paths = _paths(data, study.run_count, last, study.scene[SEED])
    gaps = np.abs(paths - centre)
    later = exceeds(gaps[n - 1 :].max(axis=0), study.eps)
    now = exceeds(gaps[n - 1], study.eps)
    # A thinned path keeps its worst moment from N on, so a red one is seen to leave the band.
    worst = n + gaps[n - 1 :].argmax(axis=0)
    ns = np.union1d(np.geomspace(1, last, 200).round().astype(int), [n, *worst])
    spread = 6 if math.isinf(data.variance) else math.sqrt(data.variance)
    reach = study.scene.steady("path-reach", min(max(0.7 * spread, 1.5 * study.eps), spread + 0.2))
    side = "left" if n**2 > last else "right"
    traces = [
        area(*outline(1, last, centre - study.eps, centre + study.eps), LIMIT, opacity=0.18),
        line(*_joined(ns, paths, ~later), LEARNER, "Stays in", width=1, opacity=0.7),
        line(*_joined(ns, paths, later), ERROR, "Strays", width=1, opacity=0.8),
        dots(worst[later], paths[worst - 1, range(_PATHS)][later], ERROR, symbol="diamond", size=7),
        line(n, [centre - reach, centre + reach], MUTED, width=1.5),
        text(n, centre + reach, f" N = {n:,} ", INK, position=f"bottom {side}"),
    ]
    x = axis(1, last, "values averaged so far", log=True, tickformat=",~r")
    y = axis(centre - reach, centre + reach, "average", grid=True)
    words = f"Outside the ε band at N: {now.sum()}. At N or later: {later.sum()}."
    caption = f"{words} Diamonds mark their worst moments."
    return Picture(f"The first {_PATHS} runs", figure(traces, x, y), words, caption)


def weak_and_strong(study: Study) -> Picture:
    """The failure chart, with the share of runs that are outside at N or at any later size."""
    picture = failure_against_n(study, "Many runs: outside at N, or at any time from N on?")
    traces: list[Spec] = picture.figure["data"]
    ns = next(trace["x"] for trace in traces if trace.get("name") == "Simulated")
    shares = [study.runs.strays(int(n), study.eps).frequency for n in ns]
    strays = dots(ns, shares, ERROR, "From N on", symbol="diamond-open", size=7)
    return replace(
        picture,
        figure=picture.figure | {"data": [*traces, strays]},
        finding=f"{picture.finding} {_strays(study)}.",
    )


def both_laws(study: Study) -> str:
    never = " With no mean, **no N is enough**." * (study.broken and study.shows_exact)
    return f"{_strays(study)}.{never}"


def _strays(study: Study) -> str:
    share = percent(study.runs.strays(study.n, study.eps).frequency)
    return f"At some size from {study.n:,} to {study.max_n:,}, {share} of runs are outside"


def _joined(ns: Ints, paths: Floats, chosen: Bools) -> tuple[Floats, Floats]:
    """Several paths as one trace, with a gap after each."""
    y = np.vstack([paths[ns - 1][:, chosen], np.full(chosen.sum(), np.nan)])
    return np.tile(np.append(ns, np.nan), chosen.sum()), y.T.ravel()


@remembered
def _paths(data: Average, runs: int, max_n: int, seed: int) -> Floats:
    result = simulated(data, runs, max_n, seed)
    assert isinstance(result, AverageRuns)
    return result.paths(_PATHS)
