"""The verdict where a bound may not apply: what happens at the N that it asks for."""

from itertools import repeat

import numpy as np

from core.numerics.arrays import Floats
from ui.charts.hiding import if_bound
from ui.charts.lookup import Words, by, from_stops, joined
from ui.instrument.readouts import tagged, verdict
from ui.instrument.study import Sweep
from ui.settings.common import EPS
from ui.text.formats import setting_percent


def outcome(sweep: Sweep) -> Words:
    """The runs are judged at the slider's N, once that has reached the N that is asked for."""
    lows, _ = sweep.intervals(sweep.failures)
    in_reach = {delta: sweep.bound.n_for(EPS.high, delta) <= sweep.max_n for delta in sweep.deltas}
    if not sweep.broken:
        who, exceeded = "The bound allows", "more runs fail, but only because of random variation."
    elif sweep.claim:
        who, exceeded = "The claim allows", "**clearly more runs fail, so the claim is false**."
    else:
        who, exceeded = "If the bound applied, it would allow", "**clearly more runs fail**."

    def words(delta: float, asked: int, low: Floats) -> Words:
        size = tagged(f"theorem {asked}", f"{asked:,}") if asked <= sweep.max_n else f"{asked:,}"
        said = f"{who} at most {setting_percent(delta)} of the runs to fail from N = {size} on. "
        if asked > sweep.max_n:
            advice = " Raise ε to test a smaller N." if in_reach[delta] else ""
            return f"{said}That N is too large for this simulation.{advice}"
        sentences = (
            "Press that number to test it.",
            "At this N, the runs do not contradict that.",
            f"At this N, {exceeded}",
        )
        cases = (np.array(sweep.sizes) >= asked) * (1 + (low > delta))
        changes = [0, *(np.flatnonzero(np.diff(cases)) + 1).tolist()]
        return joined(said, from_stops("n", {stop: sentences[cases[stop]] for stop in changes}))

    rows = zip(sweep.theorem_ns.tolist(), lows, strict=True)
    found = by("eps", (by("delta", map(words, sweep.deltas, ns, repeat(low))) for ns, low in rows))
    shown: Words = if_bound(found, verdict(sweep))
    return shown
