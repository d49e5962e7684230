"""Where examples come from. A distribution samples, and gives the exact mass of a box."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr, ndtri

from ._checks import positive
from .arrays import Floats, Ints
from .boxes import Box


@dataclass(frozen=True, kw_only=True)
class Marginal(ABC):
    """The distribution of one coordinate, between low and high."""

    low: float = 0.0
    high: float = 1.0

    @abstractmethod
    def pdf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def cdf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def quantile(self, u: Floats) -> Floats: ...


@dataclass(frozen=True)
class Flat(Marginal):
    def pdf(self, x: Floats) -> Floats:
        return np.full(np.shape(x), 1 / (self.high - self.low))

    def cdf(self, x: Floats) -> Floats:
        return (x - self.low) / (self.high - self.low)

    def quantile(self, u: Floats) -> Floats:
        return self.low + u * (self.high - self.low)


@dataclass(frozen=True)
class Skewed(Marginal):
    """Crowded towards the low end, the more so the higher the power."""

    power: float

    def pdf(self, x: Floats) -> Floats:
        return self.power * self._rest(x) ** (self.power - 1) / (self.high - self.low)

    def cdf(self, x: Floats) -> Floats:
        return 1 - self._rest(x) ** self.power

    def quantile(self, u: Floats) -> Floats:
        return self.high - (self.high - self.low) * (1 - u) ** (1 / self.power)

    def _rest(self, x: Floats) -> Floats:
        return (self.high - x) / (self.high - self.low)


@dataclass(frozen=True)
class Bell(Marginal):
    """A normal distribution, cut off at low and high."""

    mean: float
    sd: float

    def pdf(self, x: Floats) -> Floats:
        _, kept = self._cut()
        height = np.exp(-(((x - self.mean) / self.sd) ** 2) / 2)
        return height / (self.sd * math.sqrt(2 * math.pi) * kept)

    def cdf(self, x: Floats) -> Floats:
        below, kept = self._cut()
        return (ndtr((x - self.mean) / self.sd) - below) / kept

    def quantile(self, u: Floats) -> Floats:
        below, kept = self._cut()
        x = self.mean + self.sd * ndtri(np.clip(below + u * kept, 0, 1))
        return np.clip(x, self.low, self.high)

    def _cut(self) -> tuple[float, float]:
        below, up_to_high = (float(ndtr((x - self.mean) / self.sd)) for x in (self.low, self.high))
        return below, up_to_high - below


@dataclass(frozen=True)
class Distribution:
    """A mixture of clusters. Within a cluster, the coordinates are independent."""

    clusters: tuple[tuple[Marginal, ...], ...]
    weights: tuple[float, ...] = (1.0,)

    def __post_init__(self) -> None:
        total = positive("weights", self.weights).sum()
        if len(self.weights) != len(self.clusters) or not math.isclose(total, 1):
            raise ValueError(f"weights must be one per cluster and sum to 1, not {self.weights}")

    @property
    def domain(self) -> Box:
        """The box in which examples fall, which all clusters share."""
        axes = self.clusters[0]
        return Box(tuple(axis.low for axis in axes), tuple(axis.high for axis in axes))

    @property
    def has_independent_coordinates(self) -> bool:
        return len(self.clusters) == 1 or len(self.clusters[0]) == 1

    def sample(self, n: int, rng: np.random.Generator) -> Floats:
        """One row per example. A larger n extends the sample that a smaller one gave."""
        pick, *quantiles = rng.random((n, 1 + len(self.clusters[0]))).T
        cluster = np.searchsorted(np.cumsum(self.weights[:-1]), pick)
        return self.from_quantiles(cluster, np.array(quantiles)).T

    def density(self, points: ArrayLike) -> Floats:
        """At points whose last axis holds the coordinates."""
        coordinates = np.moveaxis(np.asarray(points, dtype=float), -1, 0)
        heights = [[a.pdf(x) for a, x in zip(c, coordinates, strict=True)] for c in self.clusters]
        return np.tensordot(self.weights, np.prod(heights, axis=1), axes=1)

    def mass(self, box: Box) -> float:
        return float(self.masses(box.low, box.high))

    def masses(self, low: ArrayLike, high: ArrayLike) -> Floats:
        """Of many boxes at once: the last axis of each corner holds its coordinates."""
        domain = self.domain
        start, end = (
            self.to_quantiles(np.minimum(np.maximum(corner, domain.low), domain.high).T).T
            for corner in (low, high)
        )
        inside = np.maximum(end - start, 0).prod(axis=-2)  # [box, cluster]
        return np.asarray(np.minimum(inside @ self.weights, 1.0))

    def to_quantiles(self, coordinates: Floats) -> Floats:
        """From [axis, …] to [cluster, axis, …]. In its own quantiles, each cluster is uniform."""
        return np.array(
            [[a.cdf(x) for a, x in zip(c, coordinates, strict=True)] for c in self.clusters]
        )

    def from_quantiles(self, cluster: Ints, quantiles: Floats) -> Floats:
        """The coordinates [axis, point] of points, each given in the quantiles of its cluster."""
        coordinates = np.empty_like(quantiles)
        for index, marginals in enumerate(self.clusters):
            chosen = np.flatnonzero(cluster == index)
            for axis, marginal in enumerate(marginals):
                coordinates[axis, chosen] = marginal.quantile(quantiles[axis, chosen])
        return coordinates
