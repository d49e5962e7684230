"""Growth functions, VC dimension and Rademacher complexity."""

from functools import cache
from random import Random

from core.course.capacity.growth import CLASSES, sauer, sauer_short_form
from core.course.capacity.lower_bound import examples_needed
from core.course.capacity.rademacher import exact_complexity, massart_bound
from core.vc_bounds import eps_net_bound
from ui.course.capacity.board import Board
from ui.course.capacity.settings import PLANE_PRESETS, POINTS
from ui.course.practice import pictures
from ui.course.practice.mistakes import INFINITE_CLASS
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import draw_count, rounded

_ALL_LABELLINGS = Mistake(
    "Counting all possible labellings",
    "A class can give all 2ᴺ labellings of N points only if N is at most its VC dimension.",
)
# For each class: what a hypothesis is, and why it has that many labellings.
_COUNTS = {
    "rays": ("a ray [t, ∞) on a line", "The ray can start in any one of these parts."),
    "intervals": (
        "one interval on a line",
        "Choose two of these parts for the ends of the interval, or label no point positive.",
    ),
    "two_intervals": (
        "a union of up to two intervals on a line",
        "Choose four of these parts for the ends of two intervals, or two parts for one "
        "interval, or label no point positive.",
    ),
    "half_planes": (
        "a half-plane",
        "Put the points on a circle. A half-plane contains an arc that starts in one of the N "
        "spaces between points and ends in another, or it contains all the points, or none.",
    ),
}
_FEW_POINTS = ("Triangle", "In a line", "Diamond", "One inside")
# For each class: its name in a prompt, and the ready-made sets that it is tried on.
_BOARDS = {
    "squares": ("axis-aligned squares", _FEW_POINTS),
    "discs": ("discs", _FEW_POINTS),
    "triangles": ("triangles", ("Diamond", "One inside", "5 points", "7 points", "8 points")),
}


def growth_count(rng: Random) -> Calculation:
    key, n = rng.choice(list(_COUNTS)), rng.randint(5, 12)
    family, (hypothesis, reason) = CLASSES[key], _COUNTS[key]
    count = _labellings(key, n)
    parts = "" if key == "half_planes" else "N points divide a line into N + 1 parts. "
    no_empty = Mistake(
        "Missing one labelling",
        "Check that you counted the labelling in which every point is negative.",
    )
    dimension = Mistake(
        "Giving the VC dimension",
        "The VC dimension is the largest N for which the class gives all 2ᴺ labellings. The "
        "question asks for the number of labellings.",
    )
    return Calculation(
        prompt=f"Each hypothesis in a class is {hypothesis}. It labels the points inside it "
        "positive and all others negative. What is the largest number of different "
        f"labellings that the class can give N = {n} points?",
        quantity=Quantity.COUNT,
        answer=count,
        wrong={_ALL_LABELLINGS: 2**n, no_empty: count - 1, dimension: family.dimension or 0},
        solution=f"The growth function G(N) is this largest number. {parts}{reason}",
        working=("G(N)", family.formula, family.formula.replace("N", str(n))),
        link=Link(
            "capacity", "Compare the growth function with 2ᴺ", topic="growth", n=n, **{"class": key}
        ),
        picture=pictures.points_to_label(n, on_circle=key == "half_planes"),
    )


def vc_meaning(rng: Random) -> MultipleChoice:
    key, points = _unshattered_points(rng)
    family, d = CLASSES[key], CLASSES[key].dimension
    written = ";".join(f"{x},{y}" for x, y in points)
    every_set = Mistake(
        "Assuming that every set of that size must be shattered",
        "VC dimension d requires only that at least one set of d points is shattered.",
    )
    return MultipleChoice(
        prompt=f"A book says that {family.name} have VC dimension {d}. Consider the points "
        f"{', '.join(map(str, points))}. No hypothesis in this class labels the first "
        "point negative and all the others positive. What can you conclude?",
        answer=f"Nothing, because some other {d} points may be shattered.",
        wrong={
            every_set: f"The book is wrong, because the VC dimension must be below {d}.",
            INFINITE_CLASS: "The book is wrong, because an infinite class has no finite VC "
            "dimension.",
        },
        solution="A class shatters a set of points if it can label them in every possible way. "
        f"The VC dimension is {d} if *some* set of {d} points is shattered and *no* "
        "larger set is. Here the first point lies between the others, so this set is "
        f"not shattered, but another set of {d} points is.",
        link=Link(
            "capacity",
            "Move these points until they are shattered",
            topic="shatter",
            points=written,
            **{"class": key},
        ),
        order=option_order("vc_meaning", family.name, d, ", ".join(map(str, points))),
        picture=pictures.labelled_points(points),
    )


def sauer_count(rng: Random) -> Calculation:
    key = rng.choice(("intervals", "half_planes", "rectangles"))
    d, n = CLASSES[key].dimension or 0, draw_count(rng, range(6, 15), on_sheets=range(15, 41))
    last_term = Mistake(
        "Keeping only the last term",
        "The sum has a term C(N, i), or “N choose i”, for every i from 0 to d.",
    )
    no_zero = Mistake("Starting the sum at 1", "The sum starts with “N choose 0”, which equals 1.")
    short_form = Mistake(
        "Using the simplified bound",
        "(eN/d)ᵈ is an upper bound on the sum. The question asks for the sum itself.",
    )
    terms = " + ".join(str(sauer(i, n) - (sauer(i - 1, n) if i else 0)) for i in range(d + 1))
    return Calculation(
        prompt=f"A class has VC dimension d = {d}. The Sauer-Shelah lemma bounds the number of "
        "labellings that it can give N points by a sum Φ of binomial coefficients. "
        f"What is Φ for N = {n}?",
        quantity=Quantity.COUNT,
        answer=sauer(d, n),
        wrong={
            _ALL_LABELLINGS: 2**n,
            last_term: sauer(d, n) - sauer(d - 1, n),
            no_zero: sauer(d, n) - 1,
            short_form: round(sauer_short_form(d, n)),
        },
        solution="Φ is the number of subsets of the N points that have at most d elements. For "
        "a fixed d it is a polynomial in N, so it grows much more slowly than 2ᴺ.",
        working=(r"\Phi", r"\sum_{i=0}^{d} \binom{N}{i}", terms),
        link=Link(
            "capacity", "See this bound for one class", topic="growth", n=n, **{"class": key}
        ),
    )


def random_signs(rng: Random) -> MultipleChoice:
    key, n = rng.choice(("rays", "intervals")), rng.randint(12, 40)
    complexity, count = exact_complexity(CLASSES[key], n), _labellings(key, n)
    assert complexity is not None  # it is known for both classes
    limit = rounded(massart_bound(count, n))
    averages_out = Mistake(
        "Treating the chosen hypothesis as fixed",
        "A fixed hypothesis has expected agreement 0. The best hypothesis is chosen after the "
        "labels are seen.",
    )
    reached = Mistake(
        "Treating Massart's bound as the exact value",
        "Massart's lemma gives only an upper bound, and the exact value is smaller.",
    )
    return MultipleChoice(
        prompt=f"Each of N = {n} points on a line gets a random label, + or −. The class of "
        f"{key} can label these points in {count} ways, and you choose the hypothesis "
        "that agrees best with the labels. Its agreement is the share of labels that "
        "it matches minus the share that it does not. What is the expected value of "
        "this best agreement, called the empirical Rademacher complexity?",
        answer=f"It is above 0 and below {limit}.",
        wrong={
            averages_out: "It is exactly 0, because + and − are equally likely.",
            reached: f"It is exactly √(2·ln({count})/{n}), which is {limit}.",
            INFINITE_CLASS: "It is exactly 1, because an infinite class can match any labels.",
        },
        solution="The hypothesis is chosen after the labels are seen, so its expected agreement "
        "is above 0. For a class with G labellings, Massart's lemma gives the upper "
        f"bound √(2·ln(G)/N) = {limit}. The exact value here is {rounded(complexity)}.",
        link=Link(
            "capacity",
            "See the best fit to random labels",
            topic="rademacher",
            fitter=key,
            n_signs=n,
        ),
        order=option_order("random_signs", n, key, count, limit),
        picture=pictures.random_labels(n),
    )


def example_or_proof(rng: Random) -> MultipleChoice:
    key = rng.choice(list(_BOARDS))
    name, presets = _BOARDS[key]
    points = PLANE_PRESETS[rng.choice(presets)]
    n, count = len(points), Board(CLASSES[key], points).realised
    at_least, below = f"The VC dimension is at least {n}.", f"The VC dimension is below {n}."
    nothing = f"It does not settle whether the VC dimension is at least {n}."
    one_set = Mistake(
        "Taking one example for a proof",
        "To limit the VC dimension from above, you must show that every set of some size is not "
        "shattered. One set cannot show this.",
    )
    every_set = Mistake(
        "Assuming that every set of that size must be shattered",
        "One shattered set is enough, even if other sets of the same size are not shattered.",
    )
    nearly = Mistake(
        "Accepting some of the labellings",
        "A set is shattered only if every one of its labellings is possible.",
    )
    if count == 2**n:
        answer, wrong = at_least, {one_set: f"The VC dimension is exactly {n}.", every_set: nothing}
        reason = "These points are shattered, but a larger set may be shattered too."
    else:
        answer, wrong = nothing, {one_set: below, nearly: at_least}
        reason = f"These points are not shattered, but this says nothing of other sets of {n}."
    return MultipleChoice(
        prompt=f"You try the class of {name} on the points {', '.join(map(str, points))}. It gives "
        f"{count} of their {2**n} labellings. What does this result alone prove?",
        answer=answer,
        wrong=wrong,
        solution=f"The VC dimension is the size of the largest set that is shattered. {reason} A "
        f"separate argument shows that the VC dimension of {name} is {CLASSES[key].dimension}.",
        link=Link(
            "capacity",
            "See every labelling of these points",
            topic="shatter",
            points=POINTS.write(points),
            **{"class": key},
        ),
        order=tuple(rng.sample(range(3), 3)),
    )


def intervals_needed(rng: Random) -> Calculation:
    n = draw_count(rng, range(5, 21), on_sheets=range(21, 600))
    k = (n + 1) // 2
    each_point = Mistake(
        "Using one interval for each point",
        "Positive points that are neighbours can share an interval.",
    )
    doubled = Mistake(
        "Doubling instead of halving",
        "The VC dimension is twice the number of intervals, and not half of it.",
    )
    too_few = Mistake(
        "Using one interval too few",
        "Label the points positive and negative in turn, starting with positive, and count again.",
    )
    return Calculation(
        prompt="Each hypothesis in a class is a union of up to k intervals on a line. What is the "
        f"smallest k for which the class shatters N = {n} different points?",
        quantity=Quantity.COUNT,
        answer=k,
        wrong={each_point: n, doubled: 2 * n, too_few: k - 1},
        solution="Each unbroken stretch of positive points needs one interval. There are most "
        "stretches when the labels alternate, starting with positive. So unions of k intervals "
        "have VC dimension 2k, and k must be at least N/2.",
        working=("k", *(rf"\left\lceil \frac{{{top}}}{{2}} \right\rceil" for top in ("N", n))),
        link=Link(
            "capacity",
            "See that this class gives all 2ᴺ labellings",
            topic="growth",
            n=n,
            k=k,
            **{"class": "k_intervals"},
        ),
    )


def between_bounds(rng: Random) -> MultipleChoice:
    d, eps, delta = rng.choice((20, 30, 50, 100)), rng.choice((0.01, 0.02, 0.05)), 0.01
    lower, upper = _lower_and_upper(d, eps, delta)
    some_fail = "Every learner misses this goal, for some target and distribution."
    undecided = "These bounds do not say whether some learner always meets this goal."
    all_succeed = "Every consistent learner meets this goal, for every target and distribution."
    all_fail = "Every learner misses this goal, for every target and distribution."
    worst_case = Mistake(
        "Applying the lower bound to every distribution",
        "The lower bound is about the hardest target and distribution. Others can be much easier.",
    )
    necessary = Mistake(
        "Treating the upper bound as necessary",
        "The upper bound gives an N that is enough. A smaller N may be enough too.",
    )
    sufficient = Mistake(
        "Treating the lower bound as sufficient",
        "The lower bound gives an N that is necessary. That N may still be too small.",
    )
    too_far = Mistake(
        "Applying the lower bound to a larger sample",
        "The lower bound says that learners fail only when N is below it.",
    )
    unused = Mistake(
        "Overlooking a bound that applies",
        "The bounds leave the question open only if N lies between them.",
    )
    cases = (
        (range(2, lower), some_fail, {worst_case: all_fail, unused: undecided}),
        (range(lower, upper), undecided, {necessary: some_fail, sufficient: all_succeed}),
        (range(upper, 2 * upper), all_succeed, {too_far: some_fail, unused: undecided}),
    )
    sizes, answer, wrong = rng.choice(cases)
    return MultipleChoice(
        prompt=f"The target is in a class of VC dimension {d}. The goal is a true error of at most "
        f"ε = {eps}, with probability at least {1 - delta:.0%}. The lower bound on the sample "
        f"complexity is {lower:,}, and the upper bound for consistent learners is {upper:,}. You "
        f"have N = {rng.choice(sizes):,} examples. What do the two bounds tell you?",
        answer=answer,
        wrong=wrong,
        solution=f"With fewer than {lower:,} examples, every learner misses the goal on some "
        f"target and distribution. With {upper:,} or more, every consistent learner meets it. In "
        "between, these two bounds do not decide.",
        link=Link("capacity", "See both bounds", topic="lower", d=d, eps=eps, delta=delta),
        order=tuple(rng.sample(range(3), 3)),
    )


@cache
def _lower_and_upper(d: int, eps: float, delta: float) -> tuple[int, int]:
    lower = examples_needed(d, eps, delta)
    assert lower is not None  # every question's ε and δ are small enough
    return lower, eps_net_bound(d).n_for(eps, delta)


def _unshattered_points(rng: Random) -> tuple[str, list[tuple[int, int]]]:
    """A class, and as many points as its VC dimension, with the first between the others."""
    x, y = rng.randint(4, 6), rng.randint(4, 6)
    a, b, c = rng.sample(range(1, 5), 3)
    if rng.random() < 0.5:
        return "half_planes", [(x, y), (x - a, y - b), (x + a, y + b)]
    return "rectangles", [(x, y), (x - a, y - b), (x + b, y - c), (x + c, y + a)]


def _labellings(key: str, n: int) -> int:
    count = CLASSES[key].growth(n)
    assert count is not None  # no question counts the labellings by rectangles
    return count


KINDS = (
    growth_count,
    vc_meaning,
    sauer_count,
    random_signs,
    example_or_proof,
    intervals_needed,
    between_bounds,
)
