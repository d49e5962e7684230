"""Turning the text of a table's cells into columns of numbers, without guessing."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ui.data.dataset import MISSING, Column
from ui.text.formats import quoted
from ui.text.printable import printable

_BLANK = r"(?i)|na|n/a|#n/a|nan|null|\?|\."
_DASH = "[-–—]"  # stands for no value, except among the labels + and -
# Among numbers, these also stand for no value. Among words, "none" is a value like any other.
_NO_NUMBER = r"(?i)none|[+-]?(inf|infinity|∞)"
_GROUP_MARK = "[ '’\u00a0\u202f\u2009{}]"
_NUMBER = (
    r"[+-]?(([0-9]+|[1-9][0-9]{{0,2}}({0}[0-9]{{3}})+)({1}[0-9]*)?|{1}[0-9]+)([eE][+-]?[0-9]+)?"
)
# By decimal mark. The other mark may separate thousands.
_NUMBERS = {
    ".": _NUMBER.format(_GROUP_MARK.format(","), r"\."),
    ",": _NUMBER.format(_GROUP_MARK.format("."), ","),
}
_LIKE_A_NUMBER = r"[(<>~$€£ +'-]*[0-9.,'’ ]*[0-9][eE0-9+]*[ )%$€£°a-zA-Z]{0,5}"


def is_number(cell: str) -> bool:
    return any(re.fullmatch(form, cell.replace("−", "-")) for form in _NUMBERS.values())


def is_no_number(cell: str) -> bool:
    """Whether it would be a missing value among numbers."""
    return any(re.fullmatch(form, cell.replace("−", "-")) for form in (_BLANK, _DASH, _NO_NUMBER))


class _Cells:
    """One column's text. Each distinct spelling is examined once."""

    def __init__(self, cells: pd.Series) -> None:
        codes, spellings = pd.factorize(cells)
        self.codes = codes.astype(np.min_scalar_type(len(spellings)))
        self.texts = spellings.str.strip()
        self.blank = self.texts.str.fullmatch(_BLANK)
        if "+" not in self.texts:
            self.blank |= self.texts.str.fullmatch(_DASH)
        self.signed = self.texts.str.replace("−", "-")
        self.no_number = self.blank | self.signed.str.fullmatch(_NO_NUMBER)
        self.fits = {mark: self.signed.str.fullmatch(form) for mark, form in _NUMBERS.items()}
        # The decimal marks with which every cell is a number.
        self.marks = {m for m, fits in self.fits.items() if (fits | self.no_number).all()}
        self.marked = self.texts[self.texts.str.contains("[.,]") & ~self.no_number]

    def as_numbers(self, mark: str) -> Column:
        plain = self.signed.where(~self.no_number, "nan")
        plain = plain.str.replace(_GROUP_MARK.format("," if mark == "." else "."), "", regex=True)
        numbers = plain.str.replace(",", ".").to_numpy(dtype=object).astype(float)
        return self._column(numbers + 0.0, np.isfinite(numbers))  # −0 becomes 0

    def as_text(self) -> Column:
        texts = self.texts.map(printable).to_numpy(dtype=object)
        return self._column(texts, ~self.blank & (texts != ""))

    def _column(self, entries: NDArray[Any], present: NDArray[np.bool_]) -> Column:
        ranks, values = pd.factorize(entries[present], sort=True)
        codes = np.full(len(entries), MISSING, dtype=np.min_scalar_type(-len(values) - 1))
        codes[present] = ranks
        return Column(values, codes[self.codes])

    def why_text(self) -> str:
        """Empty unless most of the cells look like numbers."""
        if self.marks:
            return (
                f"{quoted(self.marked[0])} could have decimals or thousands. "
                "Save the file with commas between cells, and write numbers as 1250 or 1.25"
            )
        numbers = self.fits["."] | self.fits[","]
        alike = numbers | self.signed.str.fullmatch(_LIKE_A_NUMBER)
        if 2 * alike[self.codes].sum() <= (~self.no_number)[self.codes].sum():
            return ""
        if len(strays := self.texts[~numbers & ~self.no_number]):
            return f"{quoted(strays[0])} is not a plain number. Correct such cells, or empty them"
        point, comma = (self.texts[numbers & ~self.fits[other]][0] for other in ",.")
        return f"{quoted(point)} and {quoted(comma)} use different decimal marks. Use only one"


def typed_columns(
    table: Mapping[str, pd.Series], separator: str
) -> tuple[dict[str, Column], list[str]]:
    """The columns, and a note on each that looks numeric but is not."""
    cells = {name: _Cells(column) for name, column in table.items()}
    # 1,250 has two readings. A column that has only one shows which mark this file uses.
    used = {mark for each in cells.values() if len(each.marks) == 1 for mark in each.marks}
    columns, notes = {}, []
    for name, each in cells.items():
        marks = each.marks
        if len(marks) == 2:
            has_comma = each.marked.str.contains(",").any()
            is_plain = each.marked.empty or (separator == "," and not has_comma and "," not in used)
            marks = {"."} if is_plain else used
        if len(marks) == 1:
            columns[name] = each.as_numbers(*marks)
            continue
        columns[name] = each.as_text()
        if cause := each.why_text():
            notes.append(f"Column {quoted(name)} is read as text, because {cause}.")
    return {name: column for name, column in columns.items() if len(column.values)}, notes
