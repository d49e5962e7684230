"""The kinds of setting. Each describes its control, how a link spells it, and what it may be."""

import re
from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from ui.text.formats import decimal
from ui.text.numerals import UnreadableError, read_number

T = TypeVar("T")
Num = TypeVar("Num", int, float)


@dataclass(frozen=True, eq=False)
class Setting(ABC, Generic[T]):
    name: str  # in links, so it lasts
    label: str
    default: T
    _: KW_ONLY
    aliases: tuple[str, ...] = ()
    help: str = ""  # an entry of the glossary
    private: bool = False  # the browser keeps it beside the link, and Share leaves it out

    @property
    @abstractmethod
    def allowed(self) -> str:
        """Finishes "It must be …"."""

    @abstractmethod
    def read(self, text: str) -> T:
        """Raises `UnreadableError`."""

    def write(self, value: T) -> str:
        return str(value)

    def show(self, value: T) -> str:
        """For the screen, where `write` is for a link."""
        return self.write(value)

    def but(self, **changes: Any) -> Self:
        """The same setting with a page's own default or limits."""
        return replace(self, **changes)


@dataclass(frozen=True, eq=False)
class Number(Setting[Num]):
    """A whole number if its default is an int. Any value in range counts, on a stop or not."""

    low: Num
    high: Num
    stops: tuple[Num, ...] = ()  # of its slider
    unit: str = ""  # "%" marks a share, which may be typed as a percentage

    @property
    def allowed(self) -> str:
        kind = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{kind} from {self.show(self.low)} to {self.show(self.high)}"

    @cached_property
    def stops_in_range(self) -> tuple[Num, ...]:
        stops = {self.low, self.high}.union(self.stops)
        return tuple(sorted(stop for stop in stops if self.low <= stop <= self.high))

    def read(self, text: str) -> Num:
        if self.unit == "°C":
            text = re.sub(r"(?i)\s*[°º]?\s*c?\s*$|℃", "", text[:100])
        if "%" in text and self.unit != "%":
            raise UnreadableError("is a percentage, and this is not a share")
        whole = isinstance(self.default, int)
        return type(self.default)(read_number(text, low=self.low, high=self.high, whole=whole))

    def write(self, value: Num) -> str:
        return str(value) if isinstance(value, int) else decimal(value)

    def show(self, value: Num) -> str:
        return f"{value:,}" if isinstance(value, int) else decimal(value)


@dataclass(frozen=True, eq=False)
class Confidence(Setting[float]):
    """Another way to give δ: it is spelled as 1 − δ, and its value is δ."""

    delta: Number[float]

    @property
    def allowed(self) -> str:
        return f"1 − δ, where δ is {self.delta.allowed}"

    def read(self, text: str) -> float:
        confidence = Decimal(repr(read_number(text, low=0, high=100)))
        if confidence > 1 and "%" not in text:  # 95 can only mean 95%
            confidence /= 100
        return self.delta.read(f"{1 - confidence:e}")

    def write(self, value: float) -> str:
        return str(1 - Decimal(repr(value)))


@dataclass(frozen=True, eq=False)
class Choice(Setting[str]):
    options: Mapping[str, str]  # from the name in links to the label on screen

    @property
    def allowed(self) -> str:
        return "one of " + ", ".join(self.options)

    def read(self, text: str) -> str:
        for option, label in self.options.items():
            if squashed(text) in (squashed(option), squashed(label)):
                return option
        raise UnreadableError("is not one of its choices")


@dataclass(frozen=True, eq=False)
class Flag(Setting[bool]):
    @property
    def allowed(self) -> str:
        return "0 or 1"

    def read(self, text: str) -> bool:
        word = text.strip().lower()
        if word not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
            raise UnreadableError("is neither on nor off")
        return word in {"1", "true", "yes", "on"}

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True, eq=False)
class TypedText(Setting[str]):
    """An answer, kept as it was typed, since only its question knows how to read it."""

    @property
    def allowed(self) -> str:
        return "any text"

    def read(self, text: str) -> str:
        return text.strip()[:200]


@dataclass(frozen=True, eq=False)
class Several(Setting[tuple[T, ...]]):
    """Values of one kind with semicolons between them, or none at all."""

    each: Setting[T]
    counts: Container[int]
    how_many: str  # the counts in words

    @property
    def allowed(self) -> str:
        return f"empty, or {self.how_many} ({self.each.allowed})"

    def read(self, text: str) -> tuple[T, ...]:
        parts = [part for part in text.split(";") if part.strip()]
        if parts and len(parts) not in self.counts:
            raise UnreadableError(f"has {len(parts)} value{'s' * (len(parts) > 1)}")
        return tuple(map(self.each.read, parts))

    def write(self, value: tuple[T, ...]) -> str:
        return ";".join(map(self.each.write, value))


@dataclass(frozen=True)
class Order:
    """One setting may not be above another. If `caps`, the smaller is a count that gives way."""

    smaller: Setting[Any]
    larger: Setting[Any]
    caps: bool = False


def squashed(text: str) -> str:
    """A name, whatever its case and spacing."""
    return re.sub(r"[\s_-]", "", text).casefold()


def steps(first: Num, *stretches: tuple[Num, Num]) -> tuple[Num, ...]:
    """Slider stops: `steps(1, (1, 10), (5, 50))` goes by 1 up to 10, then by 5 up to 50."""
    stops = [first]
    for step, last in stretches:
        while stops[-1] < last:
            stops.append(round(stops[-1] + step, 10))
    return tuple(stops)
