"""A scene on a Streamlit page. Streamlit carries the requests and the answers, and draws nothing.

The session keeps an upload, and nothing else that a restart could lose.
"""

import time
from pathlib import Path
from threading import Semaphore
from urllib.parse import urlencode

import streamlit as st

from ui.browser.assets import asset, bundle, static_version, styles
from ui.cache import keeping_simulations
from ui.charts.hiding import encoded
from ui.instrument.tables import TableRequest, compressed
from ui.render.answer import Request, answer_to
from ui.render.streamlit_upload import viewers_upload
from ui.scene.contents import HOME, TITLES

_PAGES = Path(__file__).resolve().parents[2] / "pages"
_SCRIPT, _STYLE = bundle("main.js"), styles()
_DRAWING_SECONDS = 0.12
# Each scene in progress holds its simulation in memory, even one that the cache has let go.
_AT_ONCE = Semaphore(6)


def run_app() -> None:
    route = _route_in_address()
    page = st.components.v2.component("page", js=_SCRIPT, css=_STYLE, isolate_styles=False)
    # Streamlit keeps a component's state only if it has a callback.
    sent = page(key="page", data=static_version(), on_request_change=lambda: None).request
    query = urlencode({name: st.query_params.get_all(name) for name in st.query_params}, doseq=True)
    request = Request(**sent) if sent else Request(route, query)
    st.set_page_config(f"{TITLES[request.route]} · PAC Lab", asset("mark.svg"), layout="wide")
    upload = viewers_upload()
    with _AT_ONCE, keeping_simulations():
        try:
            answer = answer_to(request, upload)
        except Exception:  # the browser must not wait for ever
            _send("answer", encoded({"number": request.number, "failed": True}, ()).encode())
            raise
        _send("answer", encoded(answer.message, ()).encode())
        if answer.tables:
            _send_tables(answer.tables)


def restart_at_app() -> None:
    """On a server that has just started, a deep link runs its page's file in place of app.py."""
    _route_in_address()  # from now on, Streamlit starts at app.py
    st.rerun()


def _route_in_address() -> str:
    """The default page answers only at "/", and people also type "/start"."""
    home = st.Page(_PAGES / f"{HOME}.py", title=TITLES[HOME], url_path="home", default=True)
    pages = [st.Page(_PAGES / f"{route}.py", title=title) for route, title in TITLES.items()]
    return st.navigation([home, *pages], position="hidden").url_path or HOME


def _send(name: str, data: bytes) -> None:
    """Hands the data to the function of this name in main.js."""
    receiver = st.components.v2.component(name, js=asset("stub.js"), isolate_styles=False)
    receiver(key=name, data=data)


def _send_tables(tables: TableRequest) -> None:
    """In an element of their own: Streamlit does not send a large one again until it changes."""
    if st.session_state.get("tables-sent", tables.name) != tables.name:
        # Let the new numbers be drawn first: on a laptop, the browser shares our processor.
        time.sleep(_DRAWING_SECONDS)
    st.session_state["tables-sent"] = tables.name
    _send("tables", tables.name.encode() + compressed(tables))
