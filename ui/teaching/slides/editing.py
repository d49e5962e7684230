"""What the browser's lecture editor needs from Python. Drafts stay in the browser."""

import json
from dataclasses import asdict, fields
from typing import Any
from urllib.parse import urlencode

from ui.scene.controls import Part
from ui.settings.values import Changes, RefusedError, Values
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE, LONGEST_TEXT, MOST_SLIDES, parsed_lecture
from ui.teaching.slides.slide import OPENINGS, Lecture, Slide
from ui.teaching.slides.stepping import Place
from ui.text.numerals import UnreadableError

RULES = {"openings": OPENINGS, "longestText": LONGEST_TEXT, "mostSlides": MOST_SLIDES}
_EDITOR = "lecture_editor"
_OURS = [asdict(lecture) for lecture in LECTURES]


def lecture_editor(values: Values, keys: str) -> Part:
    """`keys` says how to step through the slides. The page's link follows the draft."""
    data = {
        "key": _EDITOR,
        "linked": with_links(values[LECTURE]),
        "problem": "".join(each.markdown for each in values.warnings if each.beside == _EDITOR),
        "rules": RULES,
        "ours": _OURS,
        "keys": keys,
    }
    return Part(_EDITOR, data, _into_link)


def _into_link(draft: str) -> Changes:
    try:
        return {LECTURE: read_draft(draft)}
    except UnreadableError as why:
        problem = f"This lecture has no link, because it {why}."
        raise RefusedError(problem, {LECTURE: Lecture()}) from None


def read_draft(text: str) -> Lecture:
    """From the editor's JSON. Raises `UnreadableError` unless a link can carry the lecture."""
    try:
        draft = json.loads(text)
        rows = [[slide[field.name] for field in fields(Slide)] for slide in draft["slides"]]
        lecture = parsed_lecture(draft["title"], rows)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise UnreadableError("has a damaged slide") from None
    return LECTURE.read(LECTURE.write(lecture))


def with_links(lecture: Lecture) -> dict[str, Any]:
    """A slide opens at its own address followed by `query`, which is long and so is given once."""
    slides = []
    for index, slide in enumerate(lecture.slides):
        parameters = Place(lecture, index).parameters()
        del parameters[LECTURE.name]
        slides.append(f"{slide.route}?{urlencode(parameters)}")
    query = urlencode({LECTURE.name: LECTURE.write(lecture)})
    return {"lecture": asdict(lecture), "query": query, "slides": slides}
