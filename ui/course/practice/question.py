"""What a question is: its words, its answer, the mistakes that it expects, and where to see it.

Prompts and options are also printed on homework sheets, so they use Unicode and no LaTeX.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import combinations
from random import Random
from string import ascii_lowercase

from ui.charts.picture import Picture
from ui.course.practice.values import rounded


@dataclass(frozen=True)
class Mistake:
    name: str
    why: str


class Link:
    """A page, set up to show a question's answer."""

    def __init__(self, route: str, label: str, **parameters: object) -> None:
        self.route, self.label, self.parameters = route, label, parameters


class Quantity(Enum):
    """What a typed answer is. Each value states its tolerance to the student."""

    COUNT = "Give the exact whole number."
    SIZE = "Round up to a whole number. An answer that is too large by 1, or by up to 1%, counts."
    SHARE = "Give three digits, such as 0.0512 or 5.12%. An answer within 2% of the value counts."

    def tolerance(self, value: float) -> float:
        return {"COUNT": 0, "SIZE": max(1, 0.01 * value), "SHARE": 0.02 * value}[self.name]

    def matches(self, typed: float, value: float) -> bool:
        return abs(typed - value) <= self.tolerance(value) * (1 + 1e-9)

    def accepted(self, answer: float) -> tuple[float, float]:
        """The lowest and the highest number that is marked as correct."""
        slack = self.tolerance(answer)
        if self is Quantity.SHARE:
            return answer - slack, answer + slack
        return answer, answer + int(slack)

    def show(self, value: float) -> str:
        return rounded(value) if self is Quantity.SHARE else f"{round(value):,}"


@dataclass(frozen=True, kw_only=True)
class Calculation:
    """A question whose answer is typed."""

    prompt: str
    quantity: Quantity
    answer: float
    wrong: Mapping[Mistake, float]
    # More mistakes to name. Unlike `wrong`, they have no say in which numbers a seed draws.
    slips: Mapping[Mistake, float] = field(default_factory=dict)
    solution: str
    working: tuple[str, ...]  # LaTeX: what is sought, then what it equals, ending in bare numbers
    link: Link
    picture: Picture | None = None

    @property
    def is_clear(self) -> bool:
        """No typed number could match two of its values."""
        slack = self.quantity.tolerance
        pairs = combinations([self.answer, *self.wrong.values()], 2)
        return all(abs(a - b) > 1.5 * (slack(a) + slack(b)) + 1e-9 for a, b in pairs)


@dataclass(frozen=True, kw_only=True)
class MultipleChoice:
    prompt: str
    answer: str
    wrong: Mapping[Mistake, str]
    order: tuple[int, ...]  # of the options on screen: 0 is `answer`, and the rest count `wrong`
    solution: str
    link: Link
    picture: Picture | None = None

    @property
    def options(self) -> dict[str, str]:
        """By letter."""
        texts = [self.answer, *self.wrong.values()]
        return {ascii_lowercase[place]: texts[index] for place, index in enumerate(self.order)}

    @property
    def is_clear(self) -> bool:
        return len({self.answer, *self.wrong.values()}) == 1 + len(self.wrong)


Question = Calculation | MultipleChoice
Kind = Callable[[Random], Question]  # its name is in links, so it lasts


def draw(kind: Kind, seed: int) -> Question:
    """The first question from this seed in which no mistake can pass for the answer, or another."""
    rng = Random(f"{kind.__name__} {seed}")
    questions = (kind(rng) for _ in range(1000))
    return next(question for question in questions if question.is_clear)
