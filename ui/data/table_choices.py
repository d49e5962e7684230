"""Which columns and which target go with which table, as a pure function of a link's values."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ui.data.dataset import Dataset
from ui.cache import cached
from ui.state.links import Values
from ui.settings.kinds import Choice, Setting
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

    def after_edit(self, before: Values, after: Values, file: Dataset | None) -> Values:
        """The values to show. For a link that has just been opened, `before` is `after`.

        What no longer applies goes back to its default, which the page fills in from its table.
        """
        values = dict(after)
        was, now = before[self.source.name], after[self.source.name]
        mark, *places = after[FILE_COLUMNS.name].split("-")

        def forget(*settings: Setting[Any]) -> None:
            """But not what this same edit has set."""
            values.update({s.name: s.default for s in settings if before[s.name] == after[s.name]})

        for menu in self.menus:
            if was != now:
                forget(menu.setting)
            if was != now or before[menu.setting.name] != after[menu.setting.name]:
                forget(*menu.dependents)
        if file and now == UPLOAD:
            if mark == _mark(file):
                if was != now:
                    self._restore(values, places, file)
            elif mark:  # another file keeps the columns only if it has all their names
                keeps = file.has_header and all(self._places(values, file))
                for menu in self.menus:
                    forget(*menu.dependents, *([] if keeps else [menu.setting]))
            values[FILE_COLUMNS.name] = _mark(file)
        elif file and was == UPLOAD and mark == _mark(file):
            values[FILE_COLUMNS.name] = "-".join([mark, *self._places(before, file)])
        return values

    def _places(self, values: Values, file: Dataset) -> list[str]:
        chosen = ((values[menu.setting.name], menu.offers(file, values)) for menu in self.menus)
        return [str(names.index(name)) if name in names else "" for name, names in chosen]

    def _restore(self, values: Values, places: Sequence[str], file: Dataset) -> None:
        for menu, place in zip(self.menus, places, strict=False):
            names = menu.offers(file, values)
            if place and int(place) < len(names):
                values[menu.setting.name] = names[int(place)]


@cached
def _mark(file: Dataset) -> str:
    """The same table under another name keeps the target that a link gives it."""
    return replace(file, name="").digest[:4].hex()
