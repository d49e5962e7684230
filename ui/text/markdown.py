"""The one dialect of Markdown: no HTML, and LaTeX between dollar signs."""

from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


def _formula(latex: str, options: dict[str, Any]) -> str:
    """The browser typesets it, with KaTeX."""
    return f'<span data-latex="" translate="no">{escape(latex)}</span>'


# Without digits beside the signs, "$5 and $10" is no formula.
MARKDOWN = MarkdownIt("js-default").use(
    dollarmath_plugin, allow_labels=False, allow_digits=False, renderer=_formula
)
