"""A scene's instrument as one HTML file that needs no server: the same scripts and tables."""

import base64
import json
from dataclasses import replace
from html import escape
from typing import Any

from ui.browser.assets import bundle, library, styles
from ui.frame.visit import Visit
from ui.instrument.tables import compressed
from ui.render import parts
from ui.render.html import HtmlWriter
from ui.render.notes import scene_notes
from ui.scene.blocks import Group, Heading, Text
from ui.scene.controls import Part
from ui.scene.figures import Instrument
from ui.scene.page import projected
from ui.settings.common import RUN
from ui.text.formats import decimal, setting_percent
from ui.text.printable import printable

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title} · PAC Lab</title>
<style>{style}</style>
<main class="pac-page pac-saved">{words}{setup}{instrument}</main>
<footer>Saved from PAC Lab, with {runs:,} runs from seed {seed}.</footer>
<script type="application/json" id="data">{data}</script>
<script>{plotly}</script>
<script type="module">{script}</script>
</html>
"""


def saved_page(visit: Visit, instrument: Instrument) -> str:
    values, scene, study = visit.values, visit.scene, instrument.study
    # With no server to ask, the tables must hold the two sizes that the verdict names, and the
    # largest N. At any other ε or δ, a press on one of those sizes rounds it up to a stop.
    tables = instrument.tables(values)
    named = [n for n in (study.theorem_n, study.enough) if n and n <= study.max_n]
    sizes = tuple(sorted({*tables.sweep.sizes, study.max_n, *([] if values.hidden else named)}))
    tables = replace(tables, sweep=replace(tables.sweep, sizes=sizes))
    if tables.other_runs and study.run > max(tables.other_runs):
        tables = replace(tables, other_runs=(*tables.other_runs, study.run))
    sliders = [
        parts.slider(values.own(slider), stops) | {"spellings": [*map(_spellings, stops)]}
        for slider, stops in tables.sweep.stops.items()
    ]
    link = {slider.name: values.link[slider.name] for slider in tables.sweep.stops}
    link[RUN.name] = str(study.run + 1)
    only_live: dict[str, Any] = {"now": None, "lateRun": None, "gestures": None, "reveal": None}
    shown = parts.instrument(visit, instrument) | only_live
    shown.update(link=link, tables="saved")
    shown["look"]["large"] = False

    writer, question = HtmlWriter(visit), printable(scene.question)
    given = [
        each for each in projected(scene.blocks) if isinstance(each, Text) and each.in_question
    ]
    words = writer.write([Heading(question), Text(scene.story), *given])
    controls = Group([Part("sliders", sliders)], key="controls")
    stage = [controls, Part("instrument", shown)]
    drawn = writer.write([Group(stage, key="stage"), Part("save_charts", None)])
    _, setup = scene_notes(visit, instrument, has_study=True)
    packed = base64.b64encode(compressed(tables)).decode()
    data = {"link": link, "parts": writer.parts, "tables": packed}
    return _PAGE.format(
        title=escape(question),
        style=styles(saved=True),
        words=words,
        setup=setup and f"<p><b>Set-up.</b> {escape(setup)}</p>",
        instrument=drawn,
        runs=study.run_count,
        seed=study.seed,
        data=json.dumps(data).replace("<", "\\u003c"),
        plotly=library("plotly"),
        script=bundle("saved.js"),
    )


def _spellings(stop: float) -> list[str]:
    """The usual ways to type a stop, without spaces. The app itself reads many more."""
    if isinstance(stop, int):
        return [str(stop), f"{stop:,}".replace(",", "."), f"{stop / 1000:g}k"]
    written = [decimal(stop), f"{decimal(stop)}0", decimal(stop)[1:], setting_percent(stop)]
    return [*written, *(text.replace(".", ",") for text in written)]
