"""Many perceptrons in step. Each makes exactly the updates of the textbook `perceptron`."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...numerics.arrays import Bools, Floats, Ints

Keys = NDArray[np.uint64]

_ROUND = 16  # updates between two removals of the runs that have finished
_POOL = 60_000  # once the unfinished runs hold about this many examples, the next batch joins them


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


class _Batch(NamedTuple):
    places: Ints  # in the results
    z: Floats  # [run, 3, example], as `signed` gives it
    keys: Keys


def train(
    batches: Iterable[tuple[Floats, Keys]], total: int, most_updates: int
) -> tuple[Floats, Ints, Bools]:
    """The weights, the updates and whether it converged, for each of `total` samples in turn.

    No batch has shorter samples than the one before it.
    """
    weights, updates, converged = np.zeros((total, 3)), np.zeros(total, int), np.ones(total, bool)
    pool, start = _Batch(np.arange(0), np.empty((0, 3, 0)), np.empty(0, dtype=np.uint64)), 0
    for z, keys in batches:
        runs, _, n = z.shape
        places, start = np.arange(start, start + runs), start + runs
        if n > 0:  # w = 0 misclassifies every example, so the first update needs no search
            first = (uniforms(keys, updates[places]) * n).astype(int)
            weights[places], updates[places] = z[np.arange(runs), :, first], 1
            pool = _joined(pool, _Batch(places, z, keys))
            pool = _advance(pool, weights, updates, converged, most_updates, _POOL // (n + 50))
    _advance(pool, weights, updates, converged, most_updates, 0)
    return weights, updates, converged


def _joined(old: _Batch, new: _Batch) -> _Batch:
    """Shorter samples are filled with NaN, which is never misclassified."""
    runs, _, n = old.z.shape
    z = np.empty((runs + len(new.z), *new.z.shape[1:]))
    z[:runs, :, :n], z[:runs, :, n:], z[runs:] = old.z, np.nan, new.z
    return _Batch(np.concatenate([old.places, new.places]), z, np.concatenate([old.keys, new.keys]))


def _advance(
    batch: _Batch, weights: Floats, updates: Ints, converged: Bools, most: int, leave: int
) -> _Batch:
    """Update the results in place, until at most `leave` runs are unfinished. Returns those."""
    while len(batch.z) > leave:
        places, z, keys = batch
        runs, _, n = z.shape
        w, made = weights[places], updates[places]
        steps = min(_ROUND if runs > 30 else 8 * _ROUND, most - int(made.max()))
        starts = np.arange(runs + 1) * n
        shifts = 2 * starts[:-1] + n * np.arange(3)[:, None]  # from a place in `wrong` to z
        for u in uniforms(keys, made + np.arange(steps)[:, None]):
            wrong = (w[:, None] @ z <= 0).ravel().nonzero()[0]
            if len(wrong) == 0:
                break
            edges = wrong.searchsorted(starts)
            counts = edges[1:] - edges[:-1]
            chosen = wrong.take(edges[:-1] + (u * counts).astype(int), mode="clip")
            erring = counts > 0
            w += np.where(erring, z.take(chosen + shifts, mode="clip"), 0).T
            made += erring
        erring = (w[:, None] @ z <= 0).any(axis=(1, 2))
        weights[places], updates[places], converged[places] = w, made, ~erring
        if not (going := erring & (made < most)).all():
            batch = _Batch(places[going], z[going], keys[going])
    return batch
