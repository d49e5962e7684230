"""A scene's instrument as one HTML file that needs no server: the same scripts and tables."""

from dataclasses import replace
from html import escape

from ui.browser.assets import library, styles
from ui.charts.lookup import joined
from ui.frame.visit import Visit
from ui.render.html import HtmlWriter
from ui.render.notes import scene_notes
from ui.render.standalone import StandaloneInstrument, page_data, script, slider
from ui.scene.blocks import Group, Heading, Text, computed
from ui.scene.controls import Part
from ui.scene.figures import Figure, Instrument
from ui.scene.page import projected
from ui.settings.common import N
from ui.text.formats import decimal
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
{data}
<script>{plotly}</script>
<script>{script}</script>
</html>
"""


def saved_page(visit: Visit, instrument: Instrument) -> str:
    values, scene, study = visit.values, visit.scene, instrument.study
    alone = StandaloneInstrument(visit, instrument)
    stops = alone.request.sweep.stops
    sliders = [slider(values.own(each), stops[each]) for each in stops]
    writer, question = HtmlWriter(visit), printable(scene.question)
    given = [
        each for each in projected(scene.blocks) if isinstance(each, Text) and each.in_question
    ]
    words = writer.write([Heading(question), Text(scene.story), *given])
    controls = Group([Part("sliders", sliders)], key="controls")
    fixed = _fixed_picture(instrument)
    data = alone.data | ({"followsRun": False} if fixed else {})
    stage = [controls, fixed, Part("instrument", data)]
    drawn = writer.write([Group(stage, key="stage"), Part("save_charts", None)])
    _, setup = scene_notes(visit, instrument, has_study=True)
    return _PAGE.format(
        title=escape(question),
        style=styles("saved"),
        words=words,
        setup=setup and f"<p><b>Set-up.</b> {escape(setup)}</p>",
        instrument=drawn,
        runs=study.run_count,
        seed=study.seed,
        data=page_data(alone.link | {N.name: N.write(study.n)}, writer.parts),
        plotly=library("plotly"),
        script=script() + alone.tables.script,
    )


def _fixed_picture(instrument: Instrument) -> Figure | None:
    """A first picture that only the server can draw is saved as it is, and says so."""
    figure, study = instrument.run_figure, instrument.study
    if not figure:
        return None
    picture = computed(figure.picture)
    note = (
        f"This picture does not follow the sliders: it was saved at ε = {decimal(study.eps)}, "
        f"δ = {decimal(study.delta)} and N = {study.n:,}. "
    )
    return replace(figure, picture=replace(picture, caption=joined(note, picture.caption)))
