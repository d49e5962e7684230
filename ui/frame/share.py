"""The Share panel: the scene's full link, as text and as a QR code, and what to make of it."""

from collections.abc import Callable
from functools import partial
from html import escape

from ui.frame.visit import Visit
from ui.scene.blocks import Block, Blocks, Fold, Listing, QrCode, Row, Text
from ui.scene.controls import Button, Download, Part
from ui.scene.figures import Instrument
from ui.settings.common import CLASS_VIEW, PRESENT
from ui.teaching.slides.editing import RULES
from ui.teaching.slides.stepping import scene_link

SavePage = Callable[[Visit, Instrument], str]  # writes a scene as one HTML file


def share_panel(visit: Visit, save: SavePage) -> Blocks:
    values, scene = visit.values, visit.scene
    in_own_lecture = visit.place is not None and visit.place.number is None
    query = scene_link(values) if in_own_lecture else values.link
    link = [Listing(visit.url(query), "", key="link"), QrCode(visit.short_url(query))]
    present = None if values.presenting else Button("Present", {PRESENT: True})
    files: list[Block] = [Part("save_charts", None)]
    if instrument := scene.first(Instrument):
        page = Download("Download page", ".html", partial(save, visit, instrument))
        table = Download("Download CSV", ".csv", partial(instrument.csv, values))
        # A saved page has no script for a lesson's text.
        files.insert(0, Row([table] if visit.route == "learn" else [page, table]))
    embed = Fold(partial(_embed_code, visit, query), title="Embed in a web page")
    reuse = [_add_to_lecture(visit), embed]
    if not scene.not_in_link:
        runs = scene.class_runs if CLASS_VIEW in values else None
        experiment = runs and Button("Class experiment", {CLASS_VIEW: "projector"})
        return [Row([present, experiment]), *files, *link, *reuse]
    where = "" if instrument else " It is offered where the main charts are."
    warning = (
        f"A link cannot carry {scene.not_in_link}, so this link opens the scene without it. "
        f"**Download page** saves the charts, with the data that they show.{where}"
    )
    return [Text(warning, "warning"), present, *files, *link, *reuse]


def _embed_code(visit: Visit, query: dict[str, str]) -> Blocks:
    """Community Cloud can be shown in another site's frame only with `embed=true`."""
    source, title = visit.url(query | {"embed": "true"}), f"PAC Lab: {visit.scene.question}"
    code = (
        f'<iframe src="{escape(source)}" title="{escape(title)}" width="100%" height="720" '
        'style="border: 0" allow="clipboard-write"></iframe>'
    )
    how = "Paste this code into the HTML of your page. Its readers must be able to reach this app."
    return [Text(how, "caption", in_question=True), Listing(code, "", key="embed-code")]


def _add_to_lecture(visit: Visit) -> Block | None:
    link = scene_link(visit.values)
    # Only the instrument's first picture is sure to be one run, and so to answer nothing.
    opening = "picture" if visit.scene.first(Instrument) else "question"
    # A game that the teacher has tried must still open unsolved.
    left_out = {each.name for each in (PRESENT, *visit.scene.on_reveal)}
    data = {
        "route": visit.route,
        "scene": {name: text for name, text in link.items() if name not in left_out},
        "opening": "scene" if visit.scene.on_reveal else opening,
        "question": visit.scene.question if visit.route == "learn" else "",
        "missing": visit.scene.not_in_link,
        "rules": RULES,
    }
    return None if visit.route == "lectures" else Part("add_scene", data)
