"""In words: the witness for a labelling, or why it has none."""

import math
from collections.abc import Iterable

from core import growth
from core.growth import HypothesisClass
from core.shattering import HalfPlane, Labels, Point, Polygon, Spans, Witness

_NAMES = "ABCDEF"
_OBSTACLES = {
    growth.RAYS: "A ray that holds {inside} runs on over {outside}.",
    growth.INTERVALS: "An interval that holds {inside} holds {outside} too.",
    growth.TWO_INTERVALS: "{outside} keep {inside} apart, so it takes three intervals.",
    growth.RECTANGLES: "A rectangle that holds {inside} holds {outside} too.",
    growth.HALF_PLANES: "No line parts {inside} from {outside}: their hulls meet.",
    growth.CONVEX_SETS: "A convex set that holds {inside} holds {outside} too.",
}


def why_not(family: HypothesisClass, inside: Iterable[int], outside: Iterable[int]) -> str:
    return _OBSTACLES[family].format(inside=listed(inside), outside=listed(outside))


def described(family: HypothesisClass, found: Witness, labels: Labels) -> str:
    match found:
        case Spans(()) | Polygon(()):
            words = "any that lies off the board"
        case Spans(((low, math.inf),)):
            words = f"x ≥ {low:g}"
        case Spans(ends):
            words = " or ".join(f"{low:g} ≤ x ≤ {high:g}" for low, high in ends)
        case HalfPlane(normal, level):
            words = f"{_linear(normal)} > {level:g}"
        case Polygon():
            shape = "a tight rectangle round" if family == growth.RECTANGLES else "the hull of"
            words = f"{shape} {listed(i for i, label in enumerate(labels) if label)}"
    return words.replace("-", "−")


def listed(indexes: Iterable[int]) -> str:
    *first, last = (_NAMES[i] for i in indexes)
    return f"{', '.join(first)} and {last}" if first else last


def _linear(normal: Point) -> str:
    """Such as 2x - y."""
    factors = {1: "", -1: "-"}
    terms = (f"{factors.get(k, k)}{name}" for k, name in zip(normal, "xy", strict=True) if k)
    return " + ".join(terms).replace("+ -", "- ")
