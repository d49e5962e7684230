"""The tightest-box learner, run from mistake to mistake for all runs at once.

The box changes only when an example lands between it and the target. So draw the wait for the next
such example, then the example. The work is done in each cluster's quantiles, where mass is volume.
Arrays are indexed [cluster, axis, run].
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from ..boxes import Box
from ..distributions import Distribution
from ..numerics.arrays import Floats, Ints
from .learning import geometric_wait

_STEP_SPACING = 2**40  # each step reads its own stretch of the random stream


class BoxStep(NamedTuple):
    """The next mistake of each run that is still going."""

    going: Ints  # which of the runs those are
    error: Floats  # while waiting
    time: Floats  # the number of the example that ends the wait
    cluster: Ints
    quantiles: Floats  # that example, in its cluster


def steps(
    distribution: Distribution, target: Box, runs: range, max_n: int, seed: int
) -> Iterator[BoxStep]:
    """Mistakes, until every run is past max_n."""
    start, end = (
        distribution.to_quantiles(np.array(c)[:, None]) for c in (target.low, target.high)
    )
    clusters, axes, _ = start.shape
    weights = np.array(distribution.weights)[:, None]
    full = end - start
    low = high = np.repeat(start, len(runs), axis=2)  # no volume: the empty hypothesis
    going: Ints = np.arange(len(runs))
    time = np.zeros(len(runs))

    for step, drawn in enumerate(uniforms_by_step(seed, runs, 1 + axes + (clusters * axes > 1))):
        uniforms = drawn.take(going, axis=0).T.copy()
        width = high - low
        slabs = _running_slab_masses(weights, full, width)
        error = np.minimum(slabs[-1], 1)
        time = time + geometric_wait(error, uniforms[0])

        cluster, first_outside = _pick_slab(slabs, axes, uniforms[-1])
        sides = [_of_cluster(side, cluster) for side in (start, full, low, width)]
        point = _point_in_slab(sides, first_outside, uniforms[1 : 1 + axes])
        yield BoxStep(going, error, time, cluster, point)

        if clusters > 1:
            point = distribution.to_quantiles(distribution.from_quantiles(cluster, point))
        point = np.minimum(np.maximum(point, start), end)  # rounding must not leave the target
        low, high = (np.minimum(low, point), np.maximum(high, point)) if step else (point, point)

        kept = np.flatnonzero(time <= max_n)
        if len(kept) == 0:
            return
        if len(kept) < 0.8 * len(going):  # enough runs are over to pay for dropping them
            going, time = going[kept], time[kept]
            low, high = low.take(kept, axis=2), high.take(kept, axis=2)


def uniforms_by_step(seed: int, runs: range, each: int) -> Iterator[Floats]:
    """A run's numbers depend on the seed and its own index alone, so it can be replayed alone."""
    stream = np.random.PCG64(seed).advance(runs.start * each)
    rng = np.random.Generator(stream)
    for _ in count():
        yield rng.random((len(runs), each))
        stream.advance(_STEP_SPACING - len(runs) * each)


def _running_slab_masses(weights: Floats, full: Floats, width: Floats) -> list[Floats]:
    """Cut the error region into slabs, by cluster and by the first axis that leaves the box."""
    clusters, axes, _ = width.shape
    totals: list[Floats] = []
    for c in range(clusters):
        for axis in range(axes):
            mass = (full[c, axis] - width[c, axis]) * (weights[c] * full[c, axis + 1 :].prod())
            for earlier in range(axis):
                mass *= width[c, earlier]
            totals.append(totals[-1] + mass if totals else mass)
    return totals


def _pick_slab(slabs: list[Floats], axes: int, uniform: Floats) -> tuple[Ints, Ints]:
    """The cluster and the axis of one slab per run, chosen in proportion to its mass."""
    slab = np.zeros(len(uniform), dtype=np.intp)
    if len(slabs) == 1:
        return slab, slab
    pick = uniform * slabs[-1]
    for total in slabs[:-1]:
        slab += total < pick
    cluster = slab // axes
    return cluster, slab - cluster * axes


def _of_cluster(side: Floats, cluster: Ints) -> Floats:
    """From [cluster, axis, run] to [axis, run]. Indexing with three arrays is far slower."""
    clusters, axes, runs = side.shape  # the target's sides are one column, shared by all runs
    if clusters == 1:
        return np.asarray(side[0])
    places: Ints = cluster * (axes * runs) + np.arange(axes * runs).reshape(axes, runs)
    return side.take(places)


def _point_in_slab(sides: list[Floats], first_outside: Ints, uniforms: Floats) -> Floats:
    """Inside the box on earlier axes, outside it on this one, and anywhere on later ones."""
    start, full, low, width = sides
    hole = width * (np.arange(len(uniforms))[:, None] == first_outside)
    point: Floats = start + uniforms * (full - hole)
    point += hole * (point > low)  # hop over the box
    for axis in range(len(point) - 1):
        inside = low[axis] + uniforms[axis] * width[axis]
        point[axis] = np.where(axis < first_outside, inside, point[axis])
    return point
