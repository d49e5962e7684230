"""A picture is a figure with its words. Gestures are what a pointer can do to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ui.charts.animation import FRAME
from ui.charts.figures import Spec
from ui.charts.lookup import Words
from ui.charts.palette import LEARNER, Colour
from ui.settings.values import Changes


@dataclass(frozen=True)
class Picture:
    """Any part of it may be a table."""

    title: Words
    figure: Spec
    finding: Words  # what it shows now, in a sentence, for those who cannot see it
    caption: Words = ""  # a line or two under the plot
    animation: Spec | None = None  # adds Play, and its caption goes before `caption`
    # Its tables may use these besides the sliders. They hold still during a drag, as an axis must.
    variables: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.animation:
            object.__setattr__(self, "variables", self.variables | {FRAME: self.animation["last"]})


@dataclass(frozen=True)
class Gestures:
    """Whatever a gesture does needs a way by keyboard too."""

    act: Callable[[list[float]], Changes]  # gets the new sides, unsorted and unrounded
    sides: Sequence[float] = ()  # with handles: (x), (left, right) or (left, right, bottom, top)
    row: float = 0  # the y of handles that have none
    draws: bool = False  # a stroke anywhere gives new sides; with no sides, a click gives (x, y)
    line: bool = False  # the four sides are two free points, (x₁, x₂, y₁, y₂)
    colour: Colour = LEARNER
    shows: str = ""  # the key of a block that is then scrolled into sight
