"""How the conjunction lab fills its views."""

from dataclasses import replace

from core import Conjunctions
from core.conjunctions import eliminate_literals
from core.simulation.plain import PlainRuns
from core.violations.false_bounds import misplaced_bracket
from core.violations.noisy_conjunctions import NoisyConjunctions
from ui.charts.figures import figure, no_axis
from ui.charts.palette import ERROR, MUTED, TARGET
from ui.charts.picture import Picture
from ui.instrument.study import Study
from ui.labs.conjunctions.game import ConjunctionGame
from ui.labs.conjunctions.picture import chips, described, names, one_run
from ui.labs.conjunctions.proof import literal_proof
from ui.labs.conjunctions.settings import EXPERIMENT, SETUP, experiment_of
from ui.labs.lab import Views
from ui.labs.one_run import judged
from ui.settings.common import NOISE
from ui.settings.values import Values
from ui.text.formats import counted, percent, setting_percent
from ui.views.break_it import Violation, broken, noise_outcome, noise_story
from ui.views.code import Code, Script

_MOST_BITS = 20_000  # in one run of a plain simulation
_ONE_RUN = """\
variables, bias = {lab.variables}, {lab.bias}  # a bit is 1 with probability `bias`
k = {lab.literals}  # the target is the AND of the first k bits


def error_of_one_run():
    bits = np.array([rng.random(n) < bias for _ in range(variables)]).T
    positives = bits[bits[:, :k].all(axis=1)]
    if len(positives) == 0:
        return bias**k  # the hypothesis accepts nothing
    # Keep each literal that is true in every positive example.
    plain = positives.all(axis=0).sum()
    negated = (~positives).all(axis=0).sum()
    # The hypothesis accepts only positive examples, so its true error is
    # P[the target accepts] - P[the hypothesis accepts].
    return bias**k - bias**plain * (1 - bias) ** negated
"""


def _noise(values: Values, study: Study) -> Violation:
    lab = experiment_of(values)
    n_limit = min(2000, _MOST_BITS // lab.variables)
    noise = values[NOISE]
    experiment = NoisyConjunctions(lab, noise)
    noisy = broken(study, experiment, broken=noise > 0).limited(n=n_limit, runs=500)
    if lab.literals:
        step = (
            "**Step 1 of the proof fails.** A negative example that is labelled positive "
            "eliminates a literal of the target. The hypothesis can then accept negative examples."
        )
    else:
        step = (
            "**Step 3 of the proof fails.** A positive example that is labelled negative "
            "eliminates nothing, so wrong literals remain for longer than the proof assumes."
        )
    return Violation(
        noisy,
        judged(noisy, _kept_literals(noisy, lab)),
        noise_story(noise),
        f"{noise_outcome(lab.target_mass, has_negatives=lab.literals > 0)} {step}",
        (EXPERIMENT, NOISE),
    )


def _kept_literals(study: Study, lab: Conjunctions) -> Picture:
    examples, labels = study.runs_as(PlainRuns).sample(study.run, study.n)
    hypothesis = eliminate_literals(examples, labels)
    kept, target = hypothesis.literals, lab.target.literals
    everything = frozenset(sign * i for i in range(1, lab.variables + 1) for sign in (1, -1))
    traces = [
        chips(sorted(target & kept), TARGET, "In the target, kept"),
        chips(sorted(target - kept), ERROR, "In the target, eliminated", hatched=True),
        chips(sorted(kept - target), ERROR, "Wrong, kept"),
        chips(sorted(everything - kept - target), MUTED, opacity=0.1),
        *names(sorted(everything), lab.variables),
    ]
    wrong = int((labels != lab.label(examples)).sum())
    words = (
        f"After {counted(wrong, 'wrong label')}, the hypothesis is "
        f"{described(hypothesis, most=5)}. Its true error is {percent(lab.true_error(hypothesis))}."
    )
    across = max(lab.variables, 4)
    board = figure(traces, no_axis(0.4 - 0.1 * across, across + 0.6), no_axis(0.5, 1.15))
    return Picture("", board, words, words)


def _bracket(values: Values, study: Study) -> Violation:
    zero = 1.01 * study.eps  # the hardest case: keeping x₁ is only just a failure
    lab = Conjunctions(variables=1, literals=0, bias=1 - zero)
    claim = replace(misplaced_bracket(1), name="Claim")  # short, for its label
    claimed = broken(study, lab, claim=claim, also=(lab.bound,))
    return Violation(
        claimed,
        one_run(claimed.sweep),
        "**Common mistake:** writing N = (2n/ε)·ln 2n + ln(1/δ) in place of N = (2n/ε)·(ln 2n + "
        "ln(1/δ)). We test this claim with n = 1 bit, which is 0 with probability "
        f"{setting_percent(zero)}, and a target that accepts every example.",
        "**Step 4 of the proof was solved wrongly for N.** When we solve 2n·exp(−εN/2n) ≤ δ, the "
        "factor 2n/ε multiplies both logarithms.",
        (EXPERIMENT,),
        note=f"An example has n = 1 bit. A bit is 0 with probability {setting_percent(zero)}. The "
        "target has 0 literals.",
        overrides=SETUP,
    )


def _code(values: Values) -> Code:
    lab = experiment_of(values)
    script = Script(
        _ONE_RUN.format(lab=lab),
        bound="2 * variables * math.exp(-eps * n / (2 * variables))",
        theorem_n="2 * variables / eps * math.log(2 * variables / delta)",
        numbers_per_example=lab.variables,
    )
    return Code(eliminate_literals, script, "from pac_lab.core import Conjunctions", repr(lab))


VIEWS = Views(
    proof=literal_proof,
    game=ConjunctionGame,
    violations={"noise": _noise, "bracket": _bracket},
    code=_code,
)
