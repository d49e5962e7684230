"""Hiding the exact curve or the bound, so that a class can guess first.

Content says which curve it would give away, with `if_exact` or `if_bound`. Only `filtered` and
`encoded` know what is hidden, and everything passes through one of them on its way to the browser.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, overload

import numpy as np
import orjson

from ui.settings.common import SHOW_BOUND, SHOW_EXACT

# Marked text stays a string, so it can be part of a sentence. The marks are private characters.
_MARKED = re.compile("\ue000(\\w+):([^\ue000-\ue002]*)\ue001([^\ue000-\ue002]*)\ue002")


@dataclass(frozen=True)
class _Marked:
    curve: str
    shown: Any
    hidden: Any


@overload
def if_exact(shown: str, hidden: str = "") -> str: ...
@overload
def if_exact(shown: Any, hidden: Any = None) -> Any: ...
def if_exact(shown: Any, hidden: Any = None) -> Any:
    """Text, a table, a trace or a list of traces; and what stands in for it while it is hidden."""
    return _marked(SHOW_EXACT.name, shown, hidden)


@overload
def if_bound(shown: str, hidden: str = "") -> str: ...
@overload
def if_bound(shown: Any, hidden: Any = None) -> Any: ...
def if_bound(shown: Any, hidden: Any = None) -> Any:
    return _marked(SHOW_BOUND.name, shown, hidden)


def filtered(text: str, hidden: Container[str]) -> str:
    """`hidden` holds the names of the switches that are off."""
    found = 1
    while found:  # the innermost marks go first
        text, found = _MARKED.subn(lambda mark: mark[3] if mark[1] in hidden else mark[2], text)
    return text


def encoded(data: Any, hidden: Container[str]) -> str:
    """The data as JSON, without what is hidden."""

    def plain(part: Any) -> Any:
        if isinstance(part, _Marked):
            return part.hidden if part.curve in hidden else part.shown
        if isinstance(part, np.ndarray):
            return part.tolist()
        return {name: value for name, value in vars(part).items() if not name.startswith("_")}

    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_PASSTHROUGH_DATACLASS
    return filtered(orjson.dumps(data, plain, options).decode(), hidden)


def _marked(curve: str, shown: Any, hidden: Any) -> Any:
    if isinstance(shown, str) and isinstance(hidden, str | None):
        return f"\ue000{curve}:{shown}\ue001{hidden or ''}\ue002"
    return _Marked(curve, shown, hidden)
