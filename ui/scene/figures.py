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
from ui.instrument.tables import PANELS, Panel, TableRequest
from ui.scene.blocks import Block, Lazy, computed
from ui.settings.common import DELTA, EPS, N
from ui.settings.kinds import Number, Setting
from ui.settings.values import Changes, Values

HEIGHT = 385
_SLIDERS: tuple[Number[Any], ...] = (EPS, DELTA, N)


@dataclass(frozen=True, kw_only=True)
class Chart(Block):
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
    height: int = HEIGHT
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

    With `shows_run`, the first picture is one run and needs no other. So it follows the pile, and
    a student's phone can show it too.
    """

    study: Study
    draw: Callable[..., Panel]
    arguments: tuple[Hashable, ...] = ()
    _: KW_ONLY
    key: str = "instrument"
    pins: Pins | None = None
    shows_run: bool = False
    # So many first runs have their pictures in the tables. Lower it, to 2 at least, if one is slow.
    pictured_runs: int = 10
    run_figure: Figure | None = None  # the first picture, if the server draws it
    panels: Sequence[str] = PANELS
    later_panels: Sequence[str] = ()  # those that wait for a student's prediction
    held: Sequence[Setting[Any]] = ()  # those of ε, δ and N that have no slider on the screen
    note: str = ""  # for a saved chart: what was simulated, if the settings do not say so

    def picture(self) -> Picture:
        picture = self.run_figure.picture if self.run_figure else self._panel(self.study).run
        assert picture is not None
        return computed(picture)

    @property
    def class_runs(self) -> ClassRuns:
        return ClassRuns(self.study, self.picture if self.shows_run else None)

    def tables(self, values: Values) -> TableRequest:
        """Over the stops of these values' sliders. They serve whichever run is in the picture."""
        study, others = self.with_pins(values), range(0)
        if self.shows_run and "pile" in self.panels:  # only the pile leads to other runs
            is_pictured = "run" in self.panels and not self.run_figure
            study, others = (
                replace(study, run=0),
                range(1, self.pictured_runs if is_pictured else 1),
            )
        # The pile's buttons look up every ε and N.
        held = [each for each in self.held if each is DELTA or "pile" not in self.panels]
        epsilons, deltas, sizes = (
            (values[each],) if each in held else values.stops(each) for each in _SLIDERS
        )
        sweep = study.over(epsilons, deltas, tuple(sorted({min(n, study.max_n) for n in sizes})))
        panels = tuple(self.panels)
        return TableRequest(self.draw, sweep, self.arguments, values.hidden, tuple(others), panels)

    def csv(self, values: Values) -> str:
        study = replace(self.with_pins(values), against="n")
        return csv_text(study, self._panel(study).curve(study.sweep))

    def with_pins(self, values: Values) -> Study:
        return replace(self.study, pinned=self.pins.pinned(values)) if self.pins else self.study

    def _panel(self, study: Study) -> Panel:
        return self.draw(study.sweep, *self.arguments)
