"""The server's answer to a browser's request. It follows from the request and the upload alone."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qs

from ui.frame.classroom.projector import is_projector
from ui.frame.screen import screen
from ui.frame.visit import Edit, Visit
from ui.instrument.tables import TableRequest
from ui.render.html import HtmlWriter
from ui.render.saved_page import saved_page
from ui.scene.blocks import Block, Blocks
from ui.scene.contents import PAGES
from ui.scene.controls import Download
from ui.scene.figures import Instrument


@dataclass(frozen=True)
class Request:
    """As ui/browser/state/server.js sends it."""

    route: str
    query: str = ""
    kept: Mapping[str, str] = field(default_factory=dict)  # values that are not in the link
    edits: Sequence[Mapping[str, Any]] = ()  # in order
    open_folds: Sequence[str] = ()
    before_drag: str | None = None  # the query, while a slider is held
    address: str = ""  # of the app
    number: int = 0


@dataclass(frozen=True)
class Answer:
    visit: Visit
    shown: Sequence[Block]
    message: dict[str, Any]  # for the browser
    tables: TableRequest | None  # slow, so they are sent after the message


def answer_to(request: Request, upload: Any = None) -> Answer:
    def opened(query: str) -> Visit:
        return Visit.of(f"{request.route}?{query}", request.kept, upload, request.address)

    visit, shows, file = opened(request.query), "", None
    if request.edits:  # the link's warnings have been seen
        visit = replace(visit, values=replace(visit.values, warnings=()))
    for edit in (Edit(**each) for each in request.edits):
        visit, block = visit.edited(edit, _screen)
        shows, file = getattr(block, "shows", shows), _file(visit, block) or file
    if request.before_drag is not None:
        at_rest = opened(request.before_drag).values
        visit = replace(visit, values=replace(visit.values, before_drag=at_rest))

    values, writer = visit.values, HtmlWriter(visit, request.open_folds)
    as_typed, _ = values.settings.read(parse_qs(request.query, keep_blank_values=True))
    message = {
        "number": request.number,
        "route": visit.route,
        "routes": list(PAGES),
        "link": values.link,
        "kept": values.private,
        "edited": bool(request.edits) or values.link != values.settings.write(as_typed),
        "needsAddress": is_projector(values) and not request.address,
        "presenting": values.presenting,
        "html": writer.write(_screen(visit)),
        "parts": writer.parts,
        "shows": shows,
        "file": file,
    }
    instrument = next((each for each in writer.shown if isinstance(each, Instrument)), None)
    # A page's own slider would ask for new tables at every stop.
    tables = instrument.tables(values) if instrument and request.before_drag is None else None
    return Answer(visit, writer.shown, message, tables)


def _screen(visit: Visit) -> Blocks:
    return screen(visit, saved_page)


def _file(visit: Visit, block: Block | None) -> dict[str, str] | None:
    if isinstance(block, Download):
        stem = visit.route if block.file_name.startswith(".") else ""
        name, content = stem + block.file_name, block.write()
        if isinstance(content, bytes):
            return {"name": name, "base64": b64encode(content).decode()}
        return {"name": name, "text": content}
    return None
