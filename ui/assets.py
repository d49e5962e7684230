"""The style sheets and scripts in ui/web/."""

from pathlib import Path

_TEXTS = {
    path.name: path.read_text(encoding="utf-8")
    for path in (Path(__file__).parent / "web").glob("*.*s")
}


def asset(*names: str) -> str:
    return "\n".join(_TEXTS[name] for name in names)
