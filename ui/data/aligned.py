"""Text that is aligned by spaces. Its positions show an empty cell, or a label of two words."""

import re
from statistics import mode
from typing import NamedTuple

from ui.data.ending import find_ending
from ui.data.layout import TOP_ROWS
from ui.data.rows import Rows, line_of
from ui.data.spellings import is_number, is_word, mostly_numbers
from ui.text.formats import counted

_INK = bytes(ord("0" if byte == ord(" ") else "1") for byte in range(256))


class _Span(NamedTuple):
    """The positions of a column, or of one word in its labels."""

    start: int
    end: int
    has_name: bool
    has_values: bool
    has_numbers: bool


def spaced_rows(lines: list[bytes]) -> Rows:
    plain = without_tabs(lines)
    start, end = _first_usual_row(plain), len(plain) - find_ending(plain, " ").notes
    counts = [len(line.split()) for line in plain[start:end]]
    above = plain[start - 1].decode().split() if start else []
    is_even = len(set(counts)) < 2
    # Names may have more words than a row. Anything else above may be a row, or name fewer columns.
    is_names = not any(map(is_number, above)) and len(above) >= max(counts, default=0)
    if not counts or (is_even and (not start or is_names)):
        return Rows(plain, " ")

    texts = [line.decode().expandtabs() for line in lines]
    named = _row_of_names(texts[: min(end, TOP_ROWS)], start)
    if named is not None:
        start, spans = named, _named_spans(texts[named], texts[named + 1 : end])
    elif is_even or len(spans := _spans("", texts[start:end])) != max(counts):
        spans = []
    if cut := _cut(texts[start:end], spans):
        whole = [line_of([text.strip()]) for text in (*texts[:start], *texts[end:])]
        if named is None and len(above) == len(spans):  # names that are not aligned
            whole[start - 1] = line_of(above)
        return Rows([*whole[:start], *cut, *whole[start:]], ",")
    usual = mode(counts)
    short = sum(count < usual for count in counts)
    remark = f"in {counted(short, 'short row')}, the last cells were taken to be the missing ones"
    return Rows(plain, " ", remarks=(remark,) if short else ())


def without_tabs(lines: list[bytes]) -> list[bytes]:
    return [line.replace(b"\t", b" ").strip() for line in lines]


def _first_usual_row(lines: list[bytes]) -> int:
    """The first with the pattern of words and numbers that the lower rows have most often."""
    patterns = [tuple(map(is_number, line.decode().split())) for line in lines[:TOP_ROWS]]
    return patterns.index(mode(patterns[len(patterns) // 2 :]))


def _row_of_names(top: list[str], before: int) -> int | None:
    """The highest line that names each column, and keeps the most columns of numbers apart."""
    fits: dict[int, int] = {}
    for at in range(before):
        spans = _named_spans(top[at], top[at + 1 :])
        if _cut(top[at + 1 :], spans):
            fits[at] = sum(span.has_numbers for span in spans)
    return max(fits, key=fits.__getitem__, default=None)


def _spans(names: str, rows: list[str]) -> list[_Span]:
    """The stretches of positions at which some line has a character."""
    ink = 0
    for text in (names, *rows):
        ink |= int(b"0" + text.encode("ascii", "replace").translate(_INK)[::-1], 2)
    spans = []
    for found in re.finditer("1+", f"{ink:b}"[::-1]):
        name, *cells = (text[found.start() : found.end()].strip() for text in (names, *rows))
        spans.append(
            _Span(*found.span(), is_word(name), any(cells), mostly_numbers(cells[:TOP_ROWS]))
        )
    return spans


def _named_spans(names: str, rows: list[str]) -> list[_Span]:
    spans: list[_Span] = []
    for span in _spans(names, rows):
        if spans and span.start == spans[-1].end + 1 and _are_one(spans[-1], span):
            left = spans.pop()
            has_numbers = left.has_numbers if left.has_values else span.has_numbers
            span = _Span(left.start, span.end, left.has_name or span.has_name, True, has_numbers)
        spans.append(span)
    # R writes no name above its row names.
    return spans if len(spans) > 1 and all(span.has_name for span in spans[1:]) else []


def _are_one(left: _Span, right: _Span) -> bool:
    """Whether the one space between them lies inside a name, or inside a label."""
    if not (left.has_values and right.has_values):
        return True
    has_numbers = left.has_numbers or (right.has_name and right.has_numbers)
    return not has_numbers and not (left.has_name and right.has_name)


def _cut(texts: list[str], spans: list[_Span]) -> list[bytes]:
    """Empty if a cell would hold two numbers: then the columns are not aligned."""
    lines = []
    for text in texts if spans else ():
        cells = [text[span.start : span.end].strip() for span in spans]
        if any(" " in cell and sum(map(is_number, cell.split())) > 1 for cell in cells):
            return []
        lines.append(line_of(cells))
    return lines
