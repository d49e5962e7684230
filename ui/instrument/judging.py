"""Saying whether one run fails, at every stop of ε."""

from bisect import bisect, bisect_left
from collections.abc import Mapping

import numpy as np

from core.runs import exceeds
from ui.charts.animation import by_frame
from ui.charts.lookup import Words, from_stops, joined
from ui.instrument.study import Sweep
from ui.text.formats import percent, percent_beside


def beside_eps(sweep: Sweep, share: float) -> Words:
    """Only a stop of ε that is close to the share can call for more digits."""
    usual, stops = percent(share), sweep.epsilons
    close = stops[bisect(stops, share / 1.02) : bisect_left(stops, share / 0.98)]
    longer = {eps: words for eps in close if (words := percent_beside(share, eps)) != usual}
    return joined(sweep.by_eps(lambda eps: longer.get(eps, usual))) if longer else usual


def run_title(sweep: Sweep, error: float, name: str = "") -> Words:
    """Such as "Run 1 succeeds: its true error is 6.80%"."""
    return run_titles(sweep, {0: error}, name)


def run_titles(sweep: Sweep, errors: Mapping[int, float], name: str = "") -> Words:
    """For the error from each frame of an animation on."""
    stops, values = len(sweep.epsilons), np.array([*errors.values()])
    failed = exceeds(values[:, None], sweep.epsilons).sum(axis=1).tolist()
    outcomes = {0: "succeeds", stops: "fails"} | {
        count: from_stops("eps", {0: "fails", count: "succeeds"})
        for count in {*failed} - {0, stops}
    }
    changes = zip(errors, failed, [None, *failed], strict=False)
    return joined(
        f"Run {sweep.run + 1:,} ",
        by_frame({frame: outcomes[count] for frame, count, before in changes if count != before}),
        f": {name or f'its {sweep.error_name}'} is ",
        by_frame({frame: beside_eps(sweep, error) for frame, error in errors.items()}),
    )
