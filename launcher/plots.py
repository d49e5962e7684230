"""A failure chart for a notebook: `from pac_lab.plots import failure_figure`."""

import html
from typing import TYPE_CHECKING, Any

import numpy as np
from plotly.graph_objects import Figure

# In a checkout, core lies beside this package. Once installed, it lies inside.
if TYPE_CHECKING or __package__ == "launcher":
    from core.numerics.arrays import Ints
    from core.numerics.checks import integer, number
    from core.runs import clopper_pearson
    from core.simulation.own_learner import OwnRuns
else:
    from .core.numerics.arrays import Ints
    from .core.numerics.checks import integer, number
    from .core.runs import clopper_pearson
    from .core.simulation.own_learner import OwnRuns

__all__ = ["failure_figure"]

_BLUE, _BLACK, _ORANGE, _PURPLE, _GREY = "#0067a3", "#1f2430", "#a86700", "#964696", "#686f7c"
_DOTS, _CURVE_POINTS = 30, 300  # each dot calls the learner once for every run
_WHOSE = (
    "The bound, the black curve and the marks “theorem” and “enough” are about the built-in "
    "learner.<br>Only the blue dots are about your learner."
)
_FAILURE_AXES: dict[str, dict[str, Any]] = {
    "linear": {"range": [-0.03, 1.05], "tickformat": ".0%"},
    "log": {"range": [-6, 0.2], "type": "log", "dtick": 1, "tickformat": ".4~%"},
}


def failure_figure(
    runs: OwnRuns[Any],
    *,
    eps: float = 0.1,
    delta: float = 0.05,
    n: int | None = None,
    scale: str = "linear",
) -> Figure:
    """How often the runs of `lab.simulate(learner=f)` fail, beside the built-in learner's curves.

    The chart marks the sample size `n`, and its axis reaches both `n` and the theorem's N.
    `scale` is "linear" or "log", for the axis of failures.
    """
    if not isinstance(runs, OwnRuns):
        raise ValueError(
            f"runs must be the result of lab.simulate(learner=f, …), not a {type(runs).__name__}"
        )
    if scale not in _FAILURE_AXES:
        raise ValueError(f'scale must be "linear" or "log", not {scale!r}')
    eps, delta = number("eps", eps, 0.001, 0.5), number("delta", delta, 0.0001, 0.5)
    n = min(50, runs.max_n) if n is None else integer("n", n, 1, runs.max_n)
    lab = runs.experiment
    theorem_n, enough = lab.bound.n_for(eps, delta), lab.enough(eps, delta)
    reach = round(1.15 * max(theorem_n, n))
    is_lopsided = n > 10 * theorem_n or theorem_n > 15 * runs.max_n
    x_scale = "log" if is_lopsided else "linear"

    figure = Figure()
    sizes = _sizes(reach, _CURVE_POINTS, x_scale)
    law_name = "Ceiling" if lab.exact(1, eps) is None else "Exact"
    for name, chances, line in (
        ("Bound", lab.bound.delta_for(sizes, eps), {"color": _ORANGE, "dash": "dash"}),
        (law_name, lab.ceiling(sizes, eps), {"color": _BLACK}),
    ):
        if chances is not None:
            name += " (built-in learner)"
            figure.add_scatter(x=sizes, y=chances, name=name, mode="lines", line=line)
    dots = np.union1d(_sizes(min(reach, runs.max_n), _DOTS, x_scale), [n])
    _add_dots(figure, runs, dots, eps, scale)

    dotted = {"line": {"color": _PURPLE, "dash": "dot", "width": 1.5}, "opacity": 1}
    figure.add_hline(delta, label={"text": f" δ = {delta:g}", "textposition": "start"}, **dotted)
    for place, words, colour, position in (
        (n, "N =", _GREY, "end"),
        (theorem_n, "theorem:", _ORANGE, "middle"),
        (enough, "enough:", _BLACK, "middle"),
    ):
        if place is not None:
            label = {"text": f"{words} {place:,}", "textposition": position, "textangle": -90}
            label |= {"xanchor": "right", "yanchor": "top" if position == "end" else "bottom"}
            figure.add_vline(place, label=label, line={"color": colour, "width": 1}, opacity=1)

    title = (
        f"{html.escape(runs.learner_name)}, {runs.run_count:,} runs: "
        f"how often is the true error above ε = {100 * eps:g}%?"
    )
    return figure.update_layout(
        title={"text": title, "subtitle": {"text": _WHOSE}, "x": 0.02, "y": 0.95},
        xaxis={"title": "N, examples in the sample", "type": x_scale, "tickformat": ",~r"},
        xaxis_showgrid=False,
        xaxis_zeroline=False,
        yaxis={"title": "runs that fail", "hoverformat": ".3~%", **_FAILURE_AXES[scale]},
        legend={"orientation": "h", "y": -0.18},
        template="none",
        margin={"t": 110, "l": 100, "r": 20},
        height=520,
    )


def _sizes(largest: int, count: int, scale: str) -> Ints:
    spaced = np.geomspace if scale == "log" else np.linspace
    return np.unique(spaced(1, largest, count).round().astype(int))


def _add_dots(figure: Figure, runs: OwnRuns[Any], sizes: Ints, eps: float, scale: str) -> None:
    """With their 95% intervals. A log axis has no 0, so there it shows the upper end alone."""
    failures = runs.failures(sizes, eps)
    shares, (low, high) = failures / runs.run_count, clopper_pearson(failures, runs.run_count)
    unseen = (failures == 0) & (scale == "log")
    style = {"x": sizes.tolist(), "mode": "markers", "marker_color": _BLUE}
    figure.add_scatter(
        y=np.where(unseen, np.nan, shares).tolist(),
        name="Your learner",
        error_y={"array": high - shares, "arrayminus": shares - low, "width": 0, "color": _BLUE},
        **style,
    )
    if unseen.any():
        figure.add_scatter(
            y=np.where(unseen, high, np.nan).tolist(),
            name="No run failed: upper 95% limit",
            marker_symbol="triangle-down-open",
            **style,
        )
