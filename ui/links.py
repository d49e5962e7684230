"""Reading and writing links. Whatever is wrong in a link costs a warning, never the page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ui.formats import quoted
from ui.numerals import UnreadableError
from ui.settings import Order, Setting, squashed

Values = dict[str, Any]  # by setting name
Query = Mapping[str, Sequence[str]]

_TRACKERS = ("utm", "fbclid", "gclid")  # added by mail and social sites


@dataclass(frozen=True)
class Table:
    """A page's settings, and the orders among them."""

    settings: Mapping[str, Setting[Any]]
    orders: Sequence[Order] = ()

    @property
    def defaults(self) -> Values:
        return {name: setting.default for name, setting in self.settings.items()}

    def write(self, values: Values) -> dict[str, str]:
        """Defaults too, so that a changed default never changes a shared link."""
        return {name: setting.write(values[name]) for name, setting in self.settings.items()}

    def read(self, query: Query) -> tuple[Values, list[str]]:
        """The values that a link asks for, and warnings in Markdown."""
        spellings = {
            squashed(spelling): name
            for name, setting in self.settings.items()
            for spelling in (name, *setting.aliases)
        }
        given: dict[str, list[str]] = {}
        unknown = []
        for key, texts in query.items():
            if name := spellings.get(squashed(key).removeprefix("amp;")):
                given.setdefault(name, []).extend(texts)
            elif not squashed(key).startswith(_TRACKERS):
                unknown.append(quoted(key))

        values, warnings = self.defaults, []
        for name, texts in given.items():
            values[name], warning = _read_one(self.settings[name], texts)
            warnings += warning
        if unknown:
            listed = ", ".join(unknown[:5]) + (" and more" if len(unknown) > 5 else "")
            warnings.append(f"Ignoring {listed}: this page has no such setting.")
        return values, warnings + self.mend(values, self.defaults)

    def mend(self, values: Values, fallback: Values) -> list[str]:
        """Resolve contradictions in place, changing as little as will do. Returns warnings."""
        warnings = []
        for order in self.orders:
            small, large = order.smaller.name, order.larger.name
            asked = self.write(values) if values[small] > values[large] else None
            if asked is None:
                continue
            if order.caps:
                values[small] = values[large]
            else:
                values[small], values[large] = fallback[small], fallback[large]
            used = self.write(values)
            warnings.append(
                f"**{small}** ({asked[small]}) cannot be above **{large}** ({asked[large]}). "
                f"It must be {self.settings[small].allowed}, and at most {large}. "
                f"Using {small} = {used[small]} and {large} = {used[large]}."
            )
        return warnings


def refusal(setting: Setting[Any], text: str, why: UnreadableError, used: Any) -> str:
    return (
        f"**{setting.name}**: {quoted(text)} {why}. "
        f"It must be {setting.allowed}. Using {setting.write(used) or 'nothing'}."
    )


def _read_one(setting: Setting[Any], texts: list[str]) -> tuple[Any, list[str]]:
    """The last of a repeated parameter counts, as people add to the end of a link."""
    try:
        value = setting.read(texts[-1])
    except UnreadableError as why:
        return setting.default, [refusal(setting, texts[-1], why, setting.default)]
    if len(set(texts)) > 1:
        why_not = UnreadableError("is overruled by a later value")
        overruled = next(text for text in texts if text != texts[-1])
        return value, [refusal(setting, overruled, why_not, value)]
    return value, []
