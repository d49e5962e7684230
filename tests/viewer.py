"""A viewer without a browser: opens a link through AppTest, and reads what the page shows."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import plotly.graph_objects as go
from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).parent.parent
LABS = ("marble_bin", "intervals", "rectangles", "conjunctions")


class Viewer:
    def __init__(self, link):
        self.app = AppTest.from_file(ROOT / "app.py", default_timeout=60)
        self.go(link)

    def go(self, link):
        route, _, query = link.partition("?")
        self.app.query_params = parse_qs(query, keep_blank_values=True)
        return self._ran(self.app.switch_page(f"pages/{route}.py"))

    def _ran(self, changed):
        changed.run()
        assert not self.app.exception, self.app.exception[0].message
        return self

    def _labelled(self, kind, start):
        (widget,) = [w for w in self.app.get(kind) if w.label.startswith(start)]
        return widget

    def click(self, label):
        return self._ran(self._labelled("button", label).click())

    def type(self, label, text):
        return self._ran(self._labelled("text_input", label).input(text))

    def slide(self, label, value):
        return self._ran(self._labelled("select_slider", label).set_value(value))

    def pick(self, label, value):
        return self._ran(self._labelled("radio", label).set_value(value))

    def choose(self, label, value):
        return self._ran(self._labelled("button_group", label).set_value(value))

    def slider(self, label):
        return self._labelled("select_slider", label).value

    def readout(self, label):
        metric = self._labelled("metric", label)
        return f"{metric.value} ({metric.delta})"

    @property
    def link(self):
        return {k: v if isinstance(v, str) else v[-1] for k, v in self.app.query_params.items()}

    @property
    def warnings(self):
        return [warning.value for warning in self.app.warning]

    @property
    def charts(self):
        """By key, such as "run" or "failures"."""
        sent = [
            e.proto for e in self.app.get("bidi_component") if e.proto.component_name == "chart"
        ]
        charts = [json.loads(json.loads(proto.json)) for proto in sent]
        return {data["name"].partition("-")[2]: data for data in charts}

    def trace(self, chart, name):
        traces = self.charts[chart]["figure"]["data"]
        return next((trace for trace in traces if trace.get("name") == name), None)

    @property
    def words(self):
        """Everything that can be read on the page, or heard from it."""
        kinds = ("title", "markdown", "caption", "info", "success", "error", "warning", "latex")
        texts = [element.value for kind in kinds for element in self.app.get(kind)]
        texts += [f"{m.label} {m.value} {m.delta}" for m in self.app.metric]
        texts += [f"{c['title']} {c['finding']} {c['caption']}" for c in self.charts.values()]
        return "\n".join(texts)

    def assert_sound(self, validate=False):
        """No NaN on screen, and no empty chart. Plotly's own validation is slow, so ask for it."""
        assert not re.search(r"\b(nan|inf|None)\b(?! of)", self.words), self.words
        for key, chart in self.charts.items():
            traces = chart["figure"]["data"]
            assert any(y is not None for trace in traces for y in trace.get("y", ())), key
            assert chart["title"], key
            assert chart["finding"], key
            if validate:
                go.Figure(chart["figure"])
        return self
