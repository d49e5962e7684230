"""Everything that the instrument can show, as plain data."""

import gzip
import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any

from ui.cache import cached
from ui.charts.hiding import encoded
from ui.charts.lookup import Words, joined
from ui.charts.picture import Picture
from ui.instrument.against_eps import failure_against_eps
from ui.instrument.failure_chart import failure_chart
from ui.instrument.notes import study_notes
from ui.instrument.pile import pile_and_first_runs, tallies
from ui.instrument.readouts import readouts, verdict
from ui.instrument.study import Sweep

PANELS = ("run", "pile", "curve", "readouts", "formula", "verdict")


@dataclass(frozen=True)
class Panel:
    """What a page puts in the instrument."""

    run: Picture | None  # None if the server draws it
    failures: Callable[[], Picture] | None = None  # in place of the usual failure chart
    note: Words = ""  # follows the verdict
    verdict: Words = ""  # in place of the usual one
    piled: bool = True  # each run has an error of its own

    def curve(self, sweep: Sweep) -> Picture:
        if sweep.against == "eps":
            return failure_against_eps(sweep)
        return self.failures() if self.failures else failure_chart(sweep)


@dataclass(frozen=True)
class TableRequest:
    """Tables are `draw(sweep, *arguments)`, and depend on nothing else, so viewers share them."""

    draw: Callable[..., Panel]
    sweep: Sweep
    arguments: tuple[Hashable, ...] = ()
    hidden: tuple[str, ...] = ()
    other_runs: tuple[int, ...] = ()  # the indexes of those with a picture, besides the sweep's
    panels: tuple[str, ...] = PANELS  # the others are neither computed nor sent

    def __post_init__(self) -> None:
        if self.draw.__closure__:
            raise TypeError("Pass what the panel needs as arguments: they are its cache key.")

    @property
    def name(self) -> str:
        """By which the browser tells one set of tables from another."""
        return _digest(self)

    @property
    def name_of_runs(self) -> str:
        """While this stays the same, the browser keeps a pile that is partly filled."""
        return _digest((self.sweep.experiment, self.sweep.run_count, self.sweep.seed))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def tables(request: TableRequest) -> dict[str, Any]:
    sweep, panels = request.sweep, request.panels
    panel = request.draw(sweep, *request.arguments)
    is_piled = panel.piled and "pile" in panels
    pile, first_runs = pile_and_first_runs(sweep) if is_piled else (None, None)
    words = readouts(sweep) if "readouts" in panels or "formula" in panels else {}
    conclusion = "verdict" in panels and joined(panel.verdict or verdict(sweep), " ", panel.note)
    is_whole = len(sweep.epsilons) > 1  # the current numbers alone must stay small
    return {
        "stops": {
            slider.name: [*map(slider.write, stops)] for slider, stops in sweep.stops.items()
        },
        "runs": {str(sweep.run + 1): panel.run if "run" in panels else None}
        | _other_pictures(request),
        "pictures": {"pile": pile, "failures": panel.curve(sweep) if "curve" in panels else None},
        "firstRuns": first_runs | {"tallies": tallies()} if first_runs and is_whole else None,
        "readouts": {
            name: words[name] if (name if name == "formula" else "readouts") in panels else None
            for name in ("simulated", "exact", "bound", "formula")
        },
        "verdict": conclusion or "",
        "notes": study_notes(sweep),
    }


def _other_pictures(request: TableRequest) -> dict[str, Picture | None]:
    sweeps = (replace(request.sweep, run=run) for run in request.other_runs)
    return {str(each.run + 1): request.draw(each, *request.arguments).run for each in sweeps}


@cached
def compressed(request: TableRequest) -> bytes:
    return gzip.compress(encoded(tables(request), request.hidden).encode(), 5, mtime=0)


@cached
def as_json(request: TableRequest) -> str:
    return encoded(tables(request), request.hidden)


@cached
def other_pictures(request: TableRequest) -> str:
    return encoded(_other_pictures(request), request.hidden)
