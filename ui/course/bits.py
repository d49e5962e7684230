"""A setting for a row of yes-or-no values, written in 1s and 0s."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass

from ui.settings.kinds import Setting
from ui.text.formats import counted
from ui.text.numerals import UnreadableError


@dataclass(frozen=True, eq=False)
class Bits(Setting[tuple[bool, ...]]):
    counts: Container[int]
    how_many: str  # the counts in words
    group: int = 0  # digits between spaces, if any

    @property
    def allowed(self) -> str:
        return f"{self.how_many} digits, each 0 or 1"

    def read(self, text: str) -> tuple[bool, ...]:
        digits = re.sub(r"[\s,;/]", "", text)
        if set(digits) - {"0", "1"}:
            raise UnreadableError("is not made of 0s and 1s")
        if len(digits) not in self.counts:
            raise UnreadableError(f"has {counted(len(digits), 'digit')}")
        return tuple(digit == "1" for digit in digits)

    def write(self, value: tuple[bool, ...]) -> str:
        digits = written(value)
        return " ".join(re.findall(f".{{1,{self.group}}}", digits)) if self.group else digits


def written(bits: Iterable[bool]) -> str:
    return "".join(str(int(bit)) for bit in bits)
