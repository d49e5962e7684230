"""Pinned curves in a link and in words. A pin is the settings that made it, and holds no result."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ui.instrument.study import Pin, Pinned, Study
from ui.state.links import Table, Values
from ui.state.page_state import PageState
from ui.state.settings import RUN, RUNS, SEED, Choice, Order, Setting, squashed
from ui.text.formats import quoted
from ui.text.numerals import UnreadableError

MOST_PINS = 3  # each costs as much as the page's own curve
_LONGEST = 1000
_NEXT_SETTING = re.compile(r",(?=\s*[^\d\s])")  # not the comma of 0,5 or of 1,000


@dataclass(frozen=True, eq=False)
class Pins(Setting[tuple[Values, ...]]):
    """Such as "dist:skewed,left:0.3;dist:clustered". What a pin leaves out has its default."""

    kept: Table  # the settings that a pin keeps; ε, δ and N are always those on screen
    study_of: Callable[[PageState], Study]

    @staticmethod
    def of(
        study_of: Callable[[PageState], Study],
        setup: Sequence[Setting[Any]],
        orders: Sequence[Order] = (),
    ) -> "Pins":
        """Every label gives the first of `setup`, and the others only where curves differ."""
        kept = Table({setting.name: setting for setting in (*setup, RUNS, SEED)}, orders)
        return Pins("pins", "Pinned curves", (), kept, study_of, aliases=("pin",))

    @property
    def allowed(self) -> str:
        return (
            f"empty, or up to {MOST_PINS} pins with semicolons between them, where a pin is "
            f"`name:value,name:value` with names from {', '.join(self.kept.settings)}"
        )

    def read(self, text: str) -> tuple[Values, ...]:
        if len(text) > _LONGEST:
            raise UnreadableError(f"is longer than {_LONGEST:,} characters")
        parts = [part for part in text.split(";") if part.strip()]
        if len(parts) > MOST_PINS:
            raise UnreadableError(f"has {len(parts)} pins")
        pins: list[Values] = []
        for number, part in enumerate(parts, start=1):
            try:
                pin = self._read_pin(part)
            except UnreadableError as why:
                raise UnreadableError(f"has a mistake in pin {number}: {why}") from None
            if pin not in pins:
                pins.append(pin)
        return tuple(pins)

    def write(self, value: tuple[Values, ...]) -> str:
        written = (self.kept.write(pin).items() for pin in value)
        return ";".join(",".join(f"{name}:{x}" for name, x in pin if x) for pin in written)

    def pinned(self, state: PageState) -> Pinned | None:
        """The page's pins, each with a label that tells it from the other curves."""
        if not state[self]:
            return None
        now = PageState(state.route, state.table)
        scenes = [now, *(PageState(state.route, state.table) for _ in state[self])]
        for scene, pin in zip(scenes, ({}, *state[self]), strict=True):
            scene.values, scene.from_link = state.values | pin | {RUN.name: 1}, True
        _, *simulations = [self.study_of(scene).simulation for scene in scenes]
        current, *labels = self._labels(scenes)
        self._correct(state, scenes[1:])
        written = [self.write((pin,)) for pin in state[self]]
        return Pinned(current, tuple(map(Pin, labels, written, simulations)))

    def _correct(self, state: PageState, scenes: Sequence[PageState]) -> None:
        """Only a table knows its columns and their limits, so reading a link cannot check those."""
        pins = list(state[self])
        for place, scene in enumerate(scenes):
            if scene.warnings:
                state.warnings += [f"In pin {place + 1}: {each}" for each in scene.warnings]
                pins[place] = {name: scene.values[name] for name in self.kept.settings}
                state.amend({self: tuple(pins)})

    def buttons(self, state: PageState) -> dict[str, Any]:
        """For the browser: what this setting becomes when each button is pressed."""
        pins, now = state[self], {name: state.values[name] for name in self.kept.settings}
        if now in pins:
            add = ["Pinned. Now change the set-up", None]
        elif len(pins) == MOST_PINS:
            add = [f"At most {MOST_PINS} pins", None]
        else:
            add = ["Pin this curve", self.write((*pins, now))]
        without = [self.write(pins[:i] + pins[i + 1 :]) for i in range(len(pins))]
        return {"name": self.name, "add": add, "without": without}

    def _read_pin(self, text: str) -> Values:
        by_spelling = {
            squashed(spelling): setting
            for setting in self.kept.settings.values()
            for spelling in (setting.name, *setting.aliases)
        }
        given: Values = {}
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

    def _labels(self, scenes: Sequence[PageState]) -> list[str]:
        """A setting that a curve has not read, such as the bias of fair bits, is left out."""
        first, *others = self.kept.settings.values()
        given = {s: {s.write(scene.values[s.name]) for scene in scenes} - {""} for s in others}
        differing = [s for s in others if len(given[s]) > 1]
        return [
            ", ".join(
                _short(setting, scene.values[setting.name])
                for setting in (first, *differing)
                if setting.name in scene.shown.read
            )
            for scene in scenes
        ]


def _short(setting: Setting[Any], value: Any) -> str:
    if isinstance(setting, Choice):
        return setting.options[value]
    symbol, dot, _ = setting.label.partition(" · ")
    return f"{symbol if dot else setting.name} = {setting.show(value)}"
