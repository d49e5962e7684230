"""One viewer's settings on one page, and the edits that change them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ui.state.links import Query, Table, Values, refusal
from ui.state.settings import CURVES, PRESENT, Number, Setting
from ui.text.numerals import UnreadableError

T = TypeVar("T")
Changes = Mapping[Setting[Any], Any]

_TABS = ("topic", "view", "step", "experiment")


@dataclass(frozen=True)
class Edit:
    """What a control reported since the last rerun."""

    values: Values = field(default_factory=dict)
    warning: str = ""
    box: str = ""  # the name of the setting whose typed text the warning is about
    maybe_stale: bool = False  # it may be a browser repeating a value that we have since replaced


@dataclass
class Shown:
    """What one rerun has put on the page."""

    question: str = ""
    story: str = ""
    boxes: set[str] = field(default_factory=set)  # the names of the settings that have one
    read: set[str] = field(default_factory=set)  # the names of the settings that it has used
    files: dict[str, Callable[[], str]] = field(default_factory=dict)  # offered for download
    deferred: Callable[[], None] | None = None  # a slow part, for the end of the rerun
    sliders: tuple[Number[Any], ...] = ()  # the first row
    picture: Callable[[], Any] | None = None  # gives the first picture
    has_runs: bool = False  # that fail or succeed, so Share offers the class experiment
    # What the scene uses that no link can carry, such as "your uploaded file". Set it before the
    # instrument. Share then warns of it, and offers no class experiment.
    not_in_link: str = ""


class PageState:
    def __init__(self, route: str, table: Table) -> None:
        self.route, self.table = route, table
        self.values = table.defaults
        self.warnings: list[str] = []
        self.from_link = False  # this rerun has opened a link
        self.edited = False  # the address no longer says what is on the screen
        self.dragging = False
        self.visit = 0  # counts the links opened, and the presses of Reset
        self.memory: dict[str, Any] = {}  # what the page keeps that is no setting
        self.gesture_handlers: dict[str, Callable[[list[float]], None]] = {}  # by chart
        self.shown = Shown()
        self._reports: list[Edit | Callable[[], None]] = []
        self._between_stops: Values = {}
        self._box_of: dict[str, str] = {}  # for each warning, the setting that it stands beside

    def __getitem__(self, setting: Setting[T]) -> T:
        self.shown.read.add(setting.name)
        value: T = self.values[setting.name]
        return value

    def __contains__(self, setting: Setting[Any]) -> bool:
        return setting.name in self.table.settings

    def own(self, setting: T) -> T:
        """This page's version of a shared setting, with its own default and limits."""
        return self.table.settings[setting.name]  # type: ignore[attr-defined, return-value]

    @property
    def presenting(self) -> bool:
        return self[PRESENT]

    @property
    def hidden(self) -> tuple[str, ...]:
        """The switches of the curves that are off."""
        return tuple(curve.name for curve in CURVES if curve in self and not self[curve])

    @property
    def link(self) -> dict[str, str]:
        return self.table.write(self.values)

    @property
    def identity(self) -> str:
        """When this changes, charts forget their zoom."""
        return "/".join([str(self.visit), *(self.values.get(tab, "") for tab in _TABS)])

    def stops(self, setting: Number[Any]) -> tuple[Any, ...]:
        """A slider's stops. The latest value between two of them stays, so the hand can return."""
        own = self.own(setting).stops_in_range
        if self[setting] not in own:
            self._between_stops[setting.name] = self[setting]
        return tuple(sorted({*own, self._between_stops.get(setting.name, own[0])}))

    def held_during_drag(self, key: str, value: T) -> T:
        """The value, except during a drag: then what it was before. Axes hold still this way."""
        if not self.dragging or key not in self.memory:
            self.memory[key] = value
        kept: T = self.memory[key]
        return kept

    def has_changed(self, key: str, *settings: Setting[Any]) -> bool:
        """Since the last call with this key. Values that a link has brought do not count."""
        now = [self[setting] for setting in settings]
        visit, before = self.memory.get(key, (None, None))
        self.memory[key] = self.visit, now
        return bool(visit == self.visit and before != now)

    def report(self, edit: Edit) -> None:
        """For callbacks. The edit takes effect when the page next runs."""
        self._reports.append(edit)

    def update(self, changes: Changes) -> None:
        self.report(Edit({setting.name: value for setting, value in changes.items()}))

    def setter(self, changes: Changes) -> Callable[[], None]:
        """A button's callback."""
        return lambda: self.update(changes)

    def after_moves(self, action: Callable[[], None]) -> Callable[[], None]:
        """A callback that reads the sliders must wait for the moves that came with its click."""
        return lambda: self._reports.append(action)

    def amend(self, changes: Changes) -> None:
        """For the page itself, to take back a value that turns out to make no sense."""
        self.values |= {setting.name: value for setting, value in changes.items()}
        self.edited = True

    def reset(self) -> None:
        self.visit, self._between_stops = self.visit + 1, {}
        self.report(Edit(self.table.defaults | {PRESENT.name: self.presenting}))

    def open(self, query: Query) -> None:
        self.values, self.warnings = self.table.read(query)
        self.visit, self._between_stops = self.visit + 1, {}
        self.from_link, self.edited, self._box_of = True, False, {}

    def read(self, setting: Setting[Any], text: str) -> Edit:
        """What a viewer has typed for a setting."""
        setting = self.own(setting)
        try:
            return Edit({setting.name: setting.read(text)})
        except UnreadableError as why:
            warning = refusal(setting.label, setting, text, why, self[setting])
            return Edit(warning=warning, box=setting.name)

    def warnings_beside(self, setting: Setting[Any]) -> list[str]:
        """For a box to show. They are then left out of `other_warnings`."""
        self.shown.boxes.add(setting.name)
        return [each for each in self.warnings if self._box_of.get(each) == setting.name]

    def is_refused(self, name: str) -> bool:
        """Whether the latest edit was text for this setting that could not be used."""
        return any(self._box_of.get(each) == name for each in self.warnings)

    @property
    def other_warnings(self) -> list[str]:
        return [each for each in self.warnings if self._box_of.get(each) not in self.shown.boxes]

    def take_reports(self, *, with_gesture: bool = False) -> list[Edit | Callable[[], None]]:
        """An edit that may be stale counts only if nothing else explains the rerun."""
        reports, self._reports = self._reports, []
        fresh = [r for r in reports if not (isinstance(r, Edit) and r.maybe_stale)]
        return fresh if fresh or with_gesture else reports

    def apply(self, reports: list[Edit | Callable[[], None]]) -> None:
        """In order, so that each action sees what those before it have changed."""
        box_of: dict[str, str] = {}
        while reports:
            report, *reports = reports
            if not isinstance(report, Edit):
                report()
                reports = self.take_reports() + reports
            elif report.values or report.warning:
                box_of |= self._change(report)
                self.warnings, self._box_of, self.edited = list(box_of), box_of, True

    def _change(self, edit: Edit) -> dict[str, str]:
        """Returns the warnings, each with the name of the setting that caused it."""
        box_of = {edit.warning: edit.box} if edit.warning else {}
        asked = self.values | edit.values
        values = dict(asked)
        for order in self.table.mend(values, self.values):
            changed = order.smaller if order.smaller.name in edit.values else order.larger
            box_of[self.table.disorder_on_screen(order, asked)] = changed.name
        self.values = values
        return box_of
