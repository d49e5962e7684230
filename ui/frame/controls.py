"""Controls for settings. The scene holds each value; a widget shows it and reports edits."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui.state.page_state import Edit, PageState
from ui.state.settings import Choice, Flag, Number, Setting


class Binding(TypedDict):
    key: str
    on_change: Callable[[], None]


def unsent() -> DeltaGenerator:
    """A container whose contents never reach the browser."""
    return DeltaGenerator(root_container=None)


def bind(state: PageState, key: str, shown: Any, edit: Callable[[Any], Edit]) -> Binding:
    """Arguments that make any Streamlit widget show `shown`, and report `edit(its new value)`.

    Give the widget `shown` as its default too. Streamlit sends a new value in one rerun only. A
    widget that a slow browser builds after that starts at its default, and reports it as an edit.
    """
    key = f"{key}-{state.route}"
    # A browser sends all its widgets' values with each edit, some from before our last answer.
    replaced = state.memory.setdefault(f"replaced-{key}", deque(maxlen=64))
    last_shown, state.memory[f"shown-{key}"] = state.memory.get(f"shown-{key}"), shown
    if key not in st.session_state or st.session_state[key] != shown:
        replaced.extend([last_shown, st.session_state.get(key)])
        st.session_state[key] = shown

    def on_change() -> None:
        value = st.session_state[key]
        state.report(replace(edit(value), maybe_stale=value in replaced))

    return {"key": key, "on_change": on_change}


def _bind_setting(state: PageState, kind: str, setting: Setting[Any]) -> Binding:
    value = state.values[setting.name]
    return bind(state, f"{kind}-{setting.name}", value, lambda new: Edit({setting.name: new}))


def _slider(state: PageState, setting: Number[Any]) -> None:
    """For a rare setting: it acts on release."""
    label = state.own(setting).label
    with st.container(key=f"rare-slider-{setting.name}"):
        binding = _bind_setting(state, "slider", setting)
        stops, tip = state.stops(setting), state.own(setting).help or None
        st.select_slider(label, stops, state[setting], setting.show, help=tip, **binding)
        _box(state, setting, f"Type {label}", label_visibility="collapsed")
    _warnings(state, setting)


def typed(
    state: PageState,
    setting: Setting[Any],
    edit: Callable[[str], Edit] | None = None,
    *,
    placeholder: str | None = None,
    box_per_value: bool = False,
) -> None:
    """A box that reads a value as people type it, and says below itself why it cannot.

    With its own `edit`, it also keeps the label and spelling of this version of the setting.
    With a `box_per_value`, text that is typed a second time is never taken for a stale report.
    """
    own = setting if edit else state.own(setting)
    suffix = f"-{own.write(state[own])}" if box_per_value else ""
    _box(state, own, own.label, edit, suffix, placeholder=placeholder, help=own.help or None)
    _warnings(state, setting)


def _box(
    state: PageState,
    setting: Setting[Any],
    label: str,
    edit: Callable[[str], Edit] | None = None,
    key_suffix: str = "",
    **looks: Any,
) -> None:
    shown, edit = setting.show(state[setting]), edit or partial(state.read, setting)
    binding = bind(state, f"typed-{setting.name}{key_suffix}", shown, edit)
    st.text_input(label, shown, autocomplete="off", **looks, **binding)


def _warnings(state: PageState, setting: Setting[Any]) -> None:
    if warnings := state.warnings_beside(setting):
        st.container(key=f"fixed-warning-{setting.name}").warning("\n\n".join(warnings))


def choice(
    state: PageState, setting: Choice, *, hide_label: bool = False, labels: Sequence[str] = ()
) -> None:
    setting = state.own(setting)
    shown = dict(zip(setting.options, labels, strict=True)) if labels else setting.options
    st.segmented_control(
        setting.label,
        list(setting.options),
        default=state.values[setting.name],
        format_func=shown.__getitem__,
        required=True,
        help=setting.help or None,
        wrap=True,
        label_visibility="collapsed" if hide_label else "visible",
        **_bind_setting(state, "choice", setting),
    )


def control(state: PageState, setting: Setting[Any]) -> None:
    """The usual control for any setting."""
    if isinstance(setting, Choice):
        choice(state, setting)
    elif isinstance(setting, Flag):
        binding = _bind_setting(state, "switch", setting)
        st.toggle(state.own(setting).label, state.values[setting.name], **binding)
    elif isinstance(setting, Number) and setting.stops:
        _slider(state, setting)
    else:
        typed(state, setting)
