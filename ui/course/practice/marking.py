"""Marking an answer. One that cannot be read with certainty is asked for again, never marked."""

import re
import unicodedata
from dataclasses import dataclass

from ui.course.practice.question import Calculation, Mistake, MultipleChoice, Quantity, Question
from ui.numerals import UnreadableError, read_number

# What people put round a number: "N = 185", "≈ 0.05", "about 185 examples."
_BEFORE = re.compile(r"(?i)^\s*([^\W\d]{1,7}\s*[=≥]|[^\W\d]{0,7}\s*(≈|>=)|[=~]|about|at least)")
_AFTER = re.compile(r"(?i)(examples|marbles|runs|flips|readings|labellings)?\s*\.?\s*$")
_GROUPED_OR_DECIMAL = re.compile(r"\d{1,3}[.,]\d{3}")


@dataclass(frozen=True)
class Mark:
    read_as: str
    right: bool
    mistake: Mistake | None = None  # None also for a wrong answer that no known mistake gives


def mark(question: Question, text: str) -> Mark:
    """Raises `UnreadableError` where the answer has to be given again."""
    if isinstance(question, MultipleChoice):
        return _mark_option(question, text.strip().lower())
    bare = _AFTER.sub("", _BEFORE.sub("", text)).strip()
    is_share = question.quantity is Quantity.SHARE
    value = _read_share(question, bare) if is_share else _read_count(question, bare)
    return _mark_value(question, value)


def _mark_option(question: MultipleChoice, letter: str) -> Mark:
    if (chosen := question.options.get(letter)) is None:
        raise UnreadableError("is not one of the options")
    mistakes = {text: mistake for mistake, text in question.wrong.items()}
    return Mark(letter.upper(), chosen == question.answer, mistakes.get(chosen))


def _mark_value(question: Calculation, value: float) -> Mark:
    matches = question.quantity.matches
    made = (mistake for mistake, wrong in question.wrong.items() if matches(value, wrong))
    return Mark(f"{value:,.10g}", matches(value, question.answer), next(made, None))


def _read_share(question: Calculation, text: str) -> float:
    value = read_number(text, low=0)
    known, meant = _mark_value(question, value), _mark_value(question, value / 100)
    too_large = value > 2 and not known.mistake  # even for a bound such as 2·exp(−x)
    if (meant.right or too_large) and not _is_percentage(text):
        raise UnreadableError(f"could mean {value:.10g} or {value:.10g}%")
    return value


def _read_count(question: Calculation, text: str) -> float:
    if _is_percentage(text):
        raise UnreadableError("is a percentage, and the answer is a count")
    value = read_number(text, low=0, whole=True)
    # 26.492 is a count with its thousands marked, but 184.444 may be one not yet rounded up.
    if _GROUPED_OR_DECIMAL.fullmatch(text) and _mark_value(question, value / 1000).right:
        raise UnreadableError(f"could mean {value:.10g} or {value / 1000:.10g}")
    return value


def _is_percentage(text: str) -> bool:
    return "%" in unicodedata.normalize("NFKC", text)
