"""The Proof view: a few steps at the current settings, and then where the slack went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import streamlit as st

from ui.chart import Picture, chart
from ui.controls import choice
from ui.figures import area, axis, figure, no_axis, outline, text
from ui.formats import chance, percent
from ui.page import side_by_side
from ui.palette import BOUND, INK
from ui.settings import STEP
from ui.study import Study


@dataclass(frozen=True)
class Step:
    title: str
    formula: str  # LaTeX, narrow enough for a phone
    reason: str  # in words that stand without the formula
    value: str  # at the current settings
    picture: Callable[[], Picture]


@dataclass(frozen=True)
class Proof:
    steps: Sequence[Step]
    chain: dict[str, float]  # the ever looser limits on P[failure] that the steps pass through
    slack: str  # what each link of the chain gives away
    controls: Callable[[], None]


def proof_view(study: Study, proof: Proof | None) -> None:
    if proof is None:
        st.info(
            "There is nothing to prove here. The target's mass is at most ε, and a hypothesis "
            "inside the target cannot err by more than that. Lower ε, or widen the target."
        )
        return
    scene, steps = study.scene, [*proof.steps, _slack_step(study, proof)]
    titles = [f"{number} · {step.title}" for number, step in enumerate(steps, start=1)]
    choice(scene, STEP, hide_label=True, labels=titles)
    step = steps[int(scene[STEP]) - 1]

    with side_by_side("proof"):
        picture = step.picture()
        chart(scene, "proof", replace(picture, finding=picture.finding.replace("**", "")))
        with st.container():
            st.markdown(f"$$\n{step.formula}\n$$\n\n{step.reason}\n\n{step.value}")
            proof.controls()
    if not scene.presenting:
        whole = (
            f"**{title}.** {s.reason}\n\n{s.value}" for title, s in zip(titles, steps, strict=True)
        )
        st.expander("The whole proof as plain text").markdown("\n\n".join(whole))


def _slack_step(study: Study, proof: Proof) -> Step:
    if study.has_exact_law:
        assert study.law_now is not None
        truth = {"P[failure]": study.law_now}
    else:
        truth = {"P[failure], as simulated": study.tally.frequency}
    shown = {name: chance(value) for name, value in proof.chain.items()}
    possible = study.has_exact_law and study.experiment.can_fail(study.eps)
    shown = {name: chance(value, possible) for name, value in truth.items()} | shown
    if not study.experiment.can_fail(study.eps):
        shown |= {name: percent(0) for name, value in proof.chain.items() if value == 0}
    words = " ≤ ".join(f"{name} (**{value}**)" for name, value in shown.items()) + "."
    return Step(
        "Slack",
        study.bound.statement,
        f"Every step is safe, and every step gives something away. {proof.slack}",
        words,
        lambda: _bars(truth | proof.chain, shown, words),
    )


def _bars(values: dict[str, float], shown: dict[str, str], finding: str) -> Picture:
    lengths = np.array(list(values.values()))
    longest = max(lengths.max(), 1e-290)
    floor = max(lengths[lengths > 0].min(initial=longest), longest * 1e-12) / 10
    rows = -np.arange(len(lengths), dtype=float)
    x, y = outline(floor, np.maximum(lengths, floor), rows - 0.35, rows)
    labels = [f" {name}: <b>{value}</b>" for name, value in shown.items()]
    traces = [
        area(x[:6], y[:6], INK, opacity=0.7),
        area(x[6:], y[6:], BOUND, opacity=0.6),
        text(floor, rows + 0.03, labels, position="top right"),
    ]
    x_axis = axis(floor, longest * 1.5, "probability, on a log scale", log=True, fixedrange=True)
    return Picture(
        "Where the slack went", figure(traces, x_axis, no_axis(rows[-1] - 0.5, 0.5)), finding
    )
