"""Two classes that fit any labels: a sine with one parameter, and convex sets on a circle."""

from collections.abc import Callable

import numpy as np

from core.course.capacity.unlearnable import (
    circle_points,
    coin_labels,
    doubling_points,
    sine_through,
)
from core.numerics.arrays import Bools
from ui.charts.figures import Spec, area, axis, figure, line, no_axis, square, text
from ui.charts.palette import LEARNER, MUTED
from ui.charts.picture import Gestures, Picture
from ui.course.bits import written
from ui.course.capacity.board import marks
from ui.course.capacity.settings import FLIPS, N_LABELS
from ui.scene.figures import Figure
from ui.settings.common import SEED
from ui.settings.values import Values
from ui.text.formats import counted, raised

_WINDOW = 0.8  # the width of one wave, where the points are 1 apart


def figures(values: Values) -> list[Figure]:
    """A click on either one changes the label of the nearest point."""
    n = values[N_LABELS]
    labels = coin_labels(n, values[SEED]) ^ np.isin(np.arange(1, n + 1), values[FLIPS])

    def flipping(nearest: Callable[[list[float]], int]) -> Gestures:
        return Gestures(
            lambda click: {FLIPS: tuple(sorted({*values[FLIPS]} ^ {nearest(click)}))}, draws=True
        )

    on_circle = flipping(lambda click: int(np.argmax(circle_points(n) @ click)) + 1)
    on_axis = flipping(lambda click: min(max(round(click[0]), 1), n))
    return [
        Figure("hull", lambda: _hull(labels), gestures=on_circle, also_uses=[SEED]),
        Figure("sine", lambda: _sine(labels), gestures=on_axis, also_uses=[SEED]),
    ]


def two_targets(n: int) -> str:
    return (
        f"Whatever labels you give to {counted(n, 'point')} here, each class contains a "
        "**target** that gives those labels. It also contains a second target that gives the "
        "same labels, but disagrees on a new point. If the two targets are equally likely, "
        "every learner labels the new point wrongly **half the time**. So a perfect fit says "
        "nothing about new points."
    )


def _hull(labels: Bools) -> Picture:
    x, y = circle_points(len(labels)).T
    corners = np.flatnonzero(labels)
    corners = np.append(corners, corners[:1])
    rim = circle_points(90)[np.arange(-1, 90)]
    traces = [
        line(rim[:, 0], rim[:, 1], MUTED, width=1, opacity=0.5),
        area(x[corners], y[corners], LEARNER, opacity=0.18),
        line(x[corners], y[corners], LEARNER),
        *marks(x, y, labels, 10),
        text(1.14 * x, 1.14 * y, [str(i + 1) for i in range(len(x))], MUTED, size=12),
    ]
    words = "The convex hull of the ● points contains no × point."
    if not labels.any():
        words = "No point is ●, so the empty set fits the labels."
    across = no_axis(-1.25, 1.25)
    return Picture(
        "A convex set that fits the labels", square(traces, across, across), words, words
    )


def _sine(labels: Bools) -> Picture:
    sine, n = sine_through(labels.tolist()), len(labels)
    places = np.arange(1.0, n + 1)
    angles = np.pi * np.array([float(sine.phase(x)) for x in doubling_points(n)])
    along = np.append(np.linspace(-0.5, 0.5, 25), np.nan)
    traces = [
        line([0.4, n + 0.6], 0, MUTED, width=1),
        line(
            places[:, None] + _WINDOW * along, np.sin(angles[:, None] + 2 * np.pi * along), LEARNER
        ),
        *marks(places, np.sin(angles), np.array([*map(sine.accepts, doubling_points(n))]), 10),
    ]
    ticks = list(range(1, n + 1, (n + 7) // 8))
    powers: Spec = {"tickvals": ticks, "ticktext": [f"2{raised(i)}" for i in ticks]}
    x = axis(0.4, n + 0.6, "x (only one wave is drawn at each point)", fixedrange=True, **powers)
    words = f"In binary, h/π = 0.{written(~labels)}1. Digit i is 0 if point i is ●."
    frame = figure(traces, x, axis(-1.15, 1.15, "sin(hx)", fixedrange=True))
    return Picture("A sine that fits: ● where sin(hx) > 0", frame, words, words)
