"""The verdict where a bound may not apply: what happens at the N that it asks for."""

import numpy as np

from core.runs import clopper_pearson
from ui.charts.hiding import if_bound
from ui.charts.lookup import Words
from ui.instrument.readouts import tagged, verdict
from ui.instrument.study import Sweep
from ui.settings.common import EPS
from ui.text.formats import percent_beside, setting_percent


def outcome(sweep: Sweep) -> Words:
    """The runs are counted at the next stop of N, since the tables have only the stops."""
    stops = np.unique(np.minimum([*sweep.n_stops, sweep.max_n], sweep.max_n))
    tested = stops[np.minimum(np.searchsorted(stops, sweep.theorem_ns), len(stops) - 1)]
    sizes, column = np.unique(tested, return_inverse=True)
    table = sweep.runs.failure_table(sizes, sweep.epsilons)
    failures = np.take_along_axis(table, column.reshape(tested.shape), axis=1)
    lows, _ = clopper_pearson(failures, sweep.run_count)
    in_reach = {delta: sweep.bound.n_for(EPS.high, delta) <= sweep.max_n for delta in sweep.deltas}
    is_claim = sweep.broken and sweep.claim

    def words(delta: float, asked: int, n: int, failed: int, low: float) -> str:
        share, allowed = percent_beside(failed / sweep.run_count, delta), setting_percent(delta)
        found = f"At N = {tagged(f'enough {n}', f'{n:,}')}, **{share}** of the runs fail."
        size = tagged(f"theorem {asked}", f"{asked:,}") if asked <= n else f"{asked:,}"
        limit = f"at most {allowed} from N = {size} on"
        if is_claim:
            said = f"The claim allows {limit}."
        elif sweep.broken:
            said = f"If the bound applied, it would allow {limit}."
        else:
            said = f"The bound allows {limit}."
        if asked > n:
            advice = " Raise ε to test a smaller N." if in_reach[delta] else ""
            return f"{found} {said} That N is too large for this simulation.{advice}"
        if low <= delta:
            return f"{found} {said} These runs do not contradict that."
        if not sweep.broken:
            return f"{found} {said} The share is larger only because of random variation."
        return f"{found} {said}" + (" So the claim is false." if is_claim else "")

    found = sweep.by_eps_and_delta(words, sweep.deltas, sweep.theorem_ns, tested, failures, lows)
    shown: Words = if_bound(found, verdict(sweep))
    return shown
