"""One run of the marble bin: the bin, the marbles drawn from it, and ν against μ."""

import numpy as np

from core.numerics.arrays import Bools, Floats
from core.simulation.bin_runs import BinRuns
from core.violations.clumped_bin import ClumpedRuns
from ui.charts.animation import animation, appearing, by_frame, hopping
from ui.charts.figures import Spec, area, axis, dots, figure, line, no_axis, outline, plain, text
from ui.charts.lookup import Words, joined
from ui.charts.palette import ERROR, INK, LEARNER, LIMIT, MUTED, TARGET
from ui.charts.picture import Picture
from ui.instrument.judging import run_title
from ui.instrument.study import Sweep
from ui.text.formats import counted, percent, setting_percent

_IN_BIN = 50
_FEW = 104  # so many marbles can be drawn large
_FLOOR, _CEILING = 0.36, 0.88  # of the marbles; the scale of shares lies below them


def one_run(sweep: Sweep, mu: float) -> Picture:
    runs = sweep.runs
    assert isinstance(runs, BinRuns | ClumpedRuns)
    marbles = runs.marbles(sweep.run)[: sweep.sizes[-1]]
    later = [n for n in sweep.sizes if n > len(marbles)]
    sizes = [*range(1, len(marbles) + 1), *later]
    reds = [*marbles.cumsum().tolist(), *(int(runs.reds(n)[sweep.run]) for n in later)]
    shares = np.divide(reds, sizes).tolist()

    captions = {0: "no marble has been drawn yet."}
    titles: dict[int, Words] = {0: f"Run {sweep.run + 1:,}"}
    for frame, (red, nu) in enumerate(zip(reds, shares, strict=True), start=1):
        gap = round(abs(nu - mu), 14)
        captions[frame] = f"{are_red(red)}, so ν = {percent(nu)}, and the gap is {percent(gap)}."
        titles[frame] = run_title(sweep, gap)
    few, many = _falling(marbles[:_FEW]), _falling(marbles)
    band = sweep.by_eps(lambda eps: plain(outline(max(mu - eps, 0), min(mu + eps, 1), 0, 0)[0]))
    traces = [
        *the_bin(mu),
        sweep.by_n(lambda n: few if n <= _FEW else many),
        area(band, outline(0, 1, 0, 0.13)[1], LIMIT, "Within ε of μ", opacity=0.22),
        line(mu, [0, 0.15], INK),
        text(mu, 0.2, "μ"),
        hopping(dots(shares, 0.05, LEARNER, "ν", symbol="triangle-down", size=15)),
    ]
    subset = f"Showing the first {len(marbles)} of "
    return Picture(
        by_frame(titles),
        over_shares(traces),
        joined(sweep.by_n(lambda n: f"Of {counted(n, 'marble')}, "), by_frame(captions)),
        sweep.by_n(lambda n: f"{subset}{n:,} marbles." if n > len(marbles) else ""),
        animation([0, *sizes], captions, sweep.sizes),
    )


def are_red(count: int) -> str:
    return "1 is red" if count == 1 else f"{count:,} are red"


def _falling(marbles: Bools) -> list[Spec]:
    green, red = drawn_marbles(marbles)
    frames = np.arange(1, len(marbles) + 1)
    return [
        appearing(green, frames[~marbles], drop_from=1),
        appearing(red, frames[marbles], drop_from=1),
    ]


def over_shares(traces: list[Spec]) -> Spec:
    x = axis(-0.03, 1.03, "share of red marbles", percent=True, fixedrange=True)
    return figure(traces, x, no_axis(0, 1.02))


def the_bin(mu: float | None) -> list[Spec]:
    """A few marbles stand for the whole bin. None keeps μ hidden."""
    walls = line([-0.01, -0.01, 0.29, 0.29], [_CEILING, 0.31, 0.31, _CEILING], MUTED)
    if mu is None:
        return [
            walls,
            text([0.14, 0.69], 0.96, ["bin", "sample"]),
            text(0.14, 0.58, "?", MUTED, size=40),
        ]
    reds = int(np.clip(round(mu * _IN_BIN), mu > 0, _IN_BIN - (mu < 1)))
    is_red = np.arange(_IN_BIN) * 19 % _IN_BIN < reds  # a fixed shuffle
    row, column = np.divmod(np.arange(_IN_BIN), 7)
    x, y = 0.02 + 0.037 * (column + row % 2 / 2), _FLOOR + 0.066 * row
    return [
        walls,
        text([0.14, 0.69], 0.96, [f"bin: μ = {setting_percent(mu)}", "sample"]),
        *_marbles(x, y, is_red, 9, named=False),
    ]


def drawn_marbles(marbles: Bools) -> list[Spec]:
    """Green, then red, stacked from the floor up."""
    columns, rows, size = (13, 8, 11) if len(marbles) <= _FEW else (25, 12, 6.5)
    row, column = np.divmod(np.arange(len(marbles)), columns)
    x = 0.39 + 0.6 * column / (columns - 1)
    return _marbles(
        x, _FLOOR + (_CEILING - _FLOOR - 0.02) * row / (rows - 1), marbles, size, named=True
    )


def _marbles(x: Floats, y: Floats, is_red: Bools, size: float, named: bool) -> list[Spec]:
    return [
        dots(x[~is_red], y[~is_red], TARGET, "Green" if named else "", size=size),
        dots(x[is_red], y[is_red], ERROR, "Red" if named else "", symbol="diamond", size=size),
    ]
