"""Choosing a table and its columns. An upload is kept in its viewer's session, and nowhere else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ui.data.dataset import Dataset
from ui.data.reader import LONGEST_NAME
from ui.scene.controls import Control, Part
from ui.settings.kinds import Setting, squashed
from ui.settings.values import Values
from ui.text.formats import counted, quoted
from ui.text.numerals import UnreadableError
from ui.text.printable import printable

UPLOAD_CONTROL = Part("upload", {}, key="upload-control")
YOUR_FILE = "your file"  # the `not_in_link` of a scene that has that control


@dataclass(frozen=True, eq=False)
class Name(Setting[str]):
    """A column of a table, or a value in one. Only the table knows which names there are."""

    @property
    def allowed(self) -> str:
        return "a name from the table"

    def read(self, text: str) -> str:
        if len(text) > LONGEST_NAME:
            raise UnreadableError(f"is longer than {LONGEST_NAME} characters")
        return printable(text)


def choose(
    values: Values, before: Values | None, setting: Name, names: Sequence[str], fallback: int = 0
) -> Values:
    """For `settle`. A value that is not among the names becomes the default, or the fallback."""
    asked, default = values[setting], values.own(setting).default
    if asked in names:
        return values
    alike = [name for name in names if squashed(name) == squashed(asked)]
    used = alike[0] if alike else default if default in names else names[fallback]
    if before is None and not alike and asked != default:
        values = values.warning(
            f"**{setting.name}**: {quoted(asked)} is not among the choices that this table "
            f"offers. Using {quoted(used)}."
        )
    return values.but({setting: used})


def menu(setting: Name, names: Sequence[str], label: Callable[[str], str] = str) -> Control:
    return Control(setting, options={name: label(name) for name in names}, style="menu")


def rows_in_words(table: Dataset, left_out: int) -> str:
    """In Markdown: which rows make up the distribution, and whose data they are."""
    source = quoted(table.name) if table.private else "the table"
    words = f"Examples are drawn with replacement from {counted(table.rows - left_out, 'row')}"
    words += f" of {source}."
    if left_out:
        verb = "is" if left_out == 1 else "are"
        words += f" {counted(left_out, 'row')} with a missing or infinite value {verb} left out."
    return f"{words} {table.credit}".strip()
