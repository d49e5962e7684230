"""Our scripts and style sheets, and the libraries in static/."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal
from urllib.parse import quote

STATIC = Path(__file__).resolve().parents[2] / "static"
_PATHS = sorted(Path(__file__).parent.glob("*/*.*"))
_TEXTS = {path.name: path.read_text(encoding="utf-8") for path in _PATHS if path.suffix != ".pyc"}
_IMPORT = re.compile(r'^import [^;]* from "[./\w]*/(\w+\.js)";\n', re.MULTILINE)
_EXPORTED = re.compile(r"^export (?:async )?\w+ (\w+)", re.MULTILINE)
_SHARED_STYLES = ("colours.css", "blocks.css", "controls.css", "chart.css", "instrument.css")


def asset(*names: str) -> str:
    return "\n".join(_TEXTS[name] for name in names)


def bundle(entry: str) -> str:
    """A script and all that it imports, as one module. Their exported names must differ."""
    modules: dict[str, str] = {}

    def without_imports(name: str) -> str:
        for imported in _IMPORT.findall(_TEXTS[name]):
            if imported not in modules:
                modules[imported] = _in_own_scope(without_imports(imported))
        return _IMPORT.sub("", _TEXTS[name])

    last = without_imports(entry)
    return "".join(modules.values()) + last


def _in_own_scope(script: str) -> str:
    names = ", ".join(_EXPORTED.findall(script))
    inside = re.sub(r"(?m)^export ", "", script)
    return f"const {{ {names} }} = (() => {{\n{inside}return {{ {names} }};\n}})();\n"


def styles(of: Literal["app", "saved", "site"] = "app") -> str:
    """The app and the exported site also have every style sheet of the folder `pages`."""
    of_pages = [path.name for path in _PATHS if path.match("pages/*.css")]
    own = {
        "app": ["frame.css", "class.css", *of_pages, "present.css"],
        "saved": ["standalone.css"],
        "site": ["frame.css", *of_pages, "standalone.css"],
    }[of]
    return asset(*_SHARED_STYLES, *own, "print.css") + _mark()


def _mark() -> str:
    return f":root {{ --pac-mark: url('data:image/svg+xml,{quote(asset('mark.svg'))}'); }}"


def library(name: str) -> str:
    return (STATIC / f"{name}.min.js").read_text(encoding="utf-8")


@cache
def static_version() -> str:
    """Changes with any file in static/. With it in its address, a browser may keep a file."""
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
