"""What every picture of one run draws for a hypothesis: the error region, and three names."""

import numpy as np

from core.half_planes import HalfPlane, error_region
from core.lines import polygon_mass
from core.numerics.arrays import Floats
from ui.charts.figures import area
from ui.charts.palette import ERROR, LEARNER, TARGET
from ui.labs.half_planes.canvas import outlined, paths
from ui.labs.labels import NOWHERE, Place, label

_LABEL_GAP = 0.13

REGION = area([], [], ERROR, "Error", opacity=0.35)
NAMES = (
    label("target", TARGET, NOWHERE),
    label("hypothesis", LEARNER, NOWHERE),
    label("error", ERROR, NOWHERE),
)


def places(target: HalfPlane, hypothesis: HalfPlane) -> list[Floats]:
    """[x or y, point], for `REGION` and then for each of `NAMES`."""
    parts = error_region(target, hypothesis)
    middle = _inside(parts)
    names = _beside(target, hypothesis, middle, -1), _beside(hypothesis, target, middle, 1), middle
    return [np.round(path, 3).reshape(2, -1) for path in (outlined(parts), *names)]


def _beside(plane: HalfPlane, other: HalfPlane, taken: Place, usual_side: int) -> Place:
    """A place for a line's name: away from the taken place, and outside the error region."""
    start, end, middle, mark = paths(plane.weights)[0].T
    along = np.linspace(start, end, 60)
    along = along[(np.abs(along) <= 1).all(axis=1)]
    if not len(along):
        return NOWHERE
    from_end = len(along) // (4 if usual_side > 0 else 8)  # so the two names never meet
    spots = along[[from_end, -1 - from_end]]
    spot = spots[np.argmax(np.hypot(*(spots - np.nan_to_num(taken)).T))]
    side = usual_side if plane == other else 1 if other.accepts(spot) else -1
    normal = (mark - middle) / np.hypot(*(mark - middle))
    x, y = spot + side * _LABEL_GAP * normal * [2.2, 1]
    return float(np.clip(x, -0.7, 0.7)), float(np.clip(y, -0.92, 0.92))


def _inside(parts: list[Floats]) -> Place:
    if not parts:
        return NOWHERE
    x, y = np.clip(max(parts, key=polygon_mass).mean(axis=0), -0.85, 0.85)
    return x, y
