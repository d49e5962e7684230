"""Marking an answer. One that cannot be read with certainty is asked for again, never marked."""

import math
import re
import unicodedata
from dataclasses import dataclass

from ui.course.practice.mistakes import BASE_TWO, COMPLEMENT, DOUBLE, HALF, TOO_FEW
from ui.course.practice.question import Calculation, Mistake, MultipleChoice, Quantity, Question
from ui.text.numerals import UnreadableError, read_number

# What people put round a number: "N = 185", "P[fail] ≤ 0.5", "about 185 examples."
_RELATION = r"[<>]=?|[=≤≥⩽⩾≦≧≈~]"
_WORDS = r"about|around|roughly|approx(imately|\.)?|at (least|most)|up to|no (more|fewer) than"
_BEFORE = re.compile(rf"(?i)^\s*(([^\W\d].{{0,30}})?({_RELATION}))?(\s*({_WORDS}))*")
_AFTER = re.compile(
    r"(?i)(examples|samples|marbles|runs|flips|readings|labell?ings|ways)?"
    r"\s*(or (more|less|fewer))?\s*\.?\s*$"
)
_ROUND_UP = "A sample size is a whole number, so round up"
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
    shown = f"{value:,.10g}"
    if not question.quantity.matches(value, question.answer):
        return Mark(shown, False, _mistake(question, value))
    if question.quantity is Quantity.SIZE and value < question.answer:
        return Mark(shown, False, TOO_FEW)
    return Mark(shown, True)


def known_mistakes(question: Calculation) -> list[tuple[Mistake, float]]:
    """The question's own mistakes come first, then the slips that can occur in any calculation."""
    quantity, answer = question.quantity, question.answer
    known = [*question.wrong.items(), *question.slips.items()]
    if quantity is not Quantity.COUNT:
        known += [(HALF, answer / 2), (DOUBLE, 2 * answer)]
    if quantity is Quantity.SIZE:  # every size that is asked for is a multiple of a logarithm
        known.append((BASE_TWO, answer / math.log(2)))
    return known


def _mistake(question: Calculation, value: float) -> Mistake | None:
    quantity, answer, known = question.quantity, question.answer, known_mistakes(question)
    made = next((mistake for mistake, wrong in known if quantity.matches(value, wrong)), None)
    if made is None and quantity is Quantity.SHARE and quantity.matches(1 - value, answer):
        return COMPLEMENT
    return made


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
    is_size = question.quantity is Quantity.SIZE
    try:
        value = read_number(text, low=0, whole=True)
    except UnreadableError:
        if is_size and not read_number(text, low=0).is_integer():
            raise UnreadableError(f"is not a whole number. {_ROUND_UP}") from None
        raise
    # 26.492 is a count with its thousands marked, but 184.444 may be one not yet rounded up.
    near = question.quantity.matches(value / 1000, question.answer)
    if _GROUPED_OR_DECIMAL.fullmatch(text) and near:
        advice = f". {_ROUND_UP}" if is_size else ""
        raise UnreadableError(f"could mean {value:.10g} or {value / 1000:.10g}{advice}")
    return value


def _is_percentage(text: str) -> bool:
    return "%" in unicodedata.normalize("NFKC", text)
