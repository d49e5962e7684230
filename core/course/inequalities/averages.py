"""Averaging N independent values. A run fails if its average is more than ε from the centre."""

import math
from abc import abstractmethod
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr

from ...bounds import Bound, hoeffding
from ...experiment import ROUNDING, Experiment, check_simulation, check_table
from ...marble_bin import MarbleBin
from ...numerics.arrays import Floats, Ints
from ...numerics.checks import integer, positive, whole
from ...numerics.irwin_hall import uniform_tail
from ...runs import Runs

_BLOCK = 32  # values that are drawn together


class Average(Experiment):
    """A kind of data, with the exact law of its average."""

    bounded = True  # every value lies between 0 and 1

    @property
    @abstractmethod
    def centre(self) -> float:
        """The mean μ, where there is one."""

    @property
    @abstractmethod
    def variance(self) -> float:
        """σ², which may be infinite."""

    @abstractmethod
    def draw(self, shape: tuple[int, int], rng: np.random.Generator) -> Floats:
        """Independent values."""

    @property
    def bound(self) -> Bound:
        """Hoeffding's, which applies only to data that is `bounded`."""
        return hoeffding()

    def simulate(self, *, runs: int, max_n: int, seed: int) -> "AverageRuns":
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        blocks = -(-max_n // _BLOCK)
        totals, worst = np.zeros((blocks + 1, runs)), np.zeros((blocks + 1, runs))
        result = AverageRuns(self, max_n, seed, totals, worst)
        for block in range(blocks):
            sums, sizes = result._sums(block, runs)
            totals[block + 1], worst[block] = sums[-1], _gaps(sums, sizes, self).max(axis=0)
        worst[::-1] = np.maximum.accumulate(worst[::-1])
        return result


@dataclass(frozen=True)
class Coin(Average):
    """1 with probability μ, and otherwise 0."""

    mu: float = 0.5

    def __post_init__(self) -> None:
        positive("mu", self.mu, below=1)

    @property
    def centre(self) -> float:
        return self.mu

    @property
    def variance(self) -> float:
        return self.mu * (1 - self.mu)

    def draw(self, shape: tuple[int, int], rng: np.random.Generator) -> Floats:
        return (rng.random(shape) < self.mu).astype(float)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return MarbleBin(self.mu).exact(n, eps)

    def can_fail(self, eps: float) -> bool:
        return MarbleBin(self.mu).can_fail(eps)

    def enough_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints:
        return MarbleBin(self.mu).enough_table(epsilons, deltas)


@dataclass(frozen=True)
class Uniform(Average):
    """Anywhere from 0 to 1."""

    centre = 0.5
    variance = 1 / 12

    def draw(self, shape: tuple[int, int], rng: np.random.Generator) -> Floats:
        return rng.random(shape)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return 2 * uniform_tail(n, eps)

    def can_fail(self, eps: float) -> bool:
        return eps < 0.5


@dataclass(frozen=True)
class Normal(Average):
    """The standard bell curve, which has a variance but no range."""

    centre = 0.0
    variance = 1.0
    bounded = False

    def draw(self, shape: tuple[int, int], rng: np.random.Generator) -> Floats:
        return rng.standard_normal(shape)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        return np.asarray(2 * ndtr(-positive("eps", eps) * np.sqrt(whole("n", n, 1))))


@dataclass(frozen=True)
class Cauchy(Average):
    """Symmetric about 0, but with no mean: the average of N has the same law as one value."""

    centre = 0.0
    variance = math.inf
    bounded = False

    def draw(self, shape: tuple[int, int], rng: np.random.Generator) -> Floats:
        return np.tan(np.pi * (rng.random(shape) - 0.5))

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        outside = 2 / np.pi * np.arctan(1 / positive("eps", eps))
        return np.asarray(outside * np.ones_like(whole("n", n, 1)))

    def enough_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints | None:
        """One value does as well as any number of them."""
        epsilons, deltas = check_table(epsilons, deltas)
        works = self.exact(1, epsilons)[:, None] <= deltas * ROUNDING
        return works.astype(int) if works.all() else None


@dataclass(frozen=True, eq=False)
class AverageRuns(Runs):
    """Every value is drawn. Two numbers a block are kept, and its values are drawn again."""

    data: Average
    max_n: int
    seed: int
    totals: Floats  # [block, run], of the values before the block
    worst: Floats  # [block, run], the largest gap in the block or after it
    _last: dict[int, Floats] = field(default_factory=dict, init=False, repr=False)  # block's gaps

    @property
    def nbytes(self) -> int:
        return super().nbytes + _BLOCK * self.totals[:1].nbytes

    def errors(self, n: int) -> Floats:
        return np.array(self._rest_of_block(n)[0])

    def worst_from(self, n: int) -> Floats:
        """Each run's largest gap at any size from n to max_n: what the strong law is about."""
        in_block = self._rest_of_block(n).max(axis=0)
        return np.asarray(np.maximum(in_block, self.worst[(int(n) - 1) // _BLOCK + 1]))

    def paths(self, count: int) -> Floats:
        """The running averages [n − 1, run] of the first runs."""
        count = integer("count", count, 1, self.totals.shape[1])
        blocks = (self._sums(block, count) for block in range(len(self.totals) - 1))
        return np.concatenate([sums / sizes for sums, sizes in blocks])

    def _rest_of_block(self, n: int) -> Floats:
        block, place = divmod(integer("n", n, 1, self.max_n) - 1, _BLOCK)
        if (gaps := self._last.get(block)) is None:
            self._last.clear()
            gaps = self._last[block] = _gaps(*self._sums(block, self.totals.shape[1]), self.data)
        return gaps[place:]

    def _sums(self, block: int, runs: int) -> tuple[Floats, Floats]:
        """The running totals [size, run] along one block, and those sizes."""
        sizes = np.arange(block * _BLOCK, min((block + 1) * _BLOCK, self.max_n))[:, None] + 1
        values = self.data.draw((runs, _BLOCK), np.random.default_rng([self.seed, block]))
        sums = self.totals[block, :runs] + values.cumsum(axis=1).T[: len(sizes)]
        return sums, sizes.astype(float)


def _gaps(sums: Floats, sizes: Floats, data: Average) -> Floats:
    return np.abs(sums / sizes - data.centre)
