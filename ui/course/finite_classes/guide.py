"""The tasks and summary of the finite classes page."""

from core.course.finite_classes.board_rectangles import BoardRectangles
from core.course.finite_classes.thermometer import Thermometer
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import N
from ui.settings.values import Values


def _mean_has_just_fallen_below_one(values: Values) -> bool:
    before, now = BoardRectangles().expected_survivors([values[N] - 1, values[N]], 0.1)
    return bool(now < 1 <= before)


GUIDE = Guide(
    tasks=(
        Adjust(
            question="With ε = 0.1, 99 of the 100 rectangles are bad. Find the smallest N at which "
            "the exact mean number of bad survivors is below 1.",
            start="n=5",
            met=_mean_has_just_fallen_below_one,
            lesson="At N = 19 the exact mean is **0.957**, while the bound is still **15**, "
            "because most bad hypotheses have a true error far above ε and are eliminated early.",
            solution="n=19",
        ),
        Estimate(
            question="A thermometer with 201 marks gives a class of about 20,000 intervals. For "
            "ε = 0.1 and δ = 0.05, the theorem's N is 130. What is the theorem's N with 20,001 "
            "marks, where the class is about 10,000 times as large?",
            answer=lambda: Thermometer(20_001).bound.n_for(0.1, 0.05),
            lesson="The theorem's N does not even double, because it grows only with the "
            "logarithm of the number of hypotheses.",
            solution="topic=thermometer&marks=20001",
        ),
        Choose(
            question="With 201 marks, ε = 0.1 and δ = 0.05, 43 examples are really enough to learn "
            "the interval. How many are enough with two million marks?",
            options=("About as many", "About twice as many", "Thousands"),
            answer="About as many",
            lesson="Only **46** examples are enough, because the new intervals are almost the same "
            "as the old ones.",
            solution="topic=thermometer&marks=2000001&n=46",
        ),
        Choose(
            question="A learner for disjunctions (ORs of literals) starts with every literal. "
            "Which examples can show that a literal is not in the target?",
            options=("Positive examples", "Negative examples", "Both kinds"),
            answer="Negative examples",
            lesson="Every literal of the target is false in a **negative example**, so a literal "
            "that is true there can be eliminated.",
            solution="topic=disjunctions",
        ),
    ),
    remember=(
        "A hypothesis is consistent with a sample if it agrees with every label. A hypothesis with "
        "true error above ε is consistent with N examples with probability less than exp(−εN).",
        "If the target is in a finite class H, every consistent learner fails with probability at "
        "most |H|·exp(−εN). So N = (1/ε)·ln(|H|/δ) examples are sufficient.",
        "The bound counts similar hypotheses separately. It can therefore be far too large, and it "
        "says nothing about an infinite class.",
        "Disjunctions and k-CNFs can be learned by a reduction: transform the examples, and run "
        "the learner for conjunctions.",
    ),
    chapter="finite_classes",
)
