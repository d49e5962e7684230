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
    values: Values, before: Values | None, setting: Name, names: Sequence[str], usual: str
) -> Values:
    """For `settle`. A value that is not among the names becomes the default, or the usual one.

    If that is empty and not among the names, the viewer has to choose.
    """
    asked, default = values[setting], values.own(setting).default
    if asked in names:
        return values
    alike = [name for name in names if asked and squashed(name) == squashed(asked)]
    used = alike[0] if alike else default if default in names else usual
    if before is None and not alike and asked not in ("", default):
        values = values.warning(
            f"**{setting.name}**: {quoted(asked)} is not among the choices that this table "
            f"offers.{f' Using {quoted(used)}.' if used else ''}"
        )
    return values.but({setting: used})


def menu(
    values: Values, setting: Name, names: Sequence[str], label: Callable[[str], str] = str
) -> Control:
    prompt = {} if values[setting] in names else {"": "Choose a column"}
    return Control(setting, options=prompt | {name: label(name) for name in names}, style="menu")


def why_no_axis(table: Dataset, ids: Sequence[str]) -> str:
    """In Markdown, where only these columns are left for an axis."""
    if len(ids) == 1:
        subject, them = f"The column {quoted(ids[0])} seems", "it"
    else:
        others = quoted(ids[1]) if len(ids) == 2 else f"{len(ids) - 1} others"
        subject, them = f"The columns {quoted(ids[0])} and {others} seem", "one of them"
    return (
        f"{subject} to hold row numbers or IDs, and {quoted(table.name)} has no other column of "
        f"numbers left for an axis. To use {them} anyway, select it in the menu that says "
        "**Choose a column**. Or choose another file."
    )


def rows_in_words(table: Dataset, left_out: int) -> str:
    """In Markdown: which rows make up the distribution, and whose data they are."""
    source = quoted(table.name) if table.private else "the table"
    words = f"Examples are drawn with replacement from {counted(table.rows - left_out, 'row')}"
    words += f" of {source}."
    if left_out:
        verb = "is" if left_out == 1 else "are"
        words += f" {counted(left_out, 'row')} with a missing or infinite value {verb} left out."
    return f"{words} {table.credit}".strip()
