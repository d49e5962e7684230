"""How the half-plane lab fills its views."""

from dataclasses import replace

from core.half_planes import MOST_UPDATES, perceptron, widest_margin
from core.simulation.planes.runs import PlaneRuns
from ui.charts.lookup import Words
from ui.instrument.study import Study, Sweep
from ui.labs.half_planes.game import LineGame
from ui.labs.half_planes.picture import one_run
from ui.labs.half_planes.proof import ghost_proof
from ui.labs.half_planes.settings import LEARNER, NOISE, POINTS, TARGET, experiment_of
from ui.labs.lab import Views
from ui.settings.values import Values
from ui.text.formats import setting_percent
from ui.views.break_it import Violation, broken
from ui.views.code import Code, Script

_MOST_NOISY_RUNS = 200
_TEST_POINTS = 20_000
_PERCEPTRON = f"""\
def learn(x, y):
    w = np.zeros(3)
    for _ in range({MOST_UPDATES:_}):  # a limit, which is very rarely reached
        wrong = np.flatnonzero(y * (x @ w) <= 0)
        if len(wrong) == 0:
            break
        i = rng.choice(wrong)
        w += y[i] * x[i]
    return w
"""
_MARGIN = """\
def learn(x, y):
    if abs(y.sum()) == n:
        return np.array([y[0], 0, 0])  # only one label was seen
    # The best line is perpendicular to a segment from a positive to a negative
    # example, or parallel to a segment between two examples.
    steps = (x[:, None, 1:] - x[:, 1:])[~np.eye(n, dtype=bool)]
    normals = np.vstack([steps, steps[:, ::-1] * [1, -1]])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    heights = x[:, 1:] @ normals.T
    low, high = heights[y > 0].min(axis=0), heights[y < 0].max(axis=0)
    best = np.argmax(low - high)
    return np.array([-(low[best] + high[best]) / 2, *normals[best]])
"""
_ONE_RUN = """\


def draw(count):  # each row is (1, x1, x2)
    return np.c_[np.ones(count), rng.uniform(-1, 1, (count, 2))]


{learner}

def error_of_one_run():
    target = np.cross(*{points})  # the line through two points
    x = draw(n)
    w = learn(x, np.sign(x @ target))
    # The page calculates this area exactly. Here new points estimate it.
    test = draw({test:_})
    return np.mean((test @ w > 0) != (test @ target > 0))
"""
_BOUND = "2 * sum(math.comb(2 * {0}, i) for i in range(4)) * 2 ** (-eps * {0} / 2)"


def _noise(values: Values, study: Study) -> Violation:
    noise = values[NOISE]
    lab = replace(experiment_of(values), method="perceptron", noise=noise)
    noisy = broken(study, lab, broken=noise > 0).limited(runs=_MOST_NOISY_RUNS)
    story = "No label is wrong. Raise the share of wrong labels to see what they do."
    if noise:
        story = (
            f"Each label is wrong with probability {setting_percent(noise)}. If no line separates "
            f"the labels, **the perceptron never stops**. We cut it short after "
            f"{lab.most_updates:,} updates, and measure its last line against the target."
        )
    step = (
        "**Step 1 of the proof fails.** It needs a hypothesis that agrees with the target on the "
        "whole sample. The perceptron tries to fit the wrong labels too. If no line can do that, "
        "some example is always misclassified, and it causes another update."
    )
    return Violation(
        noisy,
        one_run(noisy.sweep),
        story,
        step,
        (NOISE,),
        note=f"The learner is the perceptron, cut short after {lab.most_updates:,} updates.",
        overrides=(LEARNER,),
        remark=_cut_short,
    )


def _cut_short(sweep: Sweep) -> Words:
    runs = sweep.runs_as(PlaneRuns)
    runs.error_table(sweep.sizes)  # sizes that are asked for together share their work
    words: Words = sweep.by_n(
        lambda n: f"Runs cut short at N = {n}: **{runs.cut_short(n).sum()} of {runs.run_count}**."
    )
    return words


def _code(values: Values) -> Code:
    ax, ay, bx, by = (values[each] for each in POINTS)
    points, target = "draw(2)", "None"
    if values[TARGET] == "fixed":
        points = f"[(1, {ax}, {ay}), (1, {bx}, {by})]"
        target = f"HalfPlane.through(({ax}, {ay}), ({bx}, {by}))"
    is_margin, n = values[LEARNER] == "margin", values.by_name["n"]
    learner = _MARGIN if is_margin else _PERCEPTRON
    script = Script(
        _ONE_RUN.format(learner=learner, points=points, test=_TEST_POINTS),
        bound=_BOUND.format("n"),
        theorem_n=f"next(\n    m for m in range(1, 10**7)\n    if {_BOUND.format('m')} <= delta\n)",
        numbers_per_run=2 * _TEST_POINTS + 2 * n**3 * is_margin,
    )
    return Code(
        widest_margin if is_margin else perceptron,
        script,
        "from pac_lab.core.half_planes import HalfPlane, HalfPlanes",
        f'HalfPlanes({target}, "{values[LEARNER]}")',
    )


VIEWS = Views(proof=ghost_proof, game=LineGame, violations={"noise": _noise}, code=_code)
