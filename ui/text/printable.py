"""Users' text without the characters that no page, chart or SVG file can hold."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# Marks that reverse the text after them, our own private marks, and what XML forbids.
_INVISIBLE = re.compile("[\u202a-\u202e\u2066-\u2069\ue000-\ue006\ufeff\ufffe\uffff]")


def printable(text: str) -> str:
    """A control character, such as a line break, becomes a space."""
    return _CONTROLS.sub(" ", _INVISIBLE.sub("", text)).strip()
