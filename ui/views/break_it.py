"""The Break it view: take an assumption away, and simulate what happens."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple

from core import Experiment
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words
from ui.charts.picture import Picture
from ui.instrument.notes import study_notes
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.scene.blocks import Block, Blocks, Details, Row, Text
from ui.scene.controls import Control, control_of
from ui.scene.figures import Figure, Instrument
from ui.settings.common import EPS, N
from ui.settings.kinds import Setting
from ui.settings.values import Values
from ui.text.formats import chance, percent, percent_beside, setting_percent
from ui.views.outcome import outcome

_INTACT = "**Nothing is broken** at this setting, so every step of the proof holds."


class OtherRuns(NamedTuple):
    """What a picture shows in place of one run, with the `note` and `overrides` of that picture."""

    study: Study
    note: str
    overrides: Sequence[Setting[Any]]


@dataclass(frozen=True)
class Violation:
    study: Study
    picture: Picture  # of the study's one run, unless there are `other_runs`
    story: str  # what was changed; a slide shows it before Reveal
    failing_step: str  # of the proof, and why
    controls: Sequence[Setting[Any]] = ()
    _: KW_ONLY
    note: str = ""  # for a saved chart: what was simulated, if the settings do not say so
    overrides: Sequence[Setting[Any]] = ()  # settings of the lab that have no effect here
    other_runs: OtherRuns | None = None
    remark: Callable[[Sweep], Words] | None = None  # follows the verdict; it must be no closure


def broken(study: Study, experiment: Experiment, **changes: Any) -> Study:
    """The lab's study, for an experiment that its bound does not cover."""
    return replace(replace(study, experiment=experiment, also=(), broken=True), **changes)


def break_view(values: Values, violation: Violation) -> Blocks:
    study, other = violation.study, violation.other_runs
    shown, note, overrides = other or (study, violation.note, violation.overrides)
    notes = [note, *study_notes(shown.sweep)]
    picture = Figure("broken-run", violation.picture, notes=notes, ignores=overrides)
    instrument = Instrument(
        study,
        _panel,
        (violation.remark,),
        run_figure=picture,
        shows_run=not other,
        note=violation.note,
        ignores=violation.overrides,
    )
    step = violation.failing_step if study.broken else _INTACT
    footnote = f"The error of each run is calculated exactly, not estimated.{limits(study)}"
    if other:
        footnote += limits(other.study, "The first picture")
    return [
        Row([*map(_control, violation.controls)], key="violation"),
        Text(stops_short(study, values[N]), "wide", key="limit"),
        instrument,
        Text(step, "wide", key="failing-step"),
        Details([Text(if_bound(at_theorems_n(study))), Text(footnote, "caption")]),
    ]


def _control(setting: Setting[Any]) -> Block:
    return (
        Control(setting, hide_label=True) if setting.name == "experiment" else control_of(setting)
    )


def _panel(sweep: Sweep, remark: Callable[[Sweep], Words] | None) -> Panel:
    return Panel(None, verdict=outcome(sweep), note=remark(sweep) if remark else "")


def stops_short(study: Study, asked: int, what: str = "experiment") -> str:
    """Says so if the N on the slider is not the N that was simulated."""
    if asked <= study.max_n:
        return ""
    return f"**This {what} stops at N = {study.max_n:,}**, below the {asked:,} that you chose."


def at_theorems_n(study: Study) -> str:
    """What happens at the N that the bound asks for, wherever the slider stands."""
    n, delta = study.theorem_n, setting_percent(study.delta)
    probability = f"the probability of failure at N = {n:,}"
    if not study.broken:
        allowed = f"By the bound, {probability} is at most {delta}."
    elif study.claim:
        allowed = f"The claim is that {probability} is at most {delta}."
    else:  # the theorem says nothing here, so it is not what these runs refute
        allowed = f"If the bound applied, {probability} would be at most {delta}."
    if n > study.max_n:
        in_reach = study.bound.n_for(EPS.high, study.delta) <= study.max_n
        advice = " Raise ε to get a smaller N that can be tested." if in_reach else ""
        return f"{allowed} That N is too large for this simulation.{advice}"
    there = study.at(study.eps, study.delta, n)
    tally, exact = there.tally, ""
    if study.has_exact_law:
        law = chance(there.law_now or 0, study.failure_is_possible(study.eps))
        exact = if_exact(f"; the exact probability is {law}")
    if not tally.is_above(study.delta):
        outcome = f"These runs do not show a probability above {delta}."
    elif not study.broken:
        outcome = f"The share is above {delta} only because of random variation."
    elif study.claim:
        outcome = "So the claim is false."
    else:
        outcome = f"That is clearly more than {delta}."
    return (
        f"{allowed} At that N, **{percent_beside(tally.frequency, study.delta)}** of the runs fail "
        f"({tally.failures:,} of {tally.runs:,}{exact}). {outcome}"
    )


def limits(study: Study, what: str = "This simulation") -> str:
    if study.max_n == N.high:
        return ""
    return (
        f" {what} has to draw every example, so it stops at N = {study.max_n:,} "
        f"and uses {study.run_count:,} runs."
    )


def noise_story(noise: float) -> str:
    """It is the same for rectangles and for conjunctions, as is `noise_outcome`."""
    if not noise:
        return "No label is wrong. Raise the share of wrong labels to see what they do."
    return (
        f"Each label is wrong with probability {setting_percent(noise)}. The learner trusts "
        "every label, and its error is still measured against the target."
    )


def noise_outcome(target_mass: float, *, has_negatives: bool) -> str:
    if not has_negatives:
        return (
            "This target accepts everything, so a wrong label only hides a positive example. "
            "Learning is slower, but the true error still tends to 0."
        )
    return (
        "More examples bring more wrong labels, so in the end the hypothesis accepts nearly "
        f"everything, and its true error tends to {percent(1 - target_mass)}."
    )
