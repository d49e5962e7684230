"""The 2n proof: each p(z) against ε/2n, and which bad literals survive."""

import numpy as np

from core.proofs.bad_literals import BadLiterals
from core.runs import exceeds
from ui.charts.figures import area, axis, figure, line, outline
from ui.charts.palette import BOUND, ERROR, LIMIT, MUTED, Colour
from ui.charts.picture import Picture
from ui.instrument.axes import LOG_TICKS
from ui.instrument.study import Study
from ui.labs.conjunctions.picture import MOST_NAMED, name
from ui.labs.conjunctions.settings import experiment_of
from ui.labs.one_run import replay_of, shown_run
from ui.scene.failing_run import failing_run_button
from ui.settings.values import Values
from ui.text.formats import compared, counted
from ui.views.proof import Proof, ProofStep, run_outcome, shown_bound, vacuous_note

Groups = dict[str, tuple[Colour, frozenset[int]]]


def literal_proof(values: Values, study: Study) -> Proof | None:
    lab, n = experiment_of(values), study.n
    if not lab.can_fail(study.eps):
        return None
    proof, run = BadLiterals(lab, study.eps), shown_run(replay_of(study), n)
    wrong, bad = frozenset(proof.masses), proof.bad
    kept = wrong & run.hypothesis.literals
    weights = proof.masses.values()
    one = proof.one_survives(n)

    least, most, threshold = compared(min(weights), max(weights), proof.threshold)
    span = f"= {least}" if least == most else f"from {least} to {most}"
    masses = f"This set-up has {counted(len(wrong), 'wrong literal')}, with p(z) {span}."
    bad_count = (
        f"Here ε/2n = **{threshold}**, so the number of bad literals is "
        f"{len(bad)}, out of {counted(len(wrong), 'wrong literal')}."
    )
    outcome = run_outcome(run.error, study.eps, could_fail=bool(kept & bad))
    this_run = f"Run {study.run + 1:,} keeps {counted(len(kept & bad), 'bad literal')}. {outcome}"
    union = (
        f"Here 2n(1 − ε/2n)ᴺ is **{shown_bound(2 * lab.variables * one)}**, and "
        f"2n·exp(−εN/2n) is **{shown_bound(study.bound_now)}**.{vacuous_note(study.bound_now)}"
    )
    button = failing_run_button(values, study)
    all_wrong: Groups = {"Wrong literals": (MUTED, wrong)}
    bad_in_run: Groups = {"Bad, kept": (ERROR, kept & bad), "Bad, eliminated": (BOUND, bad - kept)}
    by_mass: Groups = {"Bad": (BOUND, bad), "Not bad": (MUTED, wrong - bad)}
    in_run: Groups = {
        "Bad, kept": (ERROR, kept & bad),
        "Not bad, kept": (BOUND, kept - bad),
        "Eliminated": (MUTED, wrong - kept),
    }
    steps = [
        ProofStep(
            "True error",
            r"\text{true error} \le \sum_{\text{wrong } z \text{ kept}} p(z)",
            "The learner never eliminates a literal of the target, so the hypothesis can make an "
            "error only by rejecting a positive example. Call a literal z *wrong* if it is not in "
            "the target. Let p(z) be the probability that a random example is positive and makes "
            "z false. The true error is at most the sum of p(z) over the wrong literals that the "
            "learner keeps.",
            masses,
            lambda: _bars(
                proof, "How much error each wrong literal can cause", masses, all_wrong, limit=False
            ),
        ),
        ProofStep(
            "Bad literals",
            r"z \text{ is bad} \iff p(z) > \varepsilon/2n",
            "Call a wrong literal z *bad* if p(z), the probability that one example eliminates it, "
            "is above ε/2n. There are only 2n literals, so those that are not bad cause a true "
            "error of at most ε together. So a run can fail only if it keeps a bad literal.",
            bad_count,
            lambda: _bars(proof, "A literal is bad if its bar is above ε/2n", bad_count, by_mass),
        ),
        ProofStep(
            "One is kept",
            r"P[\text{bad } z \text{ is kept}] \le (1-\varepsilon/2n)^N",
            "Each example eliminates a wrong literal z with probability p(z), and the examples are "
            "independent. So z is kept after N examples with probability (1 − p(z))ᴺ. A bad "
            "literal has p(z) > ε/2n, so it is kept with probability at most (1 − ε/2n)ᴺ.",
            f"For one bad literal, the bound is **{shown_bound(one)}**. {this_run}",
            lambda: _bars(proof, f"The wrong literals in run {study.run + 1:,}", this_run, in_run),
            button,
        ),
        ProofStep(
            "Union bound",
            rf"P[\text{{failure}}] \le {study.bound.formula}",
            "The *union bound* says that the probability that at least one of several events "
            "happens is at most the sum of their probabilities. There are at most 2n bad literals, "
            "so a run keeps one or more with probability at most 2n(1 − ε/2n)ᴺ. Because "
            "1 − x ≤ exp(−x) for every x, this is at most 2n·exp(−εN/2n).",
            union,
            lambda: _bars(
                proof, "A run can fail only if it keeps a bad literal", this_run, bad_in_run
            ),
            button,
        ),
    ]
    chain = {
        "P[some bad literal is kept]": proof.some_survives(n),
        "the union bound with each p(z)": proof.expected_survivors(n),
        "the union bound with ε/2n": 2 * lab.variables * one,
        "the theorem's bound": study.bound_now,
    }
    if all(exceeds(proof.masses[z], study.eps) for z in bad):
        keeping = "Here each bad literal has p(z) above ε, so every run that keeps one fails."
    else:
        keeping = "Some bad literals have p(z) at most ε, so keeping one need not be a failure."
    slack = (
        f"{keeping} The proof replaces each bad literal's p(z), the probability that one example "
        "eliminates it, by the smaller number ε/2n."
    )
    return Proof(steps, chain, slack)


def _bars(
    proof: BadLiterals, title: str, finding: str, groups: Groups, *, limit: bool = True
) -> Picture:
    """Each variable has a place: xᵢ on its left, and ¬xᵢ on its right."""
    variables = proof.experiment.variables
    floor = min(proof.threshold, *proof.masses.values()) / 4
    traces = []
    for label, (colour, literals) in groups.items():
        z = np.append(sorted(literals), np.nan)  # never empty, or it would leave the legend
        left = np.abs(z) - 0.42 * (z > 0)
        heights = [proof.masses.get(literal, np.nan) for literal in z]
        bars = outline(left + 0.03, left + 0.39, floor, heights)
        opacity = 0.3 if colour is MUTED else 0.6
        traces.append(area(*bars, colour, label, opacity=opacity, hatched=colour is ERROR))
    if limit:
        traces.append(line([0.4, variables + 0.6], proof.threshold, LIMIT, "ε/2n", dash="dot"))
    x = axis(0.4, variables + 0.6, "bit i: xᵢ on the left, ¬xᵢ on the right")
    if variables <= MOST_NAMED:
        places = list(range(1, variables + 1))
        x |= {"tickvals": places, "ticktext": [name(i) for i in places]}
    # The target's mass is above ε, so no p(z) is too small for a figure's numbers.
    y = axis(floor, 1.2, "p(z), on a log scale", log=True, grid=True, **LOG_TICKS)
    return Picture(title, figure(traces, x, y), finding)
