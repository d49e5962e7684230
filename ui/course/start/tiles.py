"""One hundred runs of the rectangle learner, each drawn as a tile: PAC in one picture."""

from typing import Any

import numpy as np

from core import Box, Rectangles
from core.numerics.arrays import Floats
from core.rectangles import DISTRIBUTIONS
from core.runs import exceeds
from core.simulation.learning import Replay
from ui.cache import cached
from ui.charts.figures import Spec, area, line, no_axis, outline, pieces, rounded, square
from ui.charts.lookup import Words, by, joined, picked
from ui.charts.palette import ERROR, LEARNER, PAPER
from ui.charts.picture import Picture
from ui.instrument.study import Sweep
from ui.settings.common import N
from ui.text.formats import counted, setting_percent

TILES = 100
_SIDE = 0.84  # of a tile, in a grid of pitch 1
_ROW, _COLUMN = np.divmod(np.arange(TILES), 10)


def tiles(sweep: Sweep) -> Picture:
    """These are the first runs of any larger simulation with the same seed."""
    experiment = sweep.experiment
    assert isinstance(experiment, Rectangles)
    errors = np.array([sweep.runs.errors(n)[:TILES] for n in sweep.sizes])
    corners = [_corners(run, experiment, sweep.sizes) for run in _replays(experiment, sweep.seed)]
    # The first lesson shows the tiles before it defines ε.
    cross_name = sweep.by_eps(lambda eps: f"× Error above {setting_percent(eps)}")
    traces = [
        area(*outline(_COLUMN, _COLUMN + _SIDE, _ROW, _ROW + _SIDE), ERROR, "Error", opacity=0.55),
        by(N.name, map(_hypotheses, np.stack(corners, axis=1))),
        _crosses(by(N.name, map(sweep.above_eps, errors))) | {"name": cross_name},
    ]
    words = _finding(sweep, errors)
    even = experiment.distribution == DISTRIBUTIONS["uniform"]
    return Picture(
        f"{TILES} runs of learning a rectangle",
        square(traces, no_axis(-0.1, 10), no_axis(-0.1, 10)),
        words,
        words if even else joined(words, " Here area is not probability."),
    )


def _corners(replay: Replay[Box], experiment: Rectangles, sizes: tuple[int, ...]) -> Floats:
    """[N, corner, axis] of a run's hypothesis, where the target reaches from 0 to 1."""
    target = experiment.target
    mistakes = np.searchsorted(replay.times, sizes, "right")  # only these change the hypothesis
    _, first, which = np.unique(mistakes, return_index=True, return_inverse=True)
    boxes = (replay.hypothesis(sizes[stop]) for stop in first)
    # An empty hypothesis shrinks to the target's corner.
    corners = np.array([(target.low,) * 2 if h.is_empty else (h.low, h.high) for h in boxes])
    sides = np.subtract(target.high, target.low)
    return np.asarray((corners[which] - target.low) / np.where(sides > 0, sides, 1))


def _hypotheses(corners: Floats) -> list[Spec]:
    placed = np.round(_SIDE * corners + np.c_[_COLUMN, _ROW][:, None], 3)
    (left, bottom), (right, top) = placed.transpose(1, 2, 0)
    learned = outline(left, right, bottom, top)
    return [area(*learned, PAPER, opacity=1), area(*learned, LEARNER, "Hypothesis", opacity=0.2)]


def _crosses(failed: Any) -> Spec:
    x, y = _COLUMN + _SIDE / 2, _ROW + _SIDE / 2
    strokes = (
        pieces(x - 0.13, x + 0.13, np.nan, x - 0.13, x + 0.13),
        pieces(y - 0.17, y + 0.17, np.nan, y + 0.17, y - 0.17),
    )
    across, up = (picked(rounded(each).reshape(TILES, -1), failed) for each in strokes)
    return line(across, up, ERROR, "Crosses", width=2.5)


def _finding(sweep: Sweep, errors: Floats) -> Words:
    within = [TILES - exceeds(errors, eps).sum(axis=1) for eps in sweep.epsilons]
    return joined(
        sweep.by_n(lambda n: f"With {counted(n, 'example')}, the true error is at most "),
        sweep.by_eps(lambda eps: f"{setting_percent(eps)} in "),
        sweep.by_eps_and_n(str, within),
        f" of these {TILES} runs.",
    )


@cached
def _replays(experiment: Rectangles, seed: int) -> list[Replay[Box]]:
    return experiment.simulate(runs=TILES, max_n=N.high, seed=seed).replays()
