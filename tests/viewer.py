"""A viewer without a browser: opens a link through AppTest, and reads what the page shows."""

import csv
import gzip
import html
import json
import re
from base64 import b64encode
from functools import cached_property
from itertools import count
from pathlib import Path
from unittest.mock import patch
from urllib.parse import parse_qs

import plotly.graph_objects as go
from streamlit.testing.v1 import AppTest

from tests.lookup import look_up, look_up_picture
from ui.data import upload_channel
from ui.instrument import component
from ui.instrument.tables import compressed
from ui.state import browser

ROOT = Path(__file__).parent.parent
LABS = ("marble_bin", "intervals", "rectangles", "conjunctions")
_NUMBERS = count(1)


def shown(tables, link):
    """What the instrument shows when its sliders stand at a link's values."""
    at = {name: stops.index(link[name]) for name, stops in tables["stops"].items()}
    pictures = {key: look_up_picture(each, at) for key, each in tables["pictures"].items()}
    words = {key: look_up(tables[key], at) for key in ("readouts", "verdict", "shortcuts")}
    return words | {"pictures": pictures}


def instrument_words(link):
    instrument = Viewer(link).instrument
    texts = [text for readout in instrument["readouts"].values() for text in readout]
    texts += [instrument["verdict"].replace("**", ""), instrument["pictures"]["run"]["title"]]
    return sorted(text.strip() for text in texts)


def assert_shows_bold_words(viewer, text):
    words = viewer.words.replace("**", "").replace(viewer.heading, "")
    for bold in re.findall(r"\*\*(.+?)\*\*", text):
        assert re.search(rf"(?i)(?<![\d.,]){re.escape(bold)}(?![.,]?\d)", words), (bold, words)


def _texts(block):
    kinds = ("title", "markdown", "caption", "info", "success", "error", "warning", "latex")
    return [element.value for kind in kinds for element in block.get(kind)]


class Viewer:
    def __init__(self, link):
        self.app = AppTest.from_file(ROOT / "app.py", default_timeout=60)
        self.go(link)

    def go(self, link):
        route, _, query = link.partition("?")
        # A browser's address changes as its viewer works, so even the same link is a new one.
        visit = {"utm_visit": [str(next(_NUMBERS))]} if query else {}
        self.app.query_params = parse_qs(query, keep_blank_values=True) | visit
        return self._ran(self.app.switch_page(f"pages/{route}.py").run)

    def _ran(self, run):
        with patch.object(component, "_send_tables", self._keep_request):
            self.request = None
            run()
        assert not self.app.exception, self.app.exception[0].message
        for cached in ("instrument", "charts"):
            vars(self).pop(cached, None)
        return self

    def _keep_request(self, _state, request):
        """Whole tables take a while, so only `whole_tables` computes them."""
        self.request = request

    def _labelled(self, kind, start):
        (widget,) = [w for w in self.app.get(kind) if w.label.startswith(start)]
        return widget

    def sent(self, part):
        """The data of each of our components of this kind."""
        protos = [element.proto for element in self.app.get("bidi_component")]
        return [json.loads(proto.json) for proto in protos if proto.component_name == part]

    def tell(self, values=(), **more):
        """Sends a message as the browser does."""
        status = self.sent("status")[-1]
        message = {name: status[name] for name in ("session", "route")} | more
        message |= {"number": next(_NUMBERS), "values": dict(values)}
        message |= {"address": "http://127.0.0.1", "dragging": False}
        with patch.object(browser, "listen", lambda: [message]):
            return self._ran(self.app.run)

    def upload(self, text, name="mine.csv", header=None):
        """Sends a small file as the browser does, in one piece."""
        data = text.encode()
        file = {"name": name, "size": len(data), "header": header}
        message = {"turn": 1, "attempt": next(_NUMBERS), "file": file}
        message |= {"offset": 0, "piece": b64encode(data).decode()}
        with patch.object(upload_channel, "_message", lambda: message):
            while self._ran(self.app.run).sent("upload_channel")[0]["stage"] != "ended":
                pass
        return self

    def click(self, label):
        if self.instrument:
            shortcuts = filter(None, self.instrument["shortcuts"].values())
            buttons = {words: {"n": str(n)} for words, n in shortcuts}
            if reveal := self.instrument["reveal"]:
                buttons[reveal[0]] = {reveal[1]: "1"}
            if values := next((buttons[b] for b in buttons if b.startswith(label)), None):
                return self.tell(values)
        return self._ran(self._labelled("button", label).click().run)

    def open_panel(self, label):
        self.app.session_state[f"{label}-{self.sent('status')[-1]['route']}"] = True
        return self._ran(self.app.run)

    def press(self, key):
        return self._ran(self.app.button(key=key).click().run)

    def _slider_name(self, label):
        sliders = [slider for row in self.sent("sliders") for slider in row["sliders"]]
        return next((each["name"] for each in sliders if each["label"].startswith(label)), None)

    def type(self, label, text):
        if label.startswith("Type ") and (name := self._slider_name(label[5:])):
            return self.tell({name: text})
        return self._ran(self._labelled("text_input", label).input(text).run)

    def slide(self, label, value):
        if name := self._slider_name(label):
            return self.tell({name: str(value)})
        return self._ran(self._labelled("select_slider", label).set_value(value).run)

    def pick(self, label, value):
        return self._ran(self._labelled("radio", label).set_value(value).run)

    def choose(self, label, value):
        return self._ran(self._labelled("button_group", label).set_value(value).run)

    def slider(self, label):
        if name := self._slider_name(label):
            return json.loads(self.link[name])
        return self._labelled("select_slider", label).value

    def readout(self, label):
        if self.instrument:
            return "{} ({})".format(*self.instrument["readouts"][label.lower()])
        metric = self._labelled("metric", label)
        return f"{metric.value} ({metric.delta})"

    def csv(self, key="failures"):
        text = self.tell(file=key).sent("status")[-1]["file"]["text"]
        return list(csv.DictReader(text.splitlines()))

    @property
    def link(self):
        return self.sent("status")[-1]["link"]

    @property
    def warnings(self):
        return [warning.value for warning in self.app.warning]

    @cached_property
    def instrument(self):
        """What it shows, if the page has one."""
        for data in self.sent("instrument"):
            return shown(json.loads(data["now"]), self.link) | {"reveal": data["reveal"]}
        return None

    def whole_tables(self):
        return json.loads(gzip.decompress(compressed(self.request)))

    @cached_property
    def charts(self):
        """By key, such as "run" or "failures"."""
        sent = [json.loads(data) for data in self.sent("chart")]
        drawn = {data["key"]: look_up_picture(data["picture"], {}) for data in sent}
        return drawn | (self.instrument["pictures"] if self.instrument else {})

    def trace(self, chart, name):
        traces = self.charts[chart]["figure"]["data"]
        return next((trace for trace in traces if trace.get("name") == name), None)

    def _block(self, key):
        return next((b for b in self.app.main if getattr(b, "key", None) == key), None)

    @property
    def heading(self):
        if self.app.title:
            return self.app.title[0].value
        (slide,) = [e.proto.body for e in self.app.get("html") if "<h1>" in e.proto.body]
        return html.unescape(re.search("<h1>(.*)</h1>", slide)[1])

    @property
    def task(self):
        """What is said of the task in progress."""
        block = self._block("task")
        return block.markdown[0].value if block else ""

    @property
    def page_words(self):
        return "\n".join(_texts(self.app))

    @property
    def words(self):
        """All that can be read or heard of the scene: the page without its tasks and summary."""
        texts = _texts(self.app)
        for block in filter(None, map(self._block, ("task", "fixed-tasks", "fixed-summary"))):
            for text in _texts(block):
                texts.remove(text)
        texts += [f"{m.label} {m.value} {m.delta}" for m in self.app.metric]
        texts += [f"{c['title']} {c['finding']} {c['caption']}" for c in self.charts.values()]
        if self.instrument:
            texts += [f"{name} {self.readout(name)}" for name in ("Simulated", "Exact", "Bound")]
            texts.append(self.instrument["verdict"])
        return "\n".join(texts)

    def assert_sound(self, validate=False):
        """No NaN on screen, and no empty chart. Plotly's own validation is slow, so ask for it."""
        assert not re.search(r"\b(nan|inf|None)\b(?! of)", self.words), self.words
        assert "\ue000" not in self.words, "text that can be hidden was not filtered"
        for key, chart in self.charts.items():
            traces = chart["figure"]["data"]
            assert any(y is not None for trace in traces for y in trace.get("y", ())), key
            assert chart["title"], key
            assert chart["finding"], key
            if validate:
                go.Figure(chart["figure"])
        return self
