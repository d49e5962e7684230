"""One hundred runs of the rectangle learner, each drawn as a tile: PAC in one picture."""

import numpy as np

from core import Box, Rectangles
from core.learning import Replay
from core.rectangles import DISTRIBUTIONS
from core.runs import exceeds
from ui.cache import remembered
from ui.chart import Picture
from ui.figures import area, figure, line, no_axis, outline, pieces
from ui.formats import counted, setting_percent
from ui.palette import ERROR, LEARNER, PAPER
from ui.settings import N

TILES = 100
_SIDE = 0.84  # of a tile, in a grid of pitch 1


def tiles(experiment: Rectangles, n: int, eps: float, seed: int) -> Picture:
    """These are the first runs of any larger simulation with the same seed."""
    hypotheses = [replay.hypothesis(n) for replay in _replays(experiment, seed)]
    failed = exceeds([experiment.true_error(h) for h in hypotheses], eps)
    row, column = np.divmod(np.arange(TILES), 10)

    # A tile is the target; an empty hypothesis shrinks to its corner.
    target = experiment.target
    corners = np.array([(target.low,) * 2 if h.is_empty else (h.low, h.high) for h in hypotheses])
    sides = np.subtract(target.high, target.low)
    inside = _SIDE * (corners - target.low) / np.where(sides > 0, sides, 1)
    (left, bottom), (right, top) = (inside + np.c_[column, row][:, None]).transpose(1, 2, 0)
    learned = outline(left, right, bottom, top)

    x, y = column[failed] + _SIDE / 2, row[failed] + _SIDE / 2
    cross = (
        pieces(x - 0.13, x + 0.13, np.nan, x - 0.13, x + 0.13),
        pieces(y - 0.17, y + 0.17, np.nan, y + 0.17, y - 0.17),
    )
    traces = [
        area(*outline(column, column + _SIDE, row, row + _SIDE), ERROR, "Error", opacity=0.55),
        area(*learned, PAPER, opacity=1),
        area(*learned, LEARNER, "Hypothesis", opacity=0.2),
        line(*cross, ERROR, "× Error above ε", width=2.5),
    ]
    words = (
        f"With {counted(n, 'example')} each, {TILES - failed.sum()} of these {TILES} runs are "
        f"within {setting_percent(eps)} of the target."
    )
    even = experiment.distribution == DISTRIBUTIONS["uniform"]
    return Picture(
        "Probably (most tiles) approximately correct (no cross)",
        figure(traces, no_axis(-0.1, 10), no_axis(-0.1, 10)),
        words,
        words if even else f"{words} Here area is not probability.",
    )


@remembered
def _replays(experiment: Rectangles, seed: int) -> list[Replay[Box]]:
    return experiment.simulate(runs=TILES, max_n=N.high, seed=seed).replays()
