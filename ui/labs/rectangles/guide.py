"""The rectangle lab's tasks and summary."""

from core import Rectangles
from ui.instrument.study import enough_for
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import N

GUIDE = Guide(
    tasks=(
        Estimate(
            question="With ε = 0.1 and δ = 0.05, 72 examples are enough. How many are enough if "
            "failure must be 100 times rarer, so that δ = 0.0005?",
            answer=lambda: enough_for(Rectangles(), 0.1, 0.0005),
            lesson="This takes fewer than twice as many examples, because the probability of "
            "failure falls exponentially as N grows.",
            solution="delta=0.0005&scale=log&n=131",
        ),
        Adjust(
            question="Find the smallest N at which the bound is no longer vacuous.",
            start="n=20",
            met=lambda values: values[N] == Rectangles().bound.n_for(0.1, 1),
            lesson="The bound first says something at N = 56, where it is **98.6%**, although the "
            "exact probability of failure is only **14.5%**.",
            solution="n=56",
        ),
        Choose(
            question="The points now come from a skewed distribution in place of the uniform one. "
            "What happens to the theorem's N?",
            options=("It rises", "It stays the same", "It falls"),
            answer="It stays the same",
            lesson="The theorem still asks for **176 examples**, because it holds for every "
            "distribution.",
            solution="dist=skewed",
        ),
        Choose(
            question="Suppose that 5% of the labels are wrong. Does this learner fail less often "
            "with 176 examples than with 20?",
            options=("Yes, less often", "No, more often"),
            answer="No, more often",
            lesson="A larger sample is more likely to contain a wrong ● far outside the target, "
            "which stretches the hypothesis, so **96.8%** of the runs fail.",
            solution="view=break&experiment=noise&n=176",
        ),
        Choose(
            question="Now the examples are random rows of a real table of 342 penguins, drawn with "
            "replacement. With N = 342, does the hypothesis label every row correctly?",
            options=("Yes, in every run", "Not in every run"),
            answer="Not in every run",
            lesson="A sample repeats some rows and misses others. At ε = 0.001, one wrong row is "
            "a failure, and **25.9%** of the runs fail.",
            solution="dist=penguins&n=342&eps=0.001",
        ),
    ),
    remember=(
        "The smallest rectangle around the positive examples lies inside the target, so it makes "
        "errors only along the target's four sides.",
        "The probability of failure is at most 4·exp(−εN/4). So N = (4/ε)·ln(4/δ) examples are "
        "sufficient, for every target and every distribution.",
        "The theorem's N is an upper bound. Far fewer examples are often enough.",
    ),
    chapter="rectangles",
)
