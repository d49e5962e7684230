"""A box lab on a table: from the settings to the rows, their axes and the target."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from core import Box
from core.tables import Table
from ui.cache import OwnCache, cached
from ui.data.controls import choose, why_no_axis
from ui.data.dataset import Dataset
from ui.data.penguins import PENGUINS
from ui.labs.boxes.canvas import Sides, box_of
from ui.labs.boxes.scale import Scale, why_not_drawn
from ui.labs.boxes.table_settings import BUILT_IN, ColumnSettings
from ui.settings.kinds import Choice, Number, squashed
from ui.settings.values import Values
from ui.text.formats import counted, decimal, quoted


class NoSceneError(Exception):
    """Its message, in Markdown, says what the viewer can do."""


class _Rows(Table):
    """Whatever is computed from an upload's rows stays in the upload's own cache."""

    own_cache: OwnCache | None


@dataclass(frozen=True)
class Columns:
    """The chosen columns, in the rows that have a value in each."""

    table: Table
    scales: tuple[Scale, ...]
    left_out: int


@dataclass(frozen=True)
class TableScene:
    columns: Columns
    side_settings: tuple[Number[float], ...]  # within this table's limits
    sides: Sides

    @property
    def target(self) -> Box:
        return box_of(self.sides)


def dataset_of(values: Values, dist: Choice, axes: int) -> Dataset:
    dataset: Dataset | None = PENGUINS if values[dist] == BUILT_IN else values.upload
    if dataset is None:
        raise NoSceneError(
            "Choose a file, and its rows become the distribution. Only you can see it, and it "
            "is not saved. A link cannot carry a file, so choose it again after you open a link."
        )
    if len(dataset.numeric) < axes:
        raise NoSceneError(
            f"This lab needs {counted(axes, 'column')} of numbers, and {quoted(dataset.name)} has "
            f"{len(dataset.numeric)}."
        )
    return dataset


def table_scene(values: Values, dist: Choice, axes: Sequence[ColumnSettings]) -> TableScene:
    """From values that are `fitted_to_table`. Raises `NoSceneError`."""
    dataset = dataset_of(values, dist, len(axes))
    columns = _columns(dataset, tuple(values[own.name] for own in axes))
    settings = tuple(
        Number(side.name, label, values[side], scale.low, scale.high)
        for own, scale in zip(axes, columns.scales, strict=True)
        for side, label in ((own.low, "From"), (own.high, "To"))
    )
    return TableScene(columns, settings, tuple(values[side] for side in settings))


def fitted_to_table(
    values: Values, before: Values | None, dist: Choice, axes: Sequence[ColumnSettings]
) -> Values:
    """With columns that the table has, and a target within their axes."""
    with suppress(NoSceneError):  # the scene says why
        dataset = dataset_of(values, dist, len(axes))
        for place, own in enumerate(axes):
            asked, taken = values[own.name], [values[each.name] for each in axes]
            offered = (*dataset.axes[place:], *dataset.axes)
            usual = next((name for name in offered if name not in taken), "")
            values = choose(values, before, own.name, dataset.numeric, usual)
            # A target's sides mean nothing in another column than the one that was asked for.
            if asked and squashed(asked) != squashed(values[own.name]):
                values = values.but({own.low: None, own.high: None})
        scales = _columns(dataset, tuple(values[own.name] for own in axes)).scales
        for own, scale in zip(axes, scales, strict=True):
            values = _with_target(values, own, scale)
    return values


@cached
def _columns(dataset: Dataset, names: tuple[str, ...]) -> Columns:
    if not all(names):
        raise NoSceneError(why_no_axis(dataset, [id_ for id_ in dataset.ids if id_ not in names]))
    arrays, left_out = dataset.select(*names)
    if left_out == dataset.rows:
        raise NoSceneError("No row has a value in both of these columns. Choose other columns.")
    for name, values in zip(names, arrays, strict=True):
        if reason := why_not_drawn(values):
            raise NoSceneError(f"Column {quoted(name)} cannot be drawn, {reason}.")
    table = _Rows(np.column_stack(arrays))
    table.own_cache = dataset.own_cache
    return Columns(table, tuple(map(Scale.of, map(dataset.label, names), arrays)), left_out)


def _with_target(values: Values, own: ColumnSettings, scale: Scale) -> Values:
    """A side that is not given holds most of the rows, and then goes into the link."""
    given = [values[own.low], values[own.high]]
    asked = [usual if x is None else x for x, usual in zip(given, scale.middle, strict=True)]
    # The limits lie beyond every row, so moving a side to them changes no label.
    low, high = np.clip(asked, scale.low, scale.high).tolist()
    if asked[0] > asked[1]:
        low, high = scale.middle
        values = values.warning(
            f"**{own.low.name}** ({decimal(asked[0])}) cannot be above **{own.high.name}** "
            f"({decimal(asked[1])}). Using {decimal(low)} and {decimal(high)}."
        )
    elif [low, high] != asked:
        values = values.warning(
            f"The target cannot reach from {decimal(asked[0])} to {decimal(asked[1])}, which is "
            f"beyond the axis of {quoted(scale.title)}. Using {decimal(low)} to {decimal(high)}."
        )
    return values.but({own.low: low, own.high: high})
