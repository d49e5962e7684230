"""Blocks that show something, and blocks that arrange other blocks.

A block is frozen data. What is slow is held as a function, which is called only if it is shown.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from core import Bound
from ui.charts.hiding import if_bound
from ui.settings.values import Changes

T = TypeVar("T")
Lazy: TypeAlias = T | Callable[[], T]


def computed(value: Lazy[T]) -> T:
    return value() if callable(value) else value


@dataclass(frozen=True)
class Block:
    _: KW_ONLY
    key: str = ""  # by which a style sheet, a scroll or an edit finds it

    def changes(self, value: Any) -> Changes:
        """What an edit of this block does. `value` is its text, or a position on it."""
        return {}


Blocks = Sequence[Block | None]  # None stands for a block that is left out


@dataclass(frozen=True)
class Text(Block):
    """Markdown with $LaTeX$. It counts as an answer, unless it is `in_question`.

    An answer is hidden until a slide's Reveal, and is dimmed while it waits for a slider's new
    value. So text that is `in_question` must give nothing away, and no slider may change it.
    """

    markdown: str
    style: Literal["", "wide", "caption", "info", "success", "warning", "error"] = ""
    in_question: bool = False


@dataclass(frozen=True)
class Heading(Block):
    """Plain text, so that a teacher's own words are never read as Markdown."""

    title: str
    subtitle: str = ""


@dataclass(frozen=True)
class Theorem(Block):
    """A bound with its assumptions, beside `words` that no slider changes. It is not projected."""

    bound: Bound
    words: str = ""

    @property
    def markdown(self) -> str:
        bound = self.bound
        solved = bound.n_formula and f"The bound is at most δ when $N \\ge {bound.n_formula}$. "
        assumptions = "".join(f"\n> - {assumption}" for assumption in bound.assumptions)
        statement = f"> $${bound.statement}$$\n>\n> {solved}The theorem assumes that{assumptions}"
        return if_bound(f"## The theorem\n\n{statement}\n\n{self.words}")


@dataclass(frozen=True)
class Readouts(Block):
    """Each label has a value and a line of detail."""

    entries: Mapping[str, tuple[str, str]]


class Option(NamedTuple):
    label: str
    feedback: str
    is_right: bool


@dataclass(frozen=True)
class Prediction(Block):
    """A question, in Markdown. The browser keeps the student's choice, and shows its feedback."""

    question: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Listing(Block):
    """Source code, or plain text if it has no language. It has a button that copies it."""

    source: str
    language: str = "python"


@dataclass(frozen=True)
class QrCode(Block):
    link: str


@dataclass(frozen=True)
class Preview(Block):
    """A whole HTML document, in a frame."""

    title: str
    document: str


class Warnings(Block):
    """The place of the values' warnings, except those that stand beside a control.

    With a key, it is the place of those that stand beside this key.
    """


@dataclass(frozen=True)
class Group(Block):
    """One below another."""

    content: Lazy[Blocks]

    @property
    def blocks(self) -> list[Block]:
        return [block for block in computed(self.content) if block]


class Row(Group):
    """Side by side, each as wide as it needs. A full row goes on in the next line."""


@dataclass(frozen=True)
class Columns(Group):
    """Two blocks side by side, or one above the other on a phone. The second is a little wider."""

    equal: bool = False


class Details(Group):
    """What a projector has no room for."""


@dataclass(frozen=True)
class Fold(Group):
    """Shut until its title is pressed. If its content is a function, it is fetched only then."""

    _: KW_ONLY
    title: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.title)


class Popover(Fold):
    """A fold that opens over the page, as a menu does."""


def walk(blocks: Blocks) -> Iterator[Block]:
    """Each block, and then all that are inside it."""
    for block in filter(None, blocks):
        yield block
        if isinstance(block, Group):
            yield from walk(block.blocks)
