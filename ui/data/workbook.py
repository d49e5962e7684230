"""The sheet of an Excel workbook that has the most numbers, as rows of text."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ui.data.layout import TOP_ROWS
from ui.data.refusals import MOST_MEGABYTES, UnreadableTableError
from ui.data.rows import Rows, line_of, without_rulers
from ui.data.spellings import is_number

_XLSX, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# calamine takes 32 bytes for each cell up to the farthest one, even if the cells are empty.
_MOST_CELLS = 3_000_000
_FILLED_CELL = re.compile(rb"""[<:]c\s[^>]*?\br=["']([A-Z]+)([0-9]+)["'][^>]*+(?<!/)>""")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..\x00\x00...\x00.\x00.[\x00\x01])\x00\x00", re.S)
_SAVE_AS = "Open it in a spreadsheet, and save the table as CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((_XLSX, _XLS))


def workbook_rows(data: bytes) -> Rows:
    try:
        if sum(_xlsx_areas(data) if data.startswith(_XLSX) else _xls_areas(data)) > _MOST_CELLS:
            raise UnreadableTableError(
                f"Its sheets reach over more than {_MOST_CELLS:,} cells, which is the limit. "
                + _SAVE_AS
            )
        return _fullest_sheet(CalamineWorkbook.from_filelike(io.BytesIO(data)))
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise UnreadableTableError(
            f"It is not an Excel workbook, or it is damaged or has a password. {_SAVE_AS}"
        ) from None


def _xlsx_areas(data: bytes) -> Iterator[int]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_MEGABYTES * 2**20:
            raise UnreadableTableError(
                f"When it is unpacked, it is larger than {MOST_MEGABYTES} MB, which is the limit. "
                + _SAVE_AS
            )
        if "xl/workbook.xml" not in archive.namelist():
            raise zipfile.BadZipFile
        for part in archive.infolist():
            letters, rows = set(), 0
            for cell in _FILLED_CELL.finditer(archive.read(part)):
                letters.add(cell[1])
                rows = max(rows, int(cell[2]))
            yield rows * max(map(_column_number, letters), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * int(26**place) for place, letter in enumerate(reversed(letters)))


def _xls_areas(data: bytes) -> Iterator[int]:
    for record in _XLS_DIMENSIONS.finditer(data):
        top, bottom, left, right = struct.unpack("<IIHH", record[1])
        if top <= bottom <= 2**16 and left <= right <= 2**8:
            yield (bottom - top) * (right - left)


def _fullest_sheet(book: CalamineWorkbook) -> Rows:
    sheets = [
        book.get_sheet_by_name(each.name, load_merged_cells=False)
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    ]
    areas = [sheet.height * sheet.width for sheet in sheets]
    if not any(areas):
        raise UnreadableTableError("It is empty.")
    used = [place for place, area in enumerate(areas) if area]
    index = max(used, key=lambda at: (len(used) > 1 and _count_numbers(sheets[at]), areas[at]))
    lines, size, gaps = list[bytes](), 0, set[int]()
    for row in sheets[index].iter_rows():
        if any(cells := list(map(_text, row))):
            lines.append(line_of(cells))
            size += len(lines[-1])
        else:
            gaps.add(len(lines))
        if size > MOST_MEGABYTES * 2**20:  # a workbook stores a repeated text only once
            raise UnreadableTableError(
                f"Its cells hold over {MOST_MEGABYTES} MB, which is the limit."
            )
    remark = f"only sheet {index + 1}, which has the most numbers, was read"
    return Rows(
        without_rulers(lines),
        ",",
        decimal_mark=".",
        remarks=(remark,) if len(used) > 1 else (),
        after_gaps=tuple(line for at, line in enumerate(lines[:TOP_ROWS]) if at in gaps),
    )


def _count_numbers(sheet: CalamineSheet) -> int:
    return sum(is_number(_text(cell)) for row in sheet.iter_rows() for cell in row if cell != "")


def _text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell).strip()
