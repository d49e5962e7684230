"""Rademacher complexity: fit a class to random signs, and see how well it does."""

import numpy as np

from core.course.capacity import rademacher
from core.course.capacity.growth import CLASSES, HypothesisClass
from ui.cache import cached
from ui.charts.figures import Spec, area, axis, dots, figure, labelled, line, outline, pieces, text
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, MUTED
from ui.charts.picture import Picture
from ui.course.capacity.board import marks
from ui.course.capacity.settings import FITTER, N_SIGNS
from ui.settings.common import DELTA, RUN, RUNS, SEED
from ui.settings.values import Values
from ui.text.formats import bound_in_words, is_vacuous, number_beside, percent, setting_percent

_SIZES = np.unique(np.geomspace(1, N_SIGNS.high, 25).round()).astype(int).tolist()
_MOST_MARKS = 100

_fits = cached(rademacher.fit_random_signs)
_exact = cached(rademacher.exact_complexity)


def _simulated(values: Values) -> tuple[HypothesisClass, rademacher.SignFits]:
    family = CLASSES[values[FITTER]]
    return family, _fits(family, runs=values[RUNS], max_n=N_SIGNS.high, seed=values[SEED])


def one_run(values: Values) -> Picture:
    """The signs as a walk, up for +1: the best hypothesis says +1 where the walk climbs most."""
    family, n = CLASSES[values[FITTER]], values[N_SIGNS]
    signs = rademacher.random_signs(values[RUN] - 1, n, values[SEED])
    predictions = rademacher.best_fit(family, signs)
    x, walk = np.arange(1.0, n + 1), signs.cumsum() * 1.0
    bottom, top = min(walk.min(), 0) - 1.5, max(walk.max(), 0) + 1.5
    starts, ends = (
        np.flatnonzero(np.diff(predictions > 0, prepend=False, append=False)).reshape(-1, 2).T
    )
    positive = outline(starts + 0.5, ends + 0.5, bottom, top)
    traces = [
        area(*positive, LEARNER, "The hypothesis predicts +1", opacity=0.18),
        line(np.r_[0, x], np.r_[0, walk], MUTED, width=1),
    ]
    wrong = predictions != signs
    if n <= _MOST_MARKS:
        size = 9 if n <= 30 else 6
        style: Spec = {"symbol": "diamond-open", "size": 1.7 * size}
        traces += marks(x, walk, signs > 0, size)
        traces.append(dots(x[wrong], walk[wrong], ERROR, "Wrong prediction", **style))
    right = n - int(wrong.sum())
    words = (
        f"With {right:,} right and {n - right:,} wrong, "
        f"the agreement is ({right:,} − {n - right:,})/{n:,} = {predictions @ signs / n:.3f}."
    )
    key = "● is +1 and × is −1." if n <= _MOST_MARKS else "The line rises at each +1."
    whole: Spec = {"tickformat": ",d", **({"dtick": 1} if n < 8 else {})}
    across = axis(0, n + 1, "the points, from left to right", **whole)
    frame = figure(traces, across, axis(bottom, top, "sum of the signs so far"))
    return Picture("One run: the best fit to random signs", frame, words, f"{key} {words}")


def many_runs(values: Values) -> Picture:
    family, fits = _simulated(values)
    n, reach = values[N_SIGNS], 1.15 * N_SIGNS.high
    ns = sorted({*_SIZES, n})
    low, high = np.array([fits.interval(m) for m in ns]).T
    massart = [_massart(family, m) for m in ns]
    traces = [
        line([0.9, reach], 1, MUTED, dash="dot", width=1.5),
        text(reach, 1, "a class that fits any signs ", MUTED, position="top left", size=12),
        line([0.9, reach], 0, MUTED, dash="dot", width=1.5),
        text(0.9, 0, " a hypothesis fixed in advance", MUTED, position="top right", size=12),
        line(n, [0, 1.25], MUTED, width=1),
        if_bound(line(ns, massart, BOUND, "Massart's bound", dash="dash")),
    ]
    if _exact(family, n) is not None:
        exact = np.array([_exact(family, m) for m in ns])
        traces.append(if_exact(line(ns, exact, INK, "Exact", width=1.6)))
    traces += [
        line(pieces(ns, ns), pieces(low, high), LEARNER, width=1.2),
        dots(ns, fits.means[np.subtract(ns, 1)], LEARNER, "Simulated"),
        dots(n, fits.means[n - 1], LEARNER, symbol="circle-open", size=13),
    ]
    x = axis(
        0.9, reach, f"N, the number of points (up to {N_SIGNS.high:,})", log=True, tickformat=",~r"
    )
    y = axis(-0.03, 1.25, "Rademacher complexity", grid=True, tickvals=[0, 0.25, 0.5, 0.75, 1])
    finding = " ".join(f"{name}: {', '.join(parts)}." for name, parts in readouts(values).items())
    return Picture("Many runs: the mean agreement", labelled(figure(traces, x, y)), finding)


def _massart(family: HypothesisClass, n: int) -> float:
    return rademacher.massart_bound(family.growth(n) or 1 << n, n)


def readouts(values: Values) -> dict[str, tuple[str, str]]:
    (family, fits), n = _simulated(values), values[N_SIGNS]
    (low, high), exact, massart = fits.interval(n), _exact(family, n), _massart(family, n)
    spread = f"{values[RUNS]:,} runs; 95% interval {low:.3f} to {high:.3f}"
    law = (
        ("unknown", "we have no exact formula")
        if exact is None
        else (f"{exact:.3f}", "the mean over all possible signs")
    )
    limit = (f"{massart:.3f}", "from Massart's lemma")
    if massart > 1:  # a complexity is not a share, so it is not written as a percentage
        raw = number_beside(massart, 1, places=3)
        limit = ("above 1", f"Massart's lemma gives {raw}, which is vacuous: it says nothing")
    return {
        "Simulated": (f"{fits.means[n - 1]:.3f}", spread),
        "Exact": (if_exact(law[0], "?"), if_exact(law[1], "hidden")),
        "Bound": (if_bound(limit[0], "?"), if_bound(limit[1], "hidden")),
    }


def guarantee(values: Values) -> str:
    (family, fits), n, delta = _simulated(values), values[N_SIGNS], values[DELTA]

    def sentence(complexity: float, about: str = "") -> str:
        gap = rademacher.gap_allowed(complexity, n, delta)
        if is_vacuous(gap):
            return (
                "This complexity gives a bound on the true error minus the training error. With "
                f"so few points, that bound is **{bound_in_words(gap)}**."
            )
        return (
            f"With probability at least 1 − δ = {setting_percent(1 - delta)}, no hypothesis in "
            "this class has a true error that is above its training error by more than "
            f"{about}**{percent(gap)}**."
        )

    exact, estimate = _exact(family, n), sentence(float(fits.means[n - 1]), "about ")
    return if_bound(
        estimate if exact is None else if_exact(sentence(exact), estimate),
        "The signs are random. How quickly will the agreement fall as N grows?",
    )
