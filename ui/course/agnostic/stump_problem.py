"""What a decision stump is to learn: a table, its label and one or two columns, and their menus."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from core import Bound, Experiment
from core.course.agnostic.stumps import StumpRuns, Stumps
from ui.course.agnostic.settings import DATA, LABEL, POSITIVE, TOPIC, X, Y
from ui.data.controls import Name, choose, menu, why_no_axis
from ui.data.dataset import Dataset
from ui.data.penguins import PENGUINS
from ui.data.table_choices import UPLOAD, Menu, TableChoices
from ui.scene.controls import Control
from ui.settings.values import Values
from ui.text.formats import decimal, quoted

MOST_LABEL_VALUES = 50
_NO_COLUMN = ""


@dataclass(frozen=True)
class StumpProblem(Experiment):
    """It holds its table, so that what is computed from an upload stays out of shared caches."""

    table: Dataset
    label: str
    positive: str  # one of `label_values`
    columns: tuple[str, ...]

    @property
    def stumps(self) -> Stumps:
        """Made afresh, since a cache key must stay small."""
        label = self.table.content[self.label]
        yes = label.values[label_values(self.table, self.label).index(self.positive)]
        (labels, *columns), _ = self.table.select(self.label, *self.columns)
        return Stumps(np.column_stack(columns), labels == yes)

    @property
    def left_out(self) -> int:
        return int((~self.table.complete(self.label, *self.columns)).sum())

    @property
    def bound(self) -> Bound:
        return self.stumps.bound

    def simulate(self, *, runs: int, max_n: int, seed: int) -> StumpRuns:
        return self.stumps.simulate(runs=runs, max_n=max_n, seed=seed)


def label_values(table: Dataset, label: str) -> list[str]:
    column = table.content[label]
    return list(map(decimal if column.is_numeric else str, column.values))


def _positives(table: Dataset, values: Values) -> list[str]:
    label = values[LABEL]
    return label_values(table, label) if label in _possible_labels(table) else []


_CHOICES = TableChoices(DATA, (Menu(LABEL), Menu(POSITIVE, offers=_positives), Menu(X), Menu(Y)))


def table_of(values: Values) -> Dataset | None:
    table: Dataset | None = values.upload if values[DATA] == UPLOAD else PENGUINS
    return table


def problem_on(table: Dataset, values: Values) -> StumpProblem:
    columns = (values[X], values[Y]) if values[Y] else (values[X],)
    return StumpProblem(table, values[LABEL], values[POSITIVE], columns)


def settle(values: Values, before: Values | None) -> Values:
    """A name that the table does not offer is replaced."""
    if values[TOPIC] != "stumps":
        return values
    values = _CHOICES.settle(values, before)
    if (table := table_of(values)) and _possible_labels(table):
        for setting in (LABEL, POSITIVE, X, Y):
            names, usual = _offered(setting, table, values)
            values = choose(values, before, setting, names, usual)
    return values


def menus(table: Dataset, values: Values) -> list[Control]:
    def column(name: str) -> str:
        return table.label(name) or "No second column"

    shown: dict[Name, Callable[[str], str]] = {LABEL: column, POSITIVE: str, X: column, Y: column}
    if not _possible_labels(table):
        return []
    return [menu(values, each, _offered(each, table, values)[0], shown[each]) for each in shown]


def _offered(setting: Name, table: Dataset, values: Values) -> tuple[list[str], str]:
    """A menu's names, given the menus before it, and the one that a new table opens with."""
    if setting is LABEL:
        labels = _possible_labels(table)
        return labels, min(reversed(labels), key=lambda name: _unlikeliness(table, name))
    if setting is POSITIVE:
        positives = label_values(table, values[LABEL])
        return positives, positives[-1]
    taken = {values[LABEL]} if setting is X else {values[LABEL], values[X]}
    numeric = [name for name in table.numeric if name not in taken]
    usual = next((name for name in table.axes if name not in taken), _NO_COLUMN)
    return numeric if setting is X else [*numeric, _NO_COLUMN], usual


def _unlikeliness(table: Dataset, label: str) -> tuple[bool, bool, int]:
    """The likeliest label is no ID, leaves a column for an axis, and has the fewest values."""
    return label in table.ids, set(table.axes) <= {label}, len(table.content[label].values)


def _possible_labels(table: Dataset) -> list[str]:
    """Columns with few values, that leave a column of numbers to learn from."""
    return [
        name
        for name, column in table.content.items()
        if 2 <= len(column.values) <= MOST_LABEL_VALUES and set(table.numeric) - {name}
    ]


def why_nothing_to_learn(table: Dataset, values: Values) -> str:
    """Empty if there is something."""
    if len(table.columns) == 1:
        return (
            f"The file has only one column, {quoted(table.columns[0])}. A stump needs a label "
            "column and a column of numbers."
        )
    if not _possible_labels(table):
        return (
            f"A stump needs a label column with 2 to {MOST_LABEL_VALUES} different values, such as "
            "yes and no, and another column that holds numbers. This file has no such pair of "
            "columns."
        )
    if not values[X]:
        return why_no_axis(table, [name for name in table.ids if name != values[LABEL]])
    if problem_on(table, values).left_out == table.rows:
        return "No row has a value in all of the chosen columns. Choose other columns."
    return ""
