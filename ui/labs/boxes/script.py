"""The interval or rectangle experiment as a script that needs only NumPy."""

from dataclasses import asdict
from functools import partial

from core.boxes import tightest_corners
from core.distributions import Bell, Flat, Marginal, Skewed
from core.simulation.box_learning import BoxLearning
from core.tables import Table
from ui.scene.blocks import Blocks, Row, Text
from ui.scene.controls import Download
from ui.views.code import Code, Script

_MARGINALS: dict[type[Marginal], str] = {
    Flat: """\
def flat(low, high):
    return Axis(
        draw=lambda size: rng.uniform(low, high, size),
        cdf=lambda x: (x - low) / (high - low),
    )
""",
    Skewed: """\
def skewed(low, high, power):
    return Axis(
        draw=lambda size: low + (high - low) * rng.beta(1, power, size),
        cdf=lambda x: 1 - ((high - x) / (high - low)) ** power,
    )
""",
    Bell: """\
def bell(low, high, mean, sd):  # normal, but cut off at low and high
    def draw(size):
        x = rng.normal(mean, sd, size)
        while (outside := (x < low) | (x > high)).any():
            x[outside] = rng.normal(mean, sd, outside.sum())
        return x

    def area(x):
        return math.erf((x - mean) / (sd * math.sqrt(2)))

    return Axis(draw, lambda x: (area(x) - area(low)) / (area(high) - area(low)))
""",
}
_ONE_RUN = """\
Axis = namedtuple("Axis", "draw cdf")  # the distribution of one coordinate


{marginals}

low, high = {low}, {high}  # the target's corners
weights = {weights}  # the probability of each cluster of examples
clusters = [
{clusters}]


def mass(low, high):  # the probability that an example lands in this box
    return sum(
        weight * math.prod(a.cdf(hi) - a.cdf(lo) for a, lo, hi in zip(axes, low, high))
        for weight, axes in zip(weights, clusters)
    )


def error_of_one_run():
    sizes = rng.multinomial(n, weights)
    x = np.hstack([[a.draw(size) for a in axes] for axes, size in zip(clusters, sizes)]).T
    positives = x[((low <= x) & (x <= high)).all(axis=1)]
    if len(positives) == 0:
        return mass(low, high)  # the hypothesis is empty
    # The hypothesis lies inside the target, so subtract their masses.
    return mass(low, high) - mass(positives.min(axis=0), positives.max(axis=0))
"""
_ROWS = 'np.loadtxt("rows.csv", delimiter=",", ndmin=2)'
_ONE_RUN_ON_A_TABLE = """\
rows = {rows}
low, high = {low}, {high}  # the target's corners


def inside(x, low, high):
    return ((low <= x) & (x <= high)).all(axis=1)


def error_of_one_run():
    x = rows[rng.integers(len(rows), size=n)]  # with replacement
    positives = x[inside(x, low, high)]
    if len(positives) == 0:
        return inside(rows, low, high).mean()  # the hypothesis is empty
    accepted = inside(rows, positives.min(axis=0), positives.max(axis=0))
    return (accepted != inside(rows, low, high)).mean()
"""


def table_code(lab: BoxLearning) -> Code:
    table, kind = lab.distribution, type(lab).__name__
    assert isinstance(table, Table)
    low, high = list(lab.target.low), list(lab.target.high)
    one_run = _ONE_RUN_ON_A_TABLE.format(rows=_ROWS, low=low, high=high)
    return Code(
        tightest_corners,
        _script(lab, one_run)._replace(numbers_per_run=2 * table.rows.size),
        f"import numpy as np\nfrom pac_lab.core import Box, {kind}\n"
        "from pac_lab.core.tables import Table",
        f"{kind}({lab.target}, Table({_ROWS}))",
        _offer_rows(table),
    )


def _offer_rows(table: Table) -> Blocks:
    why = "The script reads the rows from this file, so save both in one folder."
    download = Download("Download rows.csv", "rows.csv", partial(rows_file, table))
    return [Row([download, Text(why, "caption", in_question=True)])]


def rows_file(table: Table) -> str:
    """Numbers only, with every digit."""
    return "".join(",".join(map(repr, row)) + "\n" for row in table.rows.tolist())


def box_script(lab: BoxLearning) -> Script:
    clusters = lab.distribution.clusters
    kinds = dict.fromkeys(type(axis) for axes in clusters for axis in axes)
    one_run = _ONE_RUN.format(
        marginals="\n\n".join(_MARGINALS[kind] for kind in kinds),
        low=list(lab.target.low),
        high=list(lab.target.high),
        weights=list(lab.distribution.weights),
        clusters="".join(f"    [{', '.join(map(_call, axes))}],\n" for axes in clusters),
    )
    return _script(lab, one_run)._replace(imports="from collections import namedtuple\n")


def _script(lab: BoxLearning, one_run: str) -> Script:
    sides = 2 * lab.axes
    return Script(
        one_run,
        bound=f"{sides} * math.exp(-eps * n / {sides})",
        theorem_n=f"{sides} / eps * math.log({sides} / delta)",
        numbers_per_example=lab.axes,
    )


def _call(axis: Marginal) -> str:
    arguments = ", ".join(f"{name}={value:g}" for name, value in asdict(axis).items())
    return f"{type(axis).__name__.lower()}({arguments})"
