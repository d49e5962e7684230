"""The tasks and summary of the agnostic learning page."""

from core.course.agnostic.erm import ExcessError
from ui.course.agnostic.stump_problem import problem_on
from ui.course.agnostic.trade_off import along_k
from ui.data.penguins import PENGUINS
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.values import Values
from ui.text.formats import is_vacuous


def _bound_prefers_two_intervals(values: Values) -> bool:
    bounds = along_k(values).bound
    return bool(bounds.argmin() == 1) and not is_vacuous(bounds.min())


GUIDE = Guide(
    tasks=(
        Estimate(
            question="For ERM to be within ε = 0.1 of the best interval, with δ = 0.05, the "
            "theorem asks for 1,809 examples. How many does it ask for with ε = 0.05?",
            answer=lambda: ExcessError().bound.n_for(0.05, 0.05),
            lesson="Halving ε multiplies the theorem's N by four, because in agnostic learning it "
            "grows like 1/ε².",
            solution="eps=0.05",
        ),
        Choose(
            question="A learner ignores its 1,000 examples and always predicts that the phone "
            "works. Which is small: its true error, or the gap between its training error and its "
            "true error?",
            options=("Its true error", "Its gap", "Both", "Neither"),
            answer="Its gap",
            lesson="Its gap is at most 10% in **2,000 of 2,000** runs, but its true error is "
            "**62.0%**, so a small gap alone is not learning.",
            solution="topic=band&n=1000",
        ),
        Choose(
            question="On some sample, the training error of every hypothesis is within ε of its "
            "true error. What is the smallest upper bound that this gives on ERM's true error?",
            options=("opt", "opt + ε", "opt + 2ε"),
            answer="opt + 2ε",
            lesson="The bound is **opt + 2ε**, because ERM's hypothesis can look better than it is "
            "by ε while the best hypothesis looks worse than it is by ε.",
            solution="topic=proof",
        ),
        Adjust(
            question="The target has two intervals, but with 40 examples the bound is smallest for "
            "k = 1. Raise N until the bound is smallest for k = 2.",
            start="topic=richer",
            met=_bound_prefers_two_intervals,
            lesson="Now the **bound is smallest at k = 2**, because more examples reduce the gap "
            "that a larger class can have.",
            solution="topic=richer&n=500",
        ),
        Choose(
            question="ERM learns a stump that predicts a penguin's sex from its body mass or its "
            "bill depth. What happens to ERM's true error as N grows?",
            options=("It tends to 0", "It tends to opt", "It tends to 50%"),
            answer="It tends to opt",
            lesson="No stump has a true error below **opt = 27.6%**, so more examples only bring "
            "ERM closer to that.",
            solution="topic=stumps&n=2000",
        ),
        Adjust(
            question="With body mass and bill depth, even the best stump labels many Adelie "
            "penguins wrongly. Change the columns until opt is below 6%.",
            start="topic=stumps&predict=species&positive=Adelie",
            met=lambda values: problem_on(PENGUINS, values).stumps.opt < 0.06,
            lesson="A stump on the **bill length** finds most Adelie penguins. Better columns can "
            "lower opt, but more examples cannot.",
            solution="topic=stumps&predict=species&positive=Adelie&x=bill_length_mm&y=flipper_length_mm",
        ),
    ),
    remember=(
        "In agnostic learning no hypothesis has to be perfect. The goal is a true error of at most "
        "opt + ε, where opt is the smallest true error in the class.",
        "ERM returns a hypothesis with the smallest training error. If every gap between training "
        "error and true error is at most ε, ERM's true error is at most opt + 2ε.",
        "For a finite class H, N = (2/ε²)·ln(2|H|/δ) examples are sufficient. This grows like "
        "1/ε², and not like 1/ε.",
        "A larger class can lower the training error, but it raises the bound on the gap. The true "
        "error can then rise, which is called overfitting.",
    ),
    chapter="agnostic",
)
