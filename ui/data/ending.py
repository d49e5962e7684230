"""Finding the totals and the notes below a table."""

import re
from collections.abc import Iterable
from itertools import islice
from statistics import mode
from typing import NamedTuple

from ui.data.rows import cell_at, cells_of
from ui.data.spellings import as_number, is_like_a_number, is_number, is_word, mostly_numbers

_SAMPLE, _MOST_ROWS = 20, 40
_FEWEST_ADDED = 4  # with fewer rows, a sum may be a coincidence
_MOST_CHECKED = 6  # columns of a sum

_TOTAL = re.compile(r"((grand )?totals?|sum)( \(.*\))?:?", re.IGNORECASE)
_MAY_BE_TOTAL = re.compile(r"total|\bsum|\ball\b|overall|gesamt", re.IGNORECASE)
_MEAN = re.compile(r"(.* )?(average|avg|mean|mittelwert|moyenne|promedio)\b.*", re.IGNORECASE)
_STATISTIC = re.compile(
    rf"{_TOTAL.pattern}|{_MEAN.pattern}|(median|mode|m(in|ax)(imum)?|range|count|n|variance"
    r"|s\.?[de]|st(an)?d(ard)?\.? ?(dev(iation)?|ev|error)?)[.:]?",
    re.IGNORECASE,
)
_SOURCE = re.compile(r"((data )?sources?|(foot)?notes?|quelle|fuente):", re.IGNORECASE)
_PROSE = re.compile(r"[#*©`].*|https?://.*|\(\d+ rows?\)|\w[\w ]*: .*|(\S+ ){3}.*", re.DOTALL)


class Ending(NamedTuple):
    totals: int
    notes: int


def find_ending(lines: list[bytes], separator: str) -> Ending:
    """It starts at the first total or note after which no row holds values."""
    table, end = _Table(lines, separator), len(lines)
    for at in range(len(lines) - 1, max(1, len(lines) - _MOST_ROWS), -1):
        row = table.row(at)
        has_numbers = any(map(is_number, row))
        is_heading = at + 1 == end < len(lines) and sum(map(bool, row)) == 1 and not has_numbers
        if is_heading or table.is_note(row) or table.is_summary(at):
            end = at
        elif has_numbers and not _STATISTIC.fullmatch(_label(row)):
            break
    rows = [table.row(at) for at in range(end, len(lines))]
    totals = sum(bool(table.numbers(row)) and not table.is_note(row) for row in rows)
    return Ending(totals, len(rows) - totals)


def starts_with_a_total(lines: list[bytes], separator: str) -> bool:
    return len(lines) > 2 and _Table(lines, separator).is_called_total(0)


class _Table:
    """Rows from its middle show what a row of values looks like."""

    def __init__(self, lines: list[bytes], separator: str) -> None:
        self.lines, self.separator = lines, separator
        middle = len(lines) // 2
        sample = [self.row(at) for at in range(max(middle - _SAMPLE, middle // 2), middle + 1)]
        self.width = mode(map(len, reversed(sample)))
        columns = [[cell_at(row, i) for row in sample] for i in range(self.width)]
        self.numeric = [i for i, cells in enumerate(columns) if mostly_numbers(cells)]
        self.has_labels = all(map(_label, sample))

    def row(self, at: int) -> list[str]:
        return cells_of(self.lines[at], self.separator)

    def numbers(self, row: list[str]) -> dict[int, str]:
        return {i: row[i] for i in self.numeric if is_number(cell_at(row, i))}

    def is_note(self, row: list[str]) -> bool:
        first, *others = [cell for cell in row if cell] or [""]
        if self.width == 1 or _STATISTIC.fullmatch(first):
            return False
        lacks_numbers = sum(map(is_number, row)) < min(len(self.numeric), len(row) / 2)
        if _SOURCE.match(first) or (first.endswith(":") and is_word(first) and lacks_numbers):
            return True
        is_prose = bool(_PROSE.fullmatch(" ".join([first, *others])))
        if self.separator == " ":
            is_uneven = len(row) != self.width and lacks_numbers
            return is_uneven and is_prose and all(map(is_word, [first, *others[:1]]))
        if not others:
            return is_word(first) and is_prose
        cells = (cell_at(row, i) for i in self.numeric)
        has_a_phrase = any(" " in cell and not is_like_a_number(cell) for cell in cells)
        is_uneven = any(row[self.width :]) or len(others) + 1 < self.width
        has_values = any(i > 0 for i in self.numbers(row))  # a footnote may start with its number
        return is_uneven and not has_values and has_a_phrase

    def is_summary(self, at: int) -> bool:
        row = self.row(at)
        if not self.numbers(row):
            return False
        labels = [_label(self.row(each)) for each in range(at, min(at + 2, len(self.lines)))]
        # "Max" or "Average" alone may be a name or a category, but two such rows are not.
        is_pair = len(set(labels)) == 2 and all(map(_STATISTIC.fullmatch, labels))
        if is_pair and not self._is_category(at):
            return True
        return self.is_called_total(at) or (self._adds_up(at) and not self._is_category(at))

    def is_called_total(self, at: int) -> bool:
        return bool(_TOTAL.fullmatch(_label(self.row(at)))) and not self._is_category(at)

    def _is_category(self, at: int) -> bool:
        """Whether its label is also that of another row that holds numbers."""
        label = _label(self.row(at))
        spelled = label.encode()
        others = (self.row(i) for i, line in enumerate(self.lines) if spelled in line and i != at)
        return bool(label) and any(_label(row) == label and self.numbers(row) for row in others)

    def _adds_up(self, at: int) -> bool:
        """Whether its numbers are the sums, or the means, of those above them."""
        row = self.row(at)
        cells, label = dict(islice(self.numbers(row).items(), _MOST_CHECKED)), _label(row)
        may_be_mean = bool(_MEAN.fullmatch(label)) if label else self.has_labels
        # A row that says what it is may also hold rates. Any other must be beyond coincidence.
        is_marked = bool(_MEAN.fullmatch(label) or _MAY_BE_TOTAL.search(label))
        needed = len(cells) / 2 if is_marked else len(cells)
        if at < _FEWEST_ADDED or not (is_marked or len("".join(cells.values())) > 2):
            return False
        # Reading every row is slow, so first see whether the last few allow a sum.
        near = self._columns(range(max(at - _SAMPLE, 0), at), cells)
        large = [i for i in cells if as_number(cells[i]) > 1.5 * max(near[i], default=0) > 0]
        if len(large) < needed and not may_be_mean:
            return False
        columns = self._columns(range(at), cells)
        fits = (
            (i in large and _rounds_to(sum(columns[i]), cell))
            or (may_be_mean and _rounds_to(sum(columns[i]) / len(columns[i]), cell))
            for i, cell in cells.items()
            if len(columns[i]) >= _FEWEST_ADDED
        )
        return sum(fits) >= needed

    def _columns(self, rows: range, places: Iterable[int]) -> dict[int, list[float]]:
        columns = {i: list[float]() for i in places}
        for row in map(self.row, rows):
            for i, column in columns.items():
                if is_number(cell_at(row, i)):
                    column.append(as_number(row[i]))
        return columns


def _rounds_to(value: float, cell: str) -> bool:
    last_digit = abs(as_number(re.sub("[1-9]", "0", cell[:-1]) + "1")) if cell[-1].isdigit() else 1
    return abs(value - as_number(cell)) <= 0.5 * last_digit + 1e-9 * abs(value)


def _label(row: list[str]) -> str:
    first = next(filter(None, row), "")
    return "" if is_number(first) else first
