"""Serves scripts and style sheets compressed. Streamlit itself sends them as they are.

Every file is compressed once, as the server starts, and is then kept in memory.
"""

import gzip
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import brotli
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.file_util import get_static_dir

from ui.browser.assets import STATIC, static_version

from .first_html import first_pages, is_class_card

_FOR_A_YEAR, _ASK_AGAIN = "public, immutable, max-age=31536000", "no-cache"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
# Streamlit's larger scripts, except its main one, draw maps and charts that this app never uses.
_LARGEST_PART = 200_000
_BROTLI_QUALITY = 9  # 11 saves a tenth more, but takes over ten times as long


@dataclass(frozen=True)
class File:
    media_type: str
    bodies: Mapping[str, bytes]  # by encoding, the smallest first
    caching: str
    query: str = ""  # if there is one, `caching` holds only for an address that has it

    def response(self, request: Request) -> Response:
        encoding = chosen_encoding(request.headers.get("accept-encoding", ""), list(self.bodies))
        is_current = self.query in ("", request.scope["query_string"].decode("latin-1"))
        headers = {
            "Cache-Control": self.caching if is_current else _ASK_AGAIN,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if encoding != "identity":
            headers["Content-Encoding"] = encoding
        return Response(self.bodies[encoding], headers=headers, media_type=self.media_type)


@dataclass(frozen=True)
class CompressedFiles:
    """Middleware that answers for its files, and passes every other request on."""

    app: ASGIApp
    files: Mapping[str, File]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self.files.get(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        if file and is_class_card(scope["query_string"].decode("latin-1")):
            file = None  # Streamlit's own HTML preloads nothing of ours
        answer = file.response(Request(scope)) if file else self.app
        await answer(scope, receive, send)


def chosen_encoding(accepted: str, offered: list[str]) -> str:
    """The encoding with most weight in an Accept-Encoding header. A tie goes to the first."""
    weights = {}
    for entry in accepted.lower().split(","):
        name, _, weight = "".join(entry.split()).partition(";q=")
        try:
            weights[name] = float(weight or 1)
        except ValueError:
            weights[name] = 0
    weighed = {name: weights.get(name, weights.get("*", 0)) for name in offered}
    best = max(offered, key=weighed.__getitem__)
    return best if weighed[best] > 0 else "identity"


def compressed_files(base_path: str) -> dict[str, File]:
    """By the path in their address."""
    streamlit, version = Path(get_static_dir()), f"v={static_version()}"
    index = (streamlit / "index.html").read_text(encoding="utf-8")
    with ThreadPoolExecutor() as pool:
        jobs = {
            route: pool.submit(_file, "text/html", html.encode(), _ASK_AGAIN)
            for route, html in first_pages(index).items()
        }
        for path in streamlit.glob("static/*/*"):  # their names hold a hash of their contents
            is_used = path.name in index or path.stat().st_size <= _LARGEST_PART
            if path.suffix in (".js", ".css") and is_used:
                job = pool.submit(_file, _TYPES[path.suffix], path.read_bytes(), _FOR_A_YEAR)
                jobs[path.relative_to(streamlit).as_posix()] = job
        for path in STATIC.rglob("*"):
            if path.suffix in _TYPES:
                data = path.read_bytes()
                if path.suffix == ".css":  # the fonts that it names need the version too
                    data = data.replace(b".woff2)", f".woff2?{version})".encode())
                job = pool.submit(_file, _TYPES[path.suffix], data, _FOR_A_YEAR, version)
                jobs[f"app/static/{path.relative_to(STATIC).as_posix()}"] = job
    prefix = f"/{base_path.strip('/')}".rstrip("/")
    return {f"{prefix}/{name}": job.result() for name, job in jobs.items()}


def _file(media_type: str, data: bytes, caching: str, query: str = "") -> File:
    bodies = {}
    if media_type.startswith("text/"):  # a font is already compressed
        # Browsers accept Brotli only over HTTPS or from localhost, so a room needs gzip.
        bodies["br"] = brotli.compress(data, quality=_BROTLI_QUALITY)
        bodies["gzip"] = gzip.compress(data, mtime=0)
    return File(media_type, bodies | {"identity": data}, caching, query)
