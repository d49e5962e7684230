"""Dealing practice questions to numbered homework sheets, no two of which are alike."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ui.course.practice.catalogue import KINDS
from ui.course.practice.question import Calculation, Question
from ui.course.practice.values import SheetRandom

Sheet = tuple[Question, ...]

# A kind does not say how many questions it has. It has run out when so many draws add none.
_MOST_MISSES = 300
_CODE_LETTERS = "BCDFGHJKLMNPRSTV"  # no digits, which a spreadsheet would read as a number


class TooFewSheetsError(ValueError):
    def __init__(self, most: int) -> None:
        super().__init__(f"these kinds of question give only {most} different sheets")
        self.most = most


@dataclass(frozen=True)
class Homework:
    kinds: tuple[str, ...]
    sheets: tuple[Sheet, ...]
    code: str  # pairs the sheets with their key. The secret cannot be recovered from it


def deal(kinds: Sequence[str], students: int, secret: str) -> Homework:
    """A question repeats only when its kind has run out. More students only add sheets."""
    pools = [_different_questions(kind, students, secret) for kind in kinds]
    if (most := math.prod(map(len, pools))) < students:
        raise TooFewSheetsError(most)
    rng = Random(secret)
    dealt: dict[tuple[int, ...], Sheet] = {}
    for student in range(students):
        places = tuple(student % len(pool) for pool in pools)
        while places in dealt:
            places = tuple(rng.randrange(len(pool)) for pool in pools)
        dealt[places] = tuple(pool[place] for pool, place in zip(pools, places, strict=True))
    digest = hashlib.sha256(" ".join([secret, *kinds]).encode()).digest()
    code = "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:4])
    return Homework(tuple(kinds), tuple(dealt.values()), code)


def _different_questions(kind: str, wanted: int, secret: str) -> list[Question]:
    rng = SheetRandom(f"{kind} {secret}")
    by_prompt: dict[str, Question] = {}
    misses = 0
    while len(by_prompt) < wanted and misses < _MOST_MISSES:
        question = KINDS[kind](rng)
        if question.prompt in by_prompt or not _is_fair(question):
            misses += 1
        else:
            by_prompt[question.prompt], misses = question, 0
    return list(by_prompt.values())


def _is_fair(question: Question) -> bool:
    """No mistake passes for the answer. Two mistakes may agree, since a key names none."""
    if not isinstance(question, Calculation):
        return question.is_clear
    return all(replace(question, wrong={why: n}).is_clear for why, n in question.wrong.items())
