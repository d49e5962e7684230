"""Saying whether one run fails, at every stop of ε."""

from core.runs import exceeds
from ui.charts.lookup import Words, from_stops, joined
from ui.instrument.study import Sweep
from ui.text.formats import percent, percent_beside


def beside_eps(sweep: Sweep, share: float) -> Words:
    """Only a stop of ε that is close to the share can call for more digits."""
    usual = percent(share)
    if not any(0.98 * eps < share < 1.02 * eps for eps in sweep.epsilons):
        return usual
    return joined(sweep.by_eps(lambda eps: percent_beside(share, eps)))


def run_title(sweep: Sweep, error: float, name: str = "") -> Words:
    """Such as "Run 1 succeeds: its true error is 6.80%"."""
    failed = int(exceeds(error, sweep.epsilons).sum())
    outcomes = {0: "fails" if failed else "succeeds"}
    if failed < len(sweep.epsilons):
        outcomes[failed] = "succeeds"
    what = f": {name or f'its {sweep.error_name}'} is "
    run = f"Run {sweep.run + 1:,} "
    return joined(run, from_stops("eps", outcomes), what, beside_eps(sweep, error))
