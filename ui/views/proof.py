"""The Proof view: a few steps at the current settings, and then its bounds compared."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.numerics.arrays import Floats
from core.runs import exceeds
from ui.charts.figures import Spec, area, axis, figure, no_axis, outline, text
from ui.charts.hiding import filtered, if_bound, if_exact
from ui.charts.palette import BOUND, INK
from ui.charts.picture import Picture
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.scene.blocks import Block, Blocks, Columns, Details, Fold, Group, Row, Text
from ui.scene.controls import Button, Control
from ui.scene.figures import Figure
from ui.settings.common import STEP
from ui.settings.values import Values
from ui.text.formats import bound_value, chance, compared, percent_beside

_HIDDEN = "?"
_NOTHING_TO_PROVE = (
    "There is nothing to prove at this setting, because no run can fail. The hypothesis can be "
    "wrong only on positive examples, and the probability of a positive example is at most ε. The "
    "proof appears when that probability is above ε, so lower ε or change the target in Set-up."
)


@dataclass(frozen=True)
class ProofStep:
    title: str
    formula: str  # LaTeX, narrow enough for a phone
    reason: str  # in words that stand without the formula
    value: str  # at the current settings
    picture: Callable[[], Picture]
    control: Block | None = None
    remark: str = ""  # a technical detail that a first reading can skip


@dataclass(frozen=True)
class Proof:
    steps: Sequence[ProofStep]
    chain: dict[str, float]  # the ever larger bounds on P[failure] that the steps pass through
    slack: str  # why each bound of the chain is larger than the one before


def shown_bound(value: float) -> str:
    """A value on the way to the bound, which is hidden while the bound is."""
    return if_bound(bound_value(_without_rounding_error(value)), _HIDDEN)


def vacuous_note(*values: float) -> str:
    """Ends a paragraph that shows these bounds."""
    vacuous = _without_rounding_error(max(values)) > 1
    note = " A bound above 100% is vacuous: it is true, but it says nothing."
    return if_bound(note) if vacuous else ""


def _without_rounding_error(value: float) -> float:
    return 1.0 if math.isclose(value, 1) and value > 1 else value


def shown_exact(value: float, possible: bool = True) -> str:
    return if_exact(chance(value, possible), _HIDDEN)


def run_outcome(error: float, eps: float, *, could_fail: bool) -> str:
    """`could_fail` says that the event which the proof bounds has happened in this run."""
    success = "succeeds anyway" if could_fail else "succeeds"
    outcome = "fails" if exceeds(error, eps) else success
    return f"Its true error is {percent_beside(error, eps)}, so it {outcome}."


def proof_view(values: Values, study: Study, proof: Proof | None) -> Blocks:
    if proof is None:
        return [Text(_NOTHING_TO_PROVE, "info")]
    steps = [*proof.steps, _comparison_step(values, study, proof)]
    titles = {str(number): f"{number} · {step.title}" for number, step in enumerate(steps, start=1)}
    number = int(values[STEP])
    step = steps[number - 1]
    goal = f"**Goal.** We show that the probability of failure is at most ${study.bound.formula}$."
    formula = rf"\large {step.formula}" if values.presenting else step.formula
    paragraphs = [
        f"### Step {number} of {len(steps)}: {step.title}",
        goal if number == 1 else "",
        step.reason,
        f"$$\n{formula}\n$$",
        step.value,
    ]
    whole = [
        f"**{title}.** {each.reason}\n\n{each.value}"
        for title, each in zip(titles.values(), steps, strict=True)
    ]

    def picture() -> Picture:
        drawn = step.picture()
        return replace(drawn, finding=str(drawn.finding).replace("**", ""))

    chart = Figure(
        "proof", picture, height=410, projected_height=480, notes=study_notes(study.sweep)
    )
    remark = _folded("A technical detail", step.remark) if step.remark else None
    turn = [
        Button("Previous", {STEP: str(number - 1)}, disabled=number == 1),
        Button("Next", {STEP: str(number + 1)}, disabled=number == len(steps), primary=True),
    ]
    return [
        # Above the text, the buttons keep their place from one step to the next.
        Row([Control(STEP, options=titles, hide_label=True), Row(turn)]),
        Columns(
            [chart, Group([Text("\n\n".join(filter(None, paragraphs))), step.control, remark])]
        ),
        _folded("The whole proof as plain text", "\n\n".join([goal, *whole])),
    ]


def _folded(title: str, markdown: str) -> Block:
    return Details([Fold([Text(markdown)], title=title)])


def _comparison_step(values: Values, study: Study, proof: Proof) -> ProofStep:
    bars = _compared(study, proof.chain)
    above_bound = not study.has_exact_law and exceeds(bars[0].value, bars[1].value)
    if above_bound:
        share, bound = compared(bars[0].value, bars[1].value)
        bars[:2] = bars[0]._replace(shown=share), bars[1]._replace(shown=if_bound(bound, _HIDDEN))
    bars = [bar._replace(shown=filtered(bar.shown, values.hidden)) for bar in bars]
    first, *limits = (f"{bar.name} (**{bar.shown}**)" for bar in bars)
    sign = " is, because of random variation, above " if above_bound else " ≤ "
    words = f"{first}{sign}{' ≤ '.join(limits)}.{vacuous_note(*proof.chain.values())}"
    return ProofStep(
        "Compare the bounds",
        study.bound.statement,
        "The proof is complete. It replaced P[failure], the probability that a run fails, by "
        f"larger and larger upper bounds, which the bars compare. {proof.slack}",
        words,
        lambda: _bar_chart(bars, words),
    )


class _Bar(NamedTuple):
    name: str
    value: float
    shown: str


def _compared(study: Study, chain: dict[str, float]) -> list[_Bar]:
    """P[failure], then its upper bounds. A bound that is nearly equal to it would give it away."""
    if study.has_exact_law and (truth := study.law_now) is not None:
        possible = study.failure_is_possible(study.eps)
        bars = [_Bar("P[failure]", truth, shown_exact(truth, possible))]
    else:
        truth = study.tally.frequency
        bars = [_Bar("P[failure], as simulated", truth, chance(truth, possible=False))]
    for name, value in chain.items():
        shown = shown_bound(value)
        gives_away = study.has_exact_law and 0 < value < 1.05 * truth
        bars.append(_Bar(name, value, if_exact(shown, _HIDDEN) if gives_away else shown))
    return bars


def _bar_chart(bars: Sequence[_Bar], finding: str) -> Picture:
    lengths, x_axis = _scaled(np.array([0 if bar.shown == _HIDDEN else bar.value for bar in bars]))
    start, rows = x_axis["range"][0], -np.arange(len(bars), dtype=float)
    x, y = outline(start, np.maximum(lengths, start), rows - 0.35, rows)
    labels = [f" {bar.name}: <b>{bar.shown}</b>" for bar in bars]
    traces = [
        area(x[:6], y[:6], INK, opacity=0.7),
        area(x[6:], y[6:], BOUND, opacity=0.6),
        text(start, rows + 0.03, labels, position="top right"),
    ]
    y_axis = no_axis(rows[-1] - 0.5, 0.5)
    return Picture(
        "The probability of failure and its upper bounds", figure(traces, x_axis, y_axis), finding
    )


def _scaled(values: Floats) -> tuple[Floats, Spec]:
    """Bar lengths and their axis: as they are, or as logarithms if one would be too short."""
    seen = values[values > 0]
    if not len(seen) or seen.min() > max(seen.max() / 50, 1e-4):
        reach = 1.05 * seen.max() if len(seen) else 1
        return values, axis(0, reach, "probability or bound", percent=reach < 10, fixedrange=True)
    # A figure's numbers stop at 10⁻³⁸, so a log axis would not do.
    powers = np.log10(seen)
    low, high = np.floor(powers.min() - 1 - np.ptp(powers) / 10), np.ceil(powers.max())
    ticks = np.arange(high, low - 1, -np.ceil((high - low) / 4))[::-1].astype(int).tolist()
    labels: Spec = {"tickvals": ticks, "ticktext": [f"10<sup>{power}</sup>" for power in ticks]}
    lengths = np.full(len(values), low)
    lengths[values > 0] = powers
    return lengths, axis(low, high, "probability or bound, log scale", fixedrange=True, **labels)
