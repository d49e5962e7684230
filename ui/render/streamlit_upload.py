"""Carries an upload's messages through Streamlit.

`st.file_uploader` would hold every viewer's bytes before we could refuse them.
"""

from typing import Any

import streamlit as st

from ui.browser.assets import asset
from ui.data.dataset import Dataset
from ui.data.upload import Upload

_CHANNEL = "upload_channel"


def viewers_upload() -> Dataset | None:
    """Call it once in a rerun. When the table changes, the browser asks for its page again."""
    upload: Upload = st.session_state.setdefault("upload", Upload())
    request = _sent("page", "request")

    @st.fragment  # so that a piece does not rerun the page
    def exchange() -> None:
        if message := _sent(_CHANNEL, "message"):
            upload.hear(message)
        if _sent("page", "request") != request:  # Streamlit has merged it into a piece's rerun
            st.rerun()
        channel = st.components.v2.component(_CHANNEL, js=asset("stub.js"), isolate_styles=False)
        channel(key=_CHANNEL, data=upload.status, on_message_change=lambda: None)

    exchange()
    return upload.table


def _sent(component: str, name: str) -> Any:
    return st.session_state.get(component, {}).get(name)
