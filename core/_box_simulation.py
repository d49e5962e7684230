"""The tightest-box learner, run from mistake to mistake for all runs at once.

The box changes only when an example lands between it and the target. So draw the wait for the next
such example, then the example. The work is done in each cluster's quantiles, where mass is volume.
Arrays are indexed [cluster, axis, run].
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .boxes import Box
from .distributions import Distribution
from .learning import geometric_wait

_STEP_SPACING = 2**40  # each step reads its own stretch of the random stream


class Step(NamedTuple):
    error: Floats  # while waiting
    time: Floats  # the number of the example that ends the wait
    cluster: Ints
    quantiles: Floats  # that example, in its cluster


def steps(
    distribution: Distribution, target: Box, runs: range, max_n: int, seed: int
) -> Iterator[Step]:
    """Mistakes, until every run is past max_n."""
    start, end = (
        distribution.to_quantiles(np.array(c)[:, None]) for c in (target.low, target.high)
    )
    clusters, axes, _ = start.shape
    weights = np.array(distribution.weights)[:, None]
    full = end - start
    low = high = np.repeat(start, len(runs), axis=2)  # no volume: the empty hypothesis
    time = np.zeros(len(runs))
    cluster: Ints = np.zeros(len(runs), dtype=np.intp)

    for step, uniforms in enumerate(_uniforms(seed, runs, 1 + axes + (clusters * axes > 1))):
        width = high - low
        gap = full - width
        slabs = _running_slab_masses(weights, full, width, gap)
        error = np.minimum(slabs[-1], 1)
        time = time + geometric_wait(error, uniforms[0])

        first_outside: Ints | int = 0
        if len(slabs) > 1:
            pick = uniforms[-1] * error
            cluster, first_outside = np.divmod(np.sum([s < pick for s in slabs[:-1]], axis=0), axes)
        sides = [_of_cluster(side, cluster) for side in (start, full, low, width, gap)]
        point = _point_in_slab(sides, first_outside, uniforms[1 : 1 + axes])
        yield Step(error, time, cluster, point)
        if time.min() > max_n:
            return

        if clusters > 1:
            point = distribution.to_quantiles(distribution.from_quantiles(cluster, point))
        point = np.minimum(np.maximum(point, start), end)  # rounding must not leave the target
        low, high = (np.minimum(low, point), np.maximum(high, point)) if step else (point, point)


def _uniforms(seed: int, runs: range, each: int) -> Iterator[Floats]:
    """A run's numbers depend on the seed and its own index alone, so it can be replayed alone."""
    stream = np.random.PCG64(seed).advance(runs.start * each)
    rng = np.random.Generator(stream)
    for _ in count():
        yield rng.random((len(runs), each)).T
        stream.advance(_STEP_SPACING - len(runs) * each)


def _running_slab_masses(weights: Floats, full: Floats, width: Floats, gap: Floats) -> list[Floats]:
    """Cut the error region into slabs, by cluster and by the first axis that leaves the box."""
    clusters, axes, _ = gap.shape
    totals: list[Floats] = []
    for c in range(clusters):
        for axis in range(axes):
            mass = gap[c, axis] * (weights[c] * full[c, axis + 1 :].prod())
            for earlier in range(axis):
                mass *= width[c, earlier]
            totals.append(totals[-1] + mass if totals else mass)
    return totals


def _of_cluster(side: Floats, cluster: Ints) -> Floats:
    if len(side) == 1:
        return np.asarray(side[0])
    runs = np.arange(side.shape[2])  # the target's sides are one column, shared by all runs
    return side[cluster, :, runs].T


def _point_in_slab(sides: list[Floats], first_outside: Ints | int, uniforms: Floats) -> Floats:
    """Inside the box on earlier axes, outside it on this one, and anywhere on later ones."""
    start, full, low, width, gap = sides
    outside = start + uniforms * gap
    outside += width * (outside > low)  # hop over the box
    if len(uniforms) == 1:
        return outside
    axis = np.arange(len(uniforms))[:, None]
    elsewhere = np.where(axis < first_outside, low + uniforms * width, start + uniforms * full)
    return np.where(axis == first_outside, outside, elsewhere)
