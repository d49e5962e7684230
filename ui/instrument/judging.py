"""Saying whether one run fails, at every stop of ε."""

from core.runs import exceeds
from ui.charts.lookup import Words, by, joined
from ui.instrument.study import Sweep
from ui.text.formats import percent_beside, setting_percent


def beside_eps(sweep: Sweep, share: float) -> Words:
    return joined(sweep.by_eps(lambda eps: percent_beside(share, eps)))


def run_title(sweep: Sweep, error: float, name: str = "") -> Words:
    """Such as "Run 1 succeeds: its true error, 6.80%, is at most ε = 10%"."""
    name = name or f"its {sweep.error_name}"

    def words(eps: float, fails: bool) -> str:
        outcome, side = ("fails", "above") if fails else ("succeeds", "at most")
        written = percent_beside(error, eps)
        return f"Run {sweep.run + 1:,} {outcome}: {name}, {written}, is {side} ε = "

    failed = exceeds(error, sweep.epsilons).tolist()
    return joined(by("eps", map(words, sweep.epsilons, failed)), sweep.by_eps(setting_percent))
