"""Growth functions, VC dimension and Rademacher complexity."""

from random import Random

from core.growth import CLASSES, sauer, sauer_short_form
from core.rademacher import exact_complexity, massart_bound
from ui.course.practice.mistakes import INFINITE_CLASS
from ui.course.practice.question import (
    Calculation,
    Link,
    Mistake,
    MultipleChoice,
    Quantity,
    Question,
    rounded,
)

_ALL_LABELLINGS = Mistake(
    "Counting every labelling", "A class reaches all 2ᴺ only while N is at most its VC dimension."
)
# For each class: what a hypothesis is, and why it has that many labellings.
_COUNTS = {
    "rays": ("a ray [t, ∞) on a line", "The ray starts in one of the N + 1 gaps."),
    "intervals": (
        "one interval on a line",
        "Choose two of the N + 1 gaps for the ends, or take no point.",
    ),
    "two_intervals": (
        "a union of up to two intervals on a line",
        "Choose four of the N + 1 gaps for the ends, or two, or none.",
    ),
    "half_planes": (
        "a half-plane",
        "Put the points on a circle. A line cuts off an arc, which starts in one of N gaps and "
        "ends in another, or it takes every point, or none.",
    ),
}


def growth_count(rng: Random) -> Question:
    key, n = rng.choice(list(_COUNTS)), rng.randint(5, 12)
    family, (hypothesis, reason) = CLASSES[key], _COUNTS[key]
    count = _labellings(key, n)
    no_empty = Mistake("Missing one labelling", "Did you count the one with no point inside?")
    dimension = Mistake(
        "Giving the VC dimension", "That is the largest N at which the count is still 2ᴺ."
    )
    return Calculation(
        prompt=f"A hypothesis is {hypothesis}, and labels the points in it positive. In how many "
        f"ways, at most, can this class label {n} points?",
        quantity=Quantity.COUNT,
        answer=count,
        wrong={_ALL_LABELLINGS: 2**n, no_empty: count - 1, dimension: family.dimension or 0},
        solution=reason,
        working=("G(N)", family.formula, family.formula.replace("N", str(n))),
        link=Link("capacity", "See it fall behind 2ᴺ", topic="growth", n=n, **{"class": key}),
    )


def vc_meaning(rng: Random) -> Question:
    key, points = _hemmed_in(rng)
    family, d = CLASSES[key], CLASSES[key].dimension
    written = ";".join(f"{x},{y}" for x, y in points)
    every_set = Mistake(
        "Believing that every d points are shattered",
        "VC dimension d needs only some set of d points to be shattered.",
    )
    return MultipleChoice(
        prompt=f"A book says that {family.name} have VC dimension {d}. But of the points "
        f"{', '.join(map(str, points))}, no hypothesis leaves out the first and takes the rest. "
        "What follows?",
        answer=f"Nothing: some other {d} points may be shattered.",
        wrong={
            every_set: f"The book is wrong: the VC dimension is below {d}.",
            INFINITE_CLASS: "Nothing: an infinite class has no finite VC dimension.",
        },
        solution=f"The VC dimension is {d} if *some* {d} points are shattered and *no* larger set "
        "is. One awkward set proves nothing. Here the first point is hemmed in by the "
        "others, and points in a better position can have every labelling.",
        link=Link(
            "capacity", "Move these points", topic="shatter", points=written, **{"class": key}
        ),
    )


def sauer_count(rng: Random) -> Question:
    key = rng.choice(("intervals", "half_planes", "rectangles"))
    d, n = CLASSES[key].dimension or 0, rng.randint(6, 14)
    last_term = Mistake("Keeping only the last term", "The sum runs over every i from 0 to d.")
    no_zero = Mistake("Starting the sum at 1", "It starts at i = 0, and C(N, 0) = 1.")
    short_form = Mistake("Using the short form", "(eN/d)ᵈ is a looser limit on the same sum.")
    terms = " + ".join(str(sauer(i, n) - (sauer(i - 1, n) if i else 0)) for i in range(d + 1))
    return Calculation(
        prompt=f"A class has VC dimension {d}. What is Sauer and Shelah's sum, which limits the "
        f"number of ways in which it can label {n} points?",
        quantity=Quantity.COUNT,
        answer=sauer(d, n),
        wrong={
            _ALL_LABELLINGS: 2**n,
            last_term: sauer(d, n) - sauer(d - 1, n),
            no_zero: sauer(d, n) - 1,
            short_form: round(sauer_short_form(d, n)),
        },
        solution="Count the subsets of at most d points. Past N = d this is a polynomial in N, "
        "which the bound's exponential overtakes in the end.",
        working=(r"\Phi", r"\sum_{i=0}^{d} \binom{N}{i}", terms),
        link=Link("capacity", "See it for one class", topic="growth", n=n, **{"class": key}),
    )


def random_signs(rng: Random) -> Question:
    key, n = rng.choice(("rays", "intervals")), rng.randint(12, 40)
    complexity, count = exact_complexity(CLASSES[key], n), _labellings(key, n)
    assert complexity is not None  # it is known for both classes
    limit = rounded(massart_bound(count, n))
    averages_out = Mistake(
        "Believing that it is 0 because the signs average to 0",
        "That is true of a fixed hypothesis. The maximum chooses after seeing the signs.",
    )
    reached = Mistake("Taking Massart's bound for the value", "It is a ceiling, and a loose one.")
    return MultipleChoice(
        prompt=f"Each of {n} points on a line gets a random sign. Among all {key}, you pick "
        "the one that agrees best with the signs. What is its mean agreement, the empirical "
        f"Rademacher complexity? The class has {count} labellings.",
        answer=f"Above 0, but below {limit}.",
        wrong={
            averages_out: "Exactly 0, since each sign has mean 0.",
            reached: f"Exactly √(2·ln({count})/{n}), which is {limit}.",
            INFINITE_CLASS: "Exactly 1, since an infinite class fits anything.",
        },
        solution="Choosing after looking always gains something. Massart's lemma limits the gain "
        f"to √(2·ln G(N)/N) = {limit}. The exact value here is {rounded(complexity)}.",
        link=Link("capacity", "See signs fitted", topic="rademacher", fitter=key, n_signs=n),
    )


def _hemmed_in(rng: Random) -> tuple[str, list[tuple[int, int]]]:
    """A class, and as many points as its VC dimension, of which the rest trap the first."""
    x, y = rng.randint(4, 6), rng.randint(4, 6)
    a, b, c = rng.sample(range(1, 5), 3)
    if rng.random() < 0.5:
        return "half_planes", [(x, y), (x - a, y - b), (x + a, y + b)]
    return "rectangles", [(x, y), (x - a, y - b), (x + b, y - c), (x + c, y + a)]


def _labellings(key: str, n: int) -> int:
    count = CLASSES[key].growth(n)
    assert count is not None  # no question counts the labellings by rectangles
    return count


KINDS = (growth_count, vc_meaning, sauer_count, random_signs)
