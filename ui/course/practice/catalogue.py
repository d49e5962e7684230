"""Every kind of question, by chapter, and the order in which they are asked."""

from itertools import zip_longest

from ui.course.practice.chapters import (
    conjunctions,
    guarantee,
    intervals,
    marble_bin,
    rectangles,
)
from ui.course.practice.question import Kind

# A chapter is named for its page's route, except the first.
CHAPTERS: dict[str, tuple[Kind, ...]] = {
    "guarantee": guarantee.KINDS,
    "marble_bin": marble_bin.KINDS,
    "intervals": intervals.KINDS,
    "rectangles": rectangles.KINDS,
    "conjunctions": conjunctions.KINDS,
}
KINDS = {kind.__name__: kind for kinds in CHAPTERS.values() for kind in kinds}
CHAPTER_OF = {kind.__name__: chapter for chapter, kinds in CHAPTERS.items() for kind in kinds}


def kinds_in(chapter: str) -> list[str]:
    """For "all", one from each chapter in turn: choosing the method is part of the practice."""
    rounds = zip_longest(*CHAPTERS.values()) if chapter == "all" else [CHAPTERS[chapter]]
    return [kind.__name__ for kinds in rounds for kind in kinds if kind]
