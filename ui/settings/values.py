"""The values of one page's settings: all that its scene may depend on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from ui.settings.common import CURVES, PRESENT
from ui.settings.kinds import Number, Setting
from ui.settings.links import ByName, PageSettings, Query, refusal
from ui.text.numerals import UnreadableError

T = TypeVar("T")
S = TypeVar("S", bound=Setting[Any])
Changes = Mapping[Setting[Any], Any]


class Notice(NamedTuple):
    """A warning. It stands beside the control of the named setting, or else above the page."""

    markdown: str
    beside: str = ""


class RefusedError(Exception):
    """An edit cannot be used. The message, in Markdown, says why. The `changes` still apply."""

    def __init__(self, markdown: str, changes: Changes | None = None) -> None:
        super().__init__(markdown)
        self.changes = changes or {}


@dataclass(frozen=True)
class Values:
    """Read one with `values[EPS]`. They never change: `but` makes new ones."""

    settings: PageSettings
    by_name: ByName
    warnings: tuple[Notice, ...] = ()
    upload: Any = None  # the viewer's file, which `ui.data` knows how to use
    before_drag: "Values | None" = None
    names_in_link: frozenset[str] = frozenset()  # as the link spelled them, in lower case

    @staticmethod
    def read(settings: PageSettings, query: Query, upload: Any = None) -> "Values":
        by_name, warnings = settings.read(query)
        names = frozenset(map(str.lower, query))
        return Values(settings, by_name, tuple(map(Notice, warnings)), upload, names_in_link=names)

    def __getitem__(self, setting: Setting[T]) -> T:
        value: T = self.by_name[setting.name]
        return value

    def __contains__(self, setting: Setting[Any]) -> bool:
        return setting.name in self.settings.by_name

    def own(self, setting: S) -> S:
        """This page's version of a shared setting, with its own default and limits."""
        return self.settings.by_name[setting.name]  # type: ignore[return-value]

    def but(self, changes: Changes) -> "Values":
        changed = {setting.name: value for setting, value in changes.items()}
        return replace(self, by_name=self.by_name | changed)

    def warning(self, markdown: str, beside: str = "") -> "Values":
        """The same values, with one more warning."""
        notices = dict.fromkeys([*self.warnings, Notice(markdown, beside)])
        return replace(self, warnings=tuple(notices))

    def changed(self, before: "Values | None", *settings: Setting[Any]) -> bool:
        """Whether an edit has changed one of these. A link has no values `before` it."""
        return before is not None and any(self[each] != before[each] for each in settings)

    def typed(self, setting: Setting[Any], text: str) -> Changes:
        """What a viewer has typed for a setting. Raises `RefusedError`."""
        try:
            return {setting: setting.read(text)}
        except UnreadableError as why:
            raise RefusedError(refusal(setting.label, setting, text, why, self[setting])) from None

    def opening(self, query: Query) -> Changes:
        """The changes that lead to another link of this page. What is private stays as it is."""
        by_name, _ = self.settings.read(query)
        return {each: by_name[each.name] for each in self.settings if not each.private}

    @property
    def at_rest(self) -> "Values":
        """During a drag, the values before it. An axis that is fitted to these holds still."""
        return self.before_drag or self

    @property
    def presenting(self) -> bool:
        return self[PRESENT]

    @property
    def hidden(self) -> tuple[str, ...]:
        """The switches of the curves that are off."""
        return tuple(curve.name for curve in CURVES if curve in self and not self[curve])

    @property
    def link(self) -> dict[str, str]:
        return self.settings.write(self.by_name)

    @property
    def private(self) -> dict[str, str]:
        """What the browser keeps beside the link."""
        return {each.name: each.write(self[each]) for each in self.settings if each.private}

    def stops(self, setting: Number[Any]) -> tuple[Any, ...]:
        """A slider's stops. A value between two of them is a stop until the slider has left it."""
        usual = self.own(setting).stops_in_range
        return tuple(sorted({*usual, self[setting], self.at_rest[setting]}))
