"""Caches, each bounded in bytes. Treat what they return as read-only.

All viewers share two of them. A call whose arguments hold a viewer's own data uses neither: such
data has an `own_cache`, which is looked for through tuples and the fields of dataclasses.
"""

import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass
from functools import partial, wraps
from threading import Condition, Lock
from time import monotonic
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakSet

import cachetools
from cachetools import LRUCache
from cachetools.keys import hashkey

from core import Experiment, Runs
from core.simulation.plain import PlainExperiment

P = ParamSpec("P")
T = TypeVar("T")

_MIB = 2**20
_KEY_BYTES = 4096  # an allowance for an entry's key and bookkeeping
_MOST_LIGHT_RUNS = 2000
ALL_OWN_BYTES = 32 * _MIB
_PLAIN = {int, float, str, bool, type(None)}


def _result_bytes(result: Any) -> int:
    if isinstance(result, Runs):
        return _KEY_BYTES + result.nbytes
    if isinstance(result, bytes | str):
        return _KEY_BYTES + sys.getsizeof(result)
    # A float in a list takes 32 bytes of memory, and 9 of a pickle.
    return _KEY_BYTES + 4 * len(pickle.dumps(result))


class OwnCache:
    """For all that is computed from one upload. Only the upload holds it, so they end together."""

    def __init__(self) -> None:
        self.entries: LRUCache[Any, Any] = LRUCache(20 * _MIB, _result_bytes)
        self.last_use = 0.0

    def clear(self) -> None:
        with _own_lock:
            self.entries.clear()

    def note_use(self) -> None:
        """All uploads' results share one limit. Those that were used longest ago go first."""
        with _own_lock:
            self.last_use = monotonic()
            _own_caches.add(self)
            total = 0.0
            for each in sorted(_own_caches, key=lambda each: -each.last_use):
                total += each.entries.currsize
                if total > ALL_OWN_BYTES:
                    each.entries.clear()
                    _own_caches.remove(each)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A result is measured by pickling it, and may refer to its upload."""
        return OwnCache, ()


_own_caches: WeakSet[OwnCache] = WeakSet()
_own_lock = Lock()


def _own_cache_in(value: Any) -> OwnCache | None:
    if not isinstance(value, tuple):
        if not is_dataclass(value):
            return None
        if own := getattr(value, "own_cache", None):
            return cast(OwnCache, own)
        value = [getattr(value, field.name) for field in fields(value)]
    parts = [part for part in value if type(part) not in _PLAIN]
    return next(filter(None, map(_own_cache_in, parts)), None)


def _kept_in(
    shared: LRUCache[Any, Any], condition: Condition, function: Callable[P, T]
) -> Callable[P, T]:
    key = partial(hashkey, function.__module__, function.__qualname__)
    # With a condition, a class that opens one link together waits for one computation.
    for_all = cachetools.cached(shared, key=key, condition=condition)(function)

    @wraps(function, updated=())
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        if own := _own_cache_in((*args, *kwargs.values())):
            for_one = cachetools.cached(own.entries, key=key, lock=_own_lock)(function)
            result = for_one(*args, **kwargs)
            own.note_use()
            return result
        return for_all(*args, **kwargs)

    return call


SIMULATIONS: LRUCache[Any, Any] = LRUCache(112 * _MIB, _result_bytes)
RESULTS: LRUCache[Any, Any] = LRUCache(24 * _MIB, _result_bytes)
_results_condition = Condition()
# Simulations queue here. Thirty at once would each hold their working memory, and end no sooner.
# Lasting threads also reuse that memory, which the allocator keeps for each thread apart.
# They run only code from `core`, which never waits for a cache, so they cannot deadlock.
_light_worker = ThreadPoolExecutor(1, "light-simulation")
_heavy_worker = ThreadPoolExecutor(1, "heavy-simulation")


_in_use: ContextVar[dict[Any, Runs]] = ContextVar("in_use")


@contextmanager
def keeping_simulations() -> Iterator[None]:
    """A rerun keeps what it has simulated until it ends, even if the cache lets go of it."""
    token = _in_use.set({})
    try:
        yield
    finally:
        _in_use.reset(token)


def simulated(experiment: Experiment, runs: int, max_n: int, seed: int) -> Runs:
    kept, key = _in_use.get({}), (experiment, runs, max_n, seed)
    if (found := kept.get(key)) is None:
        found = kept[key] = (_one_run if runs == 1 else _simulated)(*key)
    return found


def _one_run(experiment: Experiment, runs: int, max_n: int, seed: int) -> Runs:
    """A phone's own run is quick and is shared with nobody, so it must not push out the others."""
    return experiment.simulate(runs=runs, max_n=max_n, seed=seed)


def _many_runs(experiment: Experiment, runs: int, max_n: int, seed: int) -> Runs:
    heavy = runs > _MOST_LIGHT_RUNS or isinstance(experiment, PlainExperiment)
    worker = _heavy_worker if heavy else _light_worker
    return worker.submit(experiment.simulate, runs=runs, max_n=max_n, seed=seed).result()


_simulated = _kept_in(SIMULATIONS, Condition(), _many_runs)


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Cache a pure function of small, hashable arguments. For ui modules: a page is run afresh."""
    return _kept_in(RESULTS, _results_condition, function)
