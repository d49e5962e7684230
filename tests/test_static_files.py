"""What `pac-lab` sends for scripts, style sheets and the first HTML."""

import gzip
import re
from contextlib import closing
from http.client import HTTPConnection

import brotli
import pytest

from benchmarks.server import serve
from launcher.first_html import first_pages
from launcher.static_files import chosen_encoding
from ui.browser import assets
from ui.render.answer import Request, answer_to
from ui.scene.contents import PAGES

PREFIX = "/course/pac"
DECODERS = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}
FOR_A_YEAR = "public, immutable, max-age=31536000"
VERSION = f"?v={assets.static_version()}"


@pytest.fixture(scope="module")
def get():
    def fetch(path, accepted="identity", method="GET", prefix=PREFIX):
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request(method, f"{prefix}/{path}", headers={"Accept-Encoding": accepted})
            response = connection.getresponse()
            return response, response.read()

    with serve(f"--server.baseUrlPath={PREFIX}/", launcher="launcher") as server:
        yield fetch


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("GZIP", "gzip"),
        ("br;q=0, gzip", "gzip"),
        ("br ; q=0.2, gzip;q=0.8", "gzip"),
        ("gzip;q=0.5, identity", "identity"),
        ("*", "br"),
        ("*, br;q=0.0", "gzip"),
        ("br;q=high, gzip", "gzip"),
        ("gzip;q=0", "identity"),
        ("zstd", "identity"),
        ("", "identity"),
    ],
)
def test_the_encoding_is_one_that_the_browser_accepts(accepted, expected):
    assert chosen_encoding(accepted, ["br", "gzip", "identity"]) == expected


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_every_script_and_style_of_a_lab_is_compressed_and_kept_for_a_year(get, encoding):
    paths = re.findall(r'"\./([^"]+\.(?:js|css)(?:\?[^"]*)?)"', get("rectangles")[1].decode())
    assert f"app/static/plotly.min.js{VERSION}" in paths
    assert any(path.startswith("static/js/index.") for path in paths)
    for path in paths:
        (plain, whole), (response, body) = get(path), get(path, encoding)
        assert plain.headers["Content-Encoding"] is None
        assert response.headers["Content-Encoding"] == encoding
        assert DECODERS[encoding](body) == whole
        assert len(body) < 0.6 * len(whole)
        assert response.headers["Cache-Control"] == FOR_A_YEAR
        assert response.headers["Vary"] == "Accept-Encoding"
        assert response.headers.get_content_subtype() == ("css" if ".css" in path else "javascript")


@pytest.mark.slow
@pytest.mark.parametrize("query", ["", "?v=older"])
def test_our_files_are_not_kept_without_the_current_version(get, query):
    response, body = get(f"app/static/plotly.min.js{query}")
    assert body == (assets.STATIC / "plotly.min.js").read_bytes()
    assert response.headers["Cache-Control"] == "no-cache"


@pytest.mark.slow
def test_a_font_has_the_version_and_is_sent_as_it_is(get):
    font = "fonts/KaTeX_Main-Regular.woff2"
    assert f"url({font}{VERSION})" in get("app/static/katex.min.css")[1].decode()
    response, body = get(f"app/static/{font}{VERSION}", "br, gzip")
    assert body == (assets.STATIC / font).read_bytes()
    assert response.headers["Cache-Control"] == FOR_A_YEAR


@pytest.mark.slow
def test_the_first_html_is_never_kept_and_other_requests_reach_streamlit(get):
    assert get("", "gzip")[0].headers["Cache-Control"] == "no-cache"
    assert get("_stcore/health")[1] == b"ok"
    assert get("app/static/missing.js")[0].status == 404
    assert get("rectangles", prefix="")[0].status == 404
    assert get("rectangles", method="POST")[0].status == 405
    head, body = get("rectangles", method="HEAD")
    assert (int(head.headers["Content-Length"]), body) == (len(get("rectangles")[1]), b"")


def test_the_version_changes_with_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "STATIC", tmp_path)
    versions = set()
    for text in ("one", "two", "one"):
        (tmp_path / "plotly.min.js").write_text(text)
        versions.add(assets.static_version.__wrapped__())
    assert len(versions) == 2


def libraries_used_by(route, query=""):
    html = answer_to(Request(route, query)).message["html"]
    return bool(re.search('data-part="(chart|instrument)"', html)), "data-latex" in html


@pytest.mark.slow
@pytest.mark.parametrize("route", PAGES)
def test_a_page_preloads_just_the_libraries_that_it_opens_with(route):
    html = first_pages("</head>")[route]
    assert ("plotly" in html, "katex" in html) == libraries_used_by(route)


@pytest.mark.slow
@pytest.mark.parametrize("view", ["join", "phone"])
def test_a_phone_in_the_class_experiment_preloads_nothing(get, view):
    assert libraries_used_by("marble_bin", f"class_view={view}") == (False, False)
    assert b"app/static" not in get(f"marble_bin?class_view={view}")[1]
