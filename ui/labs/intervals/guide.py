"""The interval lab's tasks and summary."""

from core import Intervals
from core.intervals import DISTRIBUTIONS
from ui.instrument.study import enough_for
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import EPS
from ui.settings.values import Values


def _exact(n: int, eps: float) -> float:
    exact = Intervals().exact(n, eps)
    assert exact is not None
    return float(exact)


def _enough_for_users() -> int:
    enough = enough_for(Intervals(distribution=DISTRIBUTIONS["bell"]), 0.1, 0.05)
    assert enough is not None
    return enough


def _is_smallest_eps(values: Values) -> bool:
    """A value typed just below the slider's stop also counts."""
    eps = values[EPS]
    return _exact(25, eps) <= 0.05 and eps <= 0.18


GUIDE = Guide(
    tasks=(
        Estimate(
            question="With uniform temperatures, ε = 0.1 and δ = 0.05, 46 examples are enough. Now "
            "both the examples and the true error use a bell-shaped distribution around 20 °C, "
            "which seldom reaches the target's ends. How many examples are enough?",
            answer=_enough_for_users,
            lesson="The learner finds the ends less precisely in degrees, but new temperatures are "
            "also rarer there, and the two effects cancel exactly.",
            solution="dist=bell",
        ),
        Adjust(
            question="Keep N = 25. Find the smallest ε on the slider at which the exact "
            "probability of failure is at most δ = 0.05.",
            start="eps=0.1",
            met=_is_smallest_eps,
            lesson="At ε = 0.18 the exact probability is **4.54%**, so a small sample is enough "
            "only if we accept a large error.",
            solution="eps=0.18",
        ),
        Choose(
            question="For ε = 0.1 and δ = 0.05, the theorem's N is 74. What happens to it if we "
            "allow only half the error, so that ε = 0.05?",
            options=("It rises by half", "It doubles", "It is 4 times as large"),
            answer="It doubles",
            lesson="The theorem now asks for **148 examples**, because its N is proportional to "
            "1/ε.",
            solution="eps=0.05",
        ),
        Estimate(
            question="A student argues that (1/ε)·ln(1/δ) examples are sufficient, which gives "
            "N = 30 for ε = 0.1 and δ = 0.05. What percentage of the runs fail at N = 30?",
            answer=lambda: _exact(30, 0.1),
            lesson="This is more than δ, so **the claim is false**: its argument holds only for a "
            "region that is fixed before the sample is drawn.",
            solution="view=break&experiment=tempting&n=30",
        ),
        Choose(
            question="At N = 25 and ε = 0.1, 27.1% of the runs fail on a continuous distribution. "
            "Now the examples are real: the flipper lengths of 342 penguins, in whole millimetres, "
            "so many are equal. How often do runs fail?",
            options=("Less often", "Equally often", "More often"),
            answer="Less often",
            lesson="Only **15.2%** of these runs fail. An example at an end of the hypothesis also "
            "covers every penguin with the same length, so equal values can only help.",
            solution="dist=penguins&x=flipper_length_mm",
        ),
    ),
    remember=(
        "The smallest interval around the positive examples lies inside the target, so it makes "
        "errors only at the target's two ends.",
        "The probability of failure is at most 2·exp(−εN/2). So N = (2/ε)·ln(2/δ) examples are "
        "sufficient, for every target and every distribution.",
        "The proof uses two strips that are fixed before the sample is drawn. It cannot use the "
        "region where the hypothesis is wrong, because that region depends on the sample.",
        "The examples and the true error must come from the same distribution.",
    ),
    chapter="intervals",
)
