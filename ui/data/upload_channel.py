"""Carries an upload's messages through Streamlit.

`st.file_uploader` would hold every viewer's bytes before we could refuse them.
"""

from typing import Any

import streamlit as st

from ui.data.dataset import Dataset
from ui.data.upload import Upload
from ui.state.assets import asset

_PART = "upload_channel"


def receive_upload() -> Dataset | None:
    """This viewer's table. Call it once in a rerun, outside the pages, so that it outlasts them."""
    upload: Upload = st.session_state.setdefault("upload", Upload())
    table, refusal = upload.table, upload.refusal

    @st.fragment  # so that a piece does not rerun the page
    def exchange() -> None:
        if message := _message():
            upload.hear(message)
        # After a refusal too: Streamlit may have merged the page's own message into this rerun.
        if upload.table is not table or upload.refusal not in ("", refusal):
            st.rerun()
        component = st.components.v2.component(
            _PART, js=asset("stub.js"), css=asset("upload.css"), isolate_styles=False
        )
        component(key=_PART, data=upload.status, on_message_change=lambda: None)

    with st.container(key="upload-channel"):
        exchange()
    return table


def _message() -> dict[str, Any] | None:
    message: dict[str, Any] | None = st.session_state.get(_PART, {}).get("message")
    return message
