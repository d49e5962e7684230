"""Reading a CSV file. Its first row is the header, and what is doubtful gets a message."""

import io
import re

import pandas as pd

from ui.data.columns import is_no_number, is_number, typed_columns
from ui.data.dataset import Dataset
from ui.text.formats import counted, quoted
from ui.text.printable import printable

MOST_ROWS, MOST_COLUMNS, MOST_MEGABYTES = 100_000, 200, 20
LONGEST_NAME = 200
EXTENSIONS = ("csv", "tsv", "txt")

_TOP_ROWS, _TOP_CHARACTERS = 60, 250_000  # these are compared with the header
_EMPTY_ROW = re.compile(r'^(?:[ \t;|,]|"")++$', re.MULTILINE)
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?|average:?|mean:?", re.IGNORECASE)

_NO_TITLE = "The first row must name the columns, so delete any title above the names."
_QUOTE = "If a cell contains a comma or a semicolon, put it in quotation marks."
_TOO_WIDE = f"It has more than {MOST_COLUMNS} columns, which is the limit."


class UnreadableTableError(ValueError):
    """Its message, in Markdown, names the cause."""


def read_table(name: str, data: bytes, *, header: bool | None = None) -> Dataset:
    text = _EMPTY_ROW.sub("", _decoded(data))
    separator = _separator(text)
    cells = _cells(text, separator)
    names, rows = [" ".join(printable(cell).split()) for cell in cells.iloc[0]], cells.iloc[1:]
    named = _named(names, rows)
    _check_rows(rows)
    columns, notes = typed_columns(named, separator)
    top = tuple(zip(*(named[column].head(10) for column in columns), strict=True))
    summary = f"{counted(len(rows), 'row')} and {counted(len(columns), 'column')}."
    table = Dataset(printable(name), columns, notes=tuple(notes), summary=summary, top=top)
    if not table.numeric:
        raise UnreadableTableError(
            " ".join(["It has no column of numbers.", *notes[:3], _NO_TITLE])
        )
    if all(is_number(each) or is_no_number(each) for each in table.numeric):
        raise _no_header()
    return table


def _decoded(data: bytes) -> str:
    if len(data) > MOST_MEGABYTES * 2**20:
        raise UnreadableTableError(f"It is larger than {MOST_MEGABYTES} MB, which is the limit.")
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="surrogateescape").read()
    if found := re.search("[\0\udc80-\udcff]", text):
        line = text.count("\n", 0, found.start()) + 1
        raise UnreadableTableError(
            f"Line {line:,} is not text in the UTF-8 encoding. The file may have another encoding, "
            "or be an Excel workbook. Open it in a spreadsheet, and save it as “CSV UTF-8”."
        )
    return text


def _separator(text: str) -> str:
    """The one in the header. pandas would take a letter for it in a file with one column."""
    unquoted = re.sub('"[^"]*"', "x", text.lstrip("\n")[:_TOP_CHARACTERS])
    header, *rows = re.split("\n+", unquoted)[:_TOP_ROWS]
    # The comma comes last, since it also stands inside names and numbers.
    candidates = [each for each in "\t;|," if each in header] or [","]
    separator = max(candidates, key=lambda each: bool(rows) and each in rows[0])
    if header.count(separator) > MOST_COLUMNS:
        raise UnreadableTableError(_TOO_WIDE)
    between_names = header.rstrip(separator + " ").count(separator)
    if any(rows) and all(row.count(separator) < between_names for row in rows):
        raise UnreadableTableError(
            f"Its first row has more cells than the rows below it. {_NO_TITLE} {_QUOTE}"
        )
    return separator


def _cells(text: str, separator: str) -> pd.DataFrame:
    try:
        return pd.read_csv(
            io.BytesIO(text.encode()),
            sep=separator,
            header=None,
            dtype=str,
            na_filter=False,
            skipinitialspace=True,
            nrows=MOST_ROWS + 2,
        )
    except pd.errors.EmptyDataError:
        raise UnreadableTableError("It is empty.") from None
    except pd.errors.ParserError as error:
        if found := re.search(r"in line (\d+), saw", str(error)):
            raise UnreadableTableError(
                f"Line {int(found[1]):,} has more cells than the first row. {_NO_TITLE} {_QUOTE}"
            ) from None
        raise UnreadableTableError("A quotation mark in it is never closed.") from None


def _named(header: list[str], rows: pd.DataFrame) -> dict[str, pd.Series]:
    named: dict[str, pd.Series] = {}
    for index, name in enumerate(header):
        if name in named:
            if is_number(name) or is_no_number(name):
                raise _no_header()
            raise UnreadableTableError(f"Two columns are called {quoted(name)}. Rename one.")
        if len(name) > LONGEST_NAME:
            raise UnreadableTableError(
                f"The column name {quoted(name)} is longer than {LONGEST_NAME} characters."
            )
        if name or (rows[index].str.strip() != "").any():
            if index and not name:  # R and pandas give their row numbers no name
                raise UnreadableTableError(
                    f"Column {index + 1} has values, but no name. {_NO_TITLE}"
                )
            named[name or "(first column)"] = rows[index]
    if len(named) > MOST_COLUMNS:
        raise UnreadableTableError(_TOO_WIDE)
    return named


def _check_rows(rows: pd.DataFrame) -> None:
    if len(rows) > MOST_ROWS:
        raise UnreadableTableError(f"It has more than {MOST_ROWS:,} rows, which is the limit.")
    if rows.empty:
        raise UnreadableTableError("It has no rows below its header.")
    last = next((cell.strip() for cell in rows.iloc[-1] if cell.strip()), "")
    if _TOTAL.fullmatch(last) and not (rows.iloc[:-1] == last).any(axis=None):
        raise UnreadableTableError(f"Its last row, {quoted(last)}, is a summary. Delete that row.")

    # A title as wide as the table leaves the names in the second row. Units stand there too.
    top = rows.head(_TOP_ROWS).map(str.strip)
    if any(map(is_number, top.iloc[0])):
        return
    for first, *rest in top.T.itertuples(index=False):
        values = [cell for cell in rest if not is_no_number(cell)]
        if not is_no_number(first) and values and all(map(is_number, values)):
            raise UnreadableTableError(
                f"Its second row has {quoted(first)} above a column of numbers. Delete any title "
                "or row of units, so that only one row of names is left."
            )


def _no_header() -> UnreadableTableError:
    return UnreadableTableError(
        "Its first row should name the columns, but it holds values. Put a name above each column."
    )
