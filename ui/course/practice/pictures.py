"""The pictures of questions. Each shows only what its prompt gives, never the answer.

None takes the question's random numbers, so a picture cannot change what a seed draws.
"""

from collections.abc import Sequence

import numpy as np

from core.numerics.arrays import Floats
from ui.charts.figures import area, axis, dots, figure, line, no_axis, outline, square, text
from ui.charts.palette import INK, LEARNER, MUTED, TARGET
from ui.charts.picture import Picture


def temperatures(low: int, high: int, worked: Sequence[int], failed: Sequence[int]) -> Picture:
    traces = [
        area(*outline(low, high, -1, 1), TARGET, "Target", opacity=0.15),
        dots(worked, 0, TARGET, "Worked", size=9),
        dots(failed, 0, MUTED, "Failed", symbol="x-thin", size=9),
    ]
    return Picture(
        "The target and the sample",
        figure(traces, axis(-100, 100, "Temperature, °C"), no_axis(-2, 2)),
        f"{len(worked)} examples lie inside the target and {len(failed)} lie outside it.",
    )


def enlarged_rectangle() -> Picture:
    """A sketch, in which a negative example touches each side of the hypothesis."""
    traces = [
        area(*outline(3, 8, 1.5, 4), TARGET, "Target", opacity=0.15),
        line(*outline(1.5, 7.5, 0.6, 4.6), LEARNER, "Hypothesis"),
        dots([3.6, 4.8, 5.5, 6.6], [2.1, 3.4, 2.4, 3], TARGET, size=9),
        dots([1.5, 7.5, 4, 5.5], [2.8, 1, 0.6, 4.6], MUTED, symbol="x-thin", size=9),
    ]
    return Picture(
        "An example, with ● positive and × negative",
        figure(traces, no_axis(0, 10), no_axis(0, 5.2)),
        "The hypothesis contains every positive example, and a negative example stops each side.",
    )


def empirical_cdf(n: int) -> Picture:
    sample = np.sort(np.random.default_rng(n).random(n))
    shares = np.r_[np.arange(n + 1) / n, 1]
    traces = [
        line([0, 1], [0, 1], INK, "True CDF", width=1),
        line(np.r_[0, sample, 1], shares, LEARNER, "Empirical CDF", shape="hv"),
    ]
    return Picture(
        f"One sample of {n:,} uniform examples",
        figure(traces, axis(0, 1, "x"), axis(0, 1, percent=True, nticks=3)),
        "The empirical CDF rises in small steps near the true CDF.",
    )


def points_to_label(n: int, *, on_circle: bool) -> Picture:
    if on_circle:
        angles = 2 * np.pi * np.arange(n) / n
        points = dots(np.cos(angles), np.sin(angles), INK, size=9)
        drawing = square([points], no_axis(-1.2, 1.2), no_axis(-1.2, 1.2))
    else:
        traces = [line([-1, n], 0, MUTED, width=1), dots(np.arange(n), 0, INK, size=9)]
        drawing = figure(traces, no_axis(-1, n), no_axis(-1, 1))
    title = f"{n} points on a {'circle' if on_circle else 'line'}"
    return Picture(title, drawing, f"{title}, with no labels yet.")


def labelled_points(points: Sequence[tuple[int, int]]) -> Picture:
    x, y = np.transpose(points)
    traces = [
        dots(x[1:], y[1:], TARGET, size=10),
        dots(x[:1], y[:1], MUTED, symbol="x-thin", size=10),
        text(x + 0.4, y, [str(point) for point in points], position="middle right", size=12),
    ]
    return Picture(
        "The labelling, with ● positive and × negative",
        square(traces, no_axis(x.min() - 1, x.max() + 4), no_axis(y.min() - 1, y.max() + 1)),
        "The first point is negative, and it lies between the positive points.",
    )


def random_labels(n: int) -> Picture:
    positive, x = np.random.default_rng(n).random(n) < 0.5, np.arange(n)
    traces = [
        line([-1, n], 0, MUTED, width=1),
        dots(x[positive], 0, TARGET, "Label +", size=7),
        dots(x[~positive], 0, MUTED, "Label −", symbol="x-thin", size=7),
    ]
    return Picture(
        "One possible set of random labels",
        figure(traces, no_axis(-1, n), no_axis(-1, 1)),
        f"{positive.sum()} of the {n} points have the label +.",
    )


def two_lines(target: Floats, hypothesis: Floats) -> Picture:
    """Each line is given by its heights at the left and the right side of the square."""
    traces = [
        line(*outline(-1, 1, -1, 1), MUTED, width=1),
        line([-1, 1], target, TARGET, "Target"),
        line([-1, 1], hypothesis, LEARNER, "Hypothesis", dash="dash"),
    ]
    return Picture(
        "The two lines in the square",
        square(traces, axis(-1, 1, dtick=1), axis(-1, 1, dtick=1)),
        "Both lines run from the left side of the square to its right side.",
    )
