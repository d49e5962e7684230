"""The failure chart turned round: one N, and every ε."""

import numpy as np

from core.runs import exceeds
from ui.charts.figures import Spec, axis, dots, figure, inside, line, pieces, text
from ui.charts.hiding import if_bound, if_exact
from ui.charts.palette import LEARNER, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.instrument.axes import FAILURE_AXES
from ui.instrument.failure_chart import bound_styles, headroom, law_style, vacuous_band
from ui.instrument.failure_traces import HOVER, LIMITS_STYLE, simulated_shares
from ui.instrument.study import Study
from ui.settings.common import EPS
from ui.text.formats import decimal, setting_percent


def failure_against_eps(study: Study) -> Picture:
    low, high, y = EPS.low, EPS.high, FAILURE_AXES[study.scale]
    # The law may jump, so it passes through every simulated point's ε as well.
    along = np.union1d(np.geomspace(low, high, 193), [study.eps])
    law = study.law(study.n, along)
    bounds = [
        line(along, bound.delta_for(study.n, along), hovertemplate=HOVER, **style)
        for bound, style in bound_styles(study)
    ]
    traces = [
        line([low, high], study.delta, LIMIT, dash="dot"),
        text(low, study.delta, f" δ = {decimal(study.delta)}", LIMIT, position="top right"),
        if_bound([*vacuous_band(y, low, high), *bounds, headroom(y, low, high)]),
        line(study.eps, [y.bottom, y.top], MUTED, width=1),
        inside(
            text(study.eps, y.vacuous_top, f" ε = {decimal(study.eps)} ", position="top center")
        ),
        None if law is None else if_exact(line(along, law, **law_style(study))),
        *_simulated(study),
    ]
    ticks: Spec = {"tickvals": [0.001, 0.003, 0.01, 0.03, 0.1, 0.3], "tickformat": "~g"}
    x = axis(low, high, "ε, the error allowed in one run", log=True, **ticks)
    return Picture(
        f"How often runs fail for each ε, at N = {study.n:,}",
        figure(traces, x, y.spec()),
        f"{study.tally.failures:,} of {study.run_count:,} runs fail at "
        f"ε = {setting_percent(study.eps)}.",
        "The runs are the same at every point. Only the limit ε changes.",
    )


def _simulated(study: Study) -> list[Spec]:
    x = np.union1d(np.geomspace(EPS.low, EPS.high, 25), [study.eps])
    failures = exceeds(study.errors, x[:, None]).sum(axis=1)
    shares, low, high, limits = simulated_shares(study, failures)
    now, group = np.fmax(shares, limits)[x == study.eps], "Simulated"
    return [
        line(pieces(x, x), pieces(low, high), LEARNER, width=1.2, legendgroup=group),
        dots(x, shares, LEARNER, group, hovertemplate=HOVER),
        dots(x, limits, LEARNER, **LIMITS_STYLE),
        dots(study.eps, now, LEARNER, symbol="circle-open", size=13, legendgroup=group),
    ]
