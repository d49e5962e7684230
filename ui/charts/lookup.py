"""Values that depend on where the sliders stand, written so that a browser can look them up.

A table can stand anywhere in a figure or a sentence, and tables can be nested. In the browser,
lookup.js replaces each by its entry for one position of the sliders.
"""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import orjson
from numpy.typing import ArrayLike

Lookup = dict[str, Any]
Words = str | Lookup


def by(variable: str, entries: Iterable[Any]) -> Any:
    """One entry for each stop of a variable. Equal neighbours are stored once."""
    changes, previous = {}, None
    for stop, entry in enumerate(entries):
        written = entry if isinstance(entry, str | int | float) else _written(entry)
        if not stop or written != previous:
            changes[stop] = entry
        previous = written
    return from_stops(variable, changes)


def from_stops(variable: str, entries: Mapping[int, Any]) -> Any:
    """Each entry holds from its stop up to the next entry's. The first stop is 0."""
    if len(entries) == 1:
        return entries[0]
    table = {"$by": variable, "entries": list(entries.values())}
    every_stop = max(entries) == len(entries) - 1
    return table if every_stop else table | {"from": [int(stop) for stop in entries]}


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
