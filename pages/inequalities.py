"""Where the bounds come from, which is the smallest, and what each one assumes."""

from core.course.inequalities.tail_bounds import OneTail
from ui.charts.hiding import if_bound
from ui.course.inequalities.laws import chebyshev_study, laws_panel
from ui.course.inequalities.settings import DATA, DIST, LIMITS, MU, SETTINGS, TOPIC
from ui.course.inequalities.step import comparison, means_against_n, over_the_step, readouts
from ui.course.inequalities.tails import false_panel, false_study, study_of, tails_panel
from ui.scene.blocks import Columns, Details, Readouts, Text, Theorem
from ui.scene.controls import Control, Sliders
from ui.scene.figures import Figure, Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, N
from ui.settings.values import Values
from ui.views.break_it import at_theorems_n

QUESTION = "How far can an average be from the mean?"
STEP = """
Markov's inequality uses the line, and Chebyshev's uses the parabola. Chernoff's bound uses the
exponential curve, with the s that gives the smallest bound.
"""
TAILS = """
This is Hoeffding's inequality for both tails. Chebyshev's bound is σ²/(Nε²), where σ² is the
variance of one value. Uniform data lies between 0 and 1. Normal data (here with σ = 1) has no
limited range. Cauchy data also has no variance and no mean, so its gap is measured from its
median, 0.
"""
VARIANCE = r"""
For values between a and b, Hoeffding's bound is $2e^{-2\varepsilon^2 N/(b-a)^2}$. The false claim
has σ² in place of (b − a)².
"""
LAWS = """
This is Chebyshev's inequality, and σ² is the variance of one value. The dots count a gap above ε
*at* N, and the red rings count one *at N or later*, up to the last simulated value. Cauchy data has
no mean, so its band is centred on the median, 0, and the grey curve is the bound for σ = 1.
"""


def one_tail(values: Values) -> Scene:
    tail = OneTail(values[MU], values[EPS])
    curves = Figure("run", lambda: over_the_step(values, tail), height=345)
    bounds = Figure("means", lambda: means_against_n(values, tail), height=345)
    return Scene(
        question=QUESTION,
        story="A coin shows heads with probability μ. We flip it N times, and ν is the share of "
        "heads. The event ν > μ + ε is called the upper **tail**. Its probability is the "
        "mean of the **step** function below, so the mean of any curve above the step is an "
        "**upper bound** on it.",
        blocks=[
            Sliders([EPS, N, MU]),
            Columns([curves, bounds]),
            Readouts(readouts(values, tail)),
            Text(comparison(values, tail), "wide"),
            Details([Text(STEP)]),
        ],
    )


def both_tails(values: Values) -> Scene:
    data = DATA[values[DIST]]
    study = study_of(values, data)
    return Scene(
        question=QUESTION,
        story="One **run** averages N independent values (for a coin, 1 is heads and 0 is tails). "
        "The **gap** is the distance between this average and the true mean μ. The run "
        "**fails** if the gap is above ε, on either side of μ. We compare two upper bounds "
        "on the probability of failure.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Control(DIST, hide_label=True),
            Instrument(study, tails_panel, (data,)),
            Theorem(study.bound, f"{TAILS}\n{LIMITS}"),
        ],
    )


def false_bound(values: Values) -> Scene:
    coin = DATA["coin"]
    study = false_study(values, coin)
    return Scene(
        question=QUESTION,
        story="One **run** flips a fair coin N times. It **fails** if the **gap** between its "
        "share of heads and ½ is above ε. Hoeffding's bound uses the range of the values. "
        "We test a false claim, the “σ² version”, which uses their variance σ² in place of "
        "the squared range.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Instrument(study, false_panel, (coin,)),
            Text(if_bound(at_theorems_n(study)), "wide"),
            Details([Text(f"{VARIANCE}\n{LIMITS}")]),
        ],
    )


def large_numbers(values: Values) -> Scene:
    data = DATA[values[DIST]]
    study = chebyshev_study(values, data)
    return Scene(
        question=QUESTION,
        story="One **run** draws values one by one, and each line shows its average so far. The "
        "**gap** is the distance between this average and the true mean μ. The run "
        "**fails** at N if its gap is above ε, outside the shaded band. We also count the "
        "runs that are outside at N or later.",
        blocks=[
            Sliders([EPS, DELTA, N]),
            Control(DIST, hide_label=True),
            Instrument(study, laws_panel, (data,)),
            Theorem(study.bound, f"{LAWS}\n{LIMITS}"),
        ],
    )


def scene(values: Values) -> Scene:
    topics = {"step": one_tail, "tails": both_tails, "variance": false_bound, "laws": large_numbers}
    return topics[values[TOPIC]](values)


PAGE = Page(scene, SETTINGS)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
