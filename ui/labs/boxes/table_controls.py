"""Choosing the data, its columns and the target on it."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from ui.data.controls import pick
from ui.data.dataset import Dataset
from ui.frame.controls import bind, typed
from ui.frame.page import unprojected
from ui.labs.boxes.canvas import Sides
from ui.labs.boxes.scale import Scale
from ui.labs.boxes.table_settings import TABLES, ColumnSettings
from ui.state.links import refusal
from ui.state.page_state import Edit, PageState
from ui.settings.kinds import Choice, Number
from ui.text.formats import quoted
from ui.text.numerals import UnreadableError


def data_switch(state: PageState, dist: Choice) -> None:
    """Set-up has every distribution. This puts the real ones in sight."""
    labels = {dist.default: "Synthetic data", **TABLES}
    shown = state[dist] if state[dist] in TABLES else dist.default
    with unprojected("data-switch"):
        st.segmented_control(
            "Data",
            list(labels),
            default=shown,
            format_func=labels.__getitem__,
            required=True,
            label_visibility="collapsed",
            **bind(state, "choice-data", shown, lambda new: Edit({dist.name: new})),
        )


def column_menus(state: PageState, dataset: Dataset, axes: Sequence[ColumnSettings]) -> None:
    for place, own in enumerate(axes):
        pick(
            state,
            own.name,
            dataset.numeric,
            dataset.label,
            dataset.numeric.index(dataset.axes[place]),
        )


def target_controls(
    state: PageState, scales: Sequence[Scale], sides: Sequence[Number[float]]
) -> None:
    for scale, low, high in zip(scales, sides[::2], sides[1::2], strict=True):
        _range_slider(state, scale, low, high)
        with st.container(horizontal=True, wrap=False):
            for side in (low.but(high=state[high]), high.but(low=state[low])):
                with st.container():
                    typed(state, side, partial(_typed_side, state, side))


def _range_slider(state: PageState, scale: Scale, low: Number[float], high: Number[float]) -> None:
    def edit(pair: Sides) -> Edit:
        # A side that has not moved keeps every digit that it has.
        start, end = sorted(x if x in now else round(x, scale.digits) + 0.0 for x in pair)
        return Edit({low.name: start, high.name: end})

    now = state[low], state[high]
    st.slider(
        f"Target's range of {quoted(scale.title)}",
        scale.low,
        scale.high,
        now,
        step=10.0**-scale.digits,
        format=f"%.{max(scale.digits, 0)}f",
        **bind(state, f"range-{low.name}", now, edit),
    )


def _typed_side(state: PageState, side: Number[float], text: str) -> Edit:
    try:
        return Edit({side.name: side.read(text)})
    except UnreadableError as why:
        return Edit(warning=refusal(side.label, side, text, why, state[side]), box=side.name)
