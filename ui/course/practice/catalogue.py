"""Every kind of question, by chapter, and the order in which they are asked."""

from itertools import zip_longest

from ui.course.practice.chapters import (
    agnostic,
    capacity,
    conjunctions,
    finite_classes,
    guarantee,
    half_planes,
    inequalities,
    intervals,
    many_hypotheses,
    marble_bin,
    rectangles,
    uniform_convergence,
)
from ui.course.practice.question import Kind

# A chapter is named for its page's route, except the first. They follow the lessons' order.
CHAPTERS: dict[str, tuple[Kind, ...]] = {
    "guarantee": guarantee.KINDS,
    "marble_bin": marble_bin.KINDS,
    "inequalities": inequalities.KINDS,
    "many_hypotheses": many_hypotheses.KINDS,
    "intervals": intervals.KINDS,
    "rectangles": rectangles.KINDS,
    "conjunctions": conjunctions.KINDS,
    "finite_classes": finite_classes.KINDS,
    "agnostic": agnostic.KINDS,
    "uniform_convergence": uniform_convergence.KINDS,
    "capacity": capacity.KINDS,
    "half_planes": half_planes.KINDS,
}
KINDS = {kind.__name__: kind for kinds in CHAPTERS.values() for kind in kinds}
CHAPTER_OF = {kind.__name__: chapter for chapter, kinds in CHAPTERS.items() for kind in kinds}
KIND_TITLES = {
    "promise": "Meaning of the guarantee",
    "least_size": "Fewer examples than the theorem's N",
    "more_runs": "More runs",
    "no_failures": "No failures seen",
    "bin_size": "Marbles needed",
    "bin_chance": "Exact probability of a gap",
    "markov": "Markov's inequality",
    "hoeffding_range": "Readings needed",
    "better_bound": "Chebyshev and Hoeffding",
    "cauchy_average": "Cauchy averages",
    "best_coin": "The best of many coins",
    "union_size": "Sample size for many hypotheses",
    "holdout_limit": "A limit from a test set",
    "no_test_errors": "A test with no errors",
    "interval_error": "True error of an interval",
    "interval_size": "Sample size for intervals",
    "interval_chance": "Exact probability of failure",
    "shifted_test": "A different test distribution",
    "rectangle_size": "Sample size for rectangles",
    "bound_above_one": "A bound above 1",
    "largest_rectangle": "An enlarged rectangle",
    "missed_rows": "Rows of a table",
    "struck_out": "Eliminating literals",
    "conjunction_size": "Union bound over literals",
    "conjunction_count": "Counting conjunctions",
    "thermometer_size": "Counting intervals",
    "finer_marks": "A finer thermometer",
    "erm_error": "True error of ERM",
    "agnostic_size": "Agnostic sample size",
    "stump_size": "Counting decision stumps",
    "dkw_band": "The DKW inequality",
    "net_or_sample": "ε-nets and ε-samples",
    "growth_count": "The growth function",
    "vc_meaning": "Meaning of the VC dimension",
    "sauer_count": "The Sauer-Shelah lemma",
    "random_signs": "Rademacher complexity",
    "example_or_proof": "What one set of points proves",
    "intervals_needed": "Unions of k intervals",
    "between_bounds": "Lower and upper bounds",
    "perceptron_update": "One perceptron update",
    "half_plane_error": "True error of a half-plane",
}


def kinds_in(chapter: str) -> list[str]:
    """For "all", one from each chapter in turn: choosing the method is part of the practice."""
    rounds = zip_longest(*CHAPTERS.values()) if chapter == "all" else [CHAPTERS[chapter]]
    return [kind.__name__ for kinds in rounds for kind in kinds if kind]
