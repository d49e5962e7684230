"""The start page's tasks and summary."""

from core import Rectangles
from ui.course.start.tiles import TILES
from ui.instrument.study import Study
from ui.labs.rectangles.settings import experiment_of
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.values import Values


def _few_tiles_fail(values: Values) -> bool:
    return Study.of(values, experiment_of(values)).limited(runs=TILES).tally.failures <= 5


GUIDE = Guide(
    tasks=(
        Adjust(
            question="Each tile is one run, and a cross marks a true error above ε = 0.1. Find a "
            "sample size N at which at most 5 of the 100 tiles have a cross.",
            start="n=20",
            met=_few_tiles_fail,
            lesson="With more examples, a **true error** above ε becomes less probable.",
            solution="n=100",
        ),
        Choose(
            question="A hidden rule labels all 3×3 grids “yes” or “no”, and you know the labels of "
            "six grids. Of all the rules that agree with these six labels, how many say “yes” to "
            "a new grid?",
            options=("Almost none", "Half", "Almost all", "It depends on the grid"),
            answer="Half",
            lesson="**Exactly half** say “yes”, so a learner that allows every possible rule "
            "cannot predict the label of a new example.",
            solution="topic=puzzle&vote=yes",
        ),
        Estimate(
            question="To learn a rectangle with ε = 0.1 and δ = 0.05, a theorem asks for 176 "
            "examples. How many does it ask for if we accept only half the error, ε = 0.05?",
            answer=lambda: Rectangles().bound.n_for(0.05, 0.05),
            lesson="The theorem's N for rectangles is proportional to 1/ε, so half the error "
            "needs about twice as many examples.",
            solution="topic=definition&eps=0.05",
        ),
    ),
    remember=(
        "ε is the largest true error that we accept in one run. δ is the largest share of the "
        "runs in which the true error may be above ε.",
        "A learner can predict the labels of new examples only if it chooses from a limited class "
        "of rules.",
        "A class is PAC learnable if, for each ε and δ, one sample size N is sufficient for every "
        "true rule in the class and every distribution.",
    ),
    chapter="guarantee",
)
