"""The failure chart for a student's own learner, as a Plotly figure. No page imports this."""

import html
from dataclasses import dataclass
from typing import Any

import orjson
from plotly.graph_objects import Figure

from core.numerics.checks import integer, number
from core.simulation.own_learner import OwnRuns
from ui.charts.figures import Spec
from ui.charts.hiding import encoded
from ui.charts.palette import PAPER
from ui.instrument.axes import FAILURE_AXES
from ui.instrument.failure_chart import failure_chart
from ui.instrument.study import Sweep
from ui.settings.common import DELTA, EPS, N
from ui.text.formats import setting_percent

_WHOSE = (
    "The bound, the black curve and the marks “theorem” and “enough” are about the built-in "
    "learner.<br>Only the blue dots are about your learner."
)


@dataclass(frozen=True, kw_only=True)
class _GivenRuns(Sweep):
    given: OwnRuns[Any]

    @property
    def runs(self) -> OwnRuns[Any]:
        return self.given


def failure_figure(
    runs: OwnRuns[Any],
    *,
    eps: float = EPS.default,
    delta: float = DELTA.default,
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
    if scale not in FAILURE_AXES:
        raise ValueError(f'scale must be "linear" or "log", not {scale!r}')
    eps = number("eps", eps, EPS.low, EPS.high)
    sweep = _GivenRuns(
        given=runs,
        experiment=runs.experiment,
        run_count=runs.run_count,
        max_n=runs.max_n,
        seed=runs.seed,
        scale=scale,
        epsilons=(eps,),
        deltas=(number("delta", delta, DELTA.low, DELTA.high),),
        sizes=(min(N.default, runs.max_n) if n is None else integer("n", n, 1, runs.max_n),),
    )
    spec = _looked_up(orjson.loads(encoded(failure_chart(sweep).figure, hidden=())))
    traces = [
        _for_notebook(trace, spec["layout"]["xaxis"]) for trace in _flat(spec["data"]) if trace
    ]
    title = (
        f"{html.escape(runs.learner_name)}, {runs.run_count:,} runs: "
        f"how often is the true error above ε = {setting_percent(eps)}?"
    )
    return Figure(traces, spec["layout"]).update_layout(
        title={"text": title, "subtitle": {"text": _WHOSE}, "x": 0.02, "y": 0.95},
        template="none",
        paper_bgcolor=PAPER.css(),  # the colours are those for a light page
        margin={"t": 125, "l": 70, "b": 55},
        height=520,
    )


def _looked_up(data: Any) -> Any:
    """With one stop for each slider, the only tables left are those made by `picked`."""
    if isinstance(data, list):
        return [_looked_up(item) for item in data]
    if not isinstance(data, dict):
        return data
    parts = {key: _looked_up(value) for key, value in data.items()}
    if "$pick" in parts:
        return _flat([parts["$pick"][index] for index in sorted(set(_flat(parts["indexes"])))])
    return parts


def _flat(items: list[Any]) -> list[Any]:
    return [x for item in items for x in (_flat(item) if isinstance(item, list) else [item])]


def _for_notebook(trace: Spec, x: Spec) -> Spec:
    """Says whose curve it is, and does without the app's scripts."""
    meta = trace.pop("meta", {})
    if name := trace.get("name"):
        trace["name"] = "Your learner" if name == "Simulated" else f"{name} (built-in learner)"
    if "button" in meta:
        trace["hovertemplate"] = "N = %{x:,}<extra></extra>"
    if "inside" in meta:  # a label lies on the side with more room
        left, right = x["range"]
        turn = left + 0.7 * (right - left)
        is_late = trace["x"][0] > (10**turn if x["type"] == "log" else turn)
        side = "left" if is_late else "right"
        trace["textposition"] = trace["textposition"].replace("center", side)
    return trace
