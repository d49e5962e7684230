"""Plotly figures as plain dicts, which cost a tenth of what `plotly.graph_objects` does.

Keep a figure light, since it is redrawn while a slider moves: a few hundred markers at most, many
strokes joined into one trace by `pieces`, and labels as `text` traces rather than annotations.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.numerics.arrays import Floats
from ui.charts.lookup import Lookup, Words
from ui.charts.palette import INK, MUTED, PAPER, Colour

Spec = dict[str, Any]
Coordinates = Any  # numbers, or a table that gives a list with one number for each point
_HALO = ",".join(f"{x}px {y}px 1px {PAPER.css()}" for x in (-2, 2) for y in (-2, 2))


def plain(values: ArrayLike) -> NDArray[np.float32]:
    """Seven digits are plenty for a screen. NaN leaves a gap; beyond 10^±38, plot logarithms."""
    return np.minimum(values, 1e38, dtype=float).astype(np.float32).ravel()


def rounded(values: ArrayLike) -> NDArray[np.float32]:
    """Four digits, for a long table: a screen shows no more, and it halves what is sent."""
    values = np.asarray(values, dtype=float)
    scale = 10 ** (3 - np.floor(np.log10(np.fmax(np.abs(values), 1e-30))))
    return np.asarray(np.round(values * scale) / scale, dtype=np.float32)


def _has_tables(values: Any) -> bool:
    parts = values if isinstance(values, list) else [values]
    return any(isinstance(part, dict) for part in parts[:4])


def pieces(*points: ArrayLike) -> Floats:
    """One coordinate of many separate strokes: `pieces(starts, ends)` is s₁ e₁ gap s₂ e₂ gap …"""
    strokes = np.full((np.broadcast(*points).size, len(points) + 1), np.nan)
    for column, values in enumerate(points):
        strokes[:, column] = values
    return strokes.ravel()


def _literal(words: str) -> str:
    """Plotly reads %{x} as a template, and a column may have such a name."""
    return words.replace("%{", "&#37;{")


def _scatter(x: Coordinates, y: Coordinates, mode: str, name: str, extra: Spec) -> Spec:
    """A name puts a trace in the legend, and keeps it hidden there if the viewer hides it."""
    xs, ys = (values if _has_tables(values) else plain(values) for values in (x, y))
    if isinstance(xs, np.ndarray) and isinstance(ys, np.ndarray) and len(xs) != len(ys):
        # One number stands for all the points.
        xs, ys = (xs.repeat(len(ys)), ys) if len(xs) == 1 else (xs, ys.repeat(len(xs)))
    named = {"name": _literal(name), "legendgroup": name}
    hover = {} if "hovertemplate" in extra else {"hoverinfo": "skip"}
    trace = {
        "type": "scatter",
        "mode": mode,
        "x": xs,
        "y": ys,
        "showlegend": bool(name),
    }
    return trace | (named if name else {}) | hover | extra


def line(
    x: Coordinates,
    y: Coordinates,
    colour: Colour,
    name: str = "",
    *,
    dash: str = "solid",
    width: float = 2,
    opacity: float = 1,
    shape: str = "linear",
    **extra: Any,
) -> Spec:
    style = {"color": colour.css(opacity), "width": width, "dash": dash, "shape": shape}
    return _scatter(x, y, "lines", name, {"line": style} | extra)


def dots(
    x: Coordinates,
    y: Coordinates,
    colour: Colour,
    name: str = "",
    *,
    symbol: str = "circle",
    size: float = 6,
    opacity: float = 1,
    **extra: Any,
) -> Spec:
    stroked = symbol.endswith(("-open", "-thin"))
    outline = {"color": colour.css(opacity), "width": 1.5 * stroked}
    style = {"color": colour.css(opacity), "size": size, "symbol": symbol, "line": outline}
    return _scatter(x, y, "markers", name, {"marker": style} | extra)


def area(
    x: Coordinates,
    y: Coordinates,
    colour: Colour,
    name: str = "",
    *,
    opacity: float = 0.25,
    hatched: bool = False,
    **extra: Any,
) -> Spec:
    """The inside of a path, or of each of its pieces."""
    fill: Spec = {"fill": "toself", "fillcolor": colour.css(opacity), "line": {"width": 0}}
    if hatched:
        stripes = {"fgcolor": colour.css(), "bgcolor": colour.css(0.1), "solidity": 0.3}
        fill["fillpattern"] = {"shape": "/", "size": 6, **stripes}
    return _scatter(x, y, "lines", name, fill | extra)


def text(
    x: Coordinates,
    y: Coordinates,
    labels: str | Sequence[Words] | Lookup,
    colour: Colour = INK,
    *,
    position: str = "middle center",
    size: float = 13,
    **extra: Any,
) -> Spec:
    """Plotly shows no LaTeX, so write mathematics in Unicode."""
    words = [labels] if isinstance(labels, str) else labels
    if not _has_tables(x) and not isinstance(words, dict):
        x = np.broadcast_to(x, len(words))
    font = {"color": colour.css(), "size": size}
    style = {"text": words, "textposition": position, "textfont": font}
    return _scatter(x, y, "text", "", style | extra)


def haloed(label: Spec) -> Spec:
    """A label that stays readable where a curve crosses it."""
    return label | {"textfont": label["textfont"] | {"shadow": _HALO}}


def inside(label: Spec) -> Spec:
    """The browser moves a label from the "center" to the side with more room."""
    return label | {"meta": {"inside": True}}


def with_label(trace: Spec, words: Words, *, along: float = 0.5, **options: Any) -> Spec:
    """Words that stay beside the trace, about so far along it.

    With `level`, they are beside it and not above or below. With `close`, they never move further
    away. With `first`, they choose their place before others. While the trace is out of sight, they
    wait at the end of the axis with `beyond`, and at the top with `above`. With `tick`, they stand
    in a band under the data.
    Words that have no place by their own curve give way to the first of the `shorter` that has.
    """
    return trace | {"meta": trace.get("meta", {}) | {"label": words, "along": along, **options}}


def beside(trace: Spec, **options: Any) -> Spec:
    """Takes a curve's name out of the legend, which is left to explain colours and symbols."""
    return with_label(trace, trace["name"], **options) | {"showlegend": False}


def labelled(spec: Spec) -> Spec:
    """In place of a legend, the browser writes each name beside its trace, where there is room."""
    layout = spec["layout"]
    meta = {"labelled": True, "halo": _HALO}  # a narrow chart may have no clear place for a name
    own = {"showlegend": False, "meta": meta, "margin": layout["margin"] | {"t": 6}}
    return spec | {"layout": layout | own}


def outline(
    left: ArrayLike, right: ArrayLike, bottom: ArrayLike, top: ArrayLike
) -> tuple[Floats, Floats]:
    """The x and y of a rectangle, or of many, for `line` or `area`."""
    left, right, bottom, top = np.broadcast_arrays(left, right, bottom, top)
    return pieces(left, right, right, left, left), pieces(bottom, bottom, top, top, bottom)


def axis(
    low: float,
    high: float,
    title: str = "",
    *,
    log: bool = False,
    percent: bool = False,
    grid: bool = False,
    **extra: Any,
) -> Spec:
    """An axis with a fixed range, so that it holds still while the data move."""
    spec: Spec = {
        "type": "log" if log else "linear",
        "range": [math.log10(low), math.log10(high)] if log else [float(low), float(high)],
        "title": {"text": _literal(title), "standoff": 4, "font": {"size": 13}},
        "showgrid": grid,
        "gridcolor": MUTED.css(0.18),
        "zeroline": False,
        "showline": not grid,
        "linecolor": MUTED.css(0.6),
        "ticks": "" if grid else "outside",
        "ticklen": 4,
        "tickcolor": MUTED.css(0.6),
        "tickangle": 0,
    }
    if log:
        decades = math.log10(high / low)
        spec |= {
            "dtick": math.ceil(decades / 7) if decades > 1.5 else "D2",
            "exponentformat": "power",
        }
    else:
        spec["tickformat"] = ".3~%" if percent else ",~r" if high >= 1000 else ""
        spec["nticks"] = 7
    return spec | extra


def no_axis(low: float, high: float) -> Spec:
    return {"range": [float(low), float(high)], "visible": False, "fixedrange": True}


def figure(traces: Sequence[Any], x: Spec, y: Spec, **layout: Any) -> Spec:
    """Later traces lie on top. Named ones make a legend above the plot.

    A trace may also be a list of traces, a table, or something that can be hidden.
    """

    def room(side: Spec, ticks: int) -> int:
        return 6 if side.get("visible") is False else ticks + 18 * bool(side["title"]["text"])

    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
    has_legend = layout.get("showlegend", any(map(_is_named, traces)))
    frame = {
        "xaxis": x,
        "yaxis": y,
        "margin": {"l": room(y, 44), "r": 18, "t": 28 if has_legend else 6, "b": room(x, 26)},
        "showlegend": has_legend,
        "legend": legend | {"itemdoubleclick": False},
        "font": {"color": INK.css(), "size": 13},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "hovermode": "closest",
    }
    return {"data": list(traces), "layout": frame | layout}


def square(traces: Sequence[Any], x: Spec, y: Spec, **layout: Any) -> Spec:
    """A figure in which one unit is as long across as up."""
    fixed = {"constrain": "domain"}
    return figure(traces, x | fixed, y | fixed | {"scaleanchor": "x"}, **layout)


def _is_named(trace: Any) -> bool:
    if isinstance(trace, list):
        return any(map(_is_named, trace))
    if isinstance(trace, dict):
        return bool(trace.get("showlegend")) or _is_named(trace.get("entries"))
    return trace is not None and _is_named(trace.shown)


def round_up(value: float) -> float:
    """A round number at or above a positive value: an axis that ends there seldom has to move."""
    decade = 10.0 ** math.floor(math.log10(value))
    return next(
        lead * decade for lead in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15) if lead * decade >= value
    )
