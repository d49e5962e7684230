"""The strip proof, on the run in the picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core.boxes import cut_out
from core.proofs.strips import Strips
from core.runs import exceeds
from core.simulation.box_learning import BoxLearning
from core.tables import Table
from ui.cache import cached
from ui.charts.figures import Spec, area, line, text
from ui.charts.palette import BOUND, ERROR
from ui.charts.picture import Picture
from ui.instrument.study import Study
from ui.labs.boxes.canvas import Canvas
from ui.labs.one_run import MOST_DRAWN, SUBSET, replay_of, shown_run
from ui.scene.blocks import Block, Group, Row, Warnings
from ui.scene.controls import Button
from ui.scene.failing_run import failing_run_button
from ui.settings.common import RUN
from ui.settings.values import Changes, RefusedError, Values
from ui.text.formats import counted, percent
from ui.views.proof import Proof, ProofStep, run_outcome, shown_bound, vacuous_note

_MOST_SEARCHED = 50
_SIDES = {1: ("left", "right"), 2: ("left", "bottom", "right", "top")}  # in the strips' order
_strips = cached(Strips)


def strip_proof(canvas: Canvas, values: Values, study: Study) -> Proof | None:
    assert isinstance(study.experiment, BoxLearning)
    if not study.experiment.can_fail(study.eps):
        return None
    strips, run = _strips(study.experiment, study.eps), shown_run(replay_of(study), study.n)
    lab, k, n = strips.experiment, strips.count, study.n
    missed = strips.missed_by(run.hypothesis)
    one, some = strips.one_missed(n), strips.some_missed(n)
    examples = canvas.examples(run.examples, run.labels)
    error = canvas.region(lab.distribution, cut_out(lab.target, run.hypothesis))
    fit = [area(*error, ERROR, "Error", opacity=0.35), canvas.hypothesis(run.hypothesis)]

    outcome = run_outcome(run.error, study.eps, could_fail=any(missed))
    this_run = f"Run {study.run + 1:,} misses {sum(missed) or 'none'} of the {k} strips. {outcome}"
    masses = _masses(strips)
    buttons = _buttons(values, study)

    def picture(title: str, finding: str, marks: Sequence[bool], on_top: list[Spec]) -> Picture:
        traces = [
            *canvas.density(lab.distribution),
            *_shaded(canvas, strips, marks),
            canvas.target(lab.target),
            *on_top,
            *_labels(strips, marks),
        ]
        caption = SUBSET if on_top and n > MOST_DRAWN else ""
        return Picture(title, canvas.frame(traces), finding, caption)

    alone = f"(1 − {study.eps / k:.4g})ᴺ, which is **{shown_bound(one)}**."
    if isinstance(table := lab.distribution, Table):
        own = f"(1 − {_rows_held(strips, table)[0]:,}/{len(table.rows):,})ᴺ"
        chance = shown_bound(strips.each_missed(n)[0]) if strips.masses[0] < 1 else "0%"
        alone = f"{own}, which is **{chance}**. That is at most {alone}"
    which = f"Which strips the sample of run {study.run + 1:,} hits"
    side = "end" if lab.axes == 1 else "side"
    steps = [
        ProofStep(
            "Mark the strips",
            rf"\text{{mass of each strip}} = \varepsilon/{k}",
            "The **mass** of a region is the probability that a random example lands in it. Before "
            f"the sample is drawn, mark a strip inside each of the target's {k} {side}s, just wide "
            f"enough to have mass ε/{k}. A strip is wider where examples are rarer. Only the proof "
            "uses the strips: the learner does not know them.",
            masses,
            lambda: picture(f"The {k} strips, fixed before the sample is drawn", masses, [], []),
            remark="The distributions in this lab are continuous, so a strip of mass exactly "
            f"ε/{k} exists. If a single point or line had positive mass, the mass of a growing "
            f"strip could jump past ε/{k}. In that case, take the thinnest strip of mass at least "
            f"ε/{k}, including its inner edge. An example on that edge counts as a hit, and the "
            f"rest of the strip has mass at most ε/{k}, so the same bound follows.",
        ),
        ProofStep(
            "If all are hit",
            r"\text{all hit} \implies \text{true error} \le \varepsilon",
            "The sample **hits** a strip if at least one example lands in it, and otherwise "
            "**misses** it. The hypothesis lies inside the target and contains every ● point. If "
            "all the strips are hit, it reaches into each one, so it is wrong only inside the "
            "strips. Their total mass is at most ε. So a run can fail only if it misses a strip.",
            this_run,
            lambda: picture(which, this_run, missed, fit + examples),
            buttons,
        ),
        ProofStep(
            "Missing one strip",
            rf"P[\text{{this strip is missed}}] = (1-\varepsilon/{k})^N",
            f"Look at one strip. A random example lands in it with probability ε/{k}, so it lands "
            f"elsewhere with probability 1 − ε/{k}. The strip is missed if all N examples land "
            "elsewhere. The examples are independent, so we multiply these N probabilities.",
            f"A sample of {counted(n, 'example')} misses this strip with probability {alone}",
            lambda: picture(
                f"One strip, and the sample of run {study.run + 1:,}",
                f"This strip is missed with probability {alone}",
                missed[:1],
                examples,
            ),
        ),
        ProofStep(
            "Missing any strip",
            rf"P[\text{{failure}}] \le {k}(1-\varepsilon/{k})^N \le {study.bound.formula}",
            f"By step 2, a run that fails has missed at least one of the {k} strips. The **union "
            "bound** says that the probability of at least one of several events is at most the "
            f"sum of their probabilities. So we add {k} copies of the result of step 3. Then we "
            f"use 1 − x ≤ exp(−x), with x = ε/{k}, to get a form that is easy to solve for N.",
            f"Here the sum is **{shown_bound(k * one)}**, and {k}·exp(−εN/{k}) is "
            f"**{shown_bound(study.bound_now)}**.{vacuous_note(study.bound_now)}",
            lambda: picture(which, this_run, missed, examples),
            buttons,
        ),
    ]
    chain = {
        "P[some strip is missed]": some,
        "the union bound": k * one,
        "the theorem's bound": study.bound_now,
    }
    slack = (
        "Step 2 counts every run that misses a strip, even if that run succeeds. The union bound "
        "in step 4 counts a run once for each strip that it misses. The inequality "
        "1 − x ≤ exp(−x) then gives the theorem's bound."
    )
    if not lab.is_continuous:
        steps = [replace(step, **words) for step, words in zip(steps, _on_a_table(k), strict=True)]
        slack = f"{slack} On a table, step 3 also ignores any mass that a strip has above ε/{k}."
    return Proof(steps, chain, slack)


def _on_a_table(k: int) -> list[dict[str, Any]]:
    """What changes in each step when single points have mass."""
    side = "end" if k == 2 else "side"
    return [
        {
            "formula": rf"\text{{mass of each strip}} \ge \varepsilon/{k}",
            "reason": "The **mass** of a region is the probability that a random example lands in "
            "it: here, its share of the rows. Before the sample is drawn, mark a strip inside each "
            f"of the target's {k} {side}s. As a strip grows, its mass jumps at each row, so take "
            f"the thinnest strip of mass **at least** ε/{k}. It includes the rows on its inner "
            "edge. Only the proof uses the strips: the learner does not know them.",
            "remark": "",
        },
        {
            "reason": "The sample **hits** a strip if at least one example lands in it, and "
            "otherwise **misses** it. The hypothesis lies inside the target and contains every ● "
            "point. If all the strips are hit, it reaches the inner edge of each, so it is wrong "
            "only inside the strips, and not on their inner edges. Without that edge, a strip has "
            f"mass below ε/{k}. So a run can fail only if it misses a strip.",
        },
        {
            "formula": rf"P[\text{{this strip is missed}}] \le (1-\varepsilon/{k})^N",
            "reason": "Look at one strip. A random example lands in it with probability at least "
            f"ε/{k}, so it lands elsewhere with probability at most 1 − ε/{k}. The strip is missed "
            "if all N examples land elsewhere. Rows are drawn with replacement, so the examples "
            "are independent, and we multiply these N probabilities.",
        },
        {},
    ]


def _masses(strips: Strips) -> str:
    k, table = strips.count, strips.experiment.distribution
    each = f"ε/{k} = **{percent(strips.eps / k)}**"
    if not isinstance(table, Table):
        return f"Here each strip has mass {each}. {_widths(strips)}"
    return (
        f"Here {each}, so each strip needs at least {strips.rows_needed(table):,} of the "
        f"{counted(len(table.rows), 'row')}. Rows with equal values enter a strip together. The "
        f"strips hold {_by_side([f'{held:,}' for held in _rows_held(strips, table)])}."
    )


def _rows_held(strips: Strips, table: Table) -> list[int]:
    return [round(mass * len(table.rows)) for mass in strips.masses.tolist()]


def _by_side(values: Sequence[str]) -> str:
    named = [
        f"{value} ({side})" for value, side in zip(values, _SIDES[len(values) // 2], strict=True)
    ]
    return f"{', '.join(named[:-1])} and {named[-1]}"


def _widths(strips: Strips) -> str:
    axes = strips.experiment.axes
    widths = [f"{box.high[i % axes] - box.low[i % axes]:.3g}" for i, box in enumerate(strips.boxes)]
    unit = " °C" if axes == 1 else ""
    if len(set(widths)) == 1:
        return f"Each is {widths[0]}{unit} wide."
    return f"Their widths are {_by_side([width + unit for width in widths])}."


def _shaded(canvas: Canvas, strips: Strips, missed: Sequence[bool]) -> list[Spec]:
    """The first few strips, hatched if missed; or, with no marks, all of them."""
    traces = []
    for box, hatched in zip(strips.boxes, missed or [False] * strips.count, strict=False):
        path = canvas.region(strips.experiment.distribution, [box])
        traces.append(area(*path, BOUND, opacity=0.28, hatched=hatched))
        if canvas.scales:  # on a table, a strip can be as thin as a line
            traces.append(line(*path, BOUND, width=1))
    return traces


def _labels(strips: Strips, missed: Sequence[bool]) -> list[Spec]:
    mass = f"{'' if strips.experiment.is_continuous else '≥ '}ε/{strips.count}"
    words = ["missed" if miss else "hit" for miss in missed] or [mass] * strips.count
    return [_beside(strips, index, word) for index, word in enumerate(words)]


def _beside(strips: Strips, index: int, word: str) -> Spec:
    """A strip is too thin to hold a word, so it goes outside the target if there is room."""
    box, domain = strips.boxes[index], strips.experiment.distribution.domain
    is_high, axis = divmod(index, strips.experiment.axes)
    room = domain.high[axis] - box.high[axis] if is_high else box.low[axis] - domain.low[axis]
    has_room = room > 0.18 * (domain.high[axis] - domain.low[axis])
    after = has_room == bool(is_high)
    spot = [*np.add(box.low, box.high) / 2, 0.5]  # an interval's word is halfway up its density
    spot[axis] = box.high[axis] if after else box.low[axis]
    position = (("middle left", "middle right"), ("bottom center", "top center"))[axis][after]
    return text(spot[0], spot[1], f" <b>{word}</b> ", position=position)


def _buttons(values: Values, study: Study) -> Block:
    def lucky_run() -> Changes:
        if (run := _lucky_run(study)) is None:
            raise RefusedError(
                "No such run was found. Try an N at which some runs fail and others succeed."
            )
        return {RUN: run + 1}

    lucky = Button("Show a run that missed a strip and succeeded", lucky_run, key="lucky-run")
    return Group([Row([lucky, failing_run_button(values, study)]), Warnings(key=lucky.key)])


def _lucky_run(study: Study) -> int | None:
    """Look among the successes with the largest errors, as only they can have missed a strip."""
    assert isinstance(study.experiment, BoxLearning)
    errors, strips = study.errors, _strips(study.experiment, study.eps)
    possible = np.flatnonzero(~exceeds(errors, study.eps) & (errors >= study.eps / strips.count))
    likeliest = np.sort(possible[np.argsort(-errors[possible])[:_MOST_SEARCHED]])
    for run in np.roll(likeliest, -np.searchsorted(likeliest, study.run + 1)).tolist():
        if any(strips.missed_by(replay_of(study, run).hypothesis(study.n))):
            return int(run)
    return None
