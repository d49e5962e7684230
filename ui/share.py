"""The Share panel: the scene's full link, as text and as a QR code."""

from urllib.parse import urlencode

import segno
import streamlit as st

from ui.scene import Scene


def share_panel(scene: Scene) -> None:
    # The browser reports this page's address, with any path prefix and without its query.
    link = f"{st.context.url or ''}?{urlencode(scene.link)}"
    st.code(link, language=None, wrap_lines=True, height=90)
    code = segno.make(link, error="L").png_data_uri(scale=8, border=4)
    st.image(code, width=440 if scene.presenting else 280, alt="QR code of this link")
