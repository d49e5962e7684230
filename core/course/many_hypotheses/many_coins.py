"""Flip M coins N times each, and keep one. It fails if its share of heads is far from μ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from ...bounds import Bound, hoeffding, union_bound
from ...experiment import Experiment, check_simulation, check_table
from ...marble_bin import MarbleBin
from ...numerics.arrays import Floats, Ints
from ...numerics.checks import integer, positive, whole, within
from ...runs import Runs
from .best_coin import BestCoinLaw, failure_from_tails, failure_of_copies
from .flips import flip

MAX_FLIPS = 32_767  # heads are counted in 16 bits
MOST_IN_BATCHES = 10_000  # with more coins, one run is flipped at a time, to save memory
_BATCH = 50  # runs that are flipped together
_MOST_CACHED = 128  # sample sizes whose counts are kept
_OWN, _SHARED, _FRESH, _LOTS = range(4)  # each use of randomness has a stream of its own


class Pick(StrEnum):
    FIRST = "first"
    RANDOM = "random"
    BEST = "best"  # the fewest heads
    RETEST = "retest"  # the best, judged on N fresh flips


@dataclass(frozen=True)
class ManyCoins(Experiment):
    coins: int = 100
    pick: Pick = Pick.BEST
    shared: float = 0.0  # the share of the flips on which all coins agree
    mu: float = 0.5  # each coin's probability of heads

    def __post_init__(self) -> None:
        whole("coins", self.coins, 1)
        within("shared", self.shared, 0, 1)
        within("mu", self.mu, 0, 1)
        if self.pick not in list(Pick):
            raise ValueError(f"pick must be one of {', '.join(Pick)}, not {self.pick}")

    @property
    def looked(self) -> bool:
        """Whether the flips that judge the coin also chose it."""
        return self.pick == Pick.BEST and self.coins > 1

    @property
    def bound(self) -> Bound:
        return union_bound(self.coins) if self.pick == Pick.BEST else hoeffding()

    def can_fail(self, eps: float) -> bool:
        return self._law.can_fail(eps)

    def own_flips(self, n: int) -> int:
        """How many of its first n flips each coin has to itself."""
        return n - int(n * self.shared + 1e-9)

    def simulate(self, *, runs: int, max_n: int, seed: int) -> "CoinRuns":
        runs, max_n, seed = check_simulation(runs, max_n, seed)
        return CoinRuns(self, runs, integer("max_n", max_n, 1, MAX_FLIPS), seed)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats:
        if not self.looked or self.shared == 0:
            return self._law.exact(n, eps)

        def law(n: int, eps: float) -> float:
            return failure_of_copies(n, self.own_flips(n), eps, self.coins, self.mu)

        sizes = whole("n", n, 1).astype(int)
        return np.asarray(np.vectorize(law)(sizes, positive("eps", eps)), dtype=float)

    def enough_table(self, epsilons: ArrayLike, deltas: ArrayLike) -> Ints | None:
        """None for near-copies: their law is a sawtooth, and too dear to search tooth by tooth."""
        epsilons, deltas = check_table(epsilons, deltas)
        if self.looked and 0 < self.shared < 1:
            return None
        return self._law.enough_table(epsilons, deltas)

    @property
    def _law(self) -> MarbleBin:
        """Of the coin that is kept, unless the coins are near-copies."""
        is_best = self.looked and self.shared == 0
        return BestCoinLaw(self.mu, self.coins) if is_best else MarbleBin(self.mu)

    def worth(self, n: int, eps: float) -> int:
        """The fewest independent coins, up to M, whose best fails at least as often as these."""
        return int(self.coins_to_match(self.exact(n, eps), n, eps))

    def coins_to_match(self, probability: ArrayLike, n: ArrayLike, eps: ArrayLike) -> Ints:
        """`worth` from known P[failure], by bisection.

        As coins are added, P[failure] may fall at first, but once it rises it keeps rising.
        """
        tails, least = MarbleBin(self.mu).tails(n, eps), np.multiply(probability, 1 - 1e-9)
        low = np.ones(least.shape, int)
        high = np.where(failure_from_tails(*tails, 1) >= least, 1, self.coins)
        while np.any(low < high):
            middle = (low + high) // 2
            matches = failure_from_tails(*tails, middle) >= least
            high = np.where(matches, middle, high)
            low = np.where(matches, low, np.minimum(middle + 1, high))
        return high


@dataclass(frozen=True, eq=False)
class CoinRuns(Runs):
    """Every flip is one random bit. Bits are drawn again when needed, and only counts are kept."""

    experiment: ManyCoins
    runs: int
    max_n: int
    seed: int
    _known: dict[int, Ints] = field(default_factory=dict, init=False, repr=False)

    def heads(self, n: int, pick: Pick) -> Ints:
        """The count of the coin that each run keeps."""
        return np.asarray(self._counts([n])[0][list(Pick).index(pick)])

    def errors(self, n: int) -> Floats:
        return np.abs(self.heads(n, self.experiment.pick) / n - self.experiment.mu)

    def _errors_at(self, ns: Sequence[int]) -> Iterator[Floats]:
        row = list(Pick).index(self.experiment.pick)
        for n, counts in zip(ns, self._counts(ns), strict=True):
            yield np.abs(counts[row] / n - self.experiment.mu)

    def every_coin(self, run: int, n: int) -> Ints:
        """Each coin's heads in one run, numbered from 0."""
        return next(self.every_coin_at(run, [n]))

    def every_coin_at(self, run: int, ns: Sequence[int]) -> Iterator[Ints]:
        """`every_coin` at each of these rising sizes, in one pass."""
        batch, place = divmod(integer("run", run, 0, self.runs - 1), self._batch)
        for own, shared in self._contest(batch, [integer("n", n, 1, self.max_n) for n in ns]):
            yield np.asarray(own[:, place] + shared[0, place])

    @property
    def _batch(self) -> int:
        return _BATCH if self.experiment.coins <= MOST_IN_BATCHES else 1

    def _flip(self, use: int, batch: int, coins: int, ns: Sequence[int]) -> Iterator[Ints]:
        return flip([self.seed, use, batch], (coins, self._batch), self.experiment.mu, ns)

    @property
    def nbytes(self) -> int:
        return _MOST_CACHED * len(Pick) * (self.runs + _BATCH) * 2

    def _counts(self, ns: Sequence[int]) -> list[Ints]:
        """[pick, run] at each n. One pass over the flips answers all that are new."""
        ns = whole("n", ns, 1, self.max_n).astype(int).tolist()
        known = dict(self._known)
        if new := sorted(set(ns) - set(known)):
            needed = range(-(-self.runs // self._batch))
            batches = [list(self._picks(batch, new)) for batch in needed]
            counts = np.concatenate(batches, axis=2)[..., : self.runs]
            known |= zip(new, counts, strict=True)
            if len(known) > _MOST_CACHED:
                self._known.clear()
            self._known.update((n, known[n]) for n in ns[:_MOST_CACHED])
        return [known[n] for n in ns]

    def _picks(self, batch: int, ns: Sequence[int]) -> Iterator[Ints]:
        lots = self._lots(batch), np.arange(self._batch)
        retests = self._flip(_FRESH, batch, 1, ns)
        for (own, shared), fresh in zip(self._contest(batch, ns), retests, strict=True):
            first_random_best = np.array([own[0], own[lots], own.min(axis=0)])
            yield np.concatenate([first_random_best + shared, fresh])

    def _contest(self, batch: int, ns: Sequence[int]) -> Iterator[tuple[Ints, Ints]]:
        """The heads that each coin has to itself, and those that all share."""
        own = [self.experiment.own_flips(n) for n in ns]
        return zip(
            self._flip(_OWN, batch, self.experiment.coins, own),
            self._flip(_SHARED, batch, 1, np.subtract(ns, own).tolist()),
            strict=True,
        )

    def _lots(self, batch: int) -> Ints:
        lots = np.random.default_rng([self.seed, _LOTS, batch]).random(self._batch)
        return (lots * self.experiment.coins).astype(int)
