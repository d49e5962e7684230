"""PAC Lab. Start it with `streamlit run app.py`."""

from ui.navigation import run_current_page

run_current_page()
