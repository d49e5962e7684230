"""What a saved page and the exported site share: an instrument that never asks a server."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ui.browser.assets import bundle
from ui.frame.visit import Visit
from ui.instrument.tables import TableRequest, compressed
from ui.render import parts
from ui.scene.figures import Instrument
from ui.settings.common import RUN, N
from ui.settings.kinds import Number
from ui.text.formats import decimal, setting_percent


@dataclass(frozen=True)
class Packed:
    """Gzipped JSON. It travels as a script, since a page in a folder may not fetch a file."""

    kind: str  # a function in standalone.js
    data: bytes

    @cached_property
    def name(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]

    @property
    def script(self) -> str:
        return f'pacLab.{self.kind}("{self.name}", "{base64.b64encode(self.data).decode()}");\n'


@dataclass(frozen=True)
class StandaloneInstrument:
    visit: Visit
    block: Instrument

    @cached_property
    def request(self) -> TableRequest:
        """The tables also hold the two sizes that the verdict names, and the largest N.

        At any other ε or δ, a press on one of those sizes rounds it up to a stop.
        """
        values, study = self.visit.values, self.block.study
        tables = self.block.tables(values)
        if N not in self.block.held:
            named = [n for n in (study.theorem_n, study.enough) if n and n <= study.max_n]
            sizes = {*tables.sweep.sizes, study.max_n, *([] if values.hidden else named)}
            tables = replace(tables, sweep=replace(tables.sweep, sizes=tuple(sorted(sizes))))
        if tables.other_runs and study.run > max(tables.other_runs):
            tables = replace(tables, other_runs=(*tables.other_runs, study.run))
        return tables

    @cached_property
    def tables(self) -> Packed:
        return Packed("tables", compressed(self.request))

    @property
    def stops(self) -> dict[str, tuple[Any, ...]]:
        return {each.name: stops for each, stops in self.request.sweep.stops.items()}

    @property
    def link(self) -> dict[str, str]:
        link = {name: self.visit.values.link[name] for name in self.stops}
        return link | {RUN.name: str(self.block.study.run + 1)}

    @property
    def data(self) -> dict[str, Any]:
        data = parts.instrument_without_numbers(self.visit, self.block)
        data.update(link=self.link, tables=self.tables.name, gestures=None, reveal=None)
        data["look"]["large"] = False
        return data


def slider(setting: Number[Any], stops: tuple[Any, ...]) -> dict[str, Any]:
    return parts.slider(setting, stops) | {"spellings": [*map(_spellings, stops)]}


def _spellings(stop: float) -> list[str]:
    """The usual ways to type a stop, without spaces. The app itself reads many more."""
    if isinstance(stop, int):
        return [str(stop), f"{stop:,}".replace(",", "."), f"{stop / 1000:g}k"]
    written = [decimal(stop), f"{decimal(stop)}0", setting_percent(stop)]
    written += [decimal(stop)[1:]] if 0 < stop < 1 else []
    return [*written, *(text.replace(".", ",") for text in written)]


def page_data(link: Mapping[str, str], drawn: Mapping[str, Any]) -> str:
    """The element from which the script reads the opening values and the data of the parts."""
    text = json.dumps({"link": link, "parts": drawn}).replace("<", "\\u003c")
    return f'<script type="application/json" id="data">{text}</script>'


def script() -> str:
    """Not a module, which a page in a folder could not load."""
    return f'(() => {{\n"use strict";\n{bundle("standalone.js")}}})();\n'
