"""What leads a student through a lesson: its tasks and what to remember.

A task names its scenes as the query of a link. Tests open them, and look on the page for whatever
is **bold** in the task's lesson.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ui.settings.values import Values


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """Predict a number: a count if the answer is an int, and otherwise a probability."""

    question: str
    answer: Callable[[], float | None]
    lesson: str
    solution: str


@dataclass(frozen=True, kw_only=True)
class Choose:
    """Predict which of a few short statements is true."""

    question: str
    options: tuple[str, ...]
    answer: str
    lesson: str
    solution: str


@dataclass(frozen=True, kw_only=True)
class Adjust:
    """Find a setting. Only those in which the start and the solution differ may be changed."""

    question: str
    start: str
    met: Callable[[Values], bool]
    lesson: str  # true at every setting that meets the task
    solution: str


Task = Estimate | Choose | Adjust


@dataclass(frozen=True, kw_only=True)
class Guide:
    tasks: tuple[Task, ...] = ()
    remember: tuple[str, ...] = ()
    chapter: str = ""  # of the practice questions
