"""Deciding which rows are titles, names, units and values."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile, zip_longest
from statistics import mode

from ui.data.ending import find_ending, starts_with_a_total
from ui.data.refusals import MOST_COLUMNS, TOO_WIDE, UnreadableTableError
from ui.data.rows import Rows, cell_at, cells_of, too_many_cells
from ui.data.spellings import (
    DASHES,
    NO_NUMBER,
    is_like_a_number,
    is_number,
    is_word,
    mostly_numbers,
)
from ui.text.formats import counted

TOP_ROWS = 120  # these decide, and up to half of them may be titles
_SAMPLE = 20

_COMMENT = re.compile(rb'\s*"?(#|%|//)+ ?(?![,;\t|"])')
# In a row of names, the sign may be part of the first: "# of rooms", "% fat", or one in quotes.
_SIGN_IN_A_NAME = re.compile(rb'\s*("|# ?of |%[^%].*[,;\t])')
_NOT_A_NAME = re.compile("unknown|missing|not (available|known|measured)", re.IGNORECASE)
_YEAR = re.compile(r"(1[7-9]|20)[0-9][0-9]")
_UNIT = re.compile(
    r"[(\[].*[)\]]|.*[%°$€£²³].*|\w{1,4}/\w{1,4}|units?|[kcmµμn]?(m|g|s|l|hz|w|v|pa|j)[23]?"
    r"|in|ft|lbs?|oz|mi|mph|h|min|sec|yrs?|deg|ppm|usd|eur|gbp|kwh|kcal|percent"
    r"|(year|month|day|hour|minute|second|degree|dollar|euro|pound|inche|\w*(gram|metre|meter))s",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Layout:
    names: list[str] | None
    header_is_doubtful: bool
    body: list[bytes]
    width: int
    skipped: tuple[str, ...]  # such as "2 title rows"


class _Top:
    """The first rows, and what the lower ones among them show about each column."""

    def __init__(self, lines: list[bytes], separator: str) -> None:
        self.rows = [cells_of(line, separator) for line in lines]
        lower = self.rows[len(lines) // 2 :]
        self.width = mode(sorted(map(len, lower), reverse=True))
        if self.width > 2 * MOST_COLUMNS:  # empty columns do not count, within reason
            raise UnreadableTableError(TOO_WIDE)
        self.columns = [[cell_at(row, i) for row in lower[-_SAMPLE:]] for i in range(self.width)]
        self.used = [i for i, cells in enumerate(self.columns) if any(cells)] or [0]
        self.numeric = [i for i in self.used if mostly_numbers(self.columns[i])]
        self.longest = max(map(len, [*lower, *filter(self.is_plainly_values, self.rows)]))
        self.is_comment = [
            bool(_COMMENT.match(line)) and not self.is_plainly_values(row)  # as #1 or #ff0000 is
            for line, row in zip(lines, self.rows, strict=True)
        ]
        # Where spaces separate, the title "Table 3" looks like values. A sentence below it tells.
        above = list(takewhile(lambda row: not self.is_plainly_values(row), self.rows))
        sentence = max((at for at, row in enumerate(above) if any(row[self.longest :])), default=0)
        for at, row in enumerate(above[:sentence]):
            self.is_comment[at] |= len(row) < self.width and any(map(is_number, row))

    def is_plainly_values(self, row: list[str]) -> bool:
        cells = [cell_at(row, i) for i in self.numeric]
        has_numbers = any(map(is_number, cells)) and not any(map(is_word, cells))
        return has_numbers and len(row) >= self.width and row[0] not in ("#", "%", "//")

    def above_numbers(self, at: int) -> list[str]:
        cells = (cell_at(self.rows[at], i) for i in self.numeric)
        return [cell for cell in cells if cell not in NO_NUMBER]

    def filled(self, at: int) -> int:
        return sum(map(bool, self.rows[at]))

    def is_wide(self, at: int) -> bool:
        """Whether it has the cells that a row of names would have."""
        row = self.rows[at]
        if len(row) < self.used[-1] or any(row[self.longest :]):
            return False
        return 2 * self.filled(at) > len(self.used) or bool(cell_at(row, self.used[-1]))

    def has_a_label(self, at: int) -> bool:
        """Whether one of its words comes again in the same column of text."""
        return any(
            is_word(cell := cell_at(self.rows[at], i))
            and any(cell_at(row, i) == cell for row in self.rows[at + 1 :])
            for i in self.used
            if i not in self.numeric
        )

    def is_all_words(self, at: int) -> bool:
        cells = self.above_numbers(at)
        values = (is_like_a_number(cell) or _NOT_A_NAME.fullmatch(cell) for cell in cells)
        if not cells or any(values):
            return False
        # A column may be named after one of its labels, as "smoker" is.
        is_first = self.names_each_number(at) and not any(map(self.names_each_number, range(at)))
        return is_first or not self.has_a_label(at)

    def names_each_number(self, at: int) -> bool:
        """Whether it has a different word above each column of numbers."""
        cells = self.above_numbers(at)
        return len(set(filter(is_word, cells))) == len(self.numeric) > 0 and self.is_wide(at)

    def years(self, at: int) -> int:
        """How many columns it names by years."""
        row = self.rows[at]
        places = [i for i in self.numeric if is_number(cell_at(row, i))]
        if not all(_YEAR.fullmatch(row[i]) for i in places) or self.has_a_label(at):
            return 0
        steps = {int(row[j]) - int(row[i]) for i, j in pairwise(places)}
        below = [cell_at(each, i) for each in self.rows[at + 1 :][:_SAMPLE] for i in places]
        is_series = len(places) > 2 and len(steps) == 1 and not all(map(_YEAR.fullmatch, below))
        stands_out = bool(below) and not any(map(_YEAR.fullmatch, below))
        return len(places) if 0 not in steps and (is_series or stands_out) else 0

    def holds_values(self, at: int, below_names: bool) -> bool:
        if self.is_comment[at] or any(self.rows[at][self.longest :]):
            return below_names and not self.is_comment[at] and not self.is_all_words(at)
        cells, wide = self.above_numbers(at), self.is_wide(at)
        if below_names and wide:
            # A year or two under a full row are values, unless the names follow them.
            fewest = 3 if self.filled(at - 1) >= self.filled(at) else 2
            is_title = self.years(at) and at + 1 < len(self.rows) and self.is_all_words(at + 1)
            return self.years(at) < fewest and not is_title and not self.is_all_words(at)
        following = next((i for i in range(at + 1, len(self.rows)) if self.is_wide(i)), None)
        if following and self.is_all_words(following):
            return False
        if following and self.years(following) > 1 and not wide:
            return False
        if below_names:
            return not self.is_all_words(at)
        if self.years(at) or any(map(is_word, cells)):
            return self.has_a_label(at) and not self.is_all_words(at)
        return wide or (len(self.rows[at]) >= self.width and (bool(cells) or self.has_a_label(at)))

    def is_dashes(self, at: int) -> bool:
        """Directly below the names, such a row says that no column has a unit."""
        written = "".join(self.rows[at]) if at < len(self.rows) else ""
        return bool(written) and set(written) <= set(DASHES)

    def is_units(self, at: int) -> bool:
        cells = self.above_numbers(at)
        return 2 * sum(bool(_UNIT.fullmatch(cell)) for cell in cells) >= len(cells) > 0 or (
            len(set(cells)) == 1 < len(cells)
        )


def find_layout(rows: Rows, header: bool | None) -> Layout:
    totals, notes = find_ending(rows.lines, rows.separator)
    lines = rows.lines[: len(rows.lines) - totals - notes]
    top = _Top(lines[:TOP_ROWS], rows.separator)
    found = (0, 1, False) if rows.header else _find_names(top, lines, rows, header)
    named, start, doubtful = found
    if header is False and named is not None:
        start = named + top.is_comment[named]
        named = None
    elif header and named is None:
        named, start = start, start + 1
    if named is not None and not rows.header and top.is_dashes(start):
        start += 1

    titles = start if named is None else named
    skipped = [counted(titles, "title row")] if titles else []
    two_rows = _names_from_two_rows(top, named) if named is not None and named + 1 < start else []
    if named is not None and (between := start - named - 1 - bool(two_rows)):
        has_units = top.is_dashes(start - 1) or any(map(_UNIT.fullmatch, top.rows[named + 1]))
        skipped.append(f"{counted(between, 'row')} of {'units' if has_units else 'words'}")
    again = None if named is None or doubtful else lines[named]  # where files were joined
    body = [
        line
        for line in lines[start:]
        if line != again
        and (not line.startswith(b"# ") or top.is_plainly_values(cells_of(line, rows.separator)))
    ]
    notes += len(lines[start:]) - len(body)
    if body:  # a sum shows only now, if a title or a name is a number too
        more, first = find_ending(body, rows.separator), starts_with_a_total(body, rows.separator)
        body = body[first : len(body) - sum(more)]
        totals, notes = totals + more.totals + first, notes + more.notes
    below = [
        f"{counted(n, 'row')} of {of}" for n, of in ((totals, "totals"), (notes, "notes")) if n
    ]
    if named is None:
        return Layout(None, doubtful, body, top.width, (*skipped, *below))
    names = two_rows or top.rows[named]
    if len(names) == top.width - 1 and (top.used[-1] == len(names) or not names[-1]):
        _check_row_names(top, start, lines)
        names = ["", *names]
    if len(names) > 2 * MOST_COLUMNS:
        raise UnreadableTableError(TOO_WIDE)
    return Layout(names, doubtful, body, max(len(names), top.width), (*skipped, *below))


def _names_from_two_rows(top: _Top, named: int) -> list[str]:
    """Below a merged cell, a second row names the columns that the first leaves empty."""
    upper, lower = top.rows[named], top.rows[named + 1]
    fills = any(cell_at(lower, i) and not cell_at(upper, i) for i in top.numeric)
    if not fills or top.is_units(named + 1) or top.is_dashes(named + 1):
        return []
    return [" ".join(pair).strip() for pair in zip_longest(upper, lower, fillvalue="")]


def _below_details(top: _Top, lines: list[bytes], rows: Rows) -> int:
    """Details such as "Room, 12" look like values. Names that stand apart show where they end."""
    for at in range(len(top.rows) // 2, 0, -1):
        if top.names_each_number(at) and top.is_all_words(at):
            is_widest = all(top.filled(each) < top.filled(at) for each in range(at))
            stands_apart = is_widest or rows.follows_a_gap(lines[at])
            is_new = top.above_numbers(at) not in map(top.above_numbers, range(at))
            if stands_apart and is_new and any(any(map(is_number, row)) for row in top.rows[:at]):
                return at
    return 0


def _find_names(
    top: _Top, lines: list[bytes], rows: Rows, header: bool | None
) -> tuple[int | None, int, bool]:
    """The row of names, the first row of values, and whether the header is in doubt."""
    wide: list[int] = []
    start, separator = _below_details(top, lines, rows), rows.separator
    while start < len(top.rows) and not (
        (top.numeric or wide) and top.holds_values(start, bool(wide))
    ):
        if not top.is_comment[start] and top.is_wide(start):
            wide.append(start)
        start += 1
    if start == len(top.rows):
        named = wide[0] if wide else 0
        return named, named + 1, False

    if wide:
        named = wide[-1]
        is_second = named - 1 in wide and top.filled(named - 1) >= top.filled(named)
        is_sparser = is_second and top.filled(named - 1) > top.filled(named) and separator != " "
        if is_second and (top.is_units(named) or (is_sparser and not top.years(named))):
            named -= 1
        has_numbers = any(map(is_number, top.above_numbers(named)))
        return named, start, has_numbers and top.years(named) < 3

    if start:
        line = lines[start - 1]
        line = line if _SIGN_IN_A_NAME.match(line) else _COMMENT.sub(b"", line, count=1)
        last = cells_of(line, separator)
        if separator == " " and len(last) != top.width:  # aligned names may hold single spaces
            last = re.split(r"\s{2,}", lines[start - 1].decode().strip())
        if len(last) == top.width > 1 and (top.is_comment[start - 1] or separator == " "):
            top.rows[start - 1] = last
            return start - 1, start, True
        is_long = any(last[top.longest :]) and not top.is_comment[start - 1]
        if is_long and separator != " " and top.width > 1 and header is not False:
            raise UnreadableTableError(
                "Its row of names has more cells than the rows below it. If a name contains a "
                "comma or a semicolon, put it in quotation marks."
            )
    cells = top.above_numbers(start)
    could_name = len(set(cells)) == len(cells) and all(map(str.isdigit, cells))
    doubtful = could_name and not top.has_a_label(start)
    if doubtful and len(cells) > 2 and cells == [str(i) for i in range(len(cells))]:
        return start, start + 1, True  # as pandas names the columns of an array
    return None, start, doubtful


def _check_row_names(top: _Top, start: int, lines: list[bytes]) -> None:
    """R writes no name above its row names. They are all different, and have no decimals."""
    if any(len(row) < top.width for row in top.rows[start:]):
        raise too_many_cells(
            lines[max(range(start, len(top.rows)), key=lambda i: len(top.rows[i]))]
        )
    first = [row[0] for row in top.rows[start:]]
    if len(set(first)) < len(first) or any(is_number(c) and not c.isdigit() for c in first):
        raise too_many_cells(lines[start])
