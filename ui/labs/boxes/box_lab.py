"""What the interval and rectangle labs share: examples from a formula or from a table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from core import Box
from core.distributions import Distribution
from core.simulation.box_learning import BoxLearning
from ui.data.table_choices import FILE_COLUMNS, file_mark
from ui.instrument.pins import Pins
from ui.instrument.study import Study
from ui.labs.boxes.canvas import Canvas
from ui.labs.boxes.game import BoxGame
from ui.labs.boxes.scale import Scale
from ui.labs.boxes.table_scene import NoSceneError, TableScene, fitted_to_table, table_scene
from ui.labs.boxes.table_settings import BUILT_IN, TABLES, UPLOAD, ColumnSettings, table_choices
from ui.settings.kinds import Choice, Order, Setting, Several
from ui.settings.values import Values
from ui.views.your_turn import settle_game


@dataclass(frozen=True)
class BoxLab:
    kind: Callable[[Box, Distribution], BoxLearning]
    dist: Choice
    columns: tuple[ColumnSettings, ...]
    on_formula: Callable[[Values], BoxLearning]
    canvas_for: Callable[[tuple[Scale, ...]], Canvas]  # a formula has no scales
    guess: Several[float]
    table_guess: Several[float]

    @property
    def table_settings(self) -> tuple[Setting[Any], ...]:
        return (*(setting for own in self.columns for setting in own), FILE_COLUMNS)

    @property
    def game_settings(self) -> tuple[Setting[Any], ...]:
        return (self.dist, *(own.name for own in self.columns))

    def table(self, values: Values) -> TableScene | None:
        return table_scene(values, self.dist, self.columns) if values[self.dist] in TABLES else None

    def experiment(self, values: Values) -> BoxLearning:
        scene = self.table(values)
        return self.kind(scene.target, scene.columns.table) if scene else self.on_formula(values)

    def study(self, values: Values) -> Study:
        return Study.of(values, self.experiment(values))

    def canvas(self, values: Values) -> Canvas:
        if scene := self.table(values):
            return replace(self.canvas_for(scene.columns.scales), sides=scene.side_settings)
        return self.canvas_for(())

    def game(self, values: Values) -> BoxGame:
        guess = self.table_guess if values[self.dist] in TABLES else self.guess
        return BoxGame(values, self.experiment(values), self.canvas(values), guess)

    def pins(self, orders: tuple[Order, ...]) -> Pins:
        """A pin is kept as settings, so it cannot be on the viewer's file."""
        sides = self.canvas_for(()).sides

        def has_effect(values: Values, setting: Setting[Any]) -> bool:
            unused = sides if values[self.dist] == BUILT_IN else self.table_settings
            return setting not in (*unused, FILE_COLUMNS)

        options = {name: words for name, words in self.dist.options.items() if name != UPLOAD}
        kept: list[Setting[Any]] = [self.dist.but(options=options), *sides, *self.table_settings]
        return Pins.of(self.study, kept, orders, settle=self._fitted, has_effect=has_effect)

    def settle(self, given: Values, before: Values | None) -> Values:
        values = self._fitted(table_choices(self.dist, self.columns).settle(given, before), before)
        if file_mark(given) not in ("", file_mark(values)):  # another file has another target
            return settle_game(values, given, self.game, [FILE_COLUMNS])
        with suppress(NoSceneError):  # a guess waits for its file
            values = settle_game(values, before, self.game, self.game_settings)
        return values

    def _fitted(self, values: Values, before: Values | None) -> Values:
        if values[self.dist] in TABLES:
            return fitted_to_table(values, before, self.dist, self.columns)
        # So that no link or pin names the columns of an upload.
        return values.but({setting: setting.default for own in self.columns for setting in own})
