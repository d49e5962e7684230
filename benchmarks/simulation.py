"""The fast simulation against plain NumPy, and how it grows with N and with the runs."""

import math
import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from benchmarks import plain
from benchmarks.links import Page, Plan
from benchmarks.report import Row, ms
from core import Box, Conjunctions, Experiment, HalfPlanes, Intervals, MarbleBin, Rectangles
from core.boxes import tightest_box
from core.conjunctions import eliminate_literals
from core.course.agnostic.stumps import Stumps
from core.half_planes import METHODS
from core.numerics.arrays import Bools, Examples, Floats, Ints
from core.tables import Table
from ui.settings.common import N

_LABS: dict[str, plain.Lab] = {
    "marble_bin": MarbleBin(),
    "intervals": Intervals(),
    "rectangles": Rectangles(),
    "conjunctions": Conjunctions(),
}
_OWN_LEARNERS: dict[str, Callable[[Examples, Bools], Any]] = {
    "intervals": tightest_box,
    "rectangles": tightest_box,
    "conjunctions": eliminate_literals,
}
_EPS = _DELTA = 0.01
_RUNS = 2000


def measure(plan: Plan) -> Iterator[Row]:
    for page in plan.labs:
        if page.route in _LABS:
            yield from _measure_lab(page, plan.quick)
        if page.route in _OWN_LEARNERS:
            yield _measure_own_learner(page.route)
        if page.route in ("intervals", "rectangles"):
            yield from _measure_boxes(page.route, plan.quick)
    if any(page.route == "agnostic" for page in plan.pages):
        yield from _measure_stumps(plan.quick)
    if any(page.route == "half_planes" for page in plan.pages):
        for method in METHODS:
            yield from _measure_half_planes(HalfPlanes(method=method), plan.quick)


def _measure_lab(page: Page, quick: bool) -> Iterator[Row]:
    lab, row = _LABS[page.route], partial(Row, page.route)
    timed = partial(_median_seconds, repeats=1 if quick else 5)
    _check_agreement(lab)

    n = lab.bound.n_for(_EPS, _DELTA)
    numpy = partial(plain.failures, lab, _RUNS, _plotted_sizes(n), _EPS)
    fast, every, plotted = timed(
        partial(_curve, lab, _RUNS, n),
        partial(numpy, plain.after_every_example),
        partial(numpy, plain.at_plotted_sizes),
    )
    what = f"Plain NumPy over ours, {_RUNS:,} runs to N = {n:,}"
    yield row(what, _ratio(every, fast), "at least 20×", every >= 20 * fast)
    yield row("The same, if NumPy keeps only the plotted N", _ratio(plotted, fast))

    large, small = timed(*(partial(_curve, lab, _RUNS, size) for size in (1_000_000, 1000)))
    what = "Time at N = 1,000,000 over N = 1,000"
    yield row(what, _ratio(large, small), "at most 3×", large <= 3 * small)

    jobs = [partial(_curve, lab, runs, 1_000_000) for runs in (10_000, 1000)]
    many, few = timed(*jobs)
    what = "10,000 runs over 1,000, at N = 1,000,000"
    yield row(f"{what}: time", _ratio(many, few), "at most 12×", many <= 12 * few)
    many, few = map(_peak_mib, jobs)
    measured = f"{many / few:.1f}× ({many:.1f} MiB / {few:.1f} MiB)"
    yield row(f"{what}: peak memory", measured, "at most 12×", many <= 12 * few)


def _measure_half_planes(lab: HalfPlanes, quick: bool) -> Iterator[Row]:
    """The plain loop is slow, so it makes the first few runs, and its time is scaled up."""
    sizes = [int(n) for n in N.stops if n <= 200]
    runs, few = (100, 2) if quick else (_RUNS, 100)

    def curve(count: int) -> Floats:
        return lab.simulate(runs=count, max_n=200, seed=1).error_table(sizes)

    if not np.allclose(curve(2), plain.half_plane_errors(lab, 2, sizes)):
        raise RuntimeError(f"{lab} has other errors in a plain loop")
    jobs = partial(curve, runs), partial(plain.half_plane_errors, lab, few, sizes)
    fast, loop = _median_seconds(*jobs, repeats=1 if quick else 3)
    loop *= runs / few
    what = f"{lab.method.capitalize()}, {runs:,} runs at {len(sizes)} sizes to N = 200"
    yield Row("half_planes", what, ms(fast), "at most 2 s", fast <= 2)
    what = f"{lab.method.capitalize()}: a plain loop over ours"
    yield Row("half_planes", what, _ratio(loop, fast), "at least 20×", loop >= 20 * fast)


def _measure_boxes(route: str, quick: bool) -> Iterator[Row]:
    """The worst case: every row is positive, and no two are alike."""
    kind = Intervals if route == "intervals" else Rectangles
    rows = np.random.default_rng(1).normal(size=(1_000_000, kind.axes))
    target = Box((-10,) * kind.axes, (10,) * kind.axes)

    def job(count: int) -> Ints:
        return _curve(kind(target, Table(rows[:count])), _RUNS, 1_000_000)

    return _measure_table(route, job, 1_000_000, quick)


def _measure_stumps(quick: bool) -> Iterator[Row]:
    """Two columns with no ties, and labels that no stump fits, to the page's largest N."""
    rows = np.random.default_rng(1).normal(size=(1_000_000, 2))
    labels = rows.sum(axis=1) > 0

    def job(count: int) -> Ints:
        return _curve(Stumps(rows[:count], labels[:count]), _RUNS, 5000)

    return _measure_table("agnostic", job, 5000, quick)


def _measure_table(route: str, job: Callable[[int], Ints], n: int, quick: bool) -> Iterator[Row]:
    """`job` takes a number of rows. Sorting them is timed too."""
    jobs = [partial(job, count) for count in (10_000, 100_000, 1_000_000)]
    small, usual, large = _median_seconds(*jobs, repeats=1 if quick else 5)
    what, peak = f"A table of 100,000 rows, {_RUNS:,} runs to N = {n:,}", _peak_mib(jobs[1])
    yield Row(route, f"{what}: time", ms(usual), "under 1 s", usual < 1)
    yield Row(route, f"{what}: peak memory", f"{peak:.0f} MiB", "under 200 MiB", peak < 200)
    for count, more, fewer in ((100_000, usual, small), (1_000_000, large, usual)):
        most = 10 * math.log(count) / math.log(count // 10)  # as rows × log rows grows
        what = f"Time for {count:,} rows over {count // 10:,}"
        yield Row(route, what, _ratio(more, fewer), f"at most {most:.1f}×", more <= most * fewer)


def _measure_own_learner(route: str) -> Row:
    lab, learner, inside = _LABS[route], _OWN_LEARNERS[route], 0.0
    assert not isinstance(lab, MarbleBin)

    def timed(examples: Examples, labels: Bools) -> Any:
        nonlocal inside
        start = time.perf_counter()
        hypothesis = learner(examples, labels)
        inside += time.perf_counter() - start
        return hypothesis

    sizes = np.linspace(1000 / 30, 1000, 30).round()
    total = _seconds(
        lambda: lab.simulate(learner=timed, runs=500, max_n=1000, seed=1).failures(sizes, _EPS)
    )
    what = "A student's learner f, 500 runs at 30 sizes to N = 1,000"
    measured = f"{ms(total)}, with {ms(inside)} in f"
    return Row(
        route, what, measured, "at most twice the time in f, plus 1 s", total <= 2 * inside + 1
    )


def _curve(lab: Experiment, runs: int, n: int) -> Ints:
    """Counting is timed too, because the marble bin draws nothing until it is asked."""
    return lab.simulate(runs=runs, max_n=n, seed=1).failures(_plotted_sizes(n), _EPS)


def _plotted_sizes(n: int) -> Ints:
    """As on a failure chart: 20 to 40 multiples of a power of two, and N itself."""
    step = 2 ** int(np.log2(n / 20))
    return np.union1d(np.arange(step, n, step), [n])


def _check_agreement(lab: plain.Lab) -> None:
    """A race means nothing unless both sides compute the same curve."""
    ns, eps = np.array([5, 10, 20, 40, 80, 160]), 0.1
    ours = lab.simulate(runs=_RUNS, max_n=160, seed=1).failures(ns, eps)
    for running in (plain.after_every_example, plain.at_plotted_sizes):
        theirs = plain.failures(lab, _RUNS, ns, eps, running)
        both = ours + theirs
        if np.any(np.abs(ours - theirs) > 5 * np.sqrt(both * (1 - both / (2 * _RUNS)))):
            raise RuntimeError(f"{lab} fails {ours} times, but {theirs} in plain NumPy")


def _median_seconds(*jobs: Callable[[], object], repeats: int) -> list[float]:
    """The jobs take turns, so that a busy moment slows them alike."""
    rounds = [[_seconds(job) for job in jobs] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def _seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def _peak_mib(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def _ratio(over: float, under: float) -> str:
    return f"{over / under:.1f}× ({ms(over)} / {ms(under)})"
