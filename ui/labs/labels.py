"""Words in the picture of one run, in place of a legend."""

from collections.abc import Mapping

import numpy as np

from ui.charts.animation import moving
from ui.charts.figures import Spec, haloed, text
from ui.charts.palette import Colour

Place = tuple[float, float]
NOWHERE = (np.nan, np.nan)
GROWS = {"grows": True}  # the browser scales such a figure's marks and words with its size


def label(words: str, colour: Colour, place: Place, position: str = "middle center") -> Spec:
    trace = haloed(text(*place, words, colour, position=position, size=14, cliponaxis=False))
    return trace | {"textfont": trace["textfont"] | {"weight": 600}}


def moving_label(
    words: str, colour: Colour, places: Mapping[int, Place], position: str = "middle center"
) -> Spec:
    """It takes each place from its frame on."""
    return moving(label(words, colour, NOWHERE, position), places)


def within(value: float, low: float, high: float, share: float) -> float:
    """The nearest value that keeps this share of the axis free at each end."""
    room = share * (high - low)
    return min(max(value, low + room), high - room)


def without_legend(figure: Spec, **margins: int) -> Spec:
    layout = figure["layout"]
    margin = layout["margin"] | {"t": 4, "r": 6} | margins
    own = {"showlegend": False, "margin": margin, "meta": GROWS}
    return figure | {"layout": layout | own}
