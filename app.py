"""PAC Lab. Start it with `streamlit run app.py`."""

import sys

import streamlit as st

if (3, 11) <= sys.version_info[:2] <= (3, 14):
    from ui.render.streamlit_page import run_app  # an older Python cannot import it

    run_app()
else:
    st.error(
        "PAC Lab needs Python 3.11 to 3.14, but this server runs Python "
        f"{sys.version_info[0]}.{sys.version_info[1]}. Install it again with one of those versions."
    )
