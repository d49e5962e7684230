"""One run of the marble bin: the bin, the marbles drawn from it, and ν against μ."""

import re

import numpy as np

from core.numerics.arrays import Bools, Floats
from core.simulation.bin_runs import BinRuns
from core.violations.clumped_bin import ClumpedRuns
from ui.charts.animation import FRAME, animation, appearing, by_frame, hopping
from ui.charts.figures import Spec, area, axis, dots, figure, line, no_axis, outline, plain, text
from ui.charts.lookup import by, joined
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT, MUTED, TARGET
from ui.charts.picture import Picture
from ui.instrument.judging import run_titles
from ui.instrument.study import Sweep, for_all_seeds
from ui.labs.labels import GROWS, NOWHERE, label, within, without_legend
from ui.text.formats import counted, percent, setting_percent

_ZERO_DECIMALS = re.compile(r"\.0+%")
_IN_BIN = 50
_GRIDS = ((9, 6, 19), (13, 8, 14), (19, 14, 9))  # columns, rows, and a marble's size in pixels
_FLOOR, _CEILING = 0.36, 0.88  # of the marbles; the scale of shares lies below them
_TOP_OF_BIN = (0.14, 0.78)


def one_run(sweep: Sweep, mu: float) -> Picture:
    runs = sweep.runs
    assert isinstance(runs, BinRuns | ClumpedRuns)
    marbles = runs.marbles(sweep.run)[: sweep.sizes[-1]]
    later = [n for n in sweep.sizes if n > len(marbles)]
    sizes = [*range(1, len(marbles) + 1), *later]
    reds = [*marbles.cumsum().tolist(), *(int(runs.reds(n)[sweep.run]) for n in later)]

    shares = [mu, *np.divide(reds, sizes).tolist()]  # frame 0 has words of its own
    gaps = [round(abs(nu - mu), 14) for nu in shares]
    titles = {0: f"Run {sweep.run + 1:,}", 1: run_titles(sweep, dict(enumerate(gaps)))}
    compared = joined(
        "the sample is ",
        by(FRAME, map(_short, shares)),
        f" red (ν) and the bin {setting_percent(mu)} (μ), a gap of ",
        by(FRAME, map(_in_points, gaps)),
    )
    captions = {0: "no marble has been drawn yet.", 1: joined(compared, ".")}
    grids = {_grid(n): min(n, len(marbles)) for n in sweep.sizes}
    samples = {grid: _travelling(marbles[:count]) for grid, count in grids.items()}
    nu_mark = dots(np.round(shares[1:], 3), 0.03, LEARNER, "ν", symbol="triangle-down", size=15)
    nu_label = label("ν", LEARNER, NOWHERE, "top center") | {"mode": "markers+text"}
    traces = [
        *the_bin(mu),
        sweep.by_n(lambda n: samples[_grid(n)]),
        *_mu_and_its_band(sweep, mu),
        hopping(nu_mark | {k: nu_label[k] for k in ("mode", "text", "textposition", "textfont")}),
    ]
    subset = f"Showing the first {len(marbles)} marbles."
    return Picture(
        by_frame(titles),
        without_legend(over_shares(traces), l=8, r=12),
        joined(sweep.by_n(lambda n: f"After {counted(n, 'marble')}, "), by_frame(captions)),
        sweep.by_n(lambda n: subset if n > len(marbles) else ""),
        animation([0, *sizes], captions, sweep.sizes),
    )


@for_all_seeds
def _mu_and_its_band(sweep: Sweep, mu: float) -> list[Spec]:
    band = sweep.by_eps(lambda eps: plain(outline(max(mu - eps, 0), min(mu + eps, 1), 0, 0)[0]))
    return [
        area(band, outline(0, 1, 0, 0.21)[1], LIMIT, "Within ε of μ", opacity=0.18),
        label("within ε of μ", LIMIT, (within(mu, 0, 1, 0.1), 0.245)),
        line(mu, [0, 0.14], INK),
        text(mu, 0.18, "μ", size=14),
    ]


def _in_points(gap: float) -> str:
    points = _short(gap).removesuffix("%")
    return f"{points} point{'s' * (points != '1')}"


def _short(share: float) -> str:
    """56% in place of 56.0%."""
    return _ZERO_DECIMALS.sub("%", percent(share))


def are_red(count: int) -> str:
    return "1 is red" if count == 1 else f"{count:,} are red"


def _travelling(marbles: Bools) -> list[Spec]:
    green, red = drawn_marbles(marbles)
    frames = np.arange(1, len(marbles) + 1)
    return [
        appearing(green, frames[~marbles], source=_TOP_OF_BIN),
        appearing(red, frames[marbles], source=_TOP_OF_BIN),
    ]


def over_shares(traces: list[Spec]) -> Spec:
    x = axis(-0.03, 1.03, "share of red marbles", percent=True, fixedrange=True)
    return figure(traces, x, no_axis(0, 1.02), meta=GROWS)


def the_bin(mu: float | None) -> list[Spec]:
    """A few marbles stand for the whole bin. None keeps μ hidden."""
    name = "bin" if mu is None else f"bin: μ = {setting_percent(mu)}"
    setting = [
        line([-0.01, -0.01, 0.29, 0.29], [_CEILING, 0.32, 0.32, _CEILING], MUTED),
        text([0.14, 0.47], 0.96, [name, "sample:"], size=14),
        label("● red", ERROR, (0.66, 0.96)),
        label("○ green", TARGET, (0.86, 0.96)),
    ]
    if mu is None:
        return [*setting, text(0.14, 0.58, "?", MUTED, size=40)]
    reds = int(np.clip(round(mu * _IN_BIN), mu > 0, _IN_BIN - (mu < 1)))
    is_red = np.arange(_IN_BIN) * 19 % _IN_BIN < reds  # a fixed shuffle
    row, column = np.divmod(np.arange(_IN_BIN), 5)
    x, y = 0.027 + 0.05 * (column + row % 2 / 2), _FLOOR - 0.005 + 0.05 * row
    return [*setting, *_marbles(x, y, is_red, 14)]


def _grid(count: int) -> tuple[int, int, int]:
    return next((grid for grid in _GRIDS if count <= grid[0] * grid[1]), _GRIDS[-1])


def drawn_marbles(marbles: Bools) -> list[Spec]:
    """Green, then red, stacked from the floor up."""
    columns, rows, size = _grid(len(marbles))
    row, column = np.divmod(np.arange(len(marbles)), columns)
    x = 0.39 + 0.6 * column / (columns - 1)
    y = _FLOOR + (_CEILING - _FLOOR - 0.02) * row / (rows - 1)
    green, red = _marbles(x, y, marbles, size)
    return [green | {"name": "Green"}, red | {"name": "Red"}]


def _marbles(x: Floats, y: Floats, is_red: Bools, size: float) -> list[Spec]:
    """Green ones are rings and red ones are solid, so that they differ without colour too."""
    x, y = x.round(3), y.round(3)
    green = dots(x[~is_red], y[~is_red], TARGET, size=size - 1.5, opacity=0.15)
    green["marker"]["line"] = {"color": TARGET.css(), "width": 1.5}
    return [green, dots(x[is_red], y[is_red], ERROR, size=size)]
