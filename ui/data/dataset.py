"""A table of named columns, each of which holds numbers or text."""

import hashlib
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ui.cache import OwnCache

MISSING = -1
UNNAMED_FIRST = "(first column)"  # R and pandas give their row numbers no name

_ID_NAME = re.compile(
    r"(?i:(.*[ _.-])?id|id[ _.-].*|index|idx|#|n[or]\.?|obs|unnamed: 0|row([ _.]?names?)?"
    r"|(row|case|record|serial|sample code)[ _.]?(no\.?|num|number))|.*[a-z]I[Dd]"
)
# These name an ID only if the column's numbers are whole, and nearly all different.
_MAY_NAME_AN_ID = re.compile(
    r"(.*[ _.-])?(n[or]\.?|num|number|code|#)|participant|subject|patient|student|respondent",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Column:
    """Row i holds `values[codes[i]]`. Most columns repeat their values, so this saves memory."""

    values: NDArray[Any]  # distinct and ascending: floats, or objects that are strings
    codes: NDArray[np.signedinteger[Any]]  # MISSING where a row has no value

    @property
    def is_numeric(self) -> bool:
        return self.values.dtype.kind == "f"

    @property
    def nbytes(self) -> int:
        texts = 0 if self.is_numeric else sum(map(sys.getsizeof, self.values))
        return self.values.nbytes + self.codes.nbytes + texts


class Selection(NamedTuple):
    """The rows that have a value in each chosen column."""

    arrays: tuple[NDArray[Any], ...]  # one for each column
    left_out: int


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Equal tables are equal and hash alike. An upload's names and values are a user's text."""

    name: str
    content: Mapping[str, Column]
    titles: Mapping[str, str] = field(default_factory=dict)
    credit: str = ""  # in Markdown
    private: bool = True  # it belongs to one viewer
    notes: tuple[str, ...] = ()  # in Markdown: why a column that looks numeric was read as text
    summary: str = ""  # one sentence that says what was read
    has_header: bool = True
    header_is_doubtful: bool = False  # the first row could be names, or values
    decimal_mark: str = "."
    doubtful_number: str = ""  # a cell such as 1,408, if the file does not settle the decimal mark
    top: tuple[tuple[str, ...], ...] = ()  # the first rows' cells

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.content)

    @property
    def numeric(self) -> tuple[str, ...]:
        return tuple(name for name, column in self.content.items() if column.is_numeric)

    @property
    def rows(self) -> int:
        return len(self.content[self.columns[0]].codes)

    @cached_property
    def axes(self) -> tuple[str, ...]:
        """The columns that may be a default axis: all that hold numbers, but for IDs."""
        return tuple(name for name in self.numeric if not self._identifies_rows(name))

    @property
    def ids(self) -> tuple[str, ...]:
        """The columns of numbers that seem to hold row numbers or IDs."""
        return tuple(name for name in self.numeric if name not in self.axes)

    def _identifies_rows(self, name: str) -> bool:
        if name == UNNAMED_FIRST or _ID_NAME.fullmatch(name):
            return True
        values, rows = self.content[name].values, self.rows
        if rows < 5 or len(values) < 0.9 * rows or (values % 1).any():
            return False
        # Row numbers may be shuffled, or have gaps where rows were deleted.
        counts = len(values) == rows and values[0] in (0, 1) and values[-1] <= 1.5 * rows
        has_no_gaps = values[-1] - values[0] == rows - 1
        is_large = values[0] >= 10_000 and (has_no_gaps or not self.has_header)
        return bool(counts or is_large or _MAY_NAME_AN_ID.fullmatch(name))

    @property
    def nbytes(self) -> int:
        shown = sum(sys.getsizeof(cell) for row in self.top for cell in row)
        return shown + sum(column.nbytes for column in self.content.values())

    def first_rows(self, count: int) -> list[tuple[str, ...]]:
        """Up to ten rows below the header, as they were read: a text for each of `columns`."""
        return list(self.top[:count])

    def label(self, column: str) -> str:
        """An axis title, with the unit if it is known. It is plain text, and is not escaped."""
        return self.titles.get(column, column)

    def complete(self, *columns: str) -> NDArray[np.bool_]:
        """For each row, whether it has a value in all of these columns."""
        kept = np.ones(self.rows, dtype=bool)
        for name in columns:
            kept &= self.content[name].codes != MISSING
        return kept

    def select(self, *columns: str) -> Selection:
        kept = self.complete(*columns)
        chosen = (self.content[name] for name in columns)
        return Selection(tuple(c.values[c.codes[kept]] for c in chosen), int((~kept).sum()))

    @cached_property
    def own_cache(self) -> OwnCache | None:
        """A dataclass that holds values from this table must hold the table too, or this cache."""
        return OwnCache() if self.private else None

    @cached_property
    def digest(self) -> bytes:
        digest = hashlib.sha256(repr((self.name, self.titles, self.private, self.rows)).encode())
        for name, column in self.content.items():
            values = column.values
            digest.update(repr((name, column.is_numeric, len(values))).encode())
            digest.update(values.tobytes() if column.is_numeric else repr(list(values)).encode())
            digest.update(column.codes.astype(np.int32).tobytes())
        return digest.digest()

    def __repr__(self) -> str:
        """The instrument names its tables by `repr`, so this too depends on all of the content."""
        return f"Dataset({self.name!r}, {self.digest.hex()})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dataset) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)
