"""The marble bin's tasks and summary."""

import math

from core import MarbleBin
from core.violations.clumped_bin import ClumpedBin
from ui.instrument.study import enough_for
from ui.labs.marble_bin.settings import S
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.common import EPS

GUIDE = Guide(
    tasks=(
        Estimate(
            question="With μ = 0.5, ε = 0.1 and δ = 0.05, 99 marbles are enough. How many are "
            "enough if the estimate must be twice as precise, so that ε = 0.05?",
            answer=lambda: enough_for(MarbleBin(), 0.05, 0.05),
            lesson="The typical gap is proportional to 1/√N, so halving ε takes about four times "
            "as many marbles.",
            solution="eps=0.05&n=400",
        ),
        Choose(
            question="With μ = 0.5 and ε = 0.1, a sample of 10 marbles fails with probability "
            "34.4%. What happens to this probability if we draw 11 marbles?",
            options=("It falls", "It stays the same", "It rises"),
            answer="It rises",
            lesson="It rises to **54.9%**, because a run of 10 marbles succeeds with 4, 5 or 6 red "
            "ones, but a run of 11 succeeds only with 5 or 6.",
            solution="n=11",
        ),
        Adjust(
            question="The proof gives a bound for every number s > 0. With ε = 0.1 and N = 100, "
            "find the s that gives the smallest bound.",
            start="view=proof&step=3&n=100&s=0.2",
            met=lambda values: math.isclose(values[S], 4 * values[EPS]),
            lesson="At s = 4ε, the bound on one tail is exp(−2ε²N) = **13.5%**.",
            solution="view=proof&step=3&n=100&s=0.4",
        ),
        Estimate(
            question="With μ = 0.5, ε = 0.1 and 185 independent marbles, at most 5% of runs fail. "
            "What percentage of runs fail if the 185 marbles come in clumps of 8 of one colour?",
            answer=lambda: float(ClumpedBin(0.5, 8).exact(185, 0.1)),
            lesson="The sample now contains only 24 independent draws, so Hoeffding's bound for "
            "185 independent marbles does not apply.",
            solution="view=break&n=185",
        ),
    ),
    remember=(
        "Hoeffding's inequality says that the gap |ν − μ| is above ε with probability at most "
        "2·exp(−2ε²N). This bound does not depend on μ or on the size of the bin.",
        "So N = ln(2/δ)/(2ε²) marbles are sufficient. Halving ε multiplies this N by four.",
        "The inequality needs independent draws.",
        "For one hypothesis that was fixed before the sample was drawn, ν is the training error "
        "and μ is the true error. So in a large sample the two are probably close.",
    ),
    chapter="marble_bin",
)
