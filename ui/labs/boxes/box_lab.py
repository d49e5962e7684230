"""What the interval and rectangle labs share: a scene on a formula or on a table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import streamlit as st

from core import Box
from core.distributions import Distribution
from core.simulation.box_learning import BoxLearning
from ui.charts.chart import HEIGHT, Picture
from ui.data.controls import follow_edit, rows_line, upload_control
from ui.data.table_choices import FILE_COLUMNS
from ui.frame.controls import choice
from ui.frame.guide import Variant
from ui.instrument.pins import Pins
from ui.instrument.study import Study, Sweep
from ui.labs.boxes.canvas import Canvas
from ui.labs.boxes.game import BoxGame
from ui.labs.boxes.scale import Scale
from ui.labs.boxes.table_controls import column_menus, data_switch, target_controls
from ui.labs.boxes.table_scene import NoSceneError, TableScene, dataset_of, table_scene
from ui.labs.boxes.table_settings import TABLES, UPLOAD, ColumnSettings, table_choices
from ui.labs.lab import Views, lab
from ui.labs.one_run import learning_panel
from ui.state.page_state import PageState
from ui.settings.kinds import Choice, Setting, Several

_MENUS_HEIGHT = 45
_STORY = (
    "Each example is a random row of a table. A **target** {shape} labels it: ● inside, × outside. "
    "The learner's **hypothesis** is the smallest {shape} around the ● points. Its **true error** "
    "is the share of all the rows that it labels wrongly. One **run fails** if that is above ε."
)
_THEOREM = """
P[failure] is the probability that one run fails. The theorem holds for every distribution, so it
holds for this table. Each example is one of its rows, and all rows are equally likely. The rows
are drawn **with replacement**: a row can be drawn again, so the examples are independent.

The picture shows all the rows in grey, behind the sample. The labels come from the target that you
set, not from a column of the table. Drag the target, or choose other columns. The bound does not
change.

The exact curve of this lab needs a continuous distribution, in which a single point has
probability 0. A row has positive probability, so the chart shows a **ceiling** in its place: an
upper bound that holds for every distribution, and is much closer than the theorem's.
"""


@dataclass(frozen=True)
class BoxLab:
    kind: Callable[[Box, Distribution], BoxLearning]
    dist: Choice
    columns: tuple[ColumnSettings, ...]
    on_formula: Callable[[PageState], BoxLearning]
    canvas_for: Callable[[tuple[Scale, ...]], Canvas]  # a formula has no scales
    one_run: Callable[[Sweep, tuple[Scale, ...]], Picture]

    @property
    def table_settings(self) -> tuple[Setting[Any], ...]:
        return (*(setting for own in self.columns for setting in own), FILE_COLUMNS)

    def table(self, state: PageState) -> TableScene | None:
        return table_scene(state, self.dist, self.columns) if state[self.dist] in TABLES else None

    def experiment(self, state: PageState) -> BoxLearning:
        scene = self.table(state)
        return self.kind(scene.target, scene.columns.table) if scene else self.on_formula(state)

    def study(self, state: PageState) -> Study:
        return Study.of(state, self.experiment(state))

    def canvas(self, state: PageState) -> Canvas:
        if scene := self.table(state):
            return replace(self.canvas_for(scene.columns.scales), sides=scene.side_settings)
        return self.canvas_for(())

    def game(self, guess: Several[float], table_guess: Several[float], state: PageState) -> BoxGame:
        own = table_guess if state[self.dist] in TABLES else guess
        return BoxGame(state, self.experiment(state), self.canvas(state), own)

    def variant(self, state: PageState) -> Variant | None:
        follow_edit(state, table_choices(self.dist, self.columns))  # before Set-up and the lesson
        if state[self.dist] not in TABLES:
            return None
        article, shape = (("an", "interval"), ("a", "rectangle"))[len(self.columns) - 1]
        question = f"How many rows of real data are needed to learn {article} {shape}?"
        return Variant(question, _STORY.format(shape=shape), partial(self._set_up, state))

    def lesson(self, views: Views, pins: Pins, theorem_words: str, state: PageState) -> None:
        data_switch(state, self.dist)
        scales: tuple[Scale, ...] = ()
        if state[self.dist] in TABLES:
            if (scene := self._choose_table(state)) is None:
                return
            scales, theorem_words = scene.columns.scales, _THEOREM
            names = (own.name for own in self.columns)
            views = replace(views, game_settings=(self.dist, FILE_COLUMNS, *names))
        elif stale := {s: s.default for own in self.columns for s in own if _is_given(state, s)}:
            state.amend(stale)  # so that no link or pin names the columns of an upload
        lab(
            state,
            self.study(state),
            views,
            learning_panel,
            self.one_run,
            scales,
            theorem_words=theorem_words,
            gestures=self.canvas(state).target_gestures(state),
            pins=pins,
            height=HEIGHT - _MENUS_HEIGHT * (bool(scales) and not state.presenting),
        )

    def _choose_table(self, state: PageState) -> TableScene | None:
        if state[self.dist] == UPLOAD:
            upload_control(state)
        try:
            dataset = dataset_of(state, self.dist, len(self.columns))
            with st.container(key="table-columns", horizontal=True, vertical_alignment="center"):
                try:
                    scene = table_scene(state, self.dist, self.columns)
                finally:  # other columns may do
                    column_menus(state, dataset, self.columns)
                rows_line(state, dataset, scene.columns.left_out)
        except NoSceneError as why:
            st.container(key="fixed-no-scene").info(str(why))
            return None
        return scene

    def _set_up(self, state: PageState) -> None:
        choice(state, self.dist)
        with suppress(NoSceneError):  # the lesson says why
            scene = table_scene(state, self.dist, self.columns)
            target_controls(state, scene.columns.scales, scene.side_settings)


def _is_given(state: PageState, setting: Setting[Any]) -> bool:
    """Without counting as a use of the setting."""
    return bool(state.values[setting.name] != setting.default)
