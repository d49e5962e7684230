"""A viewer without a browser or a server: sends the browser's requests, and reads the scene."""

import base64
import csv
import gzip
import json
import re
from base64 import b64encode
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

from tests.lookup import look_up, look_up_picture
from ui.cache import keeping_simulations
from ui.charts.hiding import encoded, filtered
from ui.data.upload import Upload
from ui.instrument.tables import compressed
from ui.render.answer import Request, answer_to
from ui.scene.blocks import Heading, Listing, Readouts, Text, Theorem, walk
from ui.scene.controls import Action, Button, Control, Download, Form, Link, Sliders

ROOT = Path(__file__).parent.parent
LABS_WITH_A_LAW = ("marble_bin", "intervals", "rectangles", "conjunctions")
LABS = (*LABS_WITH_A_LAW, "half_planes")
_TAGGED = re.compile(r"\ue004(\w+) ?(\d*)\ue005(.*?)\ue006")
ADDRESS = "http://127.0.0.1"


def shown(tables, link):
    """What the instrument shows when its sliders stand at a link's values."""
    at = {name: stops.index(link[name]) for name, stops in tables["stops"].items()}
    run = tables["runs"].get(link.get("run"), next(iter(tables["runs"].values())))
    drawn = {"run": run} | tables["pictures"]
    pictures = {key: look_up_picture(each, at) for key, each in drawn.items() if each}
    readouts, verdict = look_up([tables["readouts"], tables["verdict"]], at)
    return {
        "pictures": pictures,
        "readouts": {name: [*map(_untagged, lines)] for name, lines in readouts.items() if lines},
        "verdict": _untagged(verdict, "**"),
        "sizes": {kind: n for kind, n, _ in _TAGGED.findall(verdict)},
    }


def _untagged(words, around=""):
    return _TAGGED.sub(rf"{around}\3{around}", words)


def instrument_words(link):
    instrument = Viewer(link).instrument
    texts = [text for readout in instrument["readouts"].values() for text in readout]
    texts += [instrument["verdict"], instrument["pictures"]["run"]["title"]]
    return sorted(text.replace("**", "").strip() for text in texts)


def assert_shows_bold_words(viewer, text):
    words = viewer.words.replace("**", "").replace(viewer.heading, "")
    for bold in re.findall(r"\*\*(.+?)\*\*", text):
        assert re.search(rf"(?i)(?<![\d.,]){re.escape(bold)}(?![.,]?\d)", words), (bold, words)


class Viewer:
    def __init__(self, link):
        self.uploads = Upload()
        self.go(link)

    # What a viewer does

    def go(self, link):
        self.route, _, self._query = link.partition("?")
        self._kept, self._open = {}, []
        return self.edit()

    def edit(self, *edits, before_drag=None):
        """Sends one request. Each edit is a dict: a `value`, and a `setting` or a block's `key`."""
        request = Request(
            self.route, self._query, self._kept, edits, self._open, before_drag, ADDRESS
        )
        with keeping_simulations():
            self.answer = answer_to(request, self.uploads.table)
        self.message = json.loads(encoded(self.answer.message, self.values.hidden))
        self._kept = self.message["kept"]
        if self.message["edited"]:
            self._query = urlencode(self.link)
        for name in ("instrument", "charts"):
            vars(self).pop(name, None)
        return self

    def set(self, **texts):
        """Types a value for each of these settings."""
        return self.edit(*({"setting": name, "value": str(text)} for name, text in texts.items()))

    def press(self, key, value=None):
        """A button by its key; or a chart, with the position of a gesture; or any other block."""
        assert key in [block.key for block in self.answer.shown], key
        return self.edit({"key": key, "value": value})

    def upload(self, text, name="mine.csv", header=None):
        """Sends a small file as the browser does, in one piece, and asks for the page again."""
        data = text.encode()
        file = {"name": name, "size": len(data), "header": header}
        attempt = self.uploads.status["attempt"] + 1
        message = {"turn": 1, "attempt": attempt, "file": file, "offset": 0}
        self.uploads.hear(message | {"piece": b64encode(data).decode()})
        while self.uploads.status["stage"] != "ended":
            self.uploads.hear(message | {"piece": b64encode(data).decode()})
        return self.edit()

    def click(self, label):
        """A button or a link, by the start of its label."""
        if (reveal := self.instrument and self.instrument["reveal"]) and reveal[0].startswith(
            label
        ):
            return self.set(**{reveal[1]: "1"})
        actions = [each for each in self.blocks(Action) if not each.key.startswith("to-")]
        exact = [each for each in actions if each.label == label]
        (action,) = exact or [each for each in actions if each.label.startswith(label)]
        if isinstance(action, Link):
            return self.go(f"{action.route}?{urlencode(action.parameters)}")
        return self.press(action.key)

    def use_size(self, kind):
        """Presses a number in the verdict: the N of the "theorem", or the N that is "enough"."""
        return self.set(n=self.instrument["sizes"][kind])

    def hand_in(self, text, button="Check"):
        (form,) = self.blocks(Form)
        return self.press(form.key, [button, text])

    def open_panel(self, title):
        self._open = [*self._open, title]
        return self.edit()

    def type(self, label, text):
        """Into the control or the slider whose label starts so. An option is given as in a link."""
        control = self._control(label)
        if isinstance(control, Control) and (control.read or control.shows):
            return self.press(control.key, str(text))
        return self.set(**{getattr(control, "setting", control).name: text})

    def download(self, label):
        file = self.click(label).message["file"]
        return file["text"] if "text" in file else base64.b64decode(file["base64"])

    def csv(self):
        return list(csv.DictReader(self.open_panel("Share").download("Download CSV").splitlines()))

    def _control(self, label):
        label = label.removeprefix("Type ")
        found = [
            each
            for each in self.blocks(Control)
            if (
                each.label or (each.setting if each.read else self.values.own(each.setting)).label
            ).startswith(label)
        ]
        sliders = [self.values.own(each) for row in self.blocks(Sliders) for each in row.settings]
        return next(iter([each for each in sliders if each.label.startswith(label)] + found))

    # What a viewer sees

    @property
    def values(self):
        return self.answer.visit.values

    @property
    def scene(self):
        return self.answer.visit.scene

    @property
    def link(self):
        return self.message["link"]

    @property
    def html(self):
        return self.message["html"]

    def blocks(self, kind):
        """Those of this kind that are on the screen."""
        return [block for block in self.answer.shown if isinstance(block, kind)]

    def sent(self, part):
        """The data of each part that the script of this name draws."""
        numbers = re.findall(rf'data-part="{part}" data-number="(\d+)"', self.html)
        return [self.message["parts"][number] for number in numbers]

    def slider(self, label):
        return self.values[self._control(label)]

    def readout(self, label):
        if self.instrument:
            return "{} ({})".format(*self.instrument["readouts"][label.lower()])
        (readouts,) = self.blocks(Readouts)
        (entry,) = [lines for name, lines in readouts.entries.items() if name.startswith(label)]
        return self._seen("{} ({})".format(*entry))

    @property
    def warnings(self):
        return [each.markdown for each in self.values.warnings] + self.styled("warning")

    def styled(self, style):
        return [self._seen(each.markdown) for each in self.blocks(Text) if each.style == style]

    @cached_property
    def instrument(self):
        """What it shows, if the page has one."""
        for data in self.sent("instrument"):
            link = self.link | {"n": str(min(int(self.link["n"]), data["maxN"]))}
            return shown(json.loads(data["now"]), link) | {"reveal": data["reveal"]}
        return None

    def whole_tables(self):
        """With the picture of a later run, which the browser gets beside the tables."""
        tables = json.loads(gzip.decompress(compressed(self.answer.tables)))
        (instrument,) = self.sent("instrument")
        tables["runs"] |= json.loads(instrument["lateRun"] or "{}")
        return tables

    @cached_property
    def charts(self):
        """By key, such as "run" or "failures"."""
        sent = [json.loads(data) for data in self.sent("chart")]
        drawn = {data["key"]: look_up_picture(data["picture"], {}) for data in sent}
        return drawn | (self.instrument["pictures"] if self.instrument else {})

    @property
    def notes(self):
        """What each chart's saved file says about its scene."""
        figures = {data["key"]: data["notes"] for data in map(json.loads, self.sent("chart"))}
        for data in self.sent("instrument"):
            figures["instrument"] = data["notes"]
        return figures

    def trace(self, chart, name):
        traces = self.charts[chart]["figure"]["data"]
        return next((trace for trace in traces if trace.get("name") == name), None)

    @property
    def heading(self):
        return self.blocks(Heading)[0].title

    @property
    def buttons(self):
        labels = [each.label for each in self.blocks(Button | Download)]
        return labels + [label for form in self.blocks(Form) for label in form.buttons]

    @property
    def labels(self):
        """Of the links and of the controls that have their own."""
        return [each.label for each in self.blocks(Action | Control)] + [
            each.hint for each in self.blocks(Form)
        ]

    @property
    def listings(self):
        return [self._seen(each.source) for each in self.blocks(Listing)]

    @property
    def readouts(self):
        entries = [entry for each in self.blocks(Readouts) for entry in each.entries.items()]
        return [self._seen(" ".join([label, *lines])) for label, lines in entries]

    @property
    def texts(self):
        return self._texts(self.answer.shown) + [each.markdown for each in self.values.warnings]

    @property
    def page_words(self):
        return "\n".join(self.texts)

    @property
    def words(self):
        """All that can be read or heard of the scene: the page without its navigation."""
        texts = self.texts
        for text in self._texts(self._inside("navigation")):
            texts.remove(text)
        texts += self.readouts
        texts += [f"{c['title']} {c['finding']} {c['caption']}" for c in self.charts.values()]
        if self.instrument:
            texts += [
                f"{name.title()} {self.readout(name)}" for name in self.instrument["readouts"]
            ]
            texts.append(self.instrument["verdict"])
        return "\n".join(texts)

    def _inside(self, *keys):
        return list(walk([block for block in self.answer.shown if block.key in keys]))

    def _seen(self, text):
        return filtered(text, self.values.hidden)

    def _texts(self, blocks):
        texts = []
        for block in blocks:
            if isinstance(block, Heading):
                texts += [block.title, block.subtitle]
            elif isinstance(block, Text | Theorem):
                texts.append(self._seen(block.markdown).strip())
        return [text for text in texts if text]

    def assert_sound(self, validate=False):
        """No NaN on screen, and no empty chart. Plotly's own validation is slow, so ask for it."""
        assert not re.search(r"\b(nan|inf|None)\b(?! of)", self.words), self.words
        assert "\ue000" not in self.html, "text that can be hidden was not filtered"
        keys = [each.key for each in self.blocks(Button | Download | Control | Form)]
        assert len(keys) == len(set(keys)), "an edit could reach the wrong block"
        for key, chart in self.charts.items():
            traces = chart["figure"]["data"]
            assert any(y is not None for trace in traces for y in trace.get("y", ())), key
            assert chart["title"], key
            assert chart["finding"], key
            if validate:
                from plotly.graph_objects import Figure

                Figure(chart["figure"])
        return self
