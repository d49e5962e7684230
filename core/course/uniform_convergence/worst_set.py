"""Judging one sample by its worst set, chosen after looking, among all rays or all intervals.

An example x is kept as its quantile F(x). That is uniform for every continuous distribution, and
the mass between two examples is the difference of their quantiles.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...bounds import INDEPENDENT, Bound, dkw_bound
from ...distributions import Distribution
from ...experiment import Experiment, check_simulation
from ...numerics.arrays import Floats
from ...numerics.checks import integer
from ...runs import CachingRuns
from ...vc_bounds import eps_net_bound
from . import gap_laws

_BLOCK = 50  # runs that share a stream of random numbers


@dataclass(frozen=True)
class WorstSet:
    """The quantiles from low to high, and the share of the sample in them.

    A set with too many examples includes those at its ends, and one with too few leaves them out.
    """

    low: float
    high: float
    share: float

    @property
    def mass(self) -> float:
        return self.high - self.low

    @property
    def gap(self) -> float:
        return abs(self.share - self.mass)


class WorstSetExperiment(Experiment):
    """Its methods take sorted quantiles."""

    @abstractmethod
    def worst(self, sample: Floats) -> WorstSet: ...

    @abstractmethod
    def gaps(self, samples: Floats) -> Floats:
        """The worst set's gap, for each row."""

    def simulate(self, *, runs: int, max_n: int, seed: int) -> "WorstSetRuns":
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        blocks = [
            np.random.default_rng([seed, first]).random((max_n, _BLOCK), np.float32).T
            for first in range(0, runs, _BLOCK)
        ]
        return WorstSetRuns(self, np.ascontiguousarray(np.concatenate(blocks)[:runs]))


@dataclass(frozen=True)
class EmpiricalCdf(WorstSetExperiment):
    """Fails if the empirical CDF is anywhere more than ε from the true one."""

    @property
    def bound(self) -> Bound:
        return dkw_bound()

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return gap_laws.kolmogorov(n, eps)

    def worst(self, sample: Floats) -> WorstSet:
        """The largest gap is at the top or the foot of a jump."""
        excess, n = _excess(sample), len(sample)
        over, under = int(excess.argmax()), int(excess.argmin())
        top = WorstSet(0, float(sample[over]), (over + 1) / n)
        foot = WorstSet(0, float(sample[under]), under / n)
        return top if top.gap >= foot.gap else foot

    def gaps(self, samples: Floats) -> Floats:
        return np.maximum(*_over_and_under(samples))


@dataclass(frozen=True)
class EpsNet(WorstSetExperiment):
    """Fails if an interval of mass above ε holds no example."""

    @property
    def bound(self) -> Bound:
        """Being a net involves no learner and no labels, so it assumes nothing of them."""
        return replace(eps_net_bound(2), assumptions=(INDEPENDENT,))

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return gap_laws.whitworth(n, eps)

    def worst(self, sample: Floats) -> WorstSet:
        ends = np.concatenate([[0], sample, [1]])
        widest = np.diff(ends).argmax()
        return WorstSet(float(ends[widest]), float(ends[widest + 1]), 0)

    def gaps(self, samples: Floats) -> Floats:
        return np.asarray(np.diff(samples, prepend=0, append=1).max(axis=-1))


@dataclass(frozen=True)
class EpsSample(WorstSetExperiment):
    """Fails if some interval's share of the sample is more than ε from its mass."""

    @property
    def bound(self) -> Bound:
        """An interval is the difference of two rays, so it is enough to measure rays to ε/2."""
        return replace(
            dkw_bound(),
            name="DKW at ε/2",
            formula=r"2e^{-\varepsilon^2 N/2}",
            n_formula=r"\frac{2}{\varepsilon^2}\ln\frac{2}{\delta}",
            scale=2,
        )

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return gap_laws.kuiper(n, eps)

    def worst(self, sample: Floats) -> WorstSet:
        """It lies between the places where the empirical CDF is furthest above and below."""
        excess = _excess(sample)
        over, under = int(excess.argmax()), int(excess.argmin())
        count = over - under + 1 if under <= over else under - over - 1
        low, high = sorted(sample[[over, under]].tolist())
        return WorstSet(low, high, count / len(sample))

    def gaps(self, samples: Floats) -> Floats:
        return np.add(*_over_and_under(samples))


@dataclass(frozen=True, eq=False)
class WorstSetRuns(CachingRuns):
    experiment: WorstSetExperiment
    quantiles: NDArray[np.float32]  # [run, example]. Single precision halves the time of a sort

    def sample(self, run: int, n: int) -> Floats:
        """The sorted quantiles of the first n examples of one run, numbered from 0."""
        run = integer("run", run, 0, len(self.quantiles) - 1)
        return np.asarray(self._sorted(run, 1, n)[0])

    def _work_out(self, n: int) -> Floats:
        firsts = range(0, len(self.quantiles), _BLOCK)  # a block fits the processor's cache
        return np.concatenate([self.experiment.gaps(self._sorted(i, _BLOCK, n)) for i in firsts])

    def _sorted(self, first: int, runs: int, n: int) -> Floats:
        n = integer("n", n, 1, self.quantiles.shape[1])
        return np.sort(self.quantiles[first : first + runs, :n]).astype(float)


def cdf(distribution: Distribution, x: ArrayLike) -> Floats:
    """F(x), for a distribution on a line."""
    points = np.asarray(x, dtype=float)
    parts = zip(distribution.weights, distribution.clusters, strict=True)
    return np.asarray(sum(weight * marginal.cdf(points) for weight, (marginal,) in parts))


def quantile(distribution: Distribution, u: ArrayLike) -> Floats:
    """The x at which F(x) = u, by bisection."""
    (low,), (high,) = distribution.domain.low, distribution.domain.high
    x = np.full(np.shape(u), low)
    for step in (high - low) / 2 ** np.arange(1, 41):
        x += step * (cdf(distribution, x + step) < np.asarray(u))
    return x


def _excess(samples: Floats) -> Floats:
    """How far the empirical CDF is above the true one at the top of each jump."""
    n = samples.shape[-1]
    return np.asarray(np.arange(1, n + 1) / n - samples)


def _over_and_under(samples: Floats) -> tuple[Floats, Floats]:
    excess = _excess(samples)
    return excess.max(axis=-1), 1 / samples.shape[-1] - excess.min(axis=-1)
