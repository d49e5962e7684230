"""The tasks and summary of the page on uniform convergence."""

from core.course.uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample, WorstSetRuns
from core.runs import exceeds
from ui.instrument.study import Study, enough_for
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.values import Values


def _is_net_but_not_sample(values: Values) -> bool:
    study = Study.of(values, EpsNet())
    sample = study.runs_as(WorstSetRuns).sample(study.run, study.n)
    empty, measured = (each.worst(sample).gap for each in (EpsNet(), EpsSample()))
    return bool(exceeds(measured, study.eps) and not exceeds(empty, study.eps))


GUIDE = Guide(
    tasks=(
        Estimate(
            question="With N = 100, the largest gap of the CDF is above ε = 0.1 in about a quarter "
            "of the runs. What percentage of the runs fail with N = 200?",
            answer=lambda: float(EmpiricalCdf().exact(200, 0.1)),
            lesson="The probability of failure falls exponentially as N grows, although the "
            "largest gap is taken over infinitely many temperatures.",
            solution="n=200",
        ),
        Choose(
            question="Keep N = 100 and ε = 0.1, but draw the temperatures from a bell-shaped "
            "distribution in place of the uniform one. What happens to the probability that the "
            "largest gap of the CDF is above ε?",
            options=("It rises", "It stays the same", "It falls"),
            answer="It stays the same",
            lesson="It is still **25.3%**, because another continuous distribution only stretches "
            "the temperature axis, and that does not change any gap.",
            solution="dist=bell",
        ),
        Adjust(
            question="Lower ε until this sample of 100 temperatures is an ε-net but not an "
            "ε-sample.",
            start="topic=need&eps=0.3",
            met=_is_net_but_not_sample,
            lesson="Every interval of mass above ε contains an example, but one interval's share "
            "is more than ε from its mass, so this is **not an ε-sample**.",
            solution="topic=need&eps=0.07",
        ),
        Estimate(
            question="With ε = 0.1 and δ = 0.05, 299 examples are enough for an ε-sample of the "
            "intervals. How many are enough with ε = 0.05?",
            answer=lambda: enough_for(EpsSample(), 0.05, 0.05),
            lesson="Halving ε makes an ε-sample need about four times as many examples, while an "
            "ε-net needs only a little more than twice as many.",
            solution="topic=need&eps=0.05",
        ),
    ),
    remember=(
        "Uniform convergence means that, on one sample, the gaps of all the sets in a class are "
        "small at once. It can hold for an infinite class, such as all intervals.",
        "An ε-net has an example in every set of large mass. It is what a consistent learner needs "
        "when the target is in the class, and its N grows roughly like 1/ε.",
        "An ε-sample estimates the mass of every set to within ε. It is what agnostic learning "
        "needs, and its N grows like 1/ε².",
        "Every ε-sample is an ε-net, but an ε-net does not have to be an ε-sample.",
    ),
    chapter="uniform_convergence",
)
