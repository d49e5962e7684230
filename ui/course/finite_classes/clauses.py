"""One run of a reduction: each clause that the learner could keep, and whether it did."""

import inspect
import math
from collections.abc import Callable, Collection, Sequence

import numpy as np
import streamlit as st

from core.arrays import Bools
from core.reduced_learning import CnfLearning, ReducedLearning, ReducedRuns
from core.reductions import Cnf, Disjunction, all_clauses, clause, clause_values
from core.runs import exceeds
from ui.cache import remembered
from ui.chart import Picture
from ui.figures import Spec, area, dots, figure, no_axis, outline, text
from ui.formats import counted, percent
from ui.labs.conjunctions.picture import name
from ui.palette import ERROR, INK, MUTED, TARGET
from ui.study import Study

_MOST_NAMED = 50  # clauses
_TABLE_ROWS = 4


def clause_wall(study: Study) -> Picture:
    runs: ReducedRuns = study.runs
    lab = runs.experiment
    hypothesis = lab.learn(*runs.sample(study.run, study.n))
    noun, k = ("clause", lab.k) if isinstance(lab, CnfLearning) else ("literal", 1)
    clauses = all_clauses(lab.variables, k)
    kept, rightly = _among(clauses, _parts(hypothesis)), _never_struck(lab, k)
    error = lab.true_error(hypothesis)
    words = (
        f"Of {len(clauses):,} {noun}s, {kept.sum():,} left: {rightly.sum():,} that no example can "
        f"strike out, and {(kept & ~rightly).sum():,} wrong."
    )
    outcome = "fails" if exceeds(error, study.eps) else "succeeds"
    return Picture(
        f"Run {study.run + 1:,} {outcome}: its true error is {percent(error)}",
        _wall(clauses, kept, rightly),
        f"After {counted(study.n, 'example')}. {words}",
        words,
    )


def _wall(clauses: Sequence[Disjunction], kept: Bools, rightly: Bools) -> Spec:
    named = len(clauses) <= _MOST_NAMED
    width = (2 if len(clauses) <= 20 else 4) if named else 4 * round(math.sqrt(len(clauses)) / 3)
    row, column = np.divmod(np.arange(len(clauses)), width)
    wrong = kept & ~rightly
    traces = [
        area(*outline(x, x + 0.9, y, y + 0.86), colour, label, opacity=opacity * (2 - named))
        for which, colour, label, opacity in (
            (rightly, TARGET, "● Right", 0.25),
            (wrong, ERROR, "◆ Wrong", 0.25),
            (~kept, MUTED, "Struck out", 0.06),
        )
        for x, y in [(column[which], row[which])]
    ]
    x, y = column + 0.45, row + 0.43
    if named:
        size = 16 if width == 2 else 11
        marks = np.where(rightly, "● ", "◆ ")
        words = np.array([written(each, "∨") for each in clauses])
        traces += [
            text(x[kept], y[kept], (marks + words)[kept].tolist(), INK, size=size),
            text(x[~kept], y[~kept], words[~kept].tolist(), MUTED, size=size),
        ]
    else:
        size = 9 if len(clauses) <= 200 else 4
        traces += [
            dots(x[rightly], y[rightly], TARGET, size=size),
            dots(x[wrong], y[wrong], ERROR, symbol="diamond", size=size),
        ]
    return figure(traces, no_axis(-0.02, width), no_axis(row[-1] + 1, -0.1))


def _parts(rule: Disjunction | Cnf) -> Collection[Disjunction]:
    return rule.clauses if isinstance(rule, Cnf) else {clause(z) for z in rule.literals}


def _among(clauses: Sequence[Disjunction], chosen: Collection[Disjunction]) -> Bools:
    return np.array([each in chosen for each in clauses])


@remembered
def _never_struck(lab: ReducedLearning, k: int) -> Bools:
    """What the learner keeps when it has seen the whole truth table."""
    hypothesis = lab.learn(lab.inputs, lab.target.accepts(lab.inputs))
    return _among(all_clauses(lab.variables, k), _parts(hypothesis))


def written(rule: Disjunction | Cnf, either: str = " ∨ ") -> str:
    if isinstance(rule, Disjunction):
        return either.join(name(z) for z in sorted(rule.literals, key=abs))
    parts = sorted(rule.clauses, key=lambda each: sorted(map(abs, each.literals)))
    return " ∧ ".join(f"({written(each)})" for each in parts)


def translation(study: Study) -> str:
    """A Markdown table of the run's first different examples, before and after the reduction."""
    runs: ReducedRuns = study.runs
    lab = runs.experiment
    examples, labels = (part[:_TABLE_ROWS] for part in runs.sample(study.run, study.n))
    if isinstance(lab, CnfLearning):
        told = clause_values(examples, all_clauses(lab.variables, lab.k)), labels
    else:
        told = examples, ~labels
    rows = [
        f"| {_example(*before)} | {_example(*after)} |"
        for *before, after in zip(examples, labels, zip(*told, strict=True), strict=True)
    ]
    return "\n".join(["| Example | What `strike_out` sees |", "|---|---|", *rows])


def _example(bits: Bools, label: bool) -> str:
    digits = "".join(str(int(bit)) for bit in bits[:14]) + "…" * (len(bits) > 14)
    return f"`{digits}` {'yes' if label else 'no'}"


def source(study: Study, learner: Callable[..., object]) -> None:
    if not study.scene.presenting:
        st.code(inspect.getsource(learner), "python", wrap_lines=True)
