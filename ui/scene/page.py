"""A page is a pure function from values to a scene, with the settings that it takes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeVar

from ui.scene.blocks import Block, Blocks, Details, Fold, Group
from ui.scene.controls import Control, Sliders, control_of
from ui.scene.figures import ClassRuns, Instrument
from ui.settings.common import RUN, RUNS
from ui.settings.kinds import Order, Setting
from ui.settings.links import PageSettings, Query
from ui.settings.values import Changes, Values

B = TypeVar("B", bound=Block)


@dataclass(frozen=True, kw_only=True)
class Scene:
    question: str
    story: str  # two lines at most, in Markdown
    blocks: Blocks
    # Behind the Set-up button. List only what has an effect here, since saved charts name it.
    setup: Sequence[Setting[Any] | Block] = ()
    hint: str = ""  # a few quiet words at the end of the tabs, in Markdown
    not_in_link: str = ""  # what the scene uses that no link can carry, such as "your file"
    on_reveal: Changes = field(default_factory=dict)  # for a scene that hides its own answer
    tools: Blocks | None = None  # in place of the tabs, New sample, Lesson and Set-up

    @property
    def setup_controls(self) -> list[Block]:
        return [control_of(each) if isinstance(each, Setting) else each for each in self.setup]

    def first(self, kind: type[B]) -> B | None:
        """The first such block that a projector shows."""
        return next((block for block in projected(self.blocks) if isinstance(block, kind)), None)

    @property
    def class_runs(self) -> ClassRuns | None:
        instrument = self.first(Instrument)
        return instrument.class_runs if instrument else self.first(ClassRuns)

    @property
    def controlled(self) -> list[Setting[Any]]:
        """The settings that have a control, on the first screen or under Set-up."""
        found: list[Setting[Any]] = []
        for block in projected([*self.blocks, *self.setup_controls]):
            if isinstance(block, Sliders):
                found += block.settings
            elif isinstance(block, Control):
                found.append(block.setting)
        return found


def projected(blocks: Blocks) -> Iterator[Block]:
    """Like `walk`, but without the details and the folds, which may be slow."""
    for block in filter(None, blocks):
        yield block
        if isinstance(block, Group) and not isinstance(block, Details | Fold):
            yield from projected(block.blocks)


def _as_given(values: Values, before: Values | None) -> Values:
    return values


@dataclass(frozen=True)
class Page:
    """`settle` makes values agree with each other, after a link is read and after each edit.

    It gets the values from before the edit too, or None for a link. So it can clear a guess whose
    target has changed, or replace a column that the table lacks.
    """

    scene: Callable[[Values], Scene]
    settings: Sequence[Setting[Any]]
    _: KW_ONLY
    orders: Sequence[Order] = ()
    settle: Callable[[Values, Values | None], Values] = _as_given
    # A lesson's step also takes the settings of its figure, so they depend on the link.
    more_settings: Callable[[Query], PageSettings] | None = None

    def with_settings(self, *of_frame: Setting[Any], query: Query | None = None) -> PageSettings:
        """The page's own, and then these. Of two with one name, the later counts."""
        more = self.more_settings(query) if self.more_settings and query is not None else None
        by_name = {each.name: each for each in (*self.settings, *(more or ()), *of_frame)}
        run_cap = [Order(RUN, RUNS, caps=True)] if RUN.name in by_name else []
        return PageSettings(by_name, more.orders if more else [*self.orders, *run_cap])


def staged(blocks: Blocks) -> Blocks:
    """An instrument fills the screen, and the controls before it go above its right-hand panels."""
    for place, block in enumerate(blocks):
        if isinstance(block, Instrument):
            stage = Group([Group(blocks[:place], key="controls"), block], key="stage")
            return [stage, *blocks[place + 1 :]]
    return blocks
