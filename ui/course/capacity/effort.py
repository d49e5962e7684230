"""Sample size against running time, for a 3-term DNF."""

import math

from core.course.capacity.three_term_dnf import examples_as_cnf, examples_as_dnf, formulas
from ui.cache import cached
from ui.charts.figures import axis, dots, figure, labelled, line, round_up
from ui.charts.palette import BOUND, INK, MUTED, OTHER_BOUNDS
from ui.charts.picture import Picture
from ui.course.capacity.counts import count_in_words, decades
from ui.course.capacity.settings import VARIABLES
from ui.settings.common import DELTA, EPS
from ui.settings.values import Values
from ui.text.formats import counted

_SIZES = (*range(1, 10), *range(10, VARIABLES.high + 1, 5))
_FEWEST_DECADES = 24  # on the axis


def costs_in_words(values: Values) -> str:
    n, eps, delta = values[VARIABLES], values[EPS], values[DELTA]
    costs = _costs(n, eps, delta)
    search, as_dnf, as_cnf = map(count_in_words, costs)
    words = (
        f"With {counted(n, 'variable')}, the theorem's N for a learner that returns a 3-term DNF "
        f"is **{as_dnf}** examples, but a complete search has **{search}** formulas to try. For a "
        f"3-CNF the theorem's N is **{as_cnf}** examples, and no search is needed."
    )
    if costs[2] < costs[1]:
        words += " The second N is smaller only because many of the formulas are the same rule."
    return words


@cached
def _costs(n: int, eps: float, delta: float) -> tuple[int, int, int]:
    return formulas(n), examples_as_dnf(n, eps, delta), examples_as_cnf(n, eps, delta)


def costs_picture(values: Values) -> Picture:
    n, eps, delta = values[VARIABLES], values[EPS], values[DELTA]
    sizes = sorted({*_SIZES, n})
    logs = [[math.log10(cost) for cost in _costs(size, eps, delta)] for size in sizes]
    search, as_dnf, as_cnf = zip(*logs, strict=True)
    now = logs[sizes.index(n)]
    rest = values.at_rest
    largest = max(_costs(rest[VARIABLES], rest[EPS], rest[DELTA]))
    top = max(_FEWEST_DECADES, round_up(1.04 * math.log10(largest)))
    traces = [
        line(n, [0, top], MUTED, width=1),
        line(sizes, search, INK, "Formulas to try"),
        line(sizes, as_cnf, OTHER_BOUNDS[0], "N for a 3-CNF", dash="dashdot"),
        line(sizes, as_dnf, BOUND, "N for a 3-term DNF", dash="dash"),
        dots(n, now, INK),
        # The axis holds still during a drag, so an arrow stands for a dot that is above it.
        dots(n, [0.98 * top for log in now if log > top], INK, symbol="triangle-up", size=9),
    ]
    x = axis(0, VARIABLES.high + 2, "n, the number of variables")
    frame = labelled(figure(traces, x, decades(0, top, "formulas or examples")))
    return Picture(
        "The search and the sample size N", frame, costs_in_words(values).replace("*", "")
    )
