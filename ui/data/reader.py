"""Reading a table from a file as people have it, and saying what was read."""

from collections.abc import Sequence

import charset_normalizer
import pyarrow as pa

from ui.data.arff import arff_rows, is_arff
from ui.data.columns import Readings, readings_of
from ui.data.dataset import UNNAMED_FIRST, Dataset
from ui.data.delimited import delimited_rows
from ui.data.layout import Layout, find_layout
from ui.data.refusals import (
    LONGEST_NAME,
    MOST_COLUMNS,
    MOST_MEGABYTES,
    MOST_ROWS,
    TOO_LONG,
    TOO_WIDE,
    UnreadableTableError,
)
from ui.data.rows import Rows, text_columns
from ui.data.workbook import is_workbook, workbook_rows
from ui.text.formats import counted, quoted
from ui.text.printable import printable

__all__ = [
    "EXTENSIONS",
    "LONGEST_NAME",
    "MOST_COLUMNS",
    "MOST_MEGABYTES",
    "MOST_ROWS",
    "UnreadableTableError",
    "read_table",
]

# For the file dialog. The content decides how a file is read.
EXTENSIONS = (
    *("csv", "tsv", "tab", "txt", "data", "dat", "dta", "prn", "train", "test"),
    *("arff", "xlsx", "xlsm", "xls"),
)
_FIRST_ROWS, _LONGEST_SHOWN = 10, 100


def read_table(
    name: str, data: bytes, *, header: bool | None = None, decimal_mark: str | None = None
) -> Dataset:
    """Raises `UnreadableTableError`. A keyword that is None lets the reader decide.

    `header` says whether the first row holds names; offer it if `Dataset.header_is_doubtful`.
    `decimal_mark` is "." or ",", and settles cells such as 1,408 that nothing in the file settles;
    offer it if there is a `Dataset.doubtful_number`.
    """
    try:
        return _read(name, data, header, decimal_mark)
    finally:
        pa.default_memory_pool().release_unused()


def _read(name: str, data: bytes, header: bool | None, decimal_mark: str | None) -> Dataset:
    rows, may_be_one_column = _rows(data, header)
    if not rows.lines:
        raise UnreadableTableError("It is empty.")
    layout = find_layout(rows, header)
    count = len(layout.body)
    if not 0 < count <= MOST_ROWS:
        raise UnreadableTableError(TOO_LONG if count else "It has no rows below its header.")
    rows.lines.clear()  # so that each piece is freed once it is parsed
    texts = text_columns(layout.body, rows.separator, layout.width)

    given, readings, top = [], [], []
    for each in [*(layout.names or ()), *[""] * layout.width][: layout.width]:
        cells = texts.pop(0)
        reading = readings_of(cells)
        if each or not reading.is_blank:
            given.append(each)
            readings.append(reading)
            top.append([_shown(cell) for cell in cells[:_FIRST_ROWS].to_pylist()])
    if len(given) > MOST_COLUMNS:
        raise UnreadableTableError(TOO_WIDE)

    mark, doubtful = _decimal_mark(readings, rows)
    mark = decimal_mark if doubtful and decimal_mark else mark
    named = dict(zip(_names(given, layout.names is not None), readings, strict=True))
    notes = [
        f"Column {quoted(column)} is read as text, because {each.why_text}."
        for column, each in named.items()
        if each.why_text
    ]
    table = Dataset(
        printable(name),
        {
            column: each.text or each.by_mark.get(mark) or next(iter(each.by_mark.values()))
            for column, each in named.items()
        },
        notes=tuple(notes),
        summary=_summary(count, len(named), layout, [*rows.remarks, *_as_read(doubtful, mark)]),
        has_header=layout.names is not None,
        header_is_doubtful=layout.header_is_doubtful or may_be_one_column,
        decimal_mark=mark,
        doubtful_number=doubtful,
        top=tuple(zip(*top, strict=True)),
    )
    if not table.numeric:
        raise UnreadableTableError(" ".join(["It has no column of numbers.", *notes[:3]]))
    return table


def _rows(data: bytes, header: bool | None) -> tuple[Rows, bool]:
    if len(data) > MOST_MEGABYTES * 2**20:
        raise UnreadableTableError(f"It is larger than {MOST_MEGABYTES} MB, which is the limit.")
    if is_workbook(data):
        return workbook_rows(data), False
    # It judges a sample by its likeness to prose, and takes signs such as − and € for garbling.
    # With an empty sample, the first encoding that decodes the whole file wins.
    decoded = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=["utf_8", "utf_16", "cp1252"]
    ).best()
    if decoded is None or b"\0" in (text := str(decoded).encode()):
        raise UnreadableTableError(
            "It is neither text in a usual encoding nor an Excel workbook. Open it in the program "
            "that made it, and save it as “CSV UTF-8”."
        )
    del decoded
    return (arff_rows(text), False) if is_arff(text) else delimited_rows(text, header)


def _names(given: Sequence[str], has_header: bool) -> list[str]:
    cleaned = [" ".join(printable(each).split()) for each in given]
    names: list[str] = []
    for place, own in enumerate(cleaned, 1):
        if len(own) > LONGEST_NAME:
            raise UnreadableTableError(
                f"The column name {quoted(own)} is longer than {LONGEST_NAME} characters."
            )
        stem = own or (UNNAMED_FIRST if has_header and place == 1 else f"Column {place}")
        name, copy = stem, 1
        while name in names or (name != own and name in cleaned):
            copy += 1
            name = f"{stem[: LONGEST_NAME - 6]} ({copy})"
        names.append(name)
    return names


def _decimal_mark(readings: Sequence[Readings], rows: Rows) -> tuple[str, str]:
    """The mark for columns that fit both, and a cell that shows it if the mark is only a guess."""
    used = {mark for each in readings if len(each.by_mark) == 1 for mark in each.by_mark}
    cells = [each.doubtful_cell for each in readings if each.doubtful_cell]
    if len(used) == 1 and not rows.decimal_mark:
        return used.pop(), ""
    with_comma = next((cell for cell in cells if "," in cell), "")
    if with_comma:
        return "," if rows.separator == ";" else ".", with_comma
    is_plain = rows.decimal_mark or (rows.separator not in ";\t" and not used)
    return ".", cells[0] if cells and not is_plain else ""


def _as_read(doubtful: str, mark: str) -> list[str]:
    if not doubtful:
        return []
    sign, word = (",", "comma") if "," in doubtful else (".", "point")
    number = "".join(each for each in doubtful if each.isdigit() or each == sign)
    return [
        f"the {word} in {number} was read as "
        + (f"a decimal {word}" if sign == mark else "a separator of thousands")
    ]


def _summary(rows: int, columns: int, layout: Layout, remarks: list[str]) -> str:
    header = "no header" if layout.names is None else "a header"
    parts = [f"{counted(rows, 'row')} and {counted(columns, 'column')}, with {header}"]
    if layout.skipped:
        *others, last = layout.skipped
        listed = f"{', '.join(others)} and {last}" if others else last
        parts.append(
            f"{listed} {'was' if not others and last.startswith('1 ') else 'were'} skipped"
        )
    return "; ".join([*parts, *remarks]) + "."


def _shown(cell: str) -> str:
    return printable(cell[:_LONGEST_SHOWN]) + "…" * (len(cell) > _LONGEST_SHOWN)
