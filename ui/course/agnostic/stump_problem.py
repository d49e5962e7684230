"""What a decision stump is to learn: a table, its label and one or two columns, and their menus."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import streamlit as st

from core import Bound, Experiment
from core.course.agnostic.stumps import StumpRuns, Stumps
from ui.course.agnostic.settings import DATA, LABEL, POSITIVE, X, Y
from ui.data.controls import Name, chosen, follow_edit, pick, rows_line, upload_control
from ui.data.dataset import Dataset
from ui.data.penguins import PENGUINS
from ui.data.table_choices import UPLOAD, Menu, TableChoices
from ui.frame.controls import choice
from ui.frame.navigation import uploaded
from ui.state.links import Values
from ui.state.page_state import PageState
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
    label = values[LABEL.name]
    return label_values(table, label) if label in _possible_labels(table) else []


_CHOICES = TableChoices(DATA, (Menu(LABEL), Menu(POSITIVE, offers=_positives), Menu(X), Menu(Y)))


def choose_problem(state: PageState) -> StumpProblem | None:
    """Shows the menus. If there is nothing to learn from yet, it says why."""
    follow_edit(state, _CHOICES)
    menus = st.container(key="table-menus", horizontal=True)
    with menus:
        choice(state, DATA)
    if state[DATA] == UPLOAD:
        upload_control(state)
    table = uploaded() if state[DATA] == UPLOAD else PENGUINS
    if table is None:
        return None
    if not _possible_labels(table):
        _notice(_why_no_label(table))
        return None
    with menus:
        problem = problem_on(table, state, with_menus=True)
    if problem.left_out == table.rows:
        _notice("No row has a value in all of the chosen columns. Choose other columns.")
        return None
    rows_line(state, table, problem.left_out)
    return problem


def problem_on(table: Dataset, state: PageState, *, with_menus: bool = False) -> StumpProblem:
    """From the settings. A name that this table does not offer is replaced."""

    def one_of(setting: Name, names: list[str], shown: Callable[[str], str], first: int = 0) -> str:
        if with_menus:
            return pick(state, setting, names, shown, first)
        return chosen(state, setting, names, first)

    labels = _possible_labels(table)
    # In a new table, the label is most likely the last of the columns with the fewest values.
    likely = min(reversed(labels), key=lambda name: len(table.content[name].values))
    label = one_of(LABEL, labels, table.label, labels.index(likely))
    positive = one_of(POSITIVE, label_values(table, label), str, -1)
    numeric = [name for name in table.numeric if name != label]
    usual = [name for name in table.axes if name != label]
    x = one_of(X, numeric, table.label, numeric.index(usual[0]))
    others = [*(name for name in numeric if name != x), _NO_COLUMN]
    second = others.index(
        next((n for n in usual if n != x and not table._identifies_rows(n)), _NO_COLUMN)
    )
    y = one_of(Y, others, lambda name: table.label(name) or "No second column", second)
    return StumpProblem(table, label, positive, (x, y) if y else (x,))


def _possible_labels(table: Dataset) -> list[str]:
    """Columns with few values, that leave a column of numbers to learn from."""
    return [
        name
        for name, column in table.content.items()
        if 2 <= len(column.values) <= MOST_LABEL_VALUES and set(table.numeric) - {name}
    ]


def _why_no_label(table: Dataset) -> str:
    if len(table.columns) == 1:
        return (
            f"The file has only one column, {quoted(table.columns[0])}. A stump needs a label "
            "column and a column of numbers."
        )
    return (
        f"A stump needs a label column with 2 to {MOST_LABEL_VALUES} different values, such as yes "
        "and no, and another column that holds numbers. This file has no such pair of columns."
    )


def _notice(words: str) -> None:
    st.container(key="fixed-table-notice").warning(words)
