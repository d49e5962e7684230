"""The one way to show a figure. `st.plotly_chart` would rebuild it, and flicker, on each change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import orjson

# Imported early: viewers who arrive together can otherwise meet it half imported, inside Plotly.
import pandas  # noqa: F401
import streamlit as st

from ui.assets import asset
from ui.figures import Spec
from ui.palette import LEARNER, TO_DARK, Colour
from ui.scene import Edit, Scene

HEIGHT = 400


@dataclass(frozen=True)
class Picture:
    title: str
    figure: Spec
    finding: str  # what it shows now, in a sentence, for those who cannot see it
    caption: str = ""  # a line or two under the plot
    film: Spec | None = None  # adds Play, and its captions go before `caption`


@dataclass(frozen=True)
class Hands:
    """What a pointer can do to a chart. Whatever it does needs a way by keyboard too."""

    act: Callable[[list[float]], None]  # gets the new sides, unsorted and unrounded
    sides: Sequence[float] = ()  # with handles: (x), (left, right) or (left, right, bottom, top)
    row: float = 0  # the y of handles that have none
    draws: bool = False  # a stroke anywhere gives new sides; with no sides, a click gives (x, y)
    colour: Colour = LEARNER


def chart(
    scene: Scene, key: str, picture: Picture, *, height: int = HEIGHT, hands: Hands | None = None
) -> None:
    widget = f"chart-{key}-{scene.route}"

    def on_gesture() -> None:
        scene.report(Edit())
        if hands and (sides := st.session_state[widget]["gesture"]):
            hands.act([float(side) for side in sides])

    component = st.components.v2.component("chart", js=asset("chart_stub.js"), isolate_styles=False)
    data = vars(picture) | {
        "name": f"{scene.route}-{key}",
        "large": scene.presenting,
        "held": bool(scene.held),
        "toDark": TO_DARK,
        "hands": hands and vars(hands) | {"act": None, "colour": list(hands.colour)},
    }
    # Streamlit would encode a dict twice over, and cannot encode arrays.
    encoded = orjson.dumps(data, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    component(key=widget, data=encoded, height=height, on_gesture_change=on_gesture)


def load_scripts() -> None:
    """Ours, and Streamlit's own plotly.js, which a native chart fetches: no CDN is needed."""
    script = asset("chart.js", "redraw.js", "play.js", "hands.js")
    st.components.v2.component("scripts", js=script, isolate_styles=False)()
    shown = st.session_state["plotly_shown"] = st.session_state.get("plotly_shown", 0) + 1
    if shown <= 2:  # twice, in case the first run was cut short
        blank = {"data": [{"type": "scatter"}], "layout": {"template": {}}}
        st.plotly_chart(blank, theme=None, height=10)  # small, until the style sheet hides it
    else:
        st.empty()
