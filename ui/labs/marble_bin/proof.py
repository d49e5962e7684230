"""The proof of Hoeffding's inequality, in which the student chooses s."""

import math

import numpy as np

from core import MarbleBin
from core.numerics import binomial
from core.numerics.arrays import Bools
from core.proofs.chernoff import lemma_exponent, lemma_limit, lemma_tail, log_moment, markov_tail
from core.runs import exceeds
from ui.charts.figures import Spec, axis, beside, dots, figure, labelled, line, pieces, text
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED, Colour
from ui.charts.picture import Picture
from ui.instrument.study import Study
from ui.labs.marble_bin.settings import MU, S
from ui.scene.controls import control_of
from ui.settings.values import Values
from ui.text.formats import decimal, percent
from ui.views.proof import Proof, ProofStep, shown_bound, shown_exact, vacuous_note


def hoeffding_proof(values: Values, study: Study) -> Proof:
    mu, s, n, eps = values[MU], values[S], study.n, study.eps
    below, above = (float(tail) for tail in MarbleBin(mu).tails(n, eps))
    under = shown_exact(below, mu < 1 and bool(exceeds(mu, eps)))
    over = shown_exact(above, mu > 0 and bool(exceeds(1 - mu, eps)))
    by_markov, by_lemma = float(markov_tail(mu, n, eps, s)), float(lemma_tail(n, eps, s))
    each, both = shown_bound(study.bound_now / 2), shown_bound(study.bound_now)

    best, at_s = 4 * eps, f"At s = {decimal(s)}"
    hint = f"Try a {'larger' if s < best else 'smaller'} s."
    if math.isclose(s, best):
        hint = "This is the smallest bound, at s = 4ε."
    markov = (
        f"{at_s}, this bound is **{shown_bound(by_markov)}**. The exact probability of the upper "
        f"tail is **{over}**."
        f"{vacuous_note(by_markov)}"
    )
    lemma = (
        f"{at_s}, the logarithm is {float(log_moment(mu, s)):.4g}, "
        f"and its upper bound s²/8 is **{lemma_limit(s):.4g}**."
    )
    chosen = (
        f"{at_s}, the bound on the upper tail is **{shown_bound(by_lemma)}**. {hint}"
        f"{vacuous_note(by_lemma)}"
    )
    tails = (
        f"The exact probabilities are {under} for the lower tail and {over} for the upper tail. "
        f"The bound is {each} for each tail, and **{both}** "
        f"for the two together.{vacuous_note(study.bound_now)}"
    )
    s_slider = control_of(S)
    steps = [
        ProofStep(
            "Markov",
            r"P[\nu-\mu>\varepsilon] \le \left(e^{-s\varepsilon}\,E\,e^{s(X-\mu)}\right)^N",
            "The *upper tail* is the event ν > μ + ε. The step in the chart is 1 on this tail and "
            "0 elsewhere, so its mean is the tail's probability. For any s > 0, the curve "
            "exp(sN(ν − μ − ε)) is never below the step, so its mean is at least as large. This is "
            "Markov's inequality. The marbles are independent, so the curve's mean is a product of "
            "N equal factors. In the formula, E is the mean, and X is 1 for a red marble and 0 for "
            "a green one.",
            markov,
            lambda: _over_the_step(mu, n, eps, s, markov),
            s_slider,
        ),
        ProofStep(
            "Lemma",
            r"\ln E\,e^{s(X-\mu)} \le s^2/8",
            "Step 1 contains the mean E[exp(s(X − μ))], where X is 1 for a red marble and 0 for a "
            "green one. Hoeffding's lemma says that the logarithm of this mean is at most s²/8. "
            "At s = 0, the logarithm and its slope are both 0. Its second derivative is the "
            "variance of a variable that is 0 or 1, and so is at most ¼. The upper bound s²/8 does "
            "not depend on the unknown μ.",
            lemma,
            lambda: _lemma(mu, s, lemma),
            s_slider,
        ),
        ProofStep(
            "Choose s",
            r"P[\nu-\mu>\varepsilon] \le e^{N(s^2/8\,-\,s\varepsilon)}",
            "By steps 1 and 2, the upper tail, ν > μ + ε, has probability at most "
            "exp(N(s²/8 − sε)). This holds for every s > 0, so we may choose the s that makes "
            "s²/8 − sε smallest. At that s, the bound is exp(−2ε²N).",
            chosen,
            lambda: _parabola(eps, s, chosen),
            s_slider,
        ),
        ProofStep(
            "Two tails",
            rf"P[\,|\nu-\mu|>\varepsilon\,] \le {study.bound.formula}",
            "If we exchange red and green, the same argument gives the bound exp(−2ε²N) for the "
            "*lower tail*, ν < μ − ε. A run fails when ν is in the lower tail or in the upper "
            "tail. So we add the two bounds, and get 2·exp(−2ε²N).",
            tails,
            lambda: _tails(mu, n, eps, tails),
        ),
    ]
    two_markovs = float(markov_tail(mu, n, eps, best) + markov_tail(1 - mu, n, eps, best))
    chain = {
        "Markov's bound on both tails, at s = 4ε": two_markovs,
        "Hoeffding's bound": study.bound_now,
    }
    slack = (
        "Markov's inequality replaces a step by a curve that is above it. Hoeffding's lemma then "
        "replaces a logarithm by s²/8. For small s, these two are close if μ = ½, but not if μ is "
        "near 0 or 1."
    )
    return Proof(steps, chain, slack)


def _law_of_nu(mu: float, n: int, eps: float) -> tuple[list[Spec], Spec]:
    """How likely each ν is, with the likeliest at height 1. Of many values, an even selection."""
    reach = 1.3 * max(2 * eps, 3 * math.sqrt(mu * (1 - mu) / n))
    low, high = max(mu - reach, 0), min(mu + reach, 1)
    reds = np.union1d(np.linspace(low * n, high * n, 121).round(), [round(mu * n)])
    nu, height = reds / n, binomial.exactly(reds, n, mu)
    failed = exceeds(np.abs(nu - mu), eps)

    def stems(chosen: Bools, colour: Colour, name: str) -> Spec:
        tops = np.where(chosen, height / height.max(), np.nan)
        return line(pieces(nu, nu), pieces(0 * tops, tops), colour, name, width=3, opacity=0.7)

    traces = [stems(~failed, LEARNER, "Run succeeds"), stems(failed, ERROR, "Run fails")]
    margin, title = 0.02 * reach, "ν, the share of red in the sample"
    return traces, axis(min(low, nu[0]) - margin, max(high, nu[-1]) + margin, title, percent=True)


def _over_the_step(mu: float, n: int, eps: float, s: float, finding: str) -> Picture:
    law, x = _law_of_nu(mu, n, eps)
    left, right = x["range"]
    edge = min(mu + eps, right)
    nu = np.union1d(np.linspace(left, right, 200), [edge])
    curve = np.exp(np.minimum(s * n * (nu - mu - eps), 3))
    traces = [
        *law,
        beside(line([left, edge, edge, right], [0, 0, *[edge < right] * 2], INK, "Step"), along=1),
        beside(line(nu, curve, BOUND, "Curve", dash="dash"), along=1),
    ]
    y = axis(-0.05, 2.5, "value (bars: relative probability)", grid=True)
    return Picture("The curve is never below the step", figure(traces, x, y), finding)


def _lemma(mu: float, s: float, finding: str) -> Picture:
    along = np.linspace(0, S.high, 61)
    traces = [
        line(along, lemma_limit(along), BOUND, "s²/8", dash="dash"),
        line(along, log_moment(mu, along), INK, f"ln E[exp(s(X − μ))] at μ = {percent(mu)}"),
        dots(s, [lemma_limit(s), log_moment(mu, s)], LEARNER, size=9),
    ]
    x, y = axis(0, S.high, "s"), axis(-0.03, 1.2, grid=True)
    drawn = labelled(figure(traces, x, y))
    return Picture("The logarithm is at most s²/8 for every μ", drawn, finding)


def _parabola(eps: float, s: float, finding: str) -> Picture:
    reach, depth = min(10 * eps, S.high), 2 * eps**2
    along = np.linspace(0, reach, 61)
    here = min(s, reach)
    label = f" s = {decimal(s)}{' →' if s > reach else ''} "
    side = "left" if here > reach / 2 else "right"
    traces = [
        line([0, reach], 0, MUTED, width=1),
        line(along, lemma_exponent(eps, along), BOUND, dash="dash"),
        dots(s, lemma_exponent(eps, s), LEARNER, size=11),
        line(here, [-1.2 * depth, 1.4 * depth], LEARNER, width=1, opacity=0.5),
        text(here, 0.75 * depth, label, LEARNER, position=f"middle {side}"),
    ]
    y = axis(-1.2 * depth, 1.4 * depth, "s²/8 − sε", grid=True, exponentformat="power")
    return Picture(
        "Which s makes s²/8 − sε smallest?", figure(traces, axis(0, reach, "s"), y), finding
    )


def _tails(mu: float, n: int, eps: float, finding: str) -> Picture:
    law, x = _law_of_nu(mu, n, eps)
    limits = np.array([mu - eps, mu + eps])
    traces = [
        *law,
        line(pieces(limits, limits), pieces([0, 0], 1.1), LIMIT, dash="dot"),
        text(limits, 1.1, ["μ − ε", "μ + ε"], LIMIT, position="top center"),
    ]
    y = axis(-0.02, 1.25, "relative probability (largest = 1)", grid=True)
    return Picture("A run fails if ν is in one of the two tails", figure(traces, x, y), finding)
