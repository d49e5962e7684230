"""Drawing a question's numbers, and writing them."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from random import Random

from core import Bound, Experiment
from core.numerics.arrays import Ints
from core.numerics.writing import with_numbers
from ui.text.formats import without_noise

_THOUSANDTHS = [k / 1000 for k in range(1, 201)]


class SheetRandom(Random):
    """Draws for homework sheets, which need far more numbers than practice links may have."""


def draw_share(rng: Random, choices: Sequence[float]) -> float:
    """One of the choices. A sheet gets any other thousandth in their range instead.

    So the practice page, which shows solutions, never asks that sheet's question.
    """
    if not isinstance(rng, SheetRandom):
        return rng.choice(choices)
    between = range(round(1000 * min(choices)), round(1000 * max(choices)))
    return rng.choice([k / 1000 for k in between if k / 1000 not in choices])


def draw_count(rng: Random, choices: Sequence[int], *, on_sheets: Sequence[int]) -> int:
    return rng.choice(on_sheets if isinstance(rng, SheetRandom) else choices)


def hundredths(low: float, high: float) -> list[float]:
    return [k / 100 for k in range(round(100 * low), round(100 * high) + 1)]


def eps_and_delta(rng: Random, least_eps: float = 0.02) -> tuple[float, float]:
    """They differ, so that swapping them shows."""
    eps = draw_share(rng, hundredths(least_eps, 0.15))
    deltas = (0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1)
    delta = draw_share(rng, [delta for delta in deltas if delta != eps])
    return (eps, delta) if delta != eps else eps_and_delta(rng, least_eps)


def searched_n(rng: Random, bound: Bound, eps: float, delta: float) -> int:
    """For a bound with no formula for N. Hundreds of sheets share one search, which is faster."""
    if isinstance(rng, SheetRandom) and eps in _THOUSANDTHS and delta in _THOUSANDTHS:
        return int(_n_table(bound)[_THOUSANDTHS.index(eps), _THOUSANDTHS.index(delta)])
    return bound.n_for(eps, delta)


@cache
def _n_table(bound: Bound) -> Ints:
    return bound.n_table(_THOUSANDTHS, _THOUSANDTHS)


def exact_chance(lab: Experiment, n: int, eps: float) -> float:
    """The probability of failure, in a lab whose law is known."""
    exact = lab.exact(n, eps)
    assert exact is not None
    return float(exact)


def rounded(value: float) -> str:
    """Three significant digits. A half goes up, as it does when a student rounds by hand."""
    return f"{Context(3, ROUND_HALF_UP).normalize(Decimal(str(without_noise(value)))):f}"


def working_for_n(
    bound: Bound, eps: float, delta: float, symbols: Mapping[str, float | str] | None = None
) -> tuple[str, ...]:
    """The theorem's N, rounded up: in symbols, and then in numbers, as LaTeX."""
    values = {r"\varepsilon": eps, r"\delta": delta, **(symbols or {})}
    steps = bound.n_formula, with_numbers(bound.n_formula, values)
    return "N", *(rf"\left\lceil {step} \right\rceil" for step in steps)
