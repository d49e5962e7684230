"""Finding what separates the cells of a text file."""

import re
from statistics import mode
from typing import NamedTuple

from ui.data.aligned import spaced_rows, without_tabs
from ui.data.layout import TOP_ROWS
from ui.data.rows import Rows, cells_of, filled_lines, joined_rows, lines_after_gaps, without_rulers
from ui.data.spellings import is_number, is_word

_ONE_COLUMN = "\x1f"  # a separator that no text holds
_SAMPLE = 12


class _Fit(NamedTuple):
    """How well a separator fits. The greater is the better."""

    gives_numbers: bool
    is_rare_in_cells: bool
    even_lines: int
    share_of_numbers: float
    width: int


def delimited_rows(text: bytes, header: bool | None) -> tuple[Rows, bool]:
    """Also whether 1,5 or 1 500 under one name could be one cell or two. `header` then decides."""
    lines = without_rulers(filled_lines(text))
    if lines and (declared := re.fullmatch(rb'"?sep=([\t ,;|:])"?[,;\t]*', lines[0], re.I)):
        lines, candidates = lines[1:], declared[1].decode()
    else:
        candidates = "\t;|, "
    top = lines[:TOP_ROWS]
    present = [each for each in candidates if each == " " or any(each.encode() in x for x in top)]
    fits = {each: fit for each in present if (fit := _fit(top, each))}
    tabs, spaces = fits.get("\t"), fits.get(" ")
    if tabs and spaces and tabs.width == spaces.width and _has_extra_tabs(lines, tabs.width):
        del fits["\t"]
    separator = max(fits, key=lambda each: fits[each][:-1], default=_ONE_COLUMN)
    width = fits[separator].width if fits else 1

    doubtful = separator in ", " and _may_be_one_column(top, separator)
    if doubtful and header is not False:
        separator, width = _ONE_COLUMN, 1
    if separator == " " and b'"' not in text:
        return spaced_rows(lines), doubtful
    if separator == " ":
        lines = without_tabs(lines)
    if b'"' in text:
        lines = joined_rows(lines, separator, width)
    return Rows(lines, separator, after_gaps=lines_after_gaps(text)), doubtful


def _fit(top: list[bytes], separator: str) -> _Fit | None:
    """Titles may fill the upper half of the lines, so the lower half decides."""
    rows = [cells_of(line, separator) for line in top]
    lower = rows[len(rows) // 2 :]
    split = [row for row in lower if len(row) > 1]
    if not split or 2 * len(split) < len(lower):
        return None
    width = mode(sorted(map(len, split)))
    cells = [cell for row in split[:_SAMPLE] for cell in row[:50]]
    if separator == " " and sum(cell[-1:] in (",", ";") for cell in cells) >= len(split[:_SAMPLE]):
        return None
    share = sum(map(is_number, cells)) / len(cells)
    even = sum(len(row) == width for row in rows)
    return _Fit(share > 0, separator not in ", ", even, share, width)


def _has_extra_tabs(lines: list[bytes], width: int) -> bool:
    """Whether tabs align the columns, so that two of them do not enclose an empty cell."""
    doubled = (line for line in lines if line.rstrip().count(b"\t") >= width)
    return any(len(line.split()) == width for line in doubled)


def _may_be_one_column(top: list[bytes], separator: str) -> bool:
    return (
        len(cells_of(top[0], separator)) == 1
        and not is_number(top[0].decode())
        and not any(is_word(line.decode().strip()) for line in top[1:])
    )
