"""A question's picture as SVG, since hundreds of Plotly charts are too slow to open and print.

It draws the lines, areas, dots and text of `ui/charts/figures.py`, on linear axes.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

import numpy as np
from numpy.typing import ArrayLike

from core.numerics.arrays import Floats
from ui.charts.figures import Spec
from ui.charts.picture import Picture

_WIDTH, _HEIGHT = 260, 120
_ROW = 14  # the height of a line of text


@dataclass(frozen=True)
class _Scale:
    """From an axis to the drawing."""

    axis: Spec
    start: float
    end: float

    def __call__(self, values: ArrayLike) -> Floats:
        low, high = self.axis["range"]
        shares = (np.asarray(values, dtype=float) - low) / (high - low)
        return np.asarray(np.round(self.start + shares * (self.end - self.start), 1))

    def ticks(self, count: int) -> Iterator[tuple[float, str]]:
        low, high = self.axis["range"]
        for value in np.linspace(low, high, count):
            label = f"{value:.0%}" if "%" in self.axis["tickformat"] else f"{value:.4g}"
            yield float(self(value)), label.replace("-", "−")


def svg(picture: Picture) -> str:
    traces, layout = picture.figure["data"], picture.figure["layout"]
    x, y = _scales(layout)
    parts = [_trace(trace, x(trace["x"]), y(trace["y"])) for trace in traces]
    parts += [*_axes(x, y), *_legend([trace for trace in traces if trace["showlegend"]])]
    label, drawing = escape(str(picture.finding)), "".join(parts)
    return f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{label}">{drawing}</svg>'


def svg_file(picture: Picture) -> str:
    """For an <img>, which takes no style from its page, and whose page may be dark."""
    size = f'width="{1.5 * _WIDTH:g}" height="{1.5 * _HEIGHT:g}" viewBox="0 0 {_WIDTH} {_HEIGHT}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="Arial, sans-serif" '
        f'font-size="11.5"><rect width="100%" height="100%" fill="white"/>{svg(picture)}</svg>'
    )


def _is_visible(axis: Spec) -> bool:
    return bool(axis.get("visible", True))


def _scales(layout: Spec) -> tuple[_Scale, _Scale]:
    x, y = layout["xaxis"], layout["yaxis"]
    left, right = 40 if _is_visible(y) else 14, _WIDTH - 14
    top = _ROW + 6 if layout["showlegend"] else 2
    bottom = _HEIGHT - (2 * _ROW if _is_visible(x) else 2)
    spare = 0.0
    if "scaleanchor" in y:  # one unit is as long across as up
        width = (bottom - top) * float(np.ptp(x["range"]) / np.ptp(y["range"]))
        spare = max(0, right - left - width) / 2
    return _Scale(x, left + spare, right - spare), _Scale(y, bottom, top)


def _trace(trace: Spec, xs: Floats, ys: Floats) -> str:
    points = list(zip(xs.tolist(), ys.tolist(), strict=True))
    if trace["mode"] == "markers":
        return "".join(_marker(trace["marker"], x, y) for x, y in points)
    if trace["mode"] == "text":
        anchor = {"left": "end", "center": "middle", "right": "start"}
        side = anchor[trace["textposition"].split()[-1]]
        labelled = zip(points, trace["text"], strict=True)
        return "".join(_text(x, y + 4, words, side) for (x, y), words in labelled)
    style = trace["line"]
    path = _path(points, steps=style.get("shape") == "hv")
    if "fill" in trace:
        return f'<path d="{path}" fill="{trace["fillcolor"]}"/>'
    dashes = "" if style["dash"] == "solid" else ' stroke-dasharray="4 3"'
    return _stroke(path, style["color"], 0.75 * style["width"], dashes)


def _path(points: list[tuple[float, float]], *, steps: bool) -> str:
    moves, pen_is_down = [], False
    for x, y in points:
        if is_point := not math.isnan(x + y):  # NaN leaves a gap
            onward = f"H{x:g}V{y:g}" if steps else f"L{x:g} {y:g}"
            moves.append(onward if pen_is_down else f"M{x:g} {y:g}")
        pen_is_down = is_point
    return "".join(moves)


def _stroke(path: str, colour: str = "black", width: float = 0.5, extra: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"{extra}/>'


def _marker(style: Spec, x: float, y: float) -> str:
    r, colour = round(style["size"] / 3, 1), style["color"]
    if style["symbol"].startswith("x"):
        cross = f"M{x - r:g} {y - r:g}l{2 * r} {2 * r}m0 {-2 * r}l{-2 * r} {2 * r}"
        return _stroke(cross, colour, 1.2)
    return f'<circle cx="{x:g}" cy="{y:g}" r="{r}" fill="{colour}"/>'


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def _axes(x: _Scale, y: _Scale) -> Iterator[str]:
    if _is_visible(x.axis):
        yield _stroke(f"M{x.start} {y.start}H{x.end}")
        for place, label in x.ticks(5):
            yield _stroke(f"M{place} {y.start}v3") + _text(place, y.start + _ROW, label)
        yield _text((x.start + x.end) / 2, _HEIGHT - 3, x.axis["title"]["text"])
    if _is_visible(y.axis):
        yield _stroke(f"M{x.start} {y.start}V{y.end}")
        for place, label in y.ticks(3):
            yield _stroke(f"M{x.start} {place}h-3") + _text(x.start - 5, place + 4, label, "end")


def _legend(traces: list[Spec]) -> Iterator[str]:
    for index, trace in enumerate(traces):
        left = 14 + index * (_WIDTH - 14) / len(traces)
        if trace["mode"] == "markers":
            xs, ys = [6], [7]
        elif "fill" in trace:
            xs, ys = [0, 12, 12, 0], [2, 2, 12, 12]
        else:
            xs, ys = [0, 12], [7, 7]
        yield _trace(trace, left + np.array(xs, dtype=float), np.array(ys, dtype=float))
        yield _text(left + 16, 11, trace["name"], "start")
