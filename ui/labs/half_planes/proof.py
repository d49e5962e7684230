"""The ghost-sample proof, on the examples of one run."""

import math

import numpy as np

from core.half_planes import HalfPlane
from core.numerics.arrays import Floats
from core.proofs.ghost_sample import all_in_ghost, ghost_sample, labellings, sauer_limit
from core.runs import exceeds
from core.simulation.planes.runs import PlaneRuns
from ui.charts.figures import Spec, axis, dots, figure, labelled, line, pieces, round_up
from ui.charts.hiding import if_bound
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.instrument.study import Study
from ui.labs.half_planes.canvas import compared_lines, frame, paths
from ui.scene.failing_run import failing_run_button
from ui.settings.values import Values
from ui.text.formats import chance, counted
from ui.views.proof import Proof, ProofStep, run_outcome, shown_bound, vacuous_note

_MOST_JOINED = 6  # points whose lines are drawn


def ghost_proof(values: Values, study: Study) -> Proof:
    n, eps, runs = study.n, study.eps, study.runs_as(PlaneRuns)
    replay = runs.replay(study.run)
    target, hypothesis, sample = replay.target, replay.hypothesis(n), replay.sample(n)
    ghost, swapped = ghost_sample(n, study.seed, study.run)
    wrong = hypothesis.accepts(ghost) != target.accepts(ghost)
    mistakes, moved, half = int(wrong.sum()), int((wrong & swapped).sum()), eps * n / 2
    lines, button = compared_lines(target, hypothesis), failing_run_button(values, study)

    outcome = run_outcome(float(study.errors[study.run]), eps, could_fail=False)
    on_ghost = (
        f"The hypothesis of run {study.run + 1:,} makes **{counted(mistakes, 'mistake')}** on the "
        f"ghost sample, and εN/2 = {half:.6g}. {outcome}"
    )
    if runs.cut_short(n)[study.run]:
        on_ghost += " This run was cut short before it was consistent, so the proof leaves it out."
    if exceeds(8 / eps, n):
        least = math.ceil(round(8 / eps, 9))
        on_ghost += (
            f" This step needs N ≥ {least:,}. For a smaller N, the final bound says nothing."
        )
    count = (
        f"Half-planes give these {2 * n} points **{labellings(2 * n):,}** labellings. Sauer's "
        f"lemma allows Φ₃({2 * n}) = {sauer_limit(2 * n):,}."
    )
    swaps = "This hypothesis makes no mistake on the ghost sample, so no coin can move one."
    if mistakes:
        swaps = (
            f"With {counted(mistakes, 'mistake')} in the ghost sample, the coins move none to "
            f"the first sample with probability **{chance(0.5**mistakes)}**. The coins in the "
            f"picture move {moved}."
        )
    with_count = 2 * labellings(2 * n) * all_in_ghost(n, eps)
    union = (
        f"With the exact number of labellings, the bound is **{shown_bound(with_count)}**. With "
        f"Φ₃(2N), it is **{shown_bound(study.bound_now)}**.{vacuous_note(study.bound_now)}"
    )

    def ghost_picture() -> Picture:
        traces = [
            *lines,
            dots(*_xy(sample), MUTED, "First sample"),
            dots(*_xy(ghost[~wrong]), BOUND, "Ghost sample", symbol="circle-open"),
            _mistakes(ghost[wrong], "Mistakes"),
        ]
        return Picture("The learner never sees the ghost sample", frame(traces), on_ghost)

    def swap_picture() -> Picture:
        (x, y), (to_x, to_y) = _xy(ghost[wrong]), _xy(sample[wrong])
        traces = [
            *lines,
            dots(*_xy(sample[~wrong]), MUTED, opacity=0.3),
            dots(*_xy(ghost[~wrong]), BOUND, symbol="circle-open", opacity=0.3),
            line(pieces(x, to_x), pieces(y, to_y), MUTED, "Pairs", width=1),
            dots(to_x, to_y, MUTED),
            _mistakes(ghost[wrong & ~swapped], "Stays"),
            dots(*_xy(ghost[wrong & swapped]), INK, "Is swapped", symbol="diamond-open", size=10),
        ]
        title = "A coin for each pair that has a mistake" if mistakes else "No pair has a mistake"
        return Picture(title, frame(traces), swaps)

    steps = [
        ProofStep(
            "Ghost sample",
            r"P[\text{failure}] \le 2\,P[B]",
            "Imagine a second sample of N examples, the *ghost sample*. Let B be the event that "
            "some half-plane makes no mistake on the first sample, and at least εN/2 on the ghost "
            "sample. If a run fails and N ≥ 8/ε, then its own hypothesis does this with "
            "probability at least ½, by Chebyshev's inequality.",
            on_ghost,
            ghost_picture,
            button,
        ),
        ProofStep(
            "Count labellings",
            r"G(2N) \le \Phi_3(2N)",
            "There are infinitely many half-planes, but B depends only on the labels that they "
            "give to the 2N points. Call the number of these labellings G(2N). Half-planes have "
            "VC dimension d = 3, so by Sauer's lemma it is at most Φ₃(2N), which grows like N³.",
            count,
            lambda: _labellings(sample, ghost, count),
        ),
        ProofStep(
            "Swap",
            r"P[\text{all in the ghost sample}] \le 2^{-\varepsilon N/2}",
            "Pair each example with one ghost example, and swap each pair if a fair coin shows "
            "heads. This does not change P[B]. Now fix one labelling with at least εN/2 mistakes. "
            "It causes B only if all of them land in the ghost sample, and each does so with "
            "probability ½.",
            swaps,
            swap_picture,
            button,
        ),
        ProofStep(
            "Union bound",
            rf"P[\text{{failure}}] \le {study.bound.formula}",
            "The *union bound* says that the probability that at least one of several events "
            "happens is at most the sum of their probabilities. So we multiply the probability of "
            "step 3 by the number of labellings of step 2, and by the 2 of step 1. The bound holds "
            "for every learner that makes no mistake on its sample.",
            union,
            lambda: _factors(study, union),
        ),
    ]
    chain = {"the bound with G(2N)": with_count, "the theorem's bound": study.bound_now}
    slack = (
        "The union bound adds up all the labellings, although most of them make too many mistakes "
        "to matter, and similar ones cause B together."
    )
    return Proof(steps, chain, slack)


def _xy(points: Floats) -> tuple[Floats, Floats]:
    return points[:, 0], points[:, 1]


def _mistakes(points: Floats, name: str) -> Spec:
    return dots(*_xy(points), ERROR, name, symbol="diamond", size=10)


def _labellings(sample: Floats, ghost: Floats, finding: str) -> Picture:
    few = np.concatenate([sample[: _MOST_JOINED // 2], ghost[: _MOST_JOINED // 2]])
    through = [HalfPlane.through(p, q).weights for i, p in enumerate(few) for q in few[:i]]
    ends = paths(through)
    x, y = (pieces(ends[:, side, 0], ends[:, side, 1]) for side in (0, 1))
    traces = [
        line(x, y, LEARNER, "Lines", width=1, opacity=0.5),
        dots(*_xy(sample), MUTED, "First sample"),
        dots(*_xy(ghost), BOUND, "Ghost sample", symbol="circle-open"),
    ]
    caption = (
        "Each labelling comes from a line close to two of the points. The picture shows the lines "
        f"through {len(few)} of the points."
    )
    return Picture("Only a few lines give different labels", frame(traces), finding, caption)


def _factors(study: Study, finding: str) -> Picture:
    reach = math.ceil(round_up(1.15 * max(study.theorem_n, study.n)))
    sizes = np.unique(np.geomspace(1, reach, 120).round()).astype(int)
    counts = np.log10([2.0 * sauer_limit(2 * n) for n in sizes.tolist()])
    swaps = -study.eps * sizes / 2 * math.log10(2)
    top = math.ceil(counts[-1]) + 1
    ticks = range(-(top // 4) * 4, top + 1, 4)
    traces = [
        line(sizes, counts, LEARNER, "2·Φ₃(2N)"),
        if_bound(line(sizes, swaps, MUTED, "Probability of step 3"), None),
        if_bound(line(sizes, counts + swaps, BOUND, "Their product", dash="dash"), None),
        line([0, reach], math.log10(study.delta), LIMIT, "δ", dash="dot"),
    ]
    powers: Spec = {"tickvals": [*ticks], "ticktext": [f"10<sup>{k}</sup>" for k in ticks]}
    axes = axis(0, reach, "N"), axis(-top, top, "log scale", grid=True, **powers)
    return Picture(
        "The exponential falls faster than N³ grows", labelled(figure(traces, *axes)), finding
    )
