"""How the rectangle lab fills its views."""

from dataclasses import replace

from core import Rectangles
from core.boxes import tightest_corners
from core.simulation.box_learning import BoxLearning
from core.simulation.plain import PlainRuns
from core.vc_bounds import eps_net_bound
from core.violations.box_variations import BoxVariation, halfway, maximal
from ui.charts.figures import line
from ui.charts.hiding import if_bound
from ui.charts.palette import INK, TARGET
from ui.instrument.study import Study
from ui.labs.boxes.box_lab import BoxLab
from ui.labs.boxes.proof import strip_proof
from ui.labs.boxes.script import box_script, table_code
from ui.labs.boxes.table_settings import TABLES, with_tables
from ui.labs.boxes.variation import variation_picture, varied
from ui.labs.lab import Views
from ui.labs.rectangles.picture import canvas_for, edge
from ui.labs.rectangles.settings import (
    COLUMNS,
    DIST,
    EXPERIMENT,
    GUESS,
    LEARNER,
    SIDES,
    TABLE_GUESS,
    experiment_of,
)
from ui.settings.common import NOISE
from ui.settings.values import Values
from ui.text.formats import percent
from ui.views.break_it import Violation, noise_outcome, noise_story
from ui.views.code import Code

RECTANGLES = BoxLab(
    Rectangles, with_tables(DIST, *TABLES), COLUMNS, experiment_of, canvas_for, GUESS, TABLE_GUESS
)

_NOTCH = 0.65
_LEARNERS = {
    "maximal": (
        maximal,
        "This learner widens the smallest one until it reaches × points or the border, first "
        "left and right, and then up and down. The result is maximal: no side can move further. "
        "It need not contain the target, and another order of moves can give a different maximal "
        "rectangle.",
    ),
    "halfway": (
        halfway,
        "This learner puts each side halfway between the smallest one and a maximal one, whose "
        "sides were moved outwards until they reached × points or the border.",
    ),
}


def _has_negatives(lab: BoxLearning) -> bool:
    return lab.target & lab.distribution.domain != lab.distribution.domain


def _noise(values: Values, study: Study) -> Violation:
    lab, canvas = RECTANGLES.experiment(values), RECTANGLES.canvas(values)
    noise = values[NOISE]
    noisy = replace(varied(study, BoxVariation(lab, noise=noise)), broken=noise > 0)
    has_negatives = _has_negatives(lab)
    if has_negatives:
        step = (
            "**Step 2 of the proof does not hold.** One wrong ● outside the target stretches the "
            "hypothesis beyond the target, so the error can be large even if every strip is hit. "
            "The lesson on agnostic learning shows a learner that allows for wrong labels."
        )
    else:
        step = (
            "**Step 2 of the proof does not hold.** All the examples in a strip may be wrongly "
            "labelled ×, and then the hypothesis need not reach that strip."
        )
    story = noise_story(noise)
    return Violation(
        noisy,
        variation_picture(canvas, noisy, [canvas.target(lab.target)]),
        f"{story} The picture marks each wrong label with ◇." if noise else story,
        f"{noise_outcome(lab.target_mass, has_negatives=has_negatives)} {step}",
        (EXPERIMENT, NOISE),
    )


def _shape(values: Values, study: Study) -> Violation:
    lab, canvas = RECTANGLES.experiment(values), RECTANGLES.canvas(values)
    variation = BoxVariation(lab, notch=_NOTCH)
    corner = variation.error_in_the_end
    matters = lab.target_mass > 0 if lab.is_continuous else corner > 0
    notched = replace(varied(study, variation), broken=matters)
    harmless = "This target has probability 0, so removing one of its corners changes nothing."
    covered = "the removed corner"
    if not lab.is_continuous:
        covered = "rows in the removed corner"
        harmless = (
            "One corner of the target is removed, but a rectangle still labels every row of this "
            "table correctly. So the theorem applies, with that rectangle as its target."
        )
    (left, bottom), (right, top) = lab.target.low, lab.target.high
    x, y = left + _NOTCH * (right - left), bottom + _NOTCH * (top - bottom)
    corners = [x, right, right, left, left, x, x], [bottom, bottom, top, top, y, y, bottom]
    return Violation(
        notched,
        variation_picture(
            canvas, notched, [line(*corners, TARGET, "Target", dash="dash", width=2.5)]
        ),
        "The theorem assumes that the target is a rectangle. Here one corner of the target is "
        "removed, so no rectangle is equal to it. Every label is correct, and the learner still "
        "returns the smallest rectangle around the ● points."
        if notched.broken
        else harmless,
        "**Step 2 of the proof does not hold.** The hypothesis need not lie inside the target. As "
        f"N grows it covers {covered}, so its true error tends to {percent(corner)}.",
        (EXPERIMENT,),
    )


def _learners(values: Values, study: Study) -> Violation:
    lab, canvas = RECTANGLES.experiment(values), RECTANGLES.canvas(values)
    learner, story = _LEARNERS[values[LEARNER]]
    net = eps_net_bound(4)
    # To leave the target, the learner needs a positive example and some room outside.
    can_leave = lab.target_mass > 0 and _has_negatives(lab)
    other = replace(
        varied(study, BoxVariation(lab, learner=learner)), also=(net,), broken=can_leave
    )
    tightest = lab.learn(*other.runs_as(PlainRuns).sample(other.run, other.n))
    outlines = [
        canvas.target(lab.target) | {"showlegend": False},  # a phone has room for four names
        line(*edge(tightest), INK, "Smallest", dash="dot", width=1.5),
    ]
    covered = if_bound(f", and asks for {net.n_for(study.eps, study.delta):,} examples")
    beside = f"Smallest rectangle: {percent(lab.true_error(tightest))}."
    return Violation(
        other,
        variation_picture(canvas, other, outlines, beside),
        f"Many rectangles label the whole sample correctly. {story}"
        if can_leave
        else "With this target all examples have the same label, so the hypothesis stays inside "
        "the target.",
        "**Step 2 of the proof does not hold,** because this hypothesis can also be wrong outside "
        "the target. The learner may still be good. The ε-net bound, from a later lesson, holds "
        f"for every consistent rectangle{covered}.",
        (EXPERIMENT, LEARNER),
    )


def _code(values: Values) -> Code:
    if RECTANGLES.table(values):
        return table_code(RECTANGLES.experiment(values))
    sides = ", ".join(str(values[side]) for side in SIDES)
    return Code(
        tightest_corners,
        box_script(experiment_of(values)),
        "from pac_lab.core.rectangles import DISTRIBUTIONS, Rectangles, rectangle",
        f'Rectangles(rectangle({sides}), DISTRIBUTIONS["{values[DIST]}"])',
    )


VIEWS = Views(
    proof=lambda values, study: strip_proof(RECTANGLES.canvas(values), values, study),
    game=RECTANGLES.game,
    violations={"noise": _noise, "shape": _shape, "learners": _learners},
    code=_code,
    game_settings=RECTANGLES.game_settings,
)
