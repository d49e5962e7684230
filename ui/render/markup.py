"""Writing HTML: elements, Markdown and source code. No text is ever read as HTML."""

from functools import lru_cache
from html import escape
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from ui.text.markdown import MARKDOWN

_WITHOUT_END = ("input", "img")


def element(name: str, /, *content: str, **attributes: Any) -> str:
    """`data_key` is written data-key, and `class_` class. What is False or empty is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in attributes.items()
        if value is not False and value is not None and (value != "" or key == "value")
    )
    end = "" if name in _WITHOUT_END else f"{''.join(content)}</{name}>"
    return f"<{name}{written}>{end}"


@lru_cache(maxsize=512)
def from_markdown(markdown: str) -> str:
    return str(MARKDOWN.render(markdown.strip("\n")))


@lru_cache(maxsize=1024)
def from_label(markdown: str) -> str:
    return str(MARKDOWN.renderInline(markdown))


@lru_cache(maxsize=32)
def highlighted(source: str, language: str) -> str:
    if not language:
        return escape(source)
    return str(highlight(source, get_lexer_by_name(language), HtmlFormatter(nowrap=True)))
