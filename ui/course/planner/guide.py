"""The planner's story for each topic, its tasks and its summary."""

from core import Holdout
from ui.course.planner.settings import DELTA, ERRORS, N
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.values import Values

_USE = " Give two of N, ε and δ, and the planner calculates the third."
_FAILS = " A run **fails** if the true error is above ε."


def _is_last_k_within_ten_percent(values: Values) -> bool:
    if values[ERRORS] >= values[N]:
        return False
    _, upper = Holdout(delta=values[DELTA]).exact_limits(
        [values[ERRORS], values[ERRORS] + 1], values[N]
    )
    return bool(upper[0] <= 0.1 < upper[1])


GUIDE = Guide(
    story={
        "mean": "One **run** estimates a true mean by the mean of N random values. The values lie "
        "between a and b, and have standard deviation σ. The run **fails** if the estimate is "
        "wrong by more than ε, in the units of the values." + _USE,
        "intervals": "A hidden interval, the **target**, labels N random points on a line. In one "
        "**run**, the learner returns the smallest interval around the positive points."
        + _FAILS
        + _USE,
        "rectangles": "A hidden rectangle, the **target**, labels N random points. In one **run**, "
        "the learner returns the smallest rectangle around the positive points." + _FAILS + _USE,
        "conjunctions": "The **target** is an AND of literals: Boolean variables, of which there "
        "are n, or their negations. In one **run**, the learner picks a hypothesis from the |H| "
        "such rules that fits N examples." + _FAILS + _USE,
        "finite": "In one **run**, the learner sees N examples and chooses from M = |H| "
        "hypotheses. The smallest true error among them is **opt**. Each of the three cases below "
        "says when a run **fails**." + _USE,
        "uniform": "One **run** draws N points on a line, and uses them to estimate the "
        "probability (**mass**) of many intervals at once. The **CDF** at x is the mass up to x. "
        "Each of the three cases below says when a run **fails**." + _USE,
        "vc": "In one **run**, the learner sees N examples and chooses a hypothesis from a class "
        "of **VC dimension** d. The class may be infinite. Each of the two cases below says when a "
        "run **fails**." + _USE,
        "test": "Your classifier made k errors on N test examples. What can you claim about its "
        "**true error**? One **run** draws a test set and calculates a **limit** on the true "
        "error. The run **fails** if the true error is beyond the limit. If you chose among M "
        "models on this test set, give M.",
    },
    tasks=(
        Estimate(
            question="A classifier makes no errors on its test set. How many test examples do you "
            "need to claim, with 95% confidence, that its true error is at most 1%?",
            answer=lambda: Holdout(delta=0.05).exact_n(margin=0.01, test_error=0),
            lesson="With no errors, the exact 95% limit is about 3/N. Hoeffding's inequality "
            "needs **N = 14,979** for the same claim.",
            solution="topic=test&errors=0&n=299&delta=0.05&margin=0.01",
        ),
        Choose(
            question="A model makes 50 errors on 1,000 test examples, so its exact 95% limit is "
            "6.29%. Then you learn that it was the best of 20 models on this test set. What "
            "happens to the limit?",
            options=("It stays the same", "It rises by about 1 point", "It more than doubles"),
            answer="It rises by about 1 point",
            lesson="The best model may have been lucky, so each limit gets only δ/20. The true "
            "error is now **at most 7.25%**.",
            solution="topic=test&errors=50&n=1000&delta=0.05&models=20",
        ),
        Adjust(
            question="A classifier makes 38 errors on 500 test examples, but you must show that "
            "its true error is at most 10%. Find the largest k for which you could claim this "
            "with 99% confidence.",
            start="topic=test&errors=38&n=500&delta=0.01",
            met=_is_last_k_within_ten_percent,
            lesson="The test error must be **6.8%** or less, well below the 10% that you claim.",
            solution="topic=test&errors=34&n=500&delta=0.01",
        ),
        Choose(
            question="For 1,000 hypotheses, ε = 0.1 and δ = 0.05, our union bound asks for "
            "N = 530. Mitchell's book asks for fewer examples. Why?",
            options=("One of them is wrong", "He counts fewer failures", "He assumes no noise"),
            answer="He counts fewer failures",
            lesson="He counts only a true error that is too high, and we count a gap on either "
            "side. Without our factor 2, the bound gives **N = 496**.",
            solution="topic=finite&hypotheses=1000&eps=0.1&delta=0.05",
        ),
    ),
    remember=(
        "A test error is an estimate. Report it with N, a limit on the true error and the "
        "confidence.",
        "If you compare M models on one test set, use δ/M in place of δ.",
        "Books give different N for the same problem. Before you compare two bounds, check what "
        "each one counts as a failure and what it assumes.",
    ),
)
