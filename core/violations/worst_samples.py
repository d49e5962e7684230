"""Whether a failure is possible although no run failed: try the learner on very poor samples.

Each sample repeats one or two examples. Without wrong labels, a notch or another learner, one of
them is the worst sample of all. Otherwise a worse one may exist, so only a "yes" is a proof.
"""

from itertools import product

import numpy as np

from ..conjunctions import Conjunctions
from ..experiment import Experiment
from ..numerics.arrays import Bools, Examples, Floats
from ..simulation.box_learning import BoxLearning
from ..tables import Table
from .box_variations import BoxVariation
from .noisy_conjunctions import NoisyConjunctions

_MOST_PAIRED = 64
_NUDGE = 1e-12  # as a share of the domain's width


def largest_error_found(experiment: Experiment, n: int) -> float | None:
    """An error that a run of n examples can reach, or None for a kind of experiment not tried."""
    if isinstance(experiment, BoxLearning):
        experiment = BoxVariation(experiment)
    elif isinstance(experiment, Conjunctions):
        experiment = NoisyConjunctions(experiment, 0)
    if isinstance(experiment, BoxVariation):
        first, second = _points(experiment, _NUDGE), _points(experiment, 2 * _NUDGE)
        return _largest_error(experiment, first, second, n)
    if isinstance(experiment, NoisyConjunctions):
        bits = _bit_strings(experiment.lab)
        return _largest_error(experiment, bits, bits, n)
    return None


def _largest_error(
    experiment: BoxVariation | NoisyConjunctions, first: Examples, second: Examples, n: int
) -> float:
    samples = [first[None]]  # each is indexed [example, run]
    if n > 1:
        some = np.unique(np.linspace(0, len(first) - 1, _MOST_PAIRED).round().astype(int))
        i, j = np.array(list(product(some, some))).T
        samples.append(np.stack([first[i], second[j]]))
    teacher = experiment if isinstance(experiment, BoxVariation) else experiment.lab
    largest = 0.0
    for examples in samples:
        labels = np.stack([teacher.label(row) for row in examples])
        for wrong in product((False, True) if experiment.noise else (False,), repeat=len(labels)):
            told = labels ^ np.array(wrong)[:, None]
            largest = max(largest, float(experiment.errors(examples, told).max()))
    return largest


def _points(variation: BoxVariation, nudge: float) -> Floats:
    """A table's rows, or points just beside the corners: an edge itself has probability 0."""
    source = variation.trained_on or variation.lab.distribution
    if isinstance(source, Table):
        return np.unique(source.rows, axis=0)
    boxes = [source.domain, *variation.target]
    along = []
    for axis, (low, high) in enumerate(zip(source.domain.low, source.domain.high, strict=True)):
        edges = np.unique([corner[axis] for box in boxes for corner in (box.low, box.high)])
        beside = np.add.outer(edges, np.array([-nudge, nudge]) * (high - low)).ravel()
        along.append(beside[(low < beside) & (beside < high)])
    return np.array(list(product(*along)))


def _bit_strings(lab: Conjunctions) -> Bools:
    """Those in which every bit after the first is the same."""
    values = [bit for bit, chance in ((False, 1 - lab.bias), (True, lab.bias)) if chance > 0]
    return np.array([[a, *[b] * (lab.variables - 1)] for a, b in product(values, values)])
