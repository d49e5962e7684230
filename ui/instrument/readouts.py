"""The three readouts, the formula, and the sentence that says what they mean."""

import math
import re
from functools import lru_cache
from typing import Any

import numpy as np

from core.numerics.writing import written_from_log
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, joined
from ui.instrument.study import Sweep, for_all_seeds
from ui.text.formats import (
    at_most,
    bound_value,
    chance,
    compared,
    counted,
    decimal,
    number_beside,
    percent,
    setting_percent,
)
from ui.text.glossary import GLOSSARY

HELP = {
    "simulated": GLOSSARY["simulated"],
    "exact": f"{GLOSSARY['exact']} Ceiling: {GLOSSARY['ceiling']}",
    "bound": f"{GLOSSARY['bound']} {GLOSSARY['vacuous']}",
}
_HIDDEN = ["?", "hidden"]


def readouts(sweep: Sweep) -> dict[str, Any]:
    """Each is a value and a line of detail."""
    low, high = sweep.intervals(sweep.failures)
    return {
        "simulated": sweep.by_eps_and_n(_simulated, sweep.run_count, sweep.failures, low, high),
        "exact": if_exact(_exact(sweep), _HIDDEN),
        "bound": if_bound(_bound(sweep, exceeded=low > sweep.bounds()), _HIDDEN),
        "formula": if_bound(formula(sweep)),
    }


@for_all_seeds
def verdict(sweep: Sweep) -> Words:
    """The theorem's N beside the N that is really enough."""
    return joined(
        sweep.by_delta(lambda delta: f"For {setting_percent(1 - delta)} of runs to be within "),
        sweep.by_eps(lambda eps: f"{setting_percent(eps)}, "),
        if_bound(_asked(sweep), f"how many {sweep.example_name}s would you ask for?"),
        if_exact(_needed(sweep)),
    )


@for_all_seeds
def formula(sweep: Sweep) -> list[Any] | None:
    """The bound with the sliders' numbers in it, and the same with their symbols."""

    def piece(name: str) -> Any:
        if name == "{eps}":
            return sweep.by_eps(lambda eps: tagged("eps", decimal(eps)))
        return sweep.by_n(lambda n: tagged("n", f"{n:,}")) if name == "{n}" else name

    if not (written := sweep.bound.written("{eps}", "{n}")):
        return None
    logs = sweep.bound.log_delta_for(sweep.sizes, np.array(sweep.epsilons)[:, None])
    pieces = map(piece, re.split(r"({\w+})", written))
    with_numbers = joined(*pieces, " = **", sweep.by_eps_and_n(_raw_value, logs), "**")
    meaning = ", with Sauer's bound Φ" if "Φ" in written else ""
    symbols = sweep.bound.written(tagged("eps", "ε"), tagged("n", "N"))
    return [with_numbers, f"the bound is {symbols}{meaning}"]


def tagged(kind: str, words: str) -> str:
    """The browser gives "eps" and "n" their sliders' colours, and makes "theorem 176" a button."""
    return f"\ue004{kind}\ue005{words}\ue006"


def _raw_value(log: float) -> str:
    """Three digits, or as many as tell it from 1."""
    if 1e-12 < abs(log) < 0.01:
        return number_beside(math.exp(log), 1, places=3)
    return written_from_log(log, 3)


def _size(sweep: Sweep, kind: str, n: int, words: str) -> str:
    """A press on it takes N there."""
    return tagged(f"{kind} {n}", words) if n <= sweep.max_n else f"**{words}**"


@lru_cache(maxsize=4096)
def _simulated(runs: int, failures: int, low: float, high: float) -> list[str]:
    count = f"{failures:,} of {runs:,}"
    interval = f"95% interval {' to '.join(compared(low, high))}"
    if failures == 0:
        return [count, f"runs fail; {interval}"]
    return [percent(failures / runs), f"{count} runs fail; {interval}"]


@for_all_seeds
def _exact(sweep: Sweep) -> Any:
    if sweep.laws is None:
        return ["unknown", "no exact formula is known"]
    possible = [[sweep.failure_is_possible(eps)] for eps in sweep.epsilons]
    if sweep.has_exact_law:
        value = sweep.by_eps_and_n(chance, sweep.laws, possible)
        return [value, "the true probability that a run fails"]
    return ["unknown", joined("but it is ", sweep.by_eps_and_n(at_most, sweep.laws, possible))]


def _bound(sweep: Sweep, exceeded: Any) -> list[Any]:
    def detail(is_above_1: bool, is_exceeded: bool, useful_from: int) -> str:
        if is_exceeded:
            return "; exceeded: it does not apply" if sweep.broken else "; exceeded, by chance"
        if sweep.broken:
            return "; it does not apply here"
        if is_above_1:
            return f"; vacuous (it says nothing) until N = {useful_from:,}"
        return " on the probability of failure"

    whose = "the claimed" if sweep.broken and sweep.claim else "the theorem's"
    is_above_1, useful_from = sweep.bounds() > 1, sweep.bound.n_table(sweep.epsilons, [1])
    details = sweep.by_eps_and_n(detail, is_above_1, exceeded, useful_from)
    return [_bound_values(sweep), joined(f"{whose} upper limit", details)]


@for_all_seeds
def _bound_values(sweep: Sweep) -> Any:
    return sweep.by_eps_and_n(bound_value, np.minimum(sweep.bounds(), 2))


def _asked(sweep: Sweep) -> Words:
    def sizes(own: int, *others: int) -> str:
        beside = "; ".join(f"{b.name}: {n:,}" for b, n in zip(sweep.also, others, strict=True))
        size = _size(sweep, "theorem", own, counted(own, sweep.example_name))
        return f"{size} ({beside})." if beside else f"{size}."

    who = "this claim" if sweep.broken and sweep.claim else "the theorem"
    others = (bound.n_table(sweep.epsilons, sweep.deltas) for bound in sweep.also)
    asks = "would ask" if sweep.broken else "asks"
    return joined(f"{who} {asks} for ", sweep.by_eps_and_delta(sizes, sweep.theorem_ns, *others))


def _needed(sweep: Sweep) -> Words:
    if sweep.enough is None:
        return "" if sweep.has_exact_law else " No exact formula is known here."
    enough = sweep.by_eps_and_delta(
        lambda n: _size(sweep, "enough", n, f"{n:,}") + f" {'is' if n == 1 else 'are'} enough.",
        sweep.enough,
    )
    if sweep.has_exact_law:
        return joined(" Here ", enough)
    return joined(
        " No exact formula is known here, but a closer bound (the ceiling) shows that ", enough
    )
