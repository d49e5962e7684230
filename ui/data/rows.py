"""Cutting a file's text into rows, and rows into cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

import pandas as pd
import pyarrow as pa

from ui.data.refusals import MOST_ROWS, TOO_LONG, UnreadableTableError
from ui.text.formats import quoted

_MOST_LINES = 2 * MOST_ROWS  # leaves room for titles, and for line breaks inside cells
_PIECE_CELLS, _PIECE_BYTES = 800_000, 2 * 2**20
_TOP_BYTES = 50_000
_LONGEST_CELL = 10_000  # where the top of a file is examined
_MOST_LINES_IN_A_CELL = 200
_FILLED = re.compile(rb'[^\s,;|"\x1a]')  # DOS ends a file with 1A
_STROKE = "[-=_]|–|—|─".encode()
_RULER = re.compile(rb'[\s,;|"+:]*+(?:%b)(?:%b|[\s,;|"+:])*+' % (_STROKE, _STROKE))
_LONG_STROKE = re.compile(rb"(?:%b){3}" % _STROKE)


@dataclass(frozen=True)
class Rows:
    lines: list[bytes]  # one for each row that is not empty, in UTF-8
    separator: str  # a space stands for any run of spaces and tabs
    header: bool | None = None  # where the file's format settles it
    decimal_mark: str | None = None  # likewise
    remarks: tuple[str, ...] = ()  # for the summary
    after_gaps: tuple[bytes, ...] = ()  # those of the first lines that follow an empty row

    def follows_a_gap(self, line: bytes) -> bool:
        is_double_spaced = all(each in self.after_gaps for each in self.lines[1:10])
        return line in self.after_gaps and not is_double_spaced


def filled_lines(text: bytes) -> list[bytes]:
    if b"\r" in text:
        ending = b"\r\n" if b"\r\n" in text else b"\r"
        if ending == b"\r" or text.count(b"\r") != text.count(ending):
            text = text.replace(b"\r", b"\n")
    # A lone quotation mark may close a cell.
    filled = (line for line in io.BytesIO(text) if _FILLED.search(line) or line.count(b'"') % 2)
    lines = [line.rstrip(b"\r\n") for line in islice(filled, _MOST_LINES + 1)]
    if len(lines) > _MOST_LINES:
        raise UnreadableTableError(TOO_LONG)
    return lines


def lines_after_gaps(text: bytes) -> tuple[bytes, ...]:
    pairs = pairwise(text[:_TOP_BYTES].splitlines())
    return tuple(line for before, line in pairs if not _FILLED.search(before))


def without_rulers(lines: list[bytes]) -> list[bytes]:
    """A line such as ---- ----- or |:---|---:| is drawn for the eye, and is no row."""
    return [line for line in lines if not (_RULER.fullmatch(line) and _LONG_STROKE.search(line))]


def cells_of(line: bytes, separator: str) -> list[str]:
    """For deciding what the table is. Only the start of a very long cell is returned."""
    text = line.decode().replace("\n", " ")
    if separator == " ":
        text = text.replace("\t", " ").strip()
    if len(text) > _LONGEST_CELL:
        text = re.sub(f'([^"{separator}]{{{_LONGEST_CELL}}})[^"{separator}]+', r"\1", text)
    text = text[: csv.field_size_limit()]
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def cell_at(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def line_of(cells: list[str]) -> bytes:
    """With commas as the separator."""
    return ('"' + '","'.join(cell.replace('"', '""') for cell in cells) + '"').encode()


def joined_rows(lines: list[bytes], separator: str, width: int) -> list[bytes]:
    """A cell in quotation marks may span lines, but a stray mark must not swallow whole rows."""
    between = re.escape(separator.encode())
    inside = rb'(?:[^"]++|"")*+'
    cell = rb' *+(?:"%b"|(?!"))[^%b]*+' % (inside, between)
    opens = re.compile(rb'((?:%b%b)*+ *+)"%b' % (cell, between, inside))
    stays_open, closes = re.compile(inside), re.compile(rb'%b" *(?:%b|$)' % (inside, between))

    def is_whole(line: bytes) -> bool:
        return len(cells_of(line.replace(b'"', b""), separator)) == width

    rows, at = [], 0
    while at < len(lines):
        row, at = lines[at], at + 1
        while b'"' in row and row.count(b'"') % 2 and (found := opens.fullmatch(row)):
            ahead = range(at, min(at + _MOST_LINES_IN_A_CELL, len(lines)))
            end = next((i for i in ahead if not stays_open.fullmatch(lines[i])), None)
            if (
                end
                and closes.match(lines[end])
                and not all(map(is_whole, [row, *lines[at : end + 1]]))
            ):
                row, at = b"\n".join([row, *lines[at : end + 1]]), end + 1
                continue
            stray, *rest = row[found.end(1) :].split(separator.encode(), 1)
            row = separator.encode().join([found[1] + b'"%b"' % stray.replace(b'"', b'""'), *rest])
            break
        rows.append(row)
    return rows


def text_columns(rows: list[bytes], separator: str, width: int) -> list[pa.ChunkedArray]:
    """pandas needs many times a piece's size, so it never sees the whole file. Empties `rows`."""
    columns: list[list[pa.Array]] = [[] for _ in range(width)]
    for piece in _pieces(rows, width):
        by_column = _parsed(piece, separator, width).to_numpy().T
        for column, cells in zip(columns, by_column, strict=True):
            column.append(pa.array(cells[1:], pa.string(), memory_pool=pa.system_memory_pool()))
    return [pa.chunked_array(column) for column in columns]


def _pieces(rows: list[bytes], width: int) -> Iterator[list[bytes]]:
    size = sum(map(len, rows))
    step = max(1, min(_PIECE_CELLS // width, _PIECE_BYTES * len(rows) // size))
    while rows:
        yield rows[:step]
        del rows[:step]


def _parsed(piece: list[bytes], separator: str, width: int) -> pd.DataFrame:
    """Its first row is a ruler: pandas refuses rows that are longer, and pads shorter ones."""
    ruler = separator.join("x" * width).encode()
    try:
        table = pd.read_csv(
            io.BytesIO(b"\n".join([ruler, *piece])),
            sep=r"\s+" if separator == " " else separator,
            header=None,
            dtype=object,
            na_filter=False,
            skipinitialspace=True,
            low_memory=False,
        )
    except pd.errors.ParserError as error:
        if "saw" not in str(error):
            raise _unpaired() from None
        return _parsed(_without_empty_ends(piece, separator, width), separator, width)
    if len(table) != len(piece) + 1:
        raise _unpaired()
    return table


def _without_empty_ends(piece: list[bytes], separator: str, width: int) -> list[bytes]:
    ends = separator.encode() + b" "
    trimmed = [row.rstrip(ends) for row in piece]
    if trimmed == piece:
        raise too_many_cells(max(piece, key=lambda row: len(cells_of(row, separator)) > width))
    return trimmed


def too_many_cells(row: bytes) -> UnreadableTableError:
    return UnreadableTableError(
        f"The row {quoted(row.decode())} has more cells than the table has columns. If a cell "
        "contains a comma, a semicolon or a space, put it in quotation marks."
    )


def _unpaired() -> UnreadableTableError:
    return UnreadableTableError("A quotation mark in it is never closed.")
