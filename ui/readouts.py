"""The three readouts, and the sentence that says what they mean."""

import streamlit as st

from ui.formats import chance, counted, percent, setting_percent
from ui.study import Study


def readouts(study: Study) -> None:
    for label, (value, detail) in {
        "Simulated": _simulated(study),
        "Exact": _exact(study),
        "Bound": _bound(study),
    }.items():
        st.metric(label, value, detail, delta_color="off", delta_arrow="off")


def finding(study: Study) -> str:
    """The readouts as one sentence: a failure chart's text alternative."""
    tally = study.tally
    return (
        f"At N = {study.n:,} and ε = {setting_percent(study.eps)}, {tally.failures:,} of "
        f"{tally.runs:,} runs fail. Exact: {', '.join(_exact(study))}. "
        f"Bound: {', '.join(_bound(study))}."
    )


def verdict(study: Study) -> str:
    """The theorem's N beside the N that is really enough. A hidden curve stays a secret."""
    share, limit = setting_percent(1 - study.delta), setting_percent(study.eps)
    sentences = [f"For {share} of runs to be within {limit}, {_asked(study)}"]
    if study.shows_exact:
        sentences.append(_needed(study))
    return " ".join(sentences)


def _asked(study: Study) -> str:
    if not study.shows_bound:
        return f"how many {study.example_name}s would you ask for?"
    others = "; ".join(f"{b.name}: {b.n_for(study.eps, study.delta):,}" for b in study.also)
    size = counted(study.theorem_n, study.example_name)
    who = "this claim" if study.broken and study.claim else "the theorem"
    asks = "would ask" if study.broken else "asks"
    return f"{who} {asks} for **{size}**{f' ({others})' if others else ''}."


def _needed(study: Study) -> str:
    if (enough := study.enough) is None:
        return "" if study.has_exact_law else "No exact law is known here."
    claim = f"**{enough:,}** {'is' if enough == 1 else 'are'} enough"
    if study.has_exact_law:
        return f"Here {claim}."
    return f"No exact law is known here, but its ceiling shows that {claim}."


def _simulated(study: Study) -> tuple[str, str]:
    tally = study.tally
    low, high = tally.interval
    interval = f"95% interval {percent(low)} to {percent(high)}"
    if tally.failures == 0:
        return f"0 of {tally.runs:,}", interval
    return percent(tally.frequency), f"{tally.failures:,} of {tally.runs:,}; {interval}"


def _exact(study: Study) -> tuple[str, str]:
    if not study.shows_exact:
        return "?", "hidden"
    if study.law_now is None:
        return "unknown", "no law is known"
    value = chance(study.law_now, study.experiment.can_fail(study.eps))
    if study.has_exact_law:
        return value, "the true chance of failure"
    return "unknown", f"its ceiling is {value}"


def _bound(study: Study) -> tuple[str, str]:
    if not study.shows_bound:
        return "?", "hidden"
    raw = study.bound_now
    value = chance(raw)
    if study.tally.is_above(raw):
        return value, "exceeded: it does not apply" if study.broken else "exceeded, by chance"
    if study.broken:
        return value, "does not apply"
    if raw >= 1:
        return value, f"says nothing before N = {study.bound.n_for(study.eps, 1):,}"
    return value, "what the theorem allows"
