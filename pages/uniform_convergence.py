"""One sample that is right about every set at once."""

from core.course.uniform_convergence.worst_set import EmpiricalCdf, EpsNet, EpsSample
from core.intervals import DISTRIBUTIONS
from ui.course.uniform_convergence import pictures
from ui.course.uniform_convergence.settings import LIMITS, SETTINGS, TOPIC
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.labs.intervals.settings import DIST
from ui.scene.blocks import Columns, Text, Theorem
from ui.scene.controls import Sliders
from ui.scene.figures import Figure, Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, RUN, N
from ui.settings.values import Values

QUESTION = "Can one sample measure every interval at once?"
CDF = """
This is the Dvoretzky–Kiefer–Wolfowitz (DKW) inequality. The exact formula is due to Kolmogorov, and
is the same for every distribution in Set-up.
"""
NET = r"""
Here $\Phi_d(2N) = 1 + 2N + \binom{2N}{2}$ is the largest number of ways in which intervals can
label 2N points, and d = 2 is their VC dimension.
"""
SAMPLE = """
This is the DKW inequality of the first topic, with ε/2 in place of ε. The exact formula is due to
Kuiper.
"""


def whole_cdf(values: Values) -> Scene:
    study = Study.of(values, EmpiricalCdf(), error_name="largest gap")
    distribution = DISTRIBUTIONS[values[DIST]]
    return Scene(
        question=QUESTION,
        story="We draw N random temperatures. For each t, the share of the sample at or below t "
        "estimates the probability of a temperature at or below t, the **CDF**. The **gap** is "
        "the distance between the two. A run **fails** if the gap is above ε at any t.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Instrument(
                study,
                pictures.cdf_panel,
                (distribution, not values.presenting),
                shows_run=True,
                pictured_runs=2,
            ),
            Theorem(study.bound, f"{CDF}\n{LIMITS}"),
        ],
        setup=[DIST, RUN],
    )


def eps_net(values: Values) -> Scene:
    study = Study.of(values, EpsNet(), error_name="mass of the largest empty interval")
    return Scene(
        question=QUESTION,
        story="We draw N random temperatures. The **mass** of an interval is the probability that "
        "a temperature lands in it. The sample is an **ε-net** if every interval of mass above ε "
        "contains an example. A run **fails** if its sample is not an ε-net.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Instrument(
                study,
                pictures.net_panel,
                (DISTRIBUTIONS[values[DIST]],),
                shows_run=True,
                pictured_runs=2,
            ),
            Theorem(study.bound, f"{NET}\n{LIMITS}"),
        ],
        setup=[DIST, RUN],
    )


def eps_sample(values: Values) -> Scene:
    study = Study.of(values, EpsSample(), error_name="largest gap")
    return Scene(
        question=QUESTION,
        story="We draw N random temperatures. An interval's **gap** is the distance between its "
        "share of the sample and its **mass**, the probability of landing in it. The sample is an "
        "**ε-sample** if every interval's gap is at most ε. Otherwise the run **fails**.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Instrument(
                study,
                pictures.sample_panel,
                (DISTRIBUTIONS[values[DIST]],),
                shows_run=True,
                pictured_runs=2,
            ),
            Theorem(study.bound, f"{SAMPLE}\n{LIMITS}"),
        ],
        setup=[DIST, RUN],
    )


def examples_needed(values: Values) -> Scene:
    study = Study.of(values, EpsNet())
    run = Figure(
        "run",
        lambda: pictures.worst_intervals(study.sweep, DISTRIBUTIONS[values[DIST]]),
        notes=study_notes(study.sweep),
    )
    needs = Figure(
        "needs",
        lambda: pictures.needs(study),
        notes=[f"ε = {EPS.show(study.eps)}; δ = {DELTA.show(study.delta)}"],
        bounds=[EpsNet().bound, EpsSample().bound],
    )
    return Scene(
        question=QUESTION,
        story="The **mass** of an interval is its probability. A sample of N temperatures is an "
        "**ε-net** if every interval of mass above ε contains an example. It is an **ε-sample** "
        "if every interval's share of the sample is within ε of its mass. Which needs the larger "
        "N?",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Columns([run, needs]),
            Text(pictures.need_in_words(study), "wide"),
        ],
        setup=[DIST, RUN],
    )


def scene(values: Values) -> Scene:
    topics = {"cdf": whole_cdf, "net": eps_net, "sample": eps_sample, "need": examples_needed}
    return topics[values[TOPIC]](values)


PAGE = Page(scene, SETTINGS)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
