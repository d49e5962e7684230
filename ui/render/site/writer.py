"""A scene's blocks as HTML that works with no server. What would need one is left out, by name."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode

from ui.frame.visit import Visit
from ui.render import parts
from ui.render.html import HtmlWriter
from ui.render.standalone import Packed, StandaloneInstrument, slider
from ui.scene.blocks import Block, Blocks, Fold, Readouts, Text, walk
from ui.scene.controls import Action, Control, Form, Link, Part, Range, Sliders
from ui.scene.figures import Chart, Figure, Instrument
from ui.settings.common import DELTA, EPS, N
from ui.settings.kinds import Setting

_ON_THE_PICTURE = "changing the picture by hand"


@dataclass
class SiteWriter(HtmlWriter):
    """`prepare` decides which sliders can work, and must come before `write`."""

    stops: dict[str, tuple[Any, ...]] = field(default_factory=dict)  # of those sliders, by name
    left_out: list[str] = field(default_factory=list)  # in Markdown
    _instrument: StandaloneInstrument | None = None
    _drawn: dict[str, dict[str, str]] = field(default_factory=dict)  # by stop, and then by key
    _numbers: dict[str, str] = field(default_factory=dict)  # of the figures' parts, by key

    def prepare(self, blocks: Blocks) -> None:
        every = [*_with_run_figures(blocks)]
        sliders = [each for block in every if isinstance(block, Sliders) for each in block.settings]
        if instrument := next((each for each in every if isinstance(each, Instrument)), None):
            self._instrument = StandaloneInstrument(self.visit, instrument)
            stops = self._instrument.stops
            self.stops = {
                each.name: tuple(sorted({*stops[each.name], self.visit.values[each]}))
                for each in sliders
                if each.name in stops
            }
        elif not any(map(_is_computed_text, every)):
            self.stops = {each.name: self.visit.values.stops(each) for each in sliders}
        if self.stops and (figures := [each.key for each in every if isinstance(each, Figure)]):
            self._draw_ahead(figures)
        names = (name for block in every for name in self._needs_server(block))
        self.left_out = [*dict.fromkeys(names)]

    @property
    def link(self) -> dict[str, str]:
        of_sliders = {name: self.visit.values.link[name] for name in self.stops}
        return of_sliders | (self._instrument.link if self._instrument else {})

    def packed(self) -> Iterator[Packed]:
        """What the page loads after its text."""
        if self._instrument:
            yield self._instrument.tables
        if self._drawn:
            by_stop = {
                stop: {self._numbers[key]: data for key, data in figures.items()}
                for stop, figures in self._drawn.items()
            }
            text = json.dumps({"slider": next(iter(self.stops)), "byStop": by_stop})
            yield Packed("figures", gzip.compress(text.encode(), 5, mtime=0))

    def _draw_ahead(self, keys: list[str]) -> None:
        """Figures have no tables. So one slider stays, and they are drawn at each of its stops."""
        preferred = (N.name, EPS.name, DELTA.name, *self.stops)
        name = next(each for each in preferred if each in self.stops)
        values, kept = self.visit.values, []
        setting = values.settings.by_name[name]
        for stop in self.stops[name]:
            link = values.link | {name: setting.write(stop)}
            moved = Visit.of(f"{self.visit.route}?{urlencode(link)}")
            there = {each.key: each for each in _with_run_figures(moved.scene.blocks)}
            figures = [each for key in keys if isinstance(each := there.get(key), Figure)]
            if moved.values.link[name] == link[name] and len(figures) == len(keys):
                kept.append(stop)
                self._drawn[link[name]] = {
                    each.key: parts.figure(moved, replace(each, gestures=None)) for each in figures
                }
        self.stops = {name: tuple(kept)}

    def _needs_server(self, block: Block) -> Iterator[str]:
        match block:
            case Sliders(settings):
                yield from (_named(each) for each in settings if each.name not in self.stops)
            case Control(setting) | Form(Control(setting)):
                yield _named(setting)
            case Chart(gestures=gestures) if gestures:
                yield _ON_THE_PICTURE
            case Range():
                yield _ON_THE_PICTURE
            case Action(label) if not isinstance(block, Link):
                yield f"“{label}”"

    def _one(self, block: Block) -> str:
        match block:
            case Sliders(settings):
                own = [self.visit.values.own(each) for each in settings if each.name in self.stops]
                data = [slider(each, self.stops[each.name]) for each in own]
                return self._part("sliders", block, data, block.main) if data else ""
            case Figure():
                self._numbers[block.key] = str(len(self.parts))
                block = replace(block, gestures=None)
            case Instrument() if self._instrument:
                first = self._all([block.run_figure] if "run" in block.panels else [])
                return first + self._part("instrument", block, self._instrument.data)
            case Fold():
                block = replace(block, content=block.blocks)
            case Part(act=act) if act:
                return ""
            case _ if any(self._needs_server(block)) or (self.stops and _is_computed_text(block)):
                return ""
        return super()._one(block)


def _with_run_figures(blocks: Blocks) -> Iterator[Block]:
    for block in walk(blocks):
        yield block
        if isinstance(block, Instrument) and block.run_figure and "run" in block.panels:
            yield block.run_figure


def _is_computed_text(block: Block) -> bool:
    """It would be wrong once a slider had moved."""
    is_answer = isinstance(block, Text) and block.markdown and not block.in_question
    return bool(is_answer) or isinstance(block, Readouts)


def _named(setting: Setting[Any]) -> str:
    return f"“{setting.label.replace(' · ', ', ')}”"
