"""Why some infinite classes can be learned, and others cannot."""

from core.course.capacity.lower_bound import LARGEST_DELTA
from core.vc_bounds import eps_net_bound, eps_sample_bound
from ui.course.capacity import anything, effort, growth, lower, shatter, signs, statements
from ui.course.capacity.board import Board
from ui.course.capacity.settings import (
    CLASS,
    DIMENSION,
    FITTER,
    FLIPS,
    LABELS,
    N_LABELS,
    N_POINTS,
    N_SIGNS,
    POINTS,
    SETTINGS,
    TOPIC,
    VARIABLES,
    chosen_class,
    class_sliders,
)
from ui.scene.blocks import Columns, Details, Readouts, Row, Text
from ui.scene.controls import Button, Control, Sliders
from ui.scene.figures import Figure
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, RUN, RUNS, SEED
from ui.settings.values import Values

QUESTION = "Which infinite classes can be learned?"


def shattering(values: Values) -> Scene:
    board, own = Board(chosen_class(values), values[POINTS]), class_sliders(values)
    labels = shatter.shown_labelling(board, values[LABELS])
    following = Button("Next labelling", {LABELS: shatter.next_labelling(board, labels)})
    clear = Button("Clear the board", shatter.with_points(()))
    return Scene(
        question=QUESTION,
        story="A **hypothesis** is a shape. It labels the points inside it ● (1) and the others × "
        "(0). A **class** of shapes **shatters** a set of points if it can label them in every "
        "possible way. The size of the largest set that it shatters is its **VC dimension**. Place "
        "points to find it.",
        blocks=[
            Control(CLASS, hide_label=True),
            Row([shatter.presets(board), Sliders(own, main=False) if own else None]),
            Columns(shatter.figures(board, labels), key="many-tiles" if len(labels) > 6 else ""),
            shatter.conclusion(values, board),
            Row(
                [shatter.points_box(values, board), Control(LABELS), following, clear],
                key="by-keyboard",
            ),
            Details([Text(statements.SHAPES)]),
        ],
    )


def growth_function(values: Values) -> Scene:
    family = chosen_class(values)
    bounds = [eps_sample_bound(family.dimension)] if family.dimension else []
    counts = Figure("growth", lambda: growth.labellings_picture(values), ignores=[EPS, DELTA])
    bound = Figure("price", lambda: growth.bound_picture(values), bounds=bounds)
    return Scene(
        question=QUESTION,
        story="The **growth function** G(N) is the largest number of labellings that a class can "
        "give N points. One **run** draws a sample of N examples. It **fails** if, for some "
        "hypothesis, the training error and the true error differ by more than ε. A small G(N) "
        "makes failure unlikely.",
        blocks=[
            Sliders([EPS, DELTA, N_POINTS, *class_sliders(values)]),
            Control(CLASS, hide_label=True),
            Columns([counts, bound], equal=True),
            Text(f"{growth.counts_in_words(values)} {growth.failure_in_words(values)}", "wide"),
            Details([Text(statements.GROWTH)]),
        ],
    )


def lower_bound(values: Values) -> Scene:
    d, eps, delta = values[DIMENSION], values[EPS], values[DELTA]
    bounds = [eps_net_bound(d), eps_sample_bound(d)]
    sizes = Figure("sizes", lambda: lower.sizes_picture(values), height=335, bounds=bounds)
    hard = Figure("hard", lambda: lower.hard_picture(values), height=335)
    return Scene(
        question=QUESTION,
        story="The target is in a class of VC dimension d. A run **fails** if the true error of "
        "its hypothesis is above ε. The goal is a probability of failure of at most δ. An **upper "
        "bound** gives a sample size N that is enough. Below the **lower bound**, no learner can "
        "guarantee the goal.",
        blocks=[
            Sliders([EPS, DELTA, DIMENSION]),
            lower.conditions(values),
            Columns([sizes, hard], equal=True),
            Readouts(lower.readouts(d, eps, delta)),
            Text(lower.verdict(d, eps, delta), "wide"),
            Details([Text(statements.LOWER)]),
        ],
    )


def random_signs(values: Values) -> Scene:
    notes = [f"Run {values[RUN]:,} from seed {values[SEED]}"]
    one = Figure("signs", lambda: signs.one_run(values), height=335, notes=notes)
    many = Figure("complexity", lambda: signs.many_runs(values), height=335, also_uses=[RUNS, SEED])
    return Scene(
        question=QUESTION,
        story="In one **run**, each of N points on a line gets a random sign, +1 or −1. The "
        "learner returns the hypothesis that fits the signs best. Its **agreement** is (right − "
        "wrong)/N. The mean agreement is the **Rademacher complexity**, which measures how well "
        "the class fits random noise.",
        setup=[RUN],
        blocks=[
            Sliders([DELTA, N_SIGNS]),
            Control(FITTER, hide_label=True),
            Columns([one, many]),
            Readouts(signs.readouts(values)),
            Text(signs.guarantee(values), "wide"),
            Details([Text(statements.RADEMACHER)]),
        ],
    )


def any_labels(values: Values) -> Scene:
    return Scene(
        question=QUESTION,
        story="Each of N points gets a random label: ● positive or × negative. The learner returns "
        "a hypothesis with training error 0: a convex set, or a sine wave with frequency h. Click "
        "a point to change its label.",
        blocks=[
            Sliders([N_LABELS]),
            Columns(anything.figures(values)),
            Row([Text(anything.two_targets(values[N_LABELS])), Control(FLIPS)]),
            Details([Text(statements.ANYTHING)]),
        ],
    )


def running_time(values: Values) -> Scene:
    costs = Figure("effort", lambda: effort.costs_picture(values), height=420)
    return Scene(
        question=QUESTION,
        story="There are n Boolean variables. A **literal** is a variable or its negation. The "
        "target is a **3-term DNF**: an OR of three ANDs of literals. The learner returns this "
        "form, or a **3-CNF**: an AND of ORs of at most three literals. A run **fails** if the "
        "true error is above ε.",
        blocks=[
            Sliders([EPS, DELTA, VARIABLES]),
            Columns([costs, Text(statements.WHAT_IS_LEARNABLE, key="learnable")], equal=True),
            Text(effort.costs_in_words(values), "wide"),
        ],
    )


def scene(values: Values) -> Scene:
    topics = {
        "shatter": shattering,
        "growth": growth_function,
        "lower": lower_bound,
        "rademacher": random_signs,
        "anything": any_labels,
        "time": running_time,
    }
    return topics[values[TOPIC]](values)


def settle(values: Values, before: Values | None) -> Values:
    if values.changed(before, SEED) and not values.changed(before, FLIPS):
        values = values.but({FLIPS: ()})  # they belonged to the old sample
    if (
        values.changed(before, TOPIC)
        and values[TOPIC] == "lower"
        and values[DELTA] == DELTA.default
    ):
        values = values.but({DELTA: LARGEST_DELTA})  # the usual δ is too large for the lower bound
    return values


PAGE = Page(scene, SETTINGS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
