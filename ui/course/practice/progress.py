"""The student's progress. The browser keeps it and draws it; this module tells it of answers."""

import secrets
from typing import Any

from ui.course.practice.catalogue import CHAPTER_OF, KIND_TITLES, KINDS, kinds_in
from ui.course.practice.marking import mark
from ui.course.practice.sequence import open_kind, retry
from ui.course.practice.settings import (
    ANSWER,
    CHAPTER,
    HANDED_IN,
    REVEALED,
    SUMMARY,
    Attempt,
    kind_of,
    question_of,
)
from ui.scene.controls import Part
from ui.settings.common import SEED
from ui.settings.values import Changes, RefusedError, Values
from ui.text.numerals import UnreadableError

_MOST_SENT = 8  # one request can hand in several answers


def hand_in(values: Values, text: str, *, reveal: bool) -> Changes:
    """Showing the solution counts as missed, unless the answer that comes with it is right."""
    answer = ANSWER.read(text)
    if not (answer or reveal):
        raise RefusedError("Give an answer first.", {ANSWER: ""})
    changes: Changes = {ANSWER: answer, REVEALED: reveal}
    try:
        result = "right" if mark(question_of(values), answer).right else "wrong"
    except UnreadableError:
        if not reveal:
            return changes
        result = "wrong"
    attempt = Attempt(kind_of(values), values[SEED], result, secrets.token_hex(6))
    return {**changes, HANDED_IN: (*values[HANDED_IN], attempt)[-_MOST_SENT:]}


def progress(values: Values) -> Part:
    def go(where: Any) -> Changes:
        match where:
            case {"retry": dict(missed)}:
                return retry(values, missed)
            case {"kind": str(kind), **rest} if kind in KINDS:
                return open_kind(values, kind, rest.get("missed"))
        return {}

    questions = [
        {"kind": kind, "title": KIND_TITLES[kind], "chapter": CHAPTER.options[CHAPTER_OF[kind]]}
        for kind in kinds_in(values[CHAPTER])
    ]
    data = {
        "questions": questions,
        "chapters": list(CHAPTER.options.values()),
        "known": list(KINDS),
        "current": None if values[SUMMARY] else kind_of(values),
        "summary": values[SUMMARY],
        "largestSeed": SEED.high,
        "answers": [each._asdict() for each in values[HANDED_IN]],
    }
    return Part("progress", data, go, shows="heading")
