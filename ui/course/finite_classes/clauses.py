"""One run of a reduction: each clause that the learner could keep, and whether it did."""

import math
from collections.abc import Sequence

import numpy as np

from core.course.finite_classes import reductions
from core.course.finite_classes.reduced_learning import (
    CnfLearning,
    DisjunctionLearning,
    ReducedRuns,
)
from core.course.finite_classes.reductions import Cnf, Disjunction, all_clauses
from core.numerics.arrays import Bools, Floats
from core.simulation.first_draws import NEVER
from ui.charts.figures import Spec, area, dots, figure, no_axis, outline, plain, text
from ui.charts.lookup import Lookup, before, by, joined, picked
from ui.charts.palette import ERROR, INK, MUTED, TARGET
from ui.charts.picture import Picture
from ui.course import bits
from ui.instrument.judging import run_title
from ui.instrument.study import Study, Sweep
from ui.instrument.tables import Panel
from ui.labs.conjunctions.picture import name
from ui.text.formats import counted

_MOST_NAMED = 50  # clauses
_TABLE_ROWS = 4


def clause_panel(sweep: Sweep, note: str) -> Panel:
    runs = sweep.runs_as(ReducedRuns)
    lab, eliminations = runs.experiment, runs.eliminations(sweep.run)
    noun, k = ("clause", lab.k) if isinstance(lab, CnfLearning) else ("literal", 1)
    clauses, correct = all_clauses(lab.variables, k), eliminations == NEVER
    kept = np.less.outer(sweep.sizes, eliminations)
    errors = runs.error_table(sweep.sizes)[:, sweep.run].tolist()
    words = by("n", (_left_in_words(noun, each, correct) for each in kept))
    picture = Picture(
        by("n", (run_title(sweep, error) for error in errors)),
        _clause_grid(clauses, kept, correct),
        joined(sweep.by_n(lambda n: f"The sample has {counted(n, 'example')}. "), words),
        words,
    )
    return Panel(picture, note=note)


def _left_in_words(noun: str, kept: Bools, correct: Bools) -> str:
    return (
        f"Of {len(kept):,} {noun}s, the learner keeps {kept.sum():,}: {correct.sum():,} correct "
        f"(never eliminated) and {(kept & ~correct).sum():,} wrong."
    )


def _clause_grid(clauses: Sequence[Disjunction], kept: Bools, correct: Bools) -> Spec:
    """`kept` is indexed [N, clause]. A clause that is eliminated never returns."""
    named = len(clauses) <= _MOST_NAMED
    width = (2 if len(clauses) <= 20 else 4) if named else 4 * round(math.sqrt(len(clauses)) / 3)
    row, column = np.divmod(np.arange(len(clauses)), width)
    ends = kept.sum(axis=0)
    right, wrong = np.flatnonzero(correct).tolist(), before("n", ends * ~correct)
    left, eliminated = before("n", ends), before("n", ends, otherwise=True)
    boxes = outline(column, column + 0.9, row, row + 0.86)

    def at(which: Lookup | list[int], x: Floats, y: Floats) -> tuple[Lookup, Lookup]:
        xs, ys = (picked(plain(side).reshape(len(clauses), -1), which) for side in (x, y))
        return xs, ys

    traces = [
        area(*at(which, *boxes), colour, label, opacity=opacity if named else 2 * opacity)
        for which, colour, label, opacity in (
            (right, TARGET, "● Correct", 0.25),
            (wrong, ERROR, "◆ Wrong but kept", 0.25),
            (eliminated, MUTED, "Eliminated", 0.06),
        )
    ]
    x, y = column + 0.45, row + 0.43
    if named:
        size = 16 if width == 2 else 11
        words = np.array([written(each, "∨") for each in clauses])
        marked = np.where(correct, "● ", "◆ ") + words
        traces += [
            text(*at(left, x, y), picked(marked.tolist(), left), INK, size=size),
            text(*at(eliminated, x, y), picked(words.tolist(), eliminated), MUTED, size=size),
        ]
    else:
        size = 9 if len(clauses) <= 200 else 4
        traces += [
            dots(*at(right, x, y), TARGET, size=size),
            dots(*at(wrong, x, y), ERROR, symbol="diamond", size=size),
        ]
    return figure(traces, no_axis(-0.02, width), no_axis(row[-1] + 1, -0.1))


def written(rule: Disjunction | Cnf, either: str = " ∨ ") -> str:
    if isinstance(rule, Disjunction):
        return either.join(name(z) for z in sorted(rule.literals, key=abs))
    parts = sorted(rule.clauses, key=lambda each: sorted(map(abs, each.literals)))
    return " ∧ ".join(f"({written(each)})" for each in parts)


def overcount(study: Study) -> str:
    """Why the theorem's N is larger for a 1-CNF than for a disjunction, its negation."""
    lab = study.experiment
    if not isinstance(lab, CnfLearning) or lab.k > 1:
        return ""
    mirrored = DisjunctionLearning(lab.variables).bound.n_for(study.eps, study.delta)
    return (
        "With k = 1, a k-CNF is a conjunction, which is the negation of a disjunction. The two "
        f"classes are equally hard to learn. Yet the theorem asks for {study.theorem_n:,} examples "
        f"here but {mirrored:,} under Disjunctions, because $2^C = 4^n$ counts too many "
        "hypotheses. All conjunctions that keep both a variable and its negation are the same "
        "rule, “always negative”. Counting that rule once gives $3^n + 1$ hypotheses, and the "
        f"theorem then asks for {mirrored:,} examples here too."
    )


def translation(study: Study) -> str:
    """A Markdown table of the run's first different examples, before and after the reduction."""
    runs = study.runs_as(ReducedRuns)
    lab = runs.experiment
    examples, labels = (part[:_TABLE_ROWS] for part in runs.sample(study.run, study.n))
    if isinstance(lab, CnfLearning):
        reduced = reductions.clause_values(examples, all_clauses(lab.variables, lab.k)), labels
    else:
        reduced = examples, ~labels
    header = ["| Example and its label | What the conjunction learner receives |", "|---|---|"]
    pairs = zip(map(_example, examples, labels), map(_example, *reduced), strict=True)
    return "\n".join(header + [f"| {given} | {received} |" for given, received in pairs])


def _example(values: Bools, label: bool) -> str:
    digits = bits.written(values[:14]) + ("…" if len(values) > 14 else "")
    return f"`{digits}` {'positive' if label else 'negative'}"
