"""The numbers that a lesson states, and those that its scenes show."""

import re
from decimal import Decimal

from tests.viewer import Viewer
from ui.teaching.lessons.calculations import CALCULATION
from ui.teaching.lessons.catalogue import folder

_NUMBER = re.compile(r"(?<![\w.])(\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)( ?%)?")
_NO_RESULT = re.compile(r"(?i)\]\([^)]*\)|\b(?:lessons?|lines?|steps?) \d+(?: (?:to|and) \d+)?")
_SMALL = 10  # a whole number up to this, like the 4 of ε/4, is part of a sentence or a formula


def numbers_in(text):
    """As written, with its value. So 10% is the same number as 0.1."""
    text = _NO_RESULT.sub("", text.replace("{,}", ",").replace("\\%", "%"))
    text = re.sub(r"(?m)^ *\d+\. ", "", text)  # of a list
    return {
        f"{digits}{percent}": Decimal(digits.replace(",", "")) / (100 if percent else 1)
        for digits, percent in _NUMBER.findall(text)
    }


def stated(step):
    """All that a step says, but for the wrong options."""
    texts = [step.text, step.outcome, *step.hints, step.solution, step.notes]
    if prediction := step.prediction:
        texts.append(prediction.question)
        texts += [f"{each.label * each.is_right} {each.feedback}" for each in prediction.options]
    return "\n".join(texts)


def unsupported(lesson, place):
    """A step's numbers that are neither in its scene nor in its checked calculations."""
    step, following = lesson.steps[place], lesson.steps[place + 1 :]
    lines = (folder() / step.line.file).read_text(encoding="utf-8").splitlines()
    source = "\n".join(lines[step.line.number : following[0].line.number if following else None])
    known = " ".join(f"{result} {formula}" for result, formula in CALCULATION.findall(source))
    shares = set()
    if step.figure:
        viewer = Viewer(step.figure.link)
        known += f" {viewer.words} {' '.join(viewer.link.values())}"
        shares = {1 - Decimal(viewer.link.get("delta", 0))}
    values = {*numbers_in(known).values(), *shares, *range(_SMALL + 1), Decimal("0.5")}
    return [written for written, value in numbers_in(stated(step)).items() if value not in values]
