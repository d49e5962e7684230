"""The settings with which a box lab draws its examples from a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ui.data.controls import Name
from ui.data.table_choices import UPLOAD as UPLOAD
from ui.data.table_choices import Menu, TableChoices
from ui.settings.kinds import Choice, Setting, Several
from ui.text.formats import decimal
from ui.text.numerals import read_number

BUILT_IN = "penguins"  # an option of the distribution
TABLES = {BUILT_IN: "Palmer penguins", UPLOAD: "Your file"}


def with_tables(dist: Choice, *options: str) -> Choice:
    return dist.but(options={**dist.options, **{name: TABLES[name] for name in options}})


@dataclass(frozen=True, eq=False)
class Side(Setting[Any]):
    """A side of a box in a column's own units, or None. Only the table knows its range."""

    @property
    def allowed(self) -> str:
        return "a number in the column's units"

    def read(self, text: str) -> float | None:
        return read_number(text) if text.strip() else None

    def write(self, value: float | None) -> str:
        return "" if value is None else decimal(value)

    def show(self, value: float | None) -> str:
        return self.write(value) or "the table's default"


class ColumnSettings(NamedTuple):
    """For one axis: its column, and the target's two sides along it."""

    name: Name
    low: Side
    high: Side


def column_settings(axis: str, label: str) -> ColumnSettings:
    """What is left empty is filled in once the table is known."""
    return ColumnSettings(
        Name(axis, label, ""),
        Side(f"{axis}_low", f"Target's lowest {axis} on a table", None),
        Side(f"{axis}_high", f"Target's highest {axis} on a table", None),
    )


def table_choices(dist: Choice, axes: Sequence[ColumnSettings]) -> TableChoices:
    return TableChoices(dist, tuple(Menu(own.name, (own.low, own.high)) for own in axes))


def table_guess(sides: int, in_words: str) -> Several[Any]:
    side = Side("side", "Side", None)
    return Several("table_guess", "Your guess on a table", (), side, {sides}, in_words)
