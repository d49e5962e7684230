"""The planner's tasks and its summary."""

from core import Holdout
from ui.course.planner.settings import DELTA, ERRORS, N
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.values import Values


def _is_last_k_within_ten_percent(values: Values) -> bool:
    if values[ERRORS] >= values[N]:
        return False
    _, upper = Holdout(delta=values[DELTA]).exact_limits(
        [values[ERRORS], values[ERRORS] + 1], values[N]
    )
    return bool(upper[0] <= 0.1 < upper[1])


GUIDE = Guide(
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
