"""Blocks that change the values. None of them changes anything itself: it says what would change.

An edit names its block by the key, which must be the only one on the page.
"""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from ui.scene.blocks import Block, Lazy, computed
from ui.settings.common import RUN, RUNS, SEED
from ui.settings.kinds import Number, Setting
from ui.settings.values import Changes, Values


@dataclass(frozen=True)
class Action(Block):
    """Its key is its label, unless it is given another."""

    label: str
    _: KW_ONLY
    primary: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.label)


@dataclass(frozen=True)
class Button(Action):
    """A function for `sets` is called only on a press, and may raise `RefusedError`."""

    sets: Lazy[Changes]
    _: KW_ONLY
    disabled: bool = False
    pressed: bool | None = None  # for a button that is either on or off
    shows: str = ""  # the key of a block that is then scrolled into sight
    starts_afresh: bool = False  # the charts forget their zoom

    def changes(self, value: Any) -> Changes:
        return {} if self.disabled else computed(self.sets)


@dataclass(frozen=True)
class Download(Action):
    file_name: str  # an ending alone, such as ".csv", follows the name of the page
    write: Callable[[], str | bytes]


@dataclass(frozen=True)
class Link(Action):
    """To a page of the app. With no parameters, that page opens as the viewer left it."""

    route: str
    parameters: Mapping[str, object] = field(default_factory=dict)
    resumes_slide: bool = False  # the slide opens as it was left, if it has been shown


@dataclass(frozen=True)
class Sliders(Block):
    """A row of sliders, each with a box for typing. The `main` row stays on screen."""

    settings: Sequence[Number[Any]]
    main: bool = True


@dataclass(frozen=True)
class Control(Block):
    """The control of one setting: buttons for a choice, a switch for a flag, or else a text box.

    With `read`, it is labelled and spelled by this version of the setting, and not the page's.
    """

    setting: Setting[Any]
    _: KW_ONLY
    # From the text to the changes, where these are more than the setting's own value.
    read: Callable[[str], Changes] | None = None
    options: Mapping[str, str] | None = None  # from text to label, in place of a choice's own
    shown: str | None = None  # the text or the option, in place of the setting's value
    style: Literal["buttons", "tabs", "menu", "list"] = "buttons"  # of the options
    label: str = ""  # in Markdown, in place of the setting's
    hide_label: bool = False
    placeholder: str = ""
    shows: str = ""  # as for a button

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.setting.name)

    def changes(self, value: Any) -> Changes:
        return self.read(value) if self.read else {}


@dataclass(frozen=True)
class Form(Block):
    """An entry that counts only when one of the buttons hands it in. Enter presses the first."""

    control: Control
    buttons: Mapping[str, Callable[[str], Changes]]  # by label
    hint: str = ""
    shows: str = ""  # as for a button

    def changes(self, value: Any) -> Changes:
        label, text = value
        return self.buttons[label](text)


@dataclass(frozen=True)
class Range(Action):
    """A slider with two handles, each of which is labelled with `digits` decimals."""

    low: float
    high: float
    digits: int
    ends: Sequence[float]
    act: Callable[[list[float]], Changes]  # an end that has not moved keeps every digit

    def changes(self, value: Any) -> Changes:
        place, end = value
        ends = [*self.ends]
        ends[place] = round(float(end), self.digits) + 0.0
        return self.act(sorted(ends))


@dataclass(frozen=True)
class Part(Block):
    """What a script draws from this data. ui/browser/frame/parts.js lists the scripts by name."""

    name: str
    data: Any
    act: Callable[[Any], Changes] | None = None  # for whatever the script sends
    shows: str = ""  # as for a button

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.name)

    def changes(self, value: Any) -> Changes:
        return self.act(value) if self.act else {}


def new_sample_button(values: Values, *, primary: bool = False) -> Button:
    def new_seed() -> Changes:
        return {SEED: secrets.randbelow(1_000_000)} | ({RUN: 1} if RUN in values else {})

    label = "New sample" if RUNS in values else "New numbers"
    return Button(label, new_seed, primary=primary, key="new-sample")


def control_of(setting: Setting[Any]) -> Block:
    """The usual one for any setting."""
    if isinstance(setting, Number) and setting.stops:
        return Sliders([setting], main=False, key=setting.name)
    return Control(setting)
