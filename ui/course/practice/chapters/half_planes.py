"""Half-planes: the perceptron's update, and the true error between two lines."""

from collections.abc import Iterable
from random import Random

import numpy as np

from ui.course.practice import pictures
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import draw_count


def _tenths(value: int) -> str:
    return f"{value / 10:g}".replace("-", "−")


def _vector(tenths: Iterable[int]) -> str:
    return f"({', '.join(map(_tenths, tenths))})"


def perceptron_update(rng: Random) -> MultipleChoice:
    # In tenths, so that the sums are exact.
    x1 = draw_count(rng, (2, 4, 6, 8), on_sheets=(1, 3, 5, 7, 9)) * rng.choice((-1, 1))
    x = np.array([10, x1, rng.randint(1, 9) * rng.choice((-1, 1))])
    w = np.array([10 * rng.randint(-1, 1), rng.randint(-15, 15), rng.randint(-15, 15)])
    if (score := int(w @ x)) == 0:  # books differ about the sign of 0
        return perceptron_update(rng)
    y = -1 if score > 0 else 1
    label, adds, sign = ("+1", "adds", "+") if y == 1 else ("−1", "subtracts", "−")
    wrong_way = Mistake(
        "Moving the weights in the wrong direction",
        "The update is w + y·x, where y is the true label and not the predicted one.",
    )
    no_constant = Mistake(
        "Leaving the constant weight unchanged",
        "The first coordinate of x is 1, so every update changes w₀ by y.",
    )
    no_update = Mistake(
        "Missing that the example is misclassified",
        "The weights stay as they are only if w·x has the same sign as the label.",
    )
    written_score = f"{score / 100:g}".replace("-", "−")
    return MultipleChoice(
        prompt=f"A perceptron has the weights (w₀, w₁, w₂) = {_vector(w)}, and predicts the sign "
        f"of w₀ + w₁x₁ + w₂x₂. It checks the example (x₁, x₂) = {_vector(x[1:])}, whose label is "
        f"y = {label}. What are its weights after this step, with a learning rate of 1?",
        answer=_vector(w + y * x),
        wrong={
            wrong_way: _vector(w - y * x),
            no_constant: _vector(w + y * x * [0, 1, 1]),
            no_update: _vector(w),
        },
        solution=f"Write the example as x = {_vector(x)}, with a 1 for the constant weight. Then "
        f"w·x = {written_score}, but the label is {label}, so the example is misclassified. The "
        f"update is w + y·x, so the perceptron {adds} x: {_vector(w)} {sign} {_vector(x)} = "
        f"{_vector(w + y * x)}.",
        link=Link("half_planes", "Watch the perceptron's updates", learner="perceptron", n=10),
        order=tuple(rng.sample(range(4), 4)),
    )


def half_plane_error(rng: Random) -> Calculation:
    # Heights are in tenths. The lines cross, and both stay inside the square.
    left = draw_count(rng, (-4, -2, 0, 2, 4), on_sheets=(-3, -1, 1, 3))
    right, side = rng.randint(-4, 4), rng.choice((-1, 1))
    first, second = rng.sample(range(1, 6), 2)
    target, learned = (left, right), (left + side * first, right - side * second)
    a, b = first / 10, second / 10
    area = (a**2 + b**2) / (a + b)
    area_as_error = Mistake(
        "Giving an area in place of a probability",
        "The square has area 4, so the probability of a region is its area divided by 4.",
    )
    cancelled = Mistake(
        "Subtracting one error region from the other",
        "The hypothesis is wrong on both sides of the crossing, so the two areas are added.",
    )
    one_trapezium = Mistake(
        "Missing that the lines cross",
        "The region between the lines is two triangles. It is a trapezium only if the lines do "
        "not cross inside the square.",
    )

    def ends(heights: tuple[int, int]) -> str:
        return f"from {_vector((-10, heights[0]))} to {_vector((10, heights[1]))}"

    return Calculation(
        prompt="Points are uniformly distributed on the square with corners (−1, −1) and (1, 1). "
        f"The target labels a point positive if it is above the line {ends(target)}. A hypothesis "
        f"labels it positive if it is above the line {ends(learned)}. What is the true error of "
        "this hypothesis?",
        quantity=Quantity.SHARE,
        answer=area / 4,
        wrong={area_as_error: area, cancelled: abs(a - b) / 4, one_trapezium: (a + b) / 4},
        solution="The hypothesis is wrong between the two lines. They cross, so this region is "
        f"two triangles. Their vertical sides are a = {a} on the left and b = {b} on the right. "
        "The triangles are similar, so their widths are 2a/(a + b) and 2b/(a + b), and their "
        "areas are a²/(a + b) and b²/(a + b). Divide the sum by 4, the area of the square.",
        working=(
            r"\text{error}",
            r"\frac{a^2 + b^2}{4(a + b)}",
            rf"\frac{{{a}^2 + {b}^2}}{{4 \cdot ({a} + {b})}}",
        ),
        link=Link("half_planes", "See the error region of a learned line", n=10),
        picture=pictures.two_lines(np.divide(target, 10), np.divide(learned, 10)),
    )


KINDS = (perceptron_update, half_plane_error)
