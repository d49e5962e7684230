"""The Share panel: the scene's full link, as text and as a QR code."""

from urllib.parse import urlencode, urljoin

import segno
import streamlit as st

from ui.navigation import HOME
from ui.scene import Scene


def share_panel(scene: Scene) -> None:
    link = f"{_address(scene.route)}?{urlencode(scene.link)}"
    st.code(link, language=None, wrap_lines=True, height=90)
    code = segno.make(link, error="L").png_data_uri(scale=8, border=4)
    st.image(code, width=440 if scene.presenting else 280, alt="QR code of this link")


def _address(route: str) -> str:
    # In a frame, Streamlit reports the address of the page around it. On Community Cloud that is
    # the one to share. A server that knows its own prefix can do better.
    reported = st.context.url or ""
    prefix = st.get_option("server.baseUrlPath").strip("/")
    return urljoin(reported, f"/{prefix}/{route * (route != HOME)}") if prefix else reported
