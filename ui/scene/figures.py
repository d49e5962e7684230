"""Blocks that hold charts: one figure, or the whole instrument."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from core import Bound
from ui.charts.lookup import Words
from ui.charts.picture import Gestures, Picture
from ui.instrument.csv_file import csv_text
from ui.instrument.pins import Pins
from ui.instrument.study import Study
from ui.instrument.tables import Panel, TableRequest
from ui.scene.blocks import Block, Lazy
from ui.settings.common import DELTA, EPS, N
from ui.settings.kinds import Setting
from ui.settings.values import Changes, Values

HEIGHT = 385


@dataclass(frozen=True, kw_only=True)
class Chart(Block):
    height: int = HEIGHT
    gestures: Gestures | None = None
    # A saved chart names the settings of all the scene's controls, and these too, but not those.
    also_uses: Sequence[Setting[Any]] = ()
    ignores: Sequence[Setting[Any]] = ()

    @property
    def shows(self) -> str:
        return self.gestures.shows if self.gestures else ""

    def changes(self, value: Any) -> Changes:
        return self.gestures.act([float(x) for x in value]) if self.gestures and value else {}


@dataclass(frozen=True)
class Figure(Chart):
    """A picture that the server draws again when a value changes.

    For its saved file, give the `notes` of the study that it shows, or the `bounds` that it draws.
    """

    key: str = field()
    picture: Lazy[Picture]
    _: KW_ONLY
    projected_height: int | None = None
    notes: Sequence[Words] = ()
    bounds: Sequence[Bound] = ()


@dataclass(frozen=True)
class ClassRuns(Block):
    """Shows nothing. It offers a study whose runs fail or succeed to the class experiment."""

    study: Study
    picture: Callable[[], Picture] | None = None  # of the study's one run


@dataclass(frozen=True)
class Instrument(Chart):
    """`draw(sweep, *arguments)` at every stop of ε, δ and N, so that a move needs no server.

    With `shows_run`, the first picture needs only one run, so a student's phone can show it too.
    """

    study: Study
    draw: Callable[..., Panel]
    arguments: tuple[Hashable, ...] = ()
    _: KW_ONLY
    key: str = "instrument"
    pins: Pins | None = None
    shows_run: bool = False

    def picture(self) -> Picture:
        return self.draw(self.study.sweep, *self.arguments).run

    @property
    def class_runs(self) -> ClassRuns:
        return ClassRuns(self.study, self.picture if self.shows_run else None)

    def tables(self, values: Values) -> TableRequest:
        """Over the stops of these values' sliders."""
        study = self.with_pins(values)
        sizes = tuple(n for n in values.stops(N) if n <= study.max_n)
        sweep = study.over(values.stops(EPS), values.stops(DELTA), sizes)
        return TableRequest(self.draw, sweep, self.arguments, values.hidden)

    def csv(self, values: Values) -> str:
        study = self.with_pins(values)
        return csv_text(study, self.draw(study.sweep, *self.arguments).failures)

    def with_pins(self, values: Values) -> Study:
        return replace(self.study, pinned=self.pins.pinned(values)) if self.pins else self.study
