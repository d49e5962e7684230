"""One sample that is right about every set at once."""

from ui.charts.chart import chart
from ui.frame.page import prose, result, show_page, side_by_side, theorem
from ui.instrument.component import instrument
from ui.instrument.sliders import sliders

from core.course.uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample
from core.intervals import DISTRIBUTIONS
from ui.course.uniform_convergence import pictures
from ui.course.uniform_convergence.guide import GUIDE
from ui.course.uniform_convergence.settings import MOST, SETTINGS, SETUP, TOPIC
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.labs.intervals.settings import DIST
from ui.settings.common import DELTA, EPS, N
from ui.settings.values import Values

CDF = """
The sample's curve is called the **empirical CDF** (cumulative distribution function). It jumps at
each example, and the largest gap is always at the top or the bottom of a jump.

There are infinitely many temperatures t, so a union bound over all of them would be vacuous. Yet
the Dvoretzky–Kiefer–Wolfowitz (DKW) inequality gives the same bound for **all** t at once as
Hoeffding's inequality gives for **one** t. This is possible because nearby temperatures have
almost the same gap. As N grows, the largest gap tends to 0, which is called **uniform
convergence**. For the CDF, this fact is the Glivenko–Cantelli theorem.

The exact formula is due to Kolmogorov. It is the same for every distribution in Set-up.
"""

NET = """
An ε-net does not have to estimate the mass of an interval. It only has to contain at least one
example from each interval of large mass.

This is sufficient for learning when the target is in the class. The **error region** of a
hypothesis is the set of inputs that it labels wrongly. If the hypothesis agrees with every label,
its error region contains no example. So if the sample is an ε-net for all possible error regions,
the true error of that hypothesis is at most ε.

There are infinitely many intervals, so the bound counts the ways in which they can label 2N points.
There are at most $\\Phi_d(2N) = 1 + 2N + \\binom{2N}{2}$ such labellings. Here d = 2 is the VC
dimension of intervals, which the next lesson explains.
"""

SAMPLE = """
Agnostic learning needs an ε-sample, because it compares hypotheses that all make mistakes. Suppose
that the training error of every hypothesis is within ε of its true error. Then the hypothesis with
the smallest training error has a true error at most **2ε** above the best in the class.

The share in an interval is the share up to its right end minus the share below its left end. If
both of these have a gap of at most ε/2, the interval has a gap of at most ε. So the bound above is
the DKW inequality of the first topic, with ε/2 in place of ε.

There is also a general ε-sample bound. It asks for far more examples, but it applies to every class
of finite VC dimension, which the next lesson explains. The exact formula is due to Kuiper.
"""

NEED = """
## Why an ε-sample needs more examples than an ε-net

An ε-net needs only one example in each interval of mass above ε. On average, an interval of mass ε
receives one of every 1/ε examples, so the N for an ε-net grows roughly like 1/ε.

An ε-sample must estimate the mass of each interval. The typical error of such an estimate is
proportional to 1/√N. It must be below ε, so the N for an ε-sample grows like 1/ε².

If you halve a small ε, an ε-net needs a little more than twice as many examples, and an ε-sample
needs about four times as many. For the same reason, agnostic learning needs more examples than
learning a target that is in the class.

Every ε-sample is also an ε-net. An empty interval has a share of 0, so its gap equals its mass.
"""

LIMITS = f"The simulation sorts every sample, so it allows at most N = {MOST:,} and {MOST:,} runs."


def cdf_topic(values: Values) -> None:
    study = Study.of(values, EmpiricalCdf(), error_name="largest gap")
    instrument(
        values, study, pictures.cdf_panel, DISTRIBUTIONS[values[DIST]], not values.presenting
    )
    theorem(values, study.bound, f"{CDF}\n{LIMITS}")


def net_topic(values: Values) -> None:
    study = Study.of(values, EpsNet(), error_name="mass of the largest empty interval")
    instrument(values, study, pictures.net_panel, DISTRIBUTIONS[values[DIST]])
    theorem(values, study.bound, f"{NET}\n{LIMITS}")


def sample_topic(values: Values) -> None:
    study = Study.of(values, EpsSample(), error_name="largest gap")
    instrument(values, study, pictures.sample_panel, DISTRIBUTIONS[values[DIST]])
    theorem(values, study.bound, f"{SAMPLE}\n{LIMITS}")


def need_topic(values: Values) -> None:
    study = Study.of(values, EpsNet())
    with side_by_side("need"):
        worst = pictures.worst_intervals(study.sweep, DISTRIBUTIONS[values[DIST]])
        chart(values, "run", worst, notes=study_notes(study.sweep))
        notes = [f"ε = {EPS.show(study.eps)}; δ = {DELTA.show(study.delta)}"]
        bounds = [EpsNet().bound, EpsSample().bound]
        chart(values, "needs", pictures.needs(study), notes=notes, bounds=bounds)
    result(values, pictures.need_in_words(study))
    prose(values, NEED)


def lesson(values: Values) -> None:
    sliders(values, EPS, DELTA, N)
    topics = {"cdf": cdf_topic, "net": net_topic, "sample": sample_topic, "need": need_topic}
    topics[values[TOPIC]](values)


question = "Can one sample measure every interval at once?"
show_page("uniform_convergence", question, lesson, SETTINGS, setup=SETUP, guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
