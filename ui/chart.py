"""The one way to show a figure. `st.plotly_chart` would rebuild it, and flicker, on each change."""

from dataclasses import dataclass

# Imported early: viewers who arrive together can otherwise meet it half imported, inside Plotly.
import pandas  # noqa: F401
import streamlit as st

from ui.assets import asset
from ui.figures import Spec
from ui.palette import TO_DARK
from ui.scene import Scene

HEIGHT = 400


@dataclass(frozen=True)
class Picture:
    title: str
    figure: Spec
    finding: str  # what it shows now, in a sentence, for those who cannot see it
    caption: str = ""  # a line or two under the plot
    film: Spec | None = None  # adds Play, and its captions go before `caption`


def chart(scene: Scene, key: str, picture: Picture, *, height: int = HEIGHT) -> None:
    script = asset("chart.js", "play.js")
    component = st.components.v2.component("chart", js=script, isolate_styles=False)
    data = vars(picture) | {
        "name": f"{scene.route}-{key}",
        "large": scene.presenting,
        "toDark": TO_DARK,
    }
    component(key=f"chart-{key}-{scene.route}", data=data, height=height)


def load_plotly() -> None:
    """A native chart, out of sight, makes Streamlit load its own plotly.js: no CDN is needed."""
    shown = st.session_state["plotly_shown"] = st.session_state.get("plotly_shown", 0) + 1
    if shown <= 2:  # twice, in case the first run was cut short
        st.plotly_chart({"data": [{"type": "scatter"}], "layout": {"template": {}}}, theme=None)
    else:
        st.empty()
