"""How people write a number, or the lack of one, in a cell. The patterns suit `re` and Arrow."""

import re

SYMBOLS = "%$€£¥"
SPACES = " '’\u00a0\u202f\u2009"  # may separate thousands
DASHES = ("-", "–", "—", "−")
NO_VALUE = ("", "?", ".", "..", "...", "…", ":", "#N/A")
# Among words, each of these is a word like any other.
NO_NUMBER = frozenset(
    form(word)
    for word in (
        *(*NO_VALUE, *DASHES, "--", "NA", "N/A", "n.a.", "<NA>", "NaN", "null", "None"),
        *("#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NULL!", "#NAME?", "#NV"),
        *("---", "***", "****", "\\N"),
        *(sign + word for sign in ("", "+", "-", "−") for word in ("Inf", "Infinity", "∞")),
    )
    for form in (str, str.lower, str.upper, str.title)
)


def _number(decimal: str, thousands: str) -> str:
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{SPACES}{thousands}][0-9]{{3}})+)"
    digits = f"(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+−]?[0-9]+)?"
    money, gap = f"[{SYMBOLS[1:]}]", "[ \u00a0\u202f]?"
    return f"^(?:[-+−]?(?:{money}{gap})?|{money}{gap}[-−]){digits}(?:{gap}[{SYMBOLS}])?$"


NUMBER = {".": _number(".", ","), ",": _number(",", ".")}  # by decimal mark
LIKE_A_NUMBER = r"^[(<>~$€£ +'-]*[0-9.,'’ ]*[0-9][eE0-9+]*[ )%$€£°a-zA-Z]{0,5}$"

_ANY_NUMBER = re.compile("|".join(NUMBER.values()))
_LONGEST_NUMBER = 60


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST_NUMBER and bool(_ANY_NUMBER.match(cell))


def as_number(cell: str) -> float:
    """Of a cell that `is_number`. In 1,408, the comma is taken to separate thousands."""
    if not re.match(NUMBER["."], cell):
        cell = cell.replace(".", "").replace(",", ".")
    return float(re.sub(r"[^-+.eE0-9]", "", cell.replace("−", "-")))


def mostly_numbers(cells: list[str]) -> bool:
    present = [cell for cell in cells if cell not in NO_NUMBER]
    return bool(present) and 2 * sum(map(is_number, present)) >= len(present)


def is_word(cell: str) -> bool:
    """Whether it is neither a number nor a missing number."""
    return cell not in NO_NUMBER and not is_number(cell)


def is_like_a_number(cell: str) -> bool:
    """Also true of 3 kg and <0.1."""
    return is_number(cell) or (len(cell) <= _LONGEST_NUMBER and bool(re.match(LIKE_A_NUMBER, cell)))
