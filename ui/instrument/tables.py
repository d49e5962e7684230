"""Everything that the instrument can show, as plain data."""

import gzip
import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from ui.cache import cached
from ui.charts.hiding import encoded
from ui.charts.lookup import Words, joined
from ui.charts.picture import Picture
from ui.instrument.notes import study_notes
from ui.instrument.readouts import readouts, shortcuts, verdict
from ui.instrument.study import Sweep


@dataclass(frozen=True)
class Panel:
    """What a page puts in the instrument."""

    run: Picture
    failures: Picture
    note: Words = ""  # follows the verdict


@dataclass(frozen=True)
class TableRequest:
    """Tables are `draw(sweep, *arguments)`, and depend on nothing else, so viewers share them."""

    draw: Callable[..., Panel]
    sweep: Sweep
    arguments: tuple[Hashable, ...] = ()
    hidden: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.draw.__closure__:
            raise TypeError("Pass what the panel needs as arguments: they are its cache key.")

    @property
    def name(self) -> str:
        """By which the browser tells one set of tables from another."""
        return hashlib.sha256(repr(self).encode()).hexdigest()


def tables(sweep: Sweep, panel: Panel) -> dict[str, Any]:
    return {
        "stops": {
            slider.name: [*map(slider.write, stops)] for slider, stops in sweep.stops.items()
        },
        "pictures": {"run": panel.run, "failures": panel.failures},
        "readouts": readouts(sweep),
        "verdict": joined(verdict(sweep), " ", panel.note),
        "notes": study_notes(sweep),
        "shortcuts": shortcuts(sweep),
    }


@cached
def compressed(request: TableRequest) -> bytes:
    return gzip.compress(_json(request).encode(), compresslevel=5, mtime=0)


def _json(request: TableRequest) -> str:
    panel = request.draw(request.sweep, *request.arguments)
    return encoded(tables(request.sweep, panel), request.hidden)


as_json = cached(_json)
