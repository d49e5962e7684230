"""The Many hypotheses page's tasks and summary."""

from core.bounds import union_bound
from core.course.many_hypotheses.many_coins import ManyCoins
from ui.course.many_hypotheses.settings import COINS, SHARED
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import EPS, N
from ui.settings.values import Values


def _fail_like_one_coin(values: Values) -> bool:
    return ManyCoins(values[COINS], shared=values[SHARED]).worth(values[N], values[EPS]) == 1


GUIDE = Guide(
    tasks=(
        Estimate(
            question="One run flips 1,000 fair coins 10 times each. What percentage of the runs "
            "have at least one coin that shows no heads at all?",
            answer=lambda: float(ManyCoins(1000).exact(10, 0.45)),
            lesson="One coin does this with probability 1/1,024, but an event that is rare for "
            "one coin can be common among many coins.",
            solution="hypotheses=1000&n=10&eps=0.45",
        ),
        Estimate(
            question="With ε = 0.05 and δ = 0.05, the theorem asks for 738 flips when there is "
            "one coin. How many flips of each coin does it ask for when we keep the best of 1,000?",
            answer=lambda: union_bound(1000).n_for(0.05, 0.05),
            lesson="The theorem asks for fewer than three times as many flips, because its N "
            "grows only with the logarithm of M.",
            solution="hypotheses=1000&eps=0.05",
        ),
        Choose(
            question="After 100 flips each, the best of 100 fair coins has about 37% heads. We "
            "flip this coin 100 more times. What share of heads do you expect in the new flips?",
            options=("About 37%", "About 50%", "About 63%"),
            answer="About 50%",
            lesson="The coin is still fair, so Hoeffding's bound for one coin holds for the new "
            "flips, and the probability of a gap above 0.1 is only **3.52%**.",
            solution="topic=retest",
        ),
        Adjust(
            question="Find a share C of copied flips at which the best of 100 coins fails no more "
            "often than a single coin.",
            start="topic=copies&shared=0.5",
            met=_fail_like_one_coin,
            lesson="These coins fail as often as **1 independent coin**, but the union bound "
            "still multiplies by 100.",
            solution="topic=copies&shared=1",
        ),
    ),
    remember=(
        "Hoeffding's bound holds for a hypothesis that is chosen before the sample is seen. It "
        "can be false for the hypothesis that looks best on the sample.",
        "By the union bound, the probability that any of M hypotheses has a gap above ε is at "
        "most 2M·exp(−2ε²N). So the theorem's N grows only with ln M.",
        "A test set gives a reliable estimate only if it was not used to choose the hypothesis.",
        "The union bound is far above the exact probability when the hypotheses are similar.",
    ),
    chapter="many_hypotheses",
)
