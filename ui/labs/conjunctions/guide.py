"""The conjunction lab's tasks and summary."""

from core import Conjunctions
from ui.instrument.study import enough_for
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import EPS

GUIDE = Guide(
    tasks=(
        Estimate(
            question="With n = 10 fair bits, a target of 2 literals, ε = 0.1 and δ = 0.05, 42 "
            "examples are enough. How many are enough for the same target with n = 100 bits?",
            answer=lambda: enough_for(Conjunctions(variables=100), 0.1, 0.05),
            lesson="With fair bits, each positive example eliminates about half of the remaining "
            "wrong literals, so ten times as many bits need only a few more positive examples.",
            solution="variables=100&n=60",
        ),
        Choose(
            question="With n = 10, ε = 0.1 and δ = 0.05, the counting bound asks for 140 examples. "
            "With n = 20 there are about 59,000 times as many conjunctions. How many examples "
            "does it ask for then?",
            options=("A few hundred", "Tens of thousands", "Millions"),
            answer="A few hundred",
            lesson="It asks for only **250**, because its N depends on the logarithm of the number "
            "of hypotheses.",
            solution="variables=20",
        ),
        Adjust(
            question="The target is x₁ ∧ x₂, the bits are fair, and N = 1. Raise ε until no run "
            "can fail.",
            start="n=1",
            met=lambda values: not Conjunctions().can_fail(values[EPS]),
            lesson="This learner makes errors only on positive examples, so its true error is "
            "never above their probability, **25.0%**.",
            solution="n=1&eps=0.26",
        ),
        Choose(
            question="The target is x₁ ∧ x₂ and the bits are fair, but 5% of the labels are wrong. "
            "What value does this learner's true error approach as N grows?",
            options=("0%", "5%", "25%", "75%"),
            answer="75%",
            lesson="Wrong labels eliminate the target's literals too, so in the end the hypothesis "
            "accepts every example, and its true error is **75.0%**.",
            solution="view=break&experiment=noise&n=2000",
        ),
    ),
    remember=(
        "If no label is wrong, the learner never eliminates a literal of the target. So its only "
        "possible error is to reject a positive example.",
        "The union bound over 2n literals shows that N = (2n/ε)·ln(2n/δ) examples are sufficient, "
        "for every target and every distribution.",
        "There are |H| = 3ⁿ + 1 conjunctions, so N = (1/ε)·ln(|H|/δ) examples are also sufficient. "
        "This N grows only linearly with n, although there are 2ⁿ possible examples.",
    ),
    chapter="conjunctions",
)
