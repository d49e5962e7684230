"""A teacher's own lecture, written into one link parameter. docs/links.md gives the format."""

import base64
import json
import re
import zlib
from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ui.scene.contents import PAGES
from ui.settings.kinds import Setting
from ui.teaching.slides.slide import OPENINGS, Lecture, Slide
from ui.text.numerals import UnreadableError

VERSION = "1"
MOST_SLIDES, LONGEST_TEXT = 60, 250
_MOST_BYTES = 100_000
# Text that links often hold, so that they need not. It is part of the format: never change it.
_DICTIONARY = b"".join(Path(__file__).with_name("dictionary_1.txt").read_bytes().splitlines())
_DAMAGED = "is cut off or damaged, so ask for the whole link"


@dataclass(frozen=True, eq=False)
class _LectureSetting(Setting[Lecture]):
    @property
    def allowed(self) -> str:
        return "a lecture from the tab “Make a lecture” on the Lectures page"

    def read(self, text: str) -> Lecture:
        text = re.sub(r"\s", "", text)  # mail programs break long lines
        return _unpack(text) if text else Lecture()

    def write(self, value: Lecture) -> str:
        return "" if value == Lecture() else _pack(value)


LECTURE = _LectureSetting("lecture", "A teacher's own lecture", Lecture())


@lru_cache(64)
def _pack(lecture: Lecture) -> str:
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    text = json.dumps(astuple(lecture), ensure_ascii=False, separators=(",", ":"))
    packed = packer.compress(text.encode()) + packer.flush()
    return f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _unpack(text: str) -> Lecture:
    version, _, packed = text.partition(".")
    if version != VERSION:
        newer = packed and version.isdecimal()
        raise UnreadableError("needs another version of PAC Lab" if newer else _DAMAGED)
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), _MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise UnreadableError(_DAMAGED) from None
    if len(data) > _MOST_BYTES:
        raise UnreadableError(f"is too large: it unpacks to over {_MOST_BYTES // 1000} KB")
    try:
        title, rows = json.loads(data if unpacker.eof else b"")
        lecture = parsed_lecture(title, rows)
    except (ValueError, TypeError, RecursionError):
        raise UnreadableError(_DAMAGED) from None
    if any(slide.route not in PAGES for slide in lecture.slides):
        raise UnreadableError("has a slide that is not a page of this app")
    if len(lecture.slides) > MOST_SLIDES:
        raise UnreadableError(f"has more than {MOST_SLIDES} slides")
    return lecture


def parsed_lecture(title: Any, rows: Any) -> Lecture:
    """Raises `ValueError` or `TypeError` for a value of the wrong kind."""
    return Lecture(_checked_text(title), tuple(map(_checked_slide, rows)))


def _checked_slide(row: Any) -> Slide:
    link, question, answer, minutes, heading, opening, on_reveal = row
    if opening not in OPENINGS or type(minutes) is not int:
        raise ValueError
    for text in (link, question, answer, heading, on_reveal):
        _checked_text(text)
    return Slide(*row)


def _checked_text(text: Any) -> str:
    return str.encode(text).decode()  # raises for anything but valid text
