"""Streamlit's first HTML for each page, with the libraries that the page will need.

The browser then fetches them while Streamlit starts. It does not wait for them, or run them yet.
"""

from urllib.parse import parse_qsl

from ui.browser.assets import static_version
from ui.scene.contents import HOME, PAGES

# As each page opens. A library that is needed later is fetched then, by libraries.js.
WITHOUT_CHARTS = {"practice", "revision", "lectures"}
WITHOUT_FORMULAS = {
    *("start", "inequalities", "finite_classes", "capacity"),
    *("practice", "lectures", "learn"),
}


def first_pages(index: str) -> dict[str, str]:
    """By the last part of their address."""
    pages = {route: index.replace("</head>", f"{_preloads(route)}</head>") for route in PAGES}
    return pages | {"": pages[HOME]}


def is_class_card(query: str) -> bool:
    """A phone in the class experiment opens a lab's address, but needs neither library."""
    return dict(parse_qsl(query)).get("class_view") in ("join", "phone")


def _preloads(route: str) -> str:
    files = {}
    if route not in WITHOUT_CHARTS:
        files["plotly.min.js"] = "script"
    if route not in WITHOUT_FORMULAS:
        files |= {"katex.min.js": "script", "katex.min.css": "style"}
    # Relative, as Streamlit's own addresses are, so that they hold under any prefix.
    return "".join(
        f'<link rel="preload" as="{kind}" fetchpriority="low" '
        f'href="./app/static/{name}?v={static_version()}">\n'
        for name, kind in files.items()
    )
