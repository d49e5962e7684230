"""Every kind of question, by chapter, and the order in which they are asked."""

from itertools import zip_longest

from ui.course.practice.chapters import (
    agnostic,
    capacity,
    conjunctions,
    finite_classes,
    guarantee,
    inequalities,
    intervals,
    many_hypotheses,
    marble_bin,
    rectangles,
    uniform_convergence,
)
from ui.course.practice.question import Kind

# A chapter is named for its page's route, except the first.
CHAPTERS: dict[str, tuple[Kind, ...]] = {
    "guarantee": guarantee.KINDS,
    "marble_bin": marble_bin.KINDS,
    "intervals": intervals.KINDS,
    "rectangles": rectangles.KINDS,
    "conjunctions": conjunctions.KINDS,
    "inequalities": inequalities.KINDS,
    "many_hypotheses": many_hypotheses.KINDS,
    "finite_classes": finite_classes.KINDS,
    "agnostic": agnostic.KINDS,
    "uniform_convergence": uniform_convergence.KINDS,
    "capacity": capacity.KINDS,
}
KINDS = {kind.__name__: kind for kinds in CHAPTERS.values() for kind in kinds}
CHAPTER_OF = {kind.__name__: chapter for chapter, kinds in CHAPTERS.items() for kind in kinds}


def kinds_in(chapter: str) -> list[str]:
    """For "all", one from each chapter in turn: choosing the method is part of the practice."""
    rounds = zip_longest(*CHAPTERS.values()) if chapter == "all" else [CHAPTERS[chapter]]
    return [kind.__name__ for kinds in rounds for kind in kinds if kind]
