"""Turning the text of a table's cells into compact columns of numbers or labels."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ui.data.dataset import MISSING, Column
from ui.data.spellings import DASHES, LIKE_A_NUMBER, NO_NUMBER, NO_VALUE, NUMBER, SPACES, SYMBOLS
from ui.text.formats import quoted
from ui.text.printable import printable

# A column with more different texts can be neither an axis nor a label, so they are not kept.
MOST_TEXTS = 1000

_NO_NUMBER = pa.array(sorted(NO_NUMBER))
_GLANCE = 100  # most readings fail within this many cells, which spares a look at the others
_OTHER = {".": ",", ",": "."}


@dataclass(frozen=True)
class Readings:
    """What one column can be."""

    by_mark: dict[str, Column]  # as numbers, for each decimal mark that fits every cell
    text: Column | None = None  # if none fits
    why_text: str = ""  # in Markdown, if it looks like numbers
    doubtful_cell: str = ""  # one whose value depends on the mark
    is_blank: bool = False


def readings_of(cells: pa.ChunkedArray) -> Readings:
    glance = pc.utf8_trim_whitespace(cells[: 2 * MOST_TEXTS])
    distinct = pc.unique(glance)
    if len(distinct) > MOST_TEXTS and not _share(_present(distinct[:_GLANCE]), LIKE_A_NUMBER):
        return Readings({}, _no_values(len(cells)))

    texts, codes = cells.combine_chunks(), None
    if len(distinct) <= MOST_TEXTS:  # each distinct spelling is then examined once
        encoded = texts.dictionary_encode()
        texts, codes = encoded.dictionary, encoded.indices.to_numpy()
    texts = pc.utf8_trim_whitespace(texts)
    present = pc.invert(pc.is_in(texts, _NO_NUMBER))
    written = texts if pc.all(present).as_py() else texts.filter(present)
    if not len(written):
        return Readings({}, _no_values(len(cells)), is_blank=not _characters(texts))

    characters, by_mark = _characters(written), {}
    has_marks = "." in characters or "," in characters
    for mark in ".," if has_marks else ".":
        if (numbers := _numbers(written, characters, mark)) is not None:
            entries = np.full(len(texts), np.nan)
            entries[present.to_numpy(zero_copy_only=False)] = numbers + 0.0  # −0 becomes 0
            by_mark[mark] = _column(entries, np.isfinite(entries), codes)
    if not by_mark:
        every = texts if codes is None else texts.take(codes[: 20 * MOST_TEXTS])
        return Readings({}, _text(texts, codes, len(cells)), _why_text(_present(every), written))
    if not has_marks:
        return Readings(dict.fromkeys(".,", by_mark["."]))
    doubtful = _first(written, "[.,]") if len(by_mark) == 2 else ""
    return Readings(by_mark, doubtful_cell=doubtful)


def _numbers(written: pa.Array, characters: str, mark: str) -> NDArray[np.float64] | None:
    if _share(written[:_GLANCE], NUMBER[mark]) < 1:
        return None
    extra = [each for each in SPACES + SYMBOLS + _OTHER[mark] if each in characters]
    if _has_mixed_symbols(written, [each for each in extra if each in SYMBOLS]):
        return None
    # Arrow checks plain numbers as it converts them, which is much faster than the pattern.
    if extra and _share(written, NUMBER[mark]) < 1:
        return None
    for old, new in (*((each, "") for each in extra), ("−", "-"), (",", ".")):
        if old in characters and (not new or old not in extra):
            written = pc.replace_substring(written, old, new)
    with suppress(pa.ArrowInvalid):
        return np.asarray(written.cast(pa.float64()))
    return None


def _has_mixed_symbols(written: pa.Array, symbols: list[str]) -> bool:
    """0.5 beside 12%, or $3 beside €3, would not be on one scale."""
    if symbols == ["%"]:
        bare = written.filter(pc.invert(pc.ends_with(written, "%")))
        return bool(_first(bare, "[1-9]"))
    return len(symbols) > 1


def _text(texts: pa.Array, codes: NDArray[Any] | None, rows: int) -> Column:
    if codes is None or len(texts) > MOST_TEXTS:
        return _no_values(rows)
    labels = [printable(text) for text in texts.to_pylist()]
    missing = {*NO_VALUE, *(() if "+" in labels else DASHES)}
    present = np.array([label not in missing for label in labels])
    return _column(np.array(labels, dtype=object), present, codes)


def _column(
    entries: NDArray[Any], present: NDArray[np.bool_], codes: NDArray[Any] | None
) -> Column:
    """Row i holds `entries[codes[i]]`, or `entries[i]` if there are no codes."""
    values, ranks = np.unique(entries[present], return_inverse=True)
    own = np.full(len(entries), MISSING, dtype=np.min_scalar_type(-len(values) - 1))
    own[present] = ranks
    return Column(values, own if codes is None else own.take(codes))


def _no_values(rows: int) -> Column:
    return Column(np.empty(0, dtype=object), np.full(rows, MISSING, dtype=np.int8))


def _why_text(cells: pa.Array, written: pa.Array) -> str:
    """Empty unless most of the cells look like numbers."""
    any_number = "|".join(NUMBER.values())
    if _share(cells[: 20 * MOST_TEXTS], f"{any_number}|{LIKE_A_NUMBER}") <= 0.5:
        return ""
    if stray := _first(written, any_number, fits=False):
        return f"{quoted(stray)} is not a plain number. Correct such cells, or empty them"
    point, comma = (_first(written, NUMBER[other], fits=False) for other in ",.")
    if point and comma:
        return f"{quoted(point)} and {quoted(comma)} use different decimal marks. Use only one"
    return (
        f"only some cells have the unit of {quoted(_first(written, f'[{SYMBOLS}]'))}. Use one unit"
    )


def _present(texts: pa.Array) -> pa.Array:
    return texts.filter(pc.invert(pc.is_in(texts, _NO_NUMBER)))


def _share(texts: pa.Array, pattern: str) -> float:
    return float(pc.match_substring_regex(texts, pattern).true_count / max(1, len(texts)))


def _first(texts: pa.Array, pattern: str, *, fits: bool = True) -> str:
    index = pc.index(pc.match_substring_regex(texts, pattern), fits).as_py()
    return "" if index < 0 else str(texts[index].as_py())


def _characters(texts: pa.Array) -> str:
    """All of its texts, end to end."""
    whole = pa.ListArray.from_arrays([0, len(texts)], texts)
    return str(pc.binary_join(whole, "")[0].as_py())
