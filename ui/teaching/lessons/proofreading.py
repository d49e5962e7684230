"""Finds the formulas and the images in a lesson that a browser could not show."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it.token import Token

from ui.browser.assets import STATIC
from ui.teaching.lessons.lesson import LessonError, Line
from ui.text.formats import quoted
from ui.text.markdown import MARKDOWN

_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_DEFINING = {"def", "gdef", "let", "newcommand"}


def unshowable(file: str, markdown: str) -> Iterator[LessonError]:
    for block in MARKDOWN.parse(markdown):
        number = block.map[0] + 1 if block.map else 0
        for token in block.children or [block]:
            if why := _fault(token):
                yield LessonError(Line(file, number), why)
            number += token.type.endswith("break") + token.content.count("\n")


def _fault(token: Token) -> str | None:
    if token.type == "image" and not str(token.attrs["src"]).startswith(("https:", "data:")):
        return "An image needs its whole address, which starts with `https://`."
    if not token.type.startswith("math"):
        return None
    commands, rest = _COMMAND.findall(token.content), _COMMAND.sub("", token.content)
    if rest.count("{") != rest.count("}"):
        return "This formula needs one `}` for each `{`."
    unknown = [name for name in commands if name.isalpha() and name not in _known_commands()]
    if unknown and _DEFINING.isdisjoint(commands):
        return f"KaTeX, which sets the formulas, has no command {quoted(unknown[0])}."
    return None


@cache
def _known_commands() -> frozenset[str]:
    """KaTeX runs only in the browser, but its script names every command."""
    script = (STATIC / "katex.min.js").read_text(encoding="utf-8")
    return frozenset(_COMMAND.findall(script.replace("\\\\", "\\")))
