"""Learning when no hypothesis is right."""

from core.course.agnostic.erm import ExcessError, LargestGap
from ui.charts.hiding import if_bound
from ui.charts.picture import Picture
from ui.course.agnostic import argument, stump_problem, trade_off
from ui.course.agnostic.one_run import ShownRun, band_panel, constant_in_words, erm_panel
from ui.course.agnostic.settings import DATA, PIECES, SETTINGS, TARGET, TOPIC, K, problem_of
from ui.course.agnostic.stump_picture import class_in_words, stump_panel
from ui.data.controls import UPLOAD_CONTROL, YOUR_FILE, rows_in_words
from ui.data.table_choices import UPLOAD
from ui.instrument.notes import runs_note
from ui.instrument.study import Study
from ui.scene.blocks import Block, Columns, Details, Row, Text, Theorem
from ui.scene.controls import Button, Control, Sliders
from ui.scene.figures import Figure, Instrument
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS, NOISE, RUN, N
from ui.settings.values import Values

QUESTION = "What if no hypothesis is perfect?"
LIMITS = "The simulation draws every example, so it allows at most N = 5,000 and 2,000 runs."
INTERVALS = "Here H is the class of all intervals on 20 equally likely temperatures."
BAND = "Here M is the number of intervals in the class. ERM returns the lowest point in the chart."
CONCLUSION = """
Together, the three steps show that ERM's true error is at most **opt + 2ε**. Any diamond in the
chart of all runs is a run in which it is above opt + ε.
"""
UNIONS = """
Here the thermometer has 100 marks, and the class H has all unions of at most k intervals. The bound
on the gap is √(ln(2|H|/δ)/(2N)).
"""
STUMPS = """
Here the table is the distribution. So the true error of a stump is the share of the table's rows
that it labels wrongly, and not its error on new cases from outside the table.

The simulation sorts every sample, so it allows at most two columns, N = 5,000 and 2,000 runs.
"""


def erm(values: Values) -> Scene:
    study = Study.of(values, ExcessError(problem_of(values)), error_name="excess error")
    return Scene(
        question=QUESTION,
        story="We test a phone at N random temperatures, and each label is flipped with "
        "probability η. The learner, **ERM**, returns the interval with the fewest mistakes. The "
        "best interval has true error **opt**. A run **fails** if ERM's **excess error**, its true "
        "error minus opt, is above ε.",
        setup=[TARGET, RUN],
        blocks=[
            Sliders([EPS, DELTA, N, NOISE]),
            Instrument(study, erm_panel, shows_run=True),
            Theorem(study.bound, f"{INTERVALS} {LIMITS}"),
        ],
    )


def all_gaps(values: Values) -> Scene:
    study = Study.of(values, LargestGap(problem_of(values)), error_name="largest gap")
    return Scene(
        question=QUESTION,
        story="Each of N labels is flipped with probability η. An interval's **gap** is the "
        "distance between its training error (on the sample) and its true error. **ERM** chooses "
        "the smallest training error. A run **fails** if any gap is above ε, so that a point is "
        "outside the band.",
        setup=[TARGET, RUN],
        blocks=[
            Sliders([EPS, DELTA, N, NOISE]),
            Instrument(study, band_panel, shows_run=True, pictured_runs=2),
            Theorem(study.bound, BAND),
            Details([Text(if_bound(constant_in_words(ShownRun(study))))]),
        ],
    )


def proof(values: Values) -> Scene:
    study = Study.of(values, ExcessError(problem_of(values)))
    run = at_rest = ShownRun(study)
    if values.before_drag:
        at_rest = ShownRun(Study.of(values.at_rest, ExcessError(problem_of(values.at_rest))))
    notes = [runs_note(study.n, study.run_count, study.seed)]
    one = Figure("run", lambda: argument.chain_picture(run, at_rest), notes=notes)
    many = Figure("overshoots", lambda: argument.excess_picture(run, at_rest), notes=notes)
    worst = Button("Show the worst run", {RUN: run.all_excesses.ratios.argmax().item() + 1})
    steps = argument.steps_in_words(run)
    conclusion = f"{CONCLUSION}\n{argument.narrow_vote_in_words()}"
    return Scene(
        question=QUESTION,
        story="Each of N labels is flipped with probability η. **ERM** returns the interval with "
        "the smallest training error. Here ε is a run's largest **gap** between training error and "
        "true error. How far can ERM's true error be above **opt**, the true error of the best "
        "interval?",
        setup=[TARGET, RUN],
        blocks=[
            Sliders([N, NOISE]),
            Columns([one, many]),
            Row([worst, Text(argument.excess_in_words(run.all_excesses))]),
            Details([Text(steps), Text(conclusion)]),
        ],
    )


def unions(values: Values, asked: str, curves: Picture) -> Scene:
    return Scene(
        question=QUESTION,
        story="A phone works in j intervals of temperature, and each of N labels is flipped with "
        "probability η. **ERM** returns the union of at most k intervals with the smallest "
        f"training error. The best such union has true error **opt**. {asked}",
        setup=[RUN],
        blocks=[
            Sliders([K, PIECES, N, NOISE]),
            Columns(trade_off.figures(values, curves)),
            Text(str(curves.finding), "wide"),
            Details([Text(f"{UNIONS}\n{trade_off.limits_in_words(values)}")]),
        ],
    )


def larger_class(values: Values) -> Scene:
    curves = trade_off.richer_picture(values)
    return unions(values, "Does a larger k help?", curves)


def harder_target(values: Values) -> Scene:
    curves = trade_off.harder_picture(values)
    return unions(values, "What changes as j grows?", curves)


def stumps(values: Values) -> Scene:
    table, is_own = stump_problem.table_of(values), values[DATA] == UPLOAD
    menus = stump_problem.menus(table, values) if table else []
    blocks: list[Block | None] = [Row([Control(DATA), *menus], key="table-menus")]
    blocks.append(UPLOAD_CONTROL if is_own else None)
    if table and (why := stump_problem.why_nothing_to_learn(table, values)):
        blocks.append(Text(why, "warning"))
    elif table:
        problem = stump_problem.problem_on(table, values)
        study = Study.of(values, problem, error_name="excess error")
        blocks += [
            Sliders([EPS, DELTA, N]),
            Instrument(study, stump_panel, shows_run=True),
            Text(rows_in_words(table, problem.left_out), "caption", in_question=True, key="rows"),
            Details([Text(class_in_words(problem))]),
            Theorem(study.bound, STUMPS),
        ]
    return Scene(
        question=QUESTION,
        story="A **decision stump** compares one column of a table with a threshold, and says yes "
        "or no. **ERM** draws N random rows and returns the stump with the fewest mistakes. The "
        "best stump has true error **opt**. A run **fails** if ERM's **excess error**, its true "
        "error minus opt, is above ε.",
        setup=[RUN],
        blocks=blocks,
        not_in_link=YOUR_FILE if is_own else "",
    )


def scene(values: Values) -> Scene:
    topics = {
        "erm": erm,
        "band": all_gaps,
        "proof": proof,
        "richer": larger_class,
        "harder": harder_target,
        "stumps": stumps,
    }
    return topics[values[TOPIC]](values)


PAGE = Page(scene, SETTINGS, settle=stump_problem.settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
