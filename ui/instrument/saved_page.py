"""The instrument as one HTML file that needs no server: the same scripts, and the same tables."""

import base64
import html
import json
import re
from dataclasses import replace

from plotly.offline import get_plotlyjs

from ui.charts.chart import chart_options
from ui.instrument.readouts import HELP
from ui.instrument.sliders import describe
from ui.instrument.study import Study
from ui.instrument.tables import TableRequest, compressed
from ui.state.assets import asset, bundle
from ui.state.page_state import PageState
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
<main><h1>{title}</h1><p>{story}</p><p>{setup}</p>
<div id="sliders"></div><div id="instrument"></div></main>
<footer>Saved from PAC Lab, with {runs:,} runs from seed {seed}.</footer>
<script type="application/json" id="data">{data}</script>
<script>{plotly}</script>
<script type="module">{script}</script>
</html>
"""


def saved_page(
    state: PageState, study: Study, request: TableRequest, height: int, notes: list[str]
) -> str:
    # With no server to ask, the tables must hold the two sizes that the verdict names, and the
    # largest N. At any other ε or δ, the buttons that set N round it up to a stop.
    named = [n for n in (study.theorem_n, study.enough) if n and n <= study.max_n]
    sizes = tuple(sorted({*request.sweep.sizes, study.max_n, *([] if state.hidden else named)}))
    sweep = replace(request.sweep, sizes=sizes)
    stops = sweep.stops
    data = {
        "sliders": [
            describe(state.own(slider), own) | {"spellings": [_spellings(stop) for stop in own]}
            for slider, own in stops.items()
        ],
        "link": {slider.name: state.link[slider.name] for slider in stops},
        "tables": base64.b64encode(compressed(replace(request, sweep=sweep))).decode(),
        "look": chart_options(state) | {"large": False},
        "height": height,
        "help": HELP,
        "notes": notes,
    }
    _, setup = notes
    return _PAGE.format(
        title=html.escape(printable(state.shown.question)),
        story=_from_markdown(state.shown.story),
        setup=f"<b>Set-up.</b> {html.escape(setup)}" if setup else "",
        style=asset("chart.css", "instrument.css", "saved.css", "print.css"),
        runs=study.run_count,
        seed=study.seed,
        data=json.dumps(data).replace("<", "\\u003c"),
        plotly=get_plotlyjs(),
        script=bundle("saved.js"),
    )


def _from_markdown(story: str) -> str:
    """A story has bold words, and users' text in code spans. A star inside a span is a star."""

    def tagged(mark: re.Match[str]) -> str:
        return f"<code>{mark[1]}</code>" if mark[1] else f"<b>{mark[2]}</b>"

    return re.sub(r"`([^`]+)`|\*\*([^`]+?)\*\*", tagged, html.escape(story))


def _spellings(stop: float) -> list[str]:
    """The usual ways to type a stop, without spaces. The app itself reads many more."""
    if isinstance(stop, int):
        return [str(stop), f"{stop:,}".replace(",", "."), f"{stop / 1000:g}k"]
    written = [decimal(stop), f"{decimal(stop)}0", decimal(stop)[1:], setting_percent(stop)]
    return [*written, *(text.replace(".", ",") for text in written)]
