"""The frame of every page: its question and toolbar above, the way onward below."""

from collections.abc import Callable, Sequence
from threading import Semaphore
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui import navigation
from ui.assets import asset
from ui.chart import load_scripts
from ui.controls import choice
from ui.links import Table
from ui.live import follow_drags
from ui.prediction import PREDICTION, Prediction
from ui.scene import Scene, open_scene
from ui.scroll import scroll_if_asked
from ui.settings import PRESENT, RUN, RUNS, Choice, Order, Setting
from ui.teaching.stepping import SLIDE, slide_of
from ui.toolbar import toolbar

# Each lesson in progress holds its simulation in memory, even one that the cache has let go.
_AT_ONCE = Semaphore(6)


def show_page(
    route: str,
    question: str,
    lesson: Callable[[Scene], None],
    settings: Sequence[Setting[Any]] = (),
    *,
    setup: Sequence[Setting[Any]] = (),
    orders: Sequence[Order] = (),
    prediction: Prediction | None = None,
) -> None:
    """The `setup` settings get their controls behind the Set-up button."""
    title = f"{navigation.TITLES[route]} · PAC Lab"
    st.set_page_config(page_title=title, page_icon="🎯", layout="wide")
    navigation.ensure_navigation()

    by_name = {setting.name: setting for setting in (*settings, *setup, PRESENT, SLIDE)}
    if prediction:
        by_name[PREDICTION.name] = PREDICTION
    if RUN.name in by_name:
        orders = [*orders, Order(RUN, RUNS, caps=True)]
    scene = open_scene(route, Table(by_name, orders))

    # Whatever comes and goes has a container of its own, so that the charts keep their places.
    with st.container(key="backstage"):
        st.html(f"<style>{asset('page.css')}{asset('present.css') * scene.presenting}</style>")
        load_scripts()
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        slide = slide_of(scene)
        st.title(slide.question if slide else question, anchor=False)
        with st.container(key="toolbar", horizontal=True, gap="xsmall", width="content"):
            toolbar(scene, setup, prediction)
    _body(scene, lesson)
    if (following := navigation.NEXT.get(route)) and not scene.presenting:
        with st.container(key="onward"):
            link_to(following, f"Next: {navigation.TITLES[following]}")


@st.fragment
def _body(scene: Scene, lesson: Callable[[Scene], None]) -> None:
    """A control in here reruns this alone. Each element costs both ends time, so keep them few."""
    scene.catch_up()
    if scene.warnings:
        st.warning("\n\n".join(scene.warnings))
    else:
        st.empty()
    if isinstance(topic := scene.table.settings.get("topic"), Choice) and not scene.presenting:
        choice(scene, topic, hide_label=True)
    with _AT_ONCE:
        lesson(scene)
    follow_drags(scene)  # its answer tells the browser that the charts have been sent
    scene.finish()
    scroll_if_asked(scene)


def side_by_side(key: str) -> DeltaGenerator:
    """Holds two elements, one above the other on a phone. It costs a third of `st.columns`."""
    return st.container(key=f"pair-{key}")


def link_to(route: str, label: str, **parameters: object) -> None:
    query = {name: str(value) for name, value in parameters.items()}
    icon = ":material/arrow_forward:"
    st.page_link(
        navigation.page(route), label=label, icon=icon, icon_position="right", query_params=query
    )


def prose(scene: Scene, markdown: str) -> None:
    """Explanation for a reader. A projector shows none."""
    if not scene.presenting:
        st.markdown(markdown)
