"""Which columns and which target go with which table, as a pure function of a link's values."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ui.cache import cached
from ui.data.dataset import Dataset
from ui.settings.kinds import Choice, Setting
from ui.settings.values import Values
from ui.text.numerals import UnreadableError

UPLOAD = "file"  # the option that stands for the viewer's own table


@dataclass(frozen=True, eq=False)
class _FileColumns(Setting[str]):
    """A file's mark. While another table is shown, also the place of each choice in its menu.

    So it gives away no name or value from the file.
    """

    @property
    def allowed(self) -> str:
        return "empty, or as the app wrote it"

    def read(self, text: str) -> str:
        if not re.fullmatch(r"([0-9a-f]{8}(-\d{0,3}){0,9})?", text):
            raise UnreadableError("does not stand for a file")
        return text


FILE_COLUMNS = _FileColumns("file_columns", "The file that the columns were chosen for", "")


def _columns(table: Dataset, _values: Values) -> Sequence[str]:
    return (*table.columns, "")


@dataclass(frozen=True)
class Menu:
    setting: Setting[str]
    dependents: tuple[Setting[Any], ...] = ()  # they mean nothing after another choice
    offers: Callable[[Dataset, Values], Sequence[str]] = _columns  # given the earlier menus' values


@dataclass(frozen=True)
class TableChoices:
    source: Choice  # of the table
    menus: tuple[Menu, ...]

    def settle(self, values: Values, before: Values | None) -> Values:
        """What no longer applies goes back to its default, which the page fills in from its table.

        Without the file, as while it is sent again after a restart, a link keeps its choices.
        """
        file, switched = values.upload, values.changed(before, self.source)
        mark, *places = values[FILE_COLUMNS].split("-")
        stale: list[Setting[Any]] = []
        is_shown = file is not None and values[self.source] == UPLOAD
        is_another = is_shown and mark not in ("", _mark(file))
        # Another file keeps the columns only if it has all their names.
        lacks_names = is_another and not (file.has_header and all(self._places(values)))
        for menu in self.menus:
            if switched or lacks_names:
                stale.append(menu.setting)
            if switched or is_another or values.changed(before, menu.setting):
                stale += menu.dependents
        # What this same edit has set stays.
        values = values.but({s: s.default for s in stale if not values.changed(before, s)})
        if is_shown:
            values = self._restored(values, places) if switched and not is_another else values
            return values.but({FILE_COLUMNS: _mark(file)})
        if file and before and before[self.source] == UPLOAD and mark == _mark(file):
            return values.but({FILE_COLUMNS: "-".join([mark, *self._places(before)])})
        return values

    def _places(self, values: Values) -> list[str]:
        chosen = ((values[menu.setting], menu.offers(values.upload, values)) for menu in self.menus)
        return [str(names.index(name)) if name in names else "" for name, names in chosen]

    def _restored(self, values: Values, places: Sequence[str]) -> Values:
        for menu, place in zip(self.menus, places, strict=False):
            names = menu.offers(values.upload, values)
            if place and int(place) < len(names):
                values = values.but({menu.setting: names[int(place)]})
        return values


def file_mark(values: Values) -> str:
    """Of the file that the columns were chosen for, if any."""
    return values[FILE_COLUMNS].partition("-")[0]


@cached
def _mark(file: Dataset) -> str:
    """The same table under another name keeps the target that a link gives it."""
    return replace(file, name="").digest[:4].hex()
