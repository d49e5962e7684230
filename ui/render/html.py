"""Blocks as HTML. A script draws the sliders and the charts, from the data in `parts`."""

from collections.abc import Container
from dataclasses import dataclass, field
from html import escape
from typing import Any

import segno

from ui.charts.hiding import filtered
from ui.frame.visit import Visit
from ui.render import controls, parts
from ui.render.markup import element, from_label, from_markdown, highlighted
from ui.scene.blocks import (
    Block,
    Blocks,
    Columns,
    Details,
    Fold,
    Group,
    Heading,
    Listing,
    Popover,
    Prediction,
    Preview,
    QrCode,
    Readouts,
    Row,
    Text,
    Theorem,
    Warnings,
)
from ui.scene.controls import Action, Control, Form, Part, Range, Sliders
from ui.scene.figures import ClassRuns, Figure, Instrument

_THEIR_PLACE = "<!-- warnings -->"
_LONGEST_IN_QR_CODE = 1200  # a phone cannot read a denser code from a screen


@dataclass
class HtmlWriter:
    visit: Visit
    open_folds: Container[str] = ()  # by key
    parts: dict[str, Any] = field(default_factory=dict)  # by the id of their element
    shown: list[Block] = field(default_factory=list)
    _placed: set[str] = field(default_factory=set)  # the controls that have shown their warnings

    def write(self, blocks: Blocks) -> str:
        html = self._all(blocks)
        others = {each.beside for each in self.visit.values.warnings} - self._placed
        return html.replace(_THEIR_PLACE, self._warnings(*others))

    def _all(self, blocks: Blocks) -> str:
        return "".join(self._one(block) for block in blocks if block)

    def _one(self, block: Block) -> str:
        values = self.visit.values
        if values.presenting and isinstance(block, Details | Theorem):
            return ""
        self.shown.append(block)
        match block:
            case Text():
                return self._text(block)
            case Heading(title, subtitle):
                lines = element("h1", escape(title)), subtitle and element("p", escape(subtitle))
                return element("hgroup", *lines, data_key=block.key)
            case Theorem():
                return self._text(Text(block.markdown, in_question=True, key="theorem"))
            case Readouts():
                return self._readouts(block)
            case Prediction():
                return _prediction(block)
            case Listing():
                return self._listing(block)
            case QrCode(link):
                return _qr_code(link)
            case Preview(title, document):
                return element("iframe", title=title, srcdoc=document, class_="pac-preview")
            case Fold():
                return self._fold(block)
            case Group():
                return self._group(block)
            case Sliders(settings):
                row = self._part("sliders", block, parts.sliders(values, block), block.main)
                return row + self._warnings(*(setting.name for setting in settings))
            case Figure():
                height = (values.presenting and block.projected_height) or block.height
                data = parts.figure(self.visit, block)
                return self._part("chart", block, data, style=f"--chart-height: {height}px")
            case Instrument():
                first = self._all([block.run_figure] if "run" in block.panels else [])
                return first + self._part("instrument", block, parts.instrument(self.visit, block))
            case Part(name, data):
                return self._part(name, block, data)
            case Control():
                return controls.control(values, block, self._warnings(block.key))
            case Form():
                return controls.form(values, block, self._warnings(block.key))
            case Range():
                return controls.two_handles(block)
            case Action():
                return controls.action(values, block)
            case Warnings():
                return self._warnings(block.key) if block.key else _THEIR_PLACE
            case ClassRuns():
                return ""
        raise TypeError(f"no HTML is known for a {type(block).__name__}")

    def _text(self, text: Text) -> str:
        html = from_markdown(filtered(text.markdown, self.visit.values.hidden))
        return html and element(
            "div",
            html,
            class_=f"pac-text {text.style}".strip(),
            role="alert" if text.style in ("warning", "error") else None,
            data_key=text.key,
            data_result=not text.in_question,
        )

    def _warnings(self, *controls: str) -> str:
        own = {name for name in controls if name not in self._placed}
        self._placed |= own
        notices = [each.markdown for each in self.visit.values.warnings if each.beside in own]
        return self._text(Text("\n\n".join(notices), "warning", in_question=True, key="warning"))

    def _readouts(self, readouts: Readouts) -> str:
        def one(label: str, *lines: str) -> str:
            value, detail = (escape(filtered(line, self.visit.values.hidden)) for line in lines)
            inside = element("span", escape(label)), element("b", value), element("small", detail)
            return element("p", " ".join(inside), data_readout=label.lower())

        entries = (one(label, *lines) for label, lines in readouts.entries.items())
        return element("div", *entries, class_="readouts", data_result=True)

    def _listing(self, listing: Listing) -> str:
        source = filtered(listing.source, self.visit.values.hidden)
        code = element("code", highlighted(source, listing.language), translate="no")
        return element(
            "div",
            element("pre", code, tabindex=0),
            element("button", "Copy", type="button", class_="pac-button", data_copy=True),
            class_=f"pac-listing {listing.language}".strip(),
            data_key=listing.key,
            data_result=True,
        )

    def _group(self, group: Group) -> str:
        kind = "pac-row" if isinstance(group, Row) else "pac-group"
        if isinstance(group, Columns):
            kind = "pac-columns equal" if group.equal else "pac-columns"
        if isinstance(group, Details):
            kind += " details"
        inside = self._all(group.blocks)
        return inside and element("div", inside, class_=kind, data_key=group.key)

    def _fold(self, fold: Fold) -> str:
        """The browser opens and shuts it. It asks again for content that was not sent."""
        is_fetched = callable(fold.content)
        inside = self._all(fold.blocks) if fold.key in self.open_folds or not is_fetched else ""
        return element(
            "div",
            element("button", escape(fold.title), type="button", aria_expanded="false"),
            element("div", inside, class_="pac-group"),
            class_="pac-popover" if isinstance(fold, Popover) else "pac-fold",
            data_key=fold.key,
            data_fold="fetched" if is_fetched else "sent",
        )

    def _part(self, name: str, block: Block, data: Any, sticky: bool = False, **more: str) -> str:
        self.parts[number := str(len(self.parts))] = data
        return element(
            "div",
            data_part=name,
            data_number=number,
            data_key=block.key,
            data_sticky=sticky,
            data_result=isinstance(block, Figure),
            **more,
        )


def _prediction(block: Prediction) -> str:
    """progress.js shows the feedback of the option that is chosen."""
    options = (
        element("button", from_label(label), type="button", data_right=is_right)
        + element("p", feedback and _verdict(is_right) + from_label(feedback), role="status")
        for label, feedback, is_right in block.options
    )
    question = element("p", element("strong", "Predict."), " ", from_label(block.question))
    return element("div", question, *options, class_="pac-prediction", role="group")


def _verdict(is_right: bool) -> str:
    return element("strong", "Correct. " if is_right else "Not correct. ")


def _qr_code(link: str) -> str:
    if len(link) > _LONGEST_IN_QR_CODE:
        return ""
    image = segno.make(link, error="L").png_data_uri(scale=8, border=4)
    return element("img", src=image, alt="QR code of this link", class_="pac-qr", data_result=True)
