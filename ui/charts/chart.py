"""The one way to show a figure. `st.plotly_chart` would rebuild it, and flicker, on each change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

# Imported early: viewers who arrive together can otherwise meet it half imported, inside Plotly.
import pandas  # noqa: F401
import streamlit as st

from core import Bound
from ui.charts.animation import FRAME
from ui.charts.figures import Spec
from ui.charts.hiding import encoded
from ui.charts.lookup import Words
from ui.charts.notes import bound_note, scene_notes
from ui.charts.palette import LEARNER, TO_DARK, Colour
from ui.state import browser
from ui.state.page_state import PageState

HEIGHT = 385


@dataclass(frozen=True)
class Picture:
    """Any part of it may be a table."""

    title: Words
    figure: Spec
    finding: Words  # what it shows now, in a sentence, for those who cannot see it
    caption: Words = ""  # a line or two under the plot
    animation: Spec | None = None  # adds Play, and its caption goes before `caption`
    # Its tables may use these besides the sliders. They hold still during a drag, as an axis must.
    variables: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.animation:
            object.__setattr__(self, "variables", self.variables | {FRAME: self.animation["last"]})


@dataclass(frozen=True)
class Gestures:
    """What a pointer can do to a chart. Whatever it does needs a way by keyboard too."""

    act: Callable[[list[float]], None]  # gets the new sides, unsorted and unrounded
    sides: Sequence[float] = ()  # with handles: (x), (left, right) or (left, right, bottom, top)
    row: float = 0  # the y of handles that have none
    draws: bool = False  # a stroke anywhere gives new sides; with no sides, a click gives (x, y)
    colour: Colour = LEARNER


def chart(
    state: PageState,
    key: str,
    picture: Picture,
    *,
    height: int = HEIGHT,
    projected_height: int | None = None,
    gestures: Gestures | None = None,
    notes: Sequence[Words] = (),
    bounds: Sequence[Bound] = (),
    unused: Sequence[str] = (),
) -> None:
    """A picture that the server draws again when a setting changes.

    Its saved file names the scene's settings, except those in `unused`. Give the `notes` of the
    study that it shows, or else the `bounds` that it draws.
    """
    state.shown.picture = state.shown.picture or (lambda: picture)
    scene = scene_notes(state, has_study=bool(notes), unused=unused)
    data = {
        "picture": picture,
        "look": chart_options(state),
        "key": key,
        "notes": [*scene, *notes, *map(bound_note, bounds)],
        "gestures": listen_for(state, key, gestures),
    }
    height = projected_height if projected_height and state.presenting else height
    # Streamlit would encode a dict twice over, and cannot encode arrays.
    browser.show("chart", f"chart-{key}-{state.route}", encoded(data, state.hidden), height=height)


def chart_options(state: PageState) -> dict[str, Any]:
    """What every chart of a scene is told."""
    return {
        "route": state.route,
        "identity": state.identity,
        "large": state.presenting,
        "toDark": TO_DARK,
    }


def listen_for(state: PageState, key: str, gestures: Gestures | None) -> dict[str, Any] | None:
    """Listen for gestures on a chart, and describe them to the browser."""
    if gestures is None:
        state.gesture_handlers.pop(key, None)
        return None
    state.gesture_handlers[key] = gestures.act
    return {
        "sides": gestures.sides,
        "row": gestures.row,
        "draws": gestures.draws,
        "colour": [*gestures.colour],
    }


def load_plotly() -> None:
    """A native chart fetches Streamlit's own plotly.js, so no CDN is needed."""
    shown = st.session_state["plotly_shown"] = st.session_state.get("plotly_shown", 0) + 1
    if shown <= 2:  # twice, in case the first run was cut short
        blank = {"data": [{"type": "scatter"}], "layout": {"template": {}}}
        st.plotly_chart(blank, theme=None, height=10)  # small, until the style sheet hides it
    else:
        st.empty()
