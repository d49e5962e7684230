"""Pinned curves in a link and in words. A pin is the settings that made it, and holds no result."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ui.instrument.study import Pin, Pinned, Study
from ui.settings.common import RUN, RUNS, SEED
from ui.settings.kinds import Choice, Order, Setting, squashed
from ui.settings.links import ByName, PageSettings
from ui.settings.values import Changes, Values
from ui.text.formats import quoted
from ui.text.numerals import UnreadableError

MOST_PINS = 3  # each costs as much as the page's own curve
_LONGEST = 1000
_NEXT_SETTING = re.compile(r",(?=\s*[^\d\s])")  # not the comma of 0,5 or of 1,000


@dataclass(frozen=True, eq=False)
class Pins(Setting[tuple[ByName, ...]]):
    """Such as "dist:skewed,left:0.3;dist:clustered". What a pin leaves out has its default."""

    kept: PageSettings  # the settings that a pin keeps; ε, δ and N are always those on screen
    study_of: Callable[[Values], Study]
    settle: Callable[[Values, None], Values]  # as a page's, but for one pin
    has_effect: Callable[[Values, Setting[Any]], bool]  # the bias of fair bits has none

    @staticmethod
    def of(
        study_of: Callable[[Values], Study],
        setup: Sequence[Setting[Any]],
        orders: Sequence[Order] = (),
        *,
        settle: Callable[[Values, None], Values] = lambda values, before: values,
        has_effect: Callable[[Values, Setting[Any]], bool] = lambda values, setting: True,
        runs: Setting[int] = RUNS,
    ) -> "Pins":
        """Every label gives the first of `setup`, and the others only where curves differ."""
        kept = PageSettings({setting.name: setting for setting in (*setup, runs, SEED)}, orders)
        return Pins(
            "pins", "Pinned curves", (), kept, study_of, settle, has_effect, aliases=("pin",)
        )

    @property
    def allowed(self) -> str:
        return (
            f"empty, or up to {MOST_PINS} pins with semicolons between them, where a pin is "
            f"`name:value,name:value` with names from {', '.join(self.kept.by_name)}"
        )

    def read(self, text: str) -> tuple[ByName, ...]:
        if len(text) > _LONGEST:
            raise UnreadableError(f"is longer than {_LONGEST:,} characters")
        parts = [part for part in text.split(";") if part.strip()]
        if len(parts) > MOST_PINS:
            raise UnreadableError(f"has {len(parts)} pins")
        pins: list[ByName] = []
        for number, part in enumerate(parts, start=1):
            try:
                pin = self._read_pin(part)
            except UnreadableError as why:
                raise UnreadableError(f"has a mistake in pin {number}: {why}") from None
            if pin not in pins:
                pins.append(pin)
        return tuple(pins)

    def write(self, value: tuple[ByName, ...]) -> str:
        written = (self.kept.write(pin).items() for pin in value)
        return ";".join(",".join(f"{name}:{x}" for name, x in pin if x) for pin in written)

    def pinned(self, values: Values) -> Pinned | None:
        """The page's pins, each with a label that tells it from the other curves."""
        if not values[self]:
            return None
        of_pins = [self._values_of(pin, values) for pin in values[self]]
        current, *labels = self._labels([values, *of_pins])
        written = [self.write((pin,)) for pin in values[self]]
        simulations = [self.study_of(each).simulation for each in of_pins]
        return Pinned(current, tuple(map(Pin, labels, written, simulations)))

    def corrected(self, values: Values) -> Values:
        """Only a table knows its columns and their limits, so reading a link cannot check those."""
        pins = list(values[self])
        for place, pin in enumerate(pins):
            settled = self._values_of(pin, values)
            for warning in settled.warnings:
                values = values.warning(f"In pin {place + 1}: {warning.markdown}")
                pins[place] = self._kept_of(settled)
        return values.but({self: tuple(pins)})

    def choices(self, values: Values) -> list[tuple[str, Changes]]:
        """The label of each button, and what it sets. The first may set nothing."""
        pins, now, pinned = values[self], self._kept_of(values), self.pinned(values)
        add: tuple[str, Changes] = "Pin this curve", {self: (*pins, now)}
        if now in pins:
            add = "Pinned. Now change the set-up", {}
        elif len(pins) == MOST_PINS:
            add = f"At most {MOST_PINS} pins", {}
        labels = [pin.label for pin in pinned.pins] if pinned else []
        return [add] + [
            (f"Remove the pin {quoted(label)}", {self: pins[:i] + pins[i + 1 :]})
            for i, label in enumerate(labels)
        ]

    def _read_pin(self, text: str) -> ByName:
        by_spelling = {
            squashed(spelling): setting
            for setting in self.kept.by_name.values()
            for spelling in (setting.name, *setting.aliases)
        }
        given: ByName = {}
        for pair in _NEXT_SETTING.split(text.strip(", ")):
            name, _, value = pair.replace("=", ":").partition(":")
            if (setting := by_spelling.get(squashed(name))) is None:
                raise UnreadableError(f"{quoted(name)} is not a setting that a pin keeps")
            try:
                given[setting.name] = setting.read(value)
            except UnreadableError as why:
                reason = f"{setting.name} is {quoted(value)}, which {why} ({setting.allowed})"
                raise UnreadableError(reason) from None
        values = self.kept.defaults | given
        for order in self.kept.mend(values, self.kept.defaults):
            if order.smaller.name in given or not order.caps:  # a default gives way silently
                raise UnreadableError(f"{order.smaller.name} is above {order.larger.name}")
        return values

    def _kept_of(self, values: Values) -> ByName:
        return {each.name: values[each] for each in self.kept}

    def _values_of(self, pin: ByName, values: Values) -> Values:
        own = Values(values.settings, values.by_name | pin | {RUN.name: 1})
        return self.settle(own, None)

    def _labels(self, curves: Sequence[Values]) -> list[str]:
        first, *others = self.kept
        differing = [s for s in others if len({s.write(each[s]) for each in curves} - {""}) > 1]
        return [
            ", ".join(_short(s, each[s]) for s in (first, *differing) if self.has_effect(each, s))
            for each in curves
        ]


def _short(setting: Setting[Any], value: Any) -> str:
    if isinstance(setting, Choice):
        return setting.options[value]
    symbol, dot, _ = setting.label.partition(" · ")
    return f"{symbol if dot else setting.name} = {setting.show(value)}"
