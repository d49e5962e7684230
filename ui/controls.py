"""Controls for settings. The scene holds each value; a widget shows it and reports edits."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, TypedDict

import streamlit as st

from ui.links import refusal
from ui.numerals import UnreadableError
from ui.scene import Edit, Scene
from ui.settings import Choice, Flag, Number, Setting


class Binding(TypedDict):
    key: str
    on_change: Callable[[], None]


def bind(scene: Scene, key: str, shown: Any, edit: Callable[[Any], Edit]) -> Binding:
    """Arguments that make any Streamlit widget show `shown`, and report `edit(its new value)`."""
    key = f"{key}-{scene.route}"
    # A browser sends all its widgets' values with each edit, some from before our last answer.
    replaced = scene.memory.setdefault(f"replaced-{key}", deque(maxlen=32))
    if key not in st.session_state or st.session_state[key] != shown:
        replaced.append(st.session_state.get(key))
        st.session_state[key] = shown

    def on_change() -> None:
        value = st.session_state[key]
        reported = edit(value)
        scene.report(Edit(reported.values, reported.warning, maybe_stale=value in replaced))

    return {"key": key, "on_change": on_change}


def _bind_setting(scene: Scene, kind: str, setting: Setting[Any]) -> Binding:
    value = scene.values[setting.name]
    return bind(scene, f"{kind}-{setting.name}", value, lambda new: Edit({setting.name: new}))


def slider(scene: Scene, setting: Number[Any], *, live: bool = True) -> None:
    """A slider, with a box for typing any value exactly. A live one acts while it is dragged."""
    with st.container(key=f"dial-{setting.name}"):
        _slider_and_box(scene, setting, live)


def _slider_and_box(scene: Scene, setting: Number[Any], live: bool) -> None:
    setting = scene.own(setting)
    in_range = [stop for stop in setting.stops if setting.low <= stop <= setting.high]
    stops = sorted({setting.low, *in_range, setting.high, scene.values[setting.name]})
    if live:
        scene.memory[f"stops-{setting.name}"] = stops
    binding = _bind_setting(scene, "live" if live else "slider", setting)
    st.select_slider(setting.label, stops, format_func=setting.show, **binding)
    typed(scene, setting, label=f"Type {setting.label}", hide_label=True)


def typed(
    scene: Scene, setting: Setting[Any], *, label: str = "", hide_label: bool = False
) -> None:
    """A box that reads a value as people type it."""
    setting = scene.own(setting)

    def edit(text: str) -> Edit:
        try:
            return Edit({setting.name: setting.read(text)})
        except UnreadableError as why:
            return Edit(warning=refusal(setting, text, why, scene[setting]))

    show = setting.show if isinstance(setting, Number) else setting.write
    st.text_input(
        label or setting.label,
        label_visibility="collapsed" if hide_label else "visible",
        autocomplete="off",
        **bind(scene, f"typed-{setting.name}", show(scene[setting]), edit),
    )


def choice(
    scene: Scene, setting: Choice, *, hide_label: bool = False, labels: Sequence[str] = ()
) -> None:
    setting = scene.own(setting)
    shown = dict(zip(setting.options, labels, strict=True)) if labels else setting.options
    st.segmented_control(
        setting.label,
        list(setting.options),
        format_func=shown.__getitem__,
        required=True,
        wrap=True,
        label_visibility="collapsed" if hide_label else "visible",
        **_bind_setting(scene, "choice", setting),
    )


def switch(scene: Scene, setting: Flag) -> None:
    st.toggle(scene.own(setting).label, **_bind_setting(scene, "switch", setting))


def control(scene: Scene, setting: Setting[Any]) -> None:
    """The usual control for any setting."""
    if isinstance(setting, Choice):
        choice(scene, setting)
    elif isinstance(setting, Flag):
        switch(scene, setting)
    elif isinstance(setting, Number) and setting.stops:
        slider(scene, setting, live=False)
    else:
        typed(scene, setting)


def dials(scene: Scene, *settings: Number[Any]) -> None:
    """The page's row of main sliders, which stays on screen while the page scrolls."""
    row = st.container(key="dials")

    def fill() -> None:
        with row:
            for setting in settings:
                _slider_and_box(scene, setting, live=True)

    scene.put_off(fill)
