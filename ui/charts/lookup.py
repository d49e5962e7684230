"""Values that depend on where the sliders stand, written so that a browser can look them up.

A table can stand anywhere in a figure or a sentence, and tables can be nested. In the browser,
lookup.js replaces each by its entry for one position of the sliders.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import orjson
from numpy.typing import ArrayLike

Lookup = dict[str, Any]
Words = str | Lookup
_SCALARS = (str, int, float)


def by(variable: str, entries: Iterable[Any]) -> Any:
    """One entry for each stop of a variable. Equal neighbours are stored once."""
    return _where_it_changes(variable, enumerate(entries))


def by_two(rows: str, columns: str, entry: Callable[..., Any], grids: Sequence[Any]) -> Any:
    """A table of tables. `entry` gets one number from each grid, once for each such set."""
    is_new = np.ones(grids[0].shape, dtype=bool)
    is_new[:, 1:] = np.any([grid[:, 1:] != grid[:, :-1] for grid in grids], axis=0)
    entries = map(cache(entry), *(grid[is_new].tolist() for grid in grids))
    stops = (np.flatnonzero(row).tolist() for row in is_new)
    return by(rows, (_where_it_changes(columns, zip(own, entries, strict=False)) for own in stops))


def _where_it_changes(variable: str, entries: Iterable[tuple[int, Any]]) -> Any:
    changes: dict[int, Any] = {}
    last, last_written = object(), None
    for stop, entry in entries:
        if entry is not last:
            written = entry if isinstance(entry, _SCALARS) else _written(entry)
            if written != last_written:
                changes[stop] = entry
            last, last_written = entry, written
    return from_stops(variable, changes)


def from_stops(variable: str, entries: Mapping[int, Any]) -> Any:
    """Each entry holds from its stop up to the next entry's. The first stop is 0."""
    if len(entries) == 1:
        return entries[0]
    table = {"$by": variable, "entries": list(entries.values())}
    every_stop = max(entries) == len(entries) - 1
    return table if every_stop else table | {"from": [*map(int, entries)]}


def joined(*parts: Any) -> Words:
    """Text, of which some parts may be tables."""
    return "".join(parts) if all(isinstance(part, str) for part in parts) else {"$join": parts}


def picked(values: Any, *indexes: Any) -> Lookup:
    """The values at these indexes, in order. A value that is a list, such as a path, is spread."""
    return {"$pick": values, "indexes": list(indexes)}


def before(variable: str, ends: ArrayLike, *, otherwise: bool = False) -> Lookup:
    """The indexes i for which the variable stands before stop `ends[i]`; or else all the others."""
    return {"$before": variable, "ends": np.asarray(ends).tolist(), "otherwise": otherwise}


def _written(entry: Any) -> bytes:
    return orjson.dumps(entry, np.ndarray.tolist, orjson.OPT_SERIALIZE_NUMPY)
