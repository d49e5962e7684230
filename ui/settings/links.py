"""Reading and writing links. Whatever is wrong in a link costs a warning, never the page."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ui.settings.common import DELTA, TABS
from ui.settings.kinds import Choice, Confidence, Number, Order, Setting, squashed
from ui.text.formats import quoted
from ui.text.numerals import UnreadableError

ByName = dict[str, Any]  # a value for each setting
Query = Mapping[str, Sequence[str]]

_TRACKERS = ("utm", "fbclid", "gclid")  # added by mail and social sites


@dataclass(frozen=True)
class PageSettings:
    """A page's settings, and the orders among them."""

    by_name: Mapping[str, Setting[Any]]
    orders: Sequence[Order] = ()

    def __iter__(self) -> Iterator[Setting[Any]]:
        return iter(self.by_name.values())

    @property
    def tabs(self) -> Choice | None:
        return next((each for each in self if each.name in TABS and isinstance(each, Choice)), None)

    @property
    def defaults(self) -> ByName:
        return {name: setting.default for name, setting in self.by_name.items()}

    def write(self, values: ByName) -> dict[str, str]:
        """Defaults too, so that a changed default never changes a shared link."""
        return {each.name: each.write(values[each.name]) for each in self if not each.private}

    def read(self, query: Query) -> tuple[ByName, list[str]]:
        """The values that a link asks for, and warnings in Markdown."""
        spellings = self._spellings()
        given: dict[str, list[tuple[Setting[Any], str]]] = {}
        unknown = []
        for key, texts in query.items():
            if setting := spellings.get(squashed(key).removeprefix("amp;")):
                name = DELTA.name if isinstance(setting, Confidence) else setting.name
                given.setdefault(name, []).extend((setting, text) for text in texts)
            elif not squashed(key).startswith(_TRACKERS):
                unknown.append(quoted(key))

        values, warnings = self.defaults, []
        for name, readings in given.items():
            values[name], warning = _read_one(readings)
            warnings += warning
        if unknown:
            listed = ", ".join(unknown[:5]) + (" and more" if len(unknown) > 5 else "")
            warnings.append(f"Ignoring {listed}: this page has no such setting.")
        asked = self.write(values)
        for order in self.mend(values, self.defaults):
            if order.smaller.name in given or not order.caps:  # a default gives way silently
                warnings.append(self._disorder_in_link(order, asked, self.write(values)))
        return values, warnings

    def mend(self, values: ByName, fallback: ByName) -> list[Order]:
        """Resolve contradictions in place, changing as little as will do. Returns those found."""
        broken = []
        for order in self.orders:
            small, large = order.smaller.name, order.larger.name
            if values[small] <= values[large]:
                continue
            if order.caps:
                values[small] = values[large]
            else:
                values[small], values[large] = fallback[small], fallback[large]
            broken.append(order)
        return broken

    def disorder_on_screen(self, order: Order, asked: ByName) -> str:
        """The warning for a viewer who sees the controls' labels, and not the link."""
        small, large = (self.by_name[each.name] for each in (order.smaller, order.larger))
        least, most = small.show(asked[small.name]), large.show(asked[large.name])
        outcome = f"It is now {most}." if order.caps else "Both keep their earlier values."
        return f"**{small.label}** ({least}) cannot be above **{large.label}** ({most}). {outcome}"

    def _disorder_in_link(self, order: Order, asked: dict[str, str], used: dict[str, str]) -> str:
        small, large = order.smaller.name, order.larger.name
        return (
            f"**{small}** ({asked[small]}) cannot be above **{large}** ({asked[large]}). "
            f"It must be {self.by_name[small].allowed}, and at most {large}. "
            f"Using {small} = {used[small]} and {large} = {used[large]}."
        )

    def _spellings(self) -> dict[str, Setting[Any]]:
        """The page's own names, and other books' names where those are free."""
        spellings: dict[str, Setting[Any]] = {}
        # Most books write m for N, but where hypotheses are counted, M is their number.
        if counted := self.by_name.get("hypotheses") or self.by_name.get("n"):
            spellings["m"] = counted
        if isinstance(delta := self.by_name.get(DELTA.name), Number):
            spellings["confidence"] = Confidence("confidence", "Confidence", delta.default, delta)
        for name, setting in self.by_name.items():
            spellings |= {squashed(spelling): setting for spelling in (name, *setting.aliases)}
        return spellings


def short_query(settings: PageSettings, values: ByName) -> dict[str, str]:
    """For a QR code, which scans from further away the less it holds. It leaves out defaults."""
    usual = settings.write(settings.defaults)
    return {name: text for name, text in settings.write(values).items() if text != usual[name]}


def refusal(called: str, setting: Setting[Any], text: str, why: object, used: Any) -> str:
    """A setting is `called` by its name in a link, and by its label on screen."""
    return (
        f"**{called}**: {quoted(text)} {why}. "
        f"It must be {setting.allowed}. Using {setting.show(used) or 'nothing'}."
    )


def _read_one(readings: list[tuple[Setting[Any], str]]) -> tuple[Any, list[str]]:
    """The last of a repeated parameter counts, as people add to the end of a link."""
    *earlier, (setting, text) = readings
    try:
        value = setting.read(text)
    except UnreadableError as why:
        return setting.default, [refusal(setting.name, setting, text, why, setting.default)]
    for setting, text in earlier:
        with suppress(UnreadableError):
            if setting.read(text) == value:
                continue
        return value, [refusal(setting.name, setting, text, "is overruled by a later value", value)]
    return value, []
