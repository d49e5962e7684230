"""Many perceptrons in step. Each makes exactly the updates of the textbook `perceptron`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from ...numerics.arrays import Bools, Floats, Ints

Keys = NDArray[np.uint64]

_ROUND = 16  # updates between two removals of the runs that have finished
_STRAGGLERS = 8  # this few runs of a batch wait, and finish beside those of the other batches


def uniforms(keys: Keys, steps: Ints) -> Floats:
    """The random number of each update, by SplitMix64: it needs no generator for each run."""
    x = keys + (steps + 1).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray(((x ^ (x >> np.uint64(31))) >> np.uint64(11)) * 2.0**-53)


class Choices:
    """One run's random numbers, in the form that the textbook learner takes."""

    def __init__(self, key: Keys) -> None:
        blocks = (uniforms(key, np.arange(t, t + 256)).tolist() for t in count(0, 256))
        self._numbers: Iterator[float] = chain.from_iterable(blocks)

    def random(self) -> float:
        return next(self._numbers)


@dataclass
class _Batch:
    places: Ints  # in the results
    z: Floats  # [run, 3, example], as `signed` gives it
    keys: Keys


def train(
    batches: Iterable[tuple[Floats, Keys]], total: int, most_updates: int
) -> tuple[Floats, Ints, Bools]:
    """The weights, the updates and whether it converged, for each of `total` samples in turn."""
    results = np.zeros((total, 3)), np.zeros(total, dtype=int), np.zeros(total, dtype=bool)
    waiting, start = [], 0
    for z, keys in batches:
        batch = _Batch(np.arange(start, start + len(z)), z, keys)
        waiting.append(_advance(batch, *results, most_updates, _STRAGGLERS))
        start += len(z)
    if waiting := [batch for batch in waiting if len(batch.z)]:
        _advance(_joined(waiting), *results, most_updates, 0)
    return results


def _joined(batches: list[_Batch]) -> _Batch:
    """Short samples are filled with NaN, which is never misclassified."""
    n = max(batch.z.shape[2] for batch in batches)
    filled = [
        np.pad(batch.z, ((0, 0), (0, 0), (0, n - batch.z.shape[2])), constant_values=np.nan)
        for batch in batches
    ]
    places, keys = [batch.places for batch in batches], [batch.keys for batch in batches]
    return _Batch(np.concatenate(places), np.concatenate(filled), np.concatenate(keys))


def _advance(
    batch: _Batch, weights: Floats, updates: Ints, converged: Bools, most: int, leave: int
) -> _Batch:
    """Update the results in place, until at most `leave` runs are unfinished. Returns those."""
    while len(batch.z) > leave:
        places, z = batch.places, batch.z
        runs, _, n = z.shape
        w, made = weights[places], updates[places]
        steps = min(_ROUND if runs > _STRAGGLERS else 8 * _ROUND, most - int(made.max()))
        starts, rows = np.arange(runs + 1) * n, np.arange(runs)
        for u in uniforms(batch.keys, made + np.arange(steps)[:, None]):
            wrong = (w[:, None] @ z <= 0).ravel().nonzero()[0]
            if len(wrong) == 0:
                break
            edges = wrong.searchsorted(starts)
            counts = edges[1:] - edges[:-1]
            chosen = wrong.take(edges[:-1] + (u * counts).astype(int), mode="clip") % n
            erring = counts > 0
            np.add(w, z[rows, :, chosen], out=w, where=erring[:, None])
            made += erring
        right = ~(w[:, None] @ z <= 0).any(axis=(1, 2))
        weights[places], updates[places], converged[places] = w, made, right
        if not (going := ~right & (made < most)).all():
            batch = _Batch(places[going], z[going], batch.keys[going])
    return batch
