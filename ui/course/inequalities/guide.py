"""The Inequalities page's tasks and summary."""

from core.course.inequalities.averages import Coin
from core.course.inequalities.tail_bounds import OneTail, variance_for_range
from ui.course.inequalities.settings import MU
from ui.course.inequalities.step import ranking
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import EPS, N


def _failure_at_false_n() -> float:
    coin = Coin()
    return float(coin.exact(variance_for_range(coin.variance).n_for(0.1, 0.01), 0.1))


GUIDE = Guide(
    tasks=(
        Adjust(
            question="For more than 60% heads with a fair coin, find an N at which Markov's bound "
            "is smaller than both Chebyshev's and Hoeffding's.",
            start="n=100",
            met=lambda values: ranking(OneTail(values[MU], values[EPS]), values[N]).startswith(
                "Markov <"
            ),
            lesson="Up to N = 9 the order is **Markov < Hoeffding < Chebyshev**, but only "
            "Markov's bound does not fall as N grows.",
            solution="n=9",
        ),
        Choose(
            question="A coin shows heads with probability 10%, and we flip it 100 times. Which "
            "bound on the probability of a gap above ε = 0.1 is smaller?",
            options=("Chebyshev's", "Hoeffding's", "They are equal"),
            answer="Chebyshev's",
            lesson="Chebyshev's bound is **9.00%** and Hoeffding's is **27.1%**, because only "
            "Chebyshev's bound uses the small variance of this coin.",
            solution="topic=tails&dist=rare",
        ),
        Estimate(
            question="A student puts the variance in place of the squared range in Hoeffding's "
            "bound. The result claims that with 67 flips of a fair coin, at most 1% of the runs "
            "have a gap above ε = 0.1. What percentage really do?",
            answer=_failure_at_false_n,
            lesson="This is far above 1%, so the variance cannot replace the squared range.",
            solution="topic=variance&delta=0.01&n=67",
        ),
        Choose(
            question="Cauchy data has no mean, because very large values are too frequent. The "
            "average of 10 values is more than 0.1 from the centre in 93.7% of the runs. How "
            "often does this happen with 5,000 values?",
            options=("Almost never", "About half as often", "Equally often"),
            answer="Equally often",
            lesson="The probability is still **93.7%**, because the average of N Cauchy values "
            "has the same distribution as one value.",
            solution="topic=laws&dist=cauchy&n=5000",
        ),
    ),
    remember=(
        "Markov's inequality needs only the mean of values that are never negative. Its bound "
        "does not fall as N grows.",
        "Chebyshev's inequality needs the variance σ². Its bound for both tails is σ²/(Nε²).",
        "Hoeffding's inequality needs a limited range. For values from 0 to 1, its bound is "
        "exp(−2ε²N) for one tail and twice that for both. For large N it is the smallest of the "
        "three.",
        "The laws of large numbers say that the average of independent values from one "
        "distribution approaches their mean, if that mean exists.",
    ),
    chapter="inequalities",
)
