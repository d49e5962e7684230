"""The 2ε argument on one run, and the runs that show why one ε is too little."""

import numpy as np

from core.course.agnostic.erm import ExcessAgainstGap, NarrowVote
from ui.charts.figures import area, axis, dots, figure, labelled, line, outline, round_up, text
from ui.charts.palette import BOUND, ERROR, INK, LEARNER, LIMIT, MUTED
from ui.charts.picture import Picture
from ui.course.agnostic.one_run import ShownRun
from ui.text.formats import compared, counted, number_beside, setting_percent, side

_MOST_DRAWN = 250  # runs


def _chain(run: ShownRun) -> list[float]:
    """From ERM's true error, through both training errors, to opt."""
    return [*run.errors(run.erm), *run.errors(run.problem.best())[::-1]]


def chain_picture(run: ShownRun, at_rest: ShownRun) -> Picture:
    chain, gap = _chain(run), run.gap
    *written, written_gap = _written(run)
    ends, middle = np.array(chain[::3]), np.convolve(chain, [0.5, 0.5], "valid")
    top = round_up(max(1.15 * (max(_chain(at_rest)) + at_rest.gap), 0.1))
    bands = outline([0, 2], [1, 3], ends - gap, ends + gap)
    traces = [
        area(*bands, LIMIT, "True error ± ε", opacity=0.15),
        line(range(4), chain, MUTED, width=1.5),
        dots([0, 1], chain[:2], LEARNER, "ERM", size=11),
        dots([2, 3], chain[2:], INK, "Best interval", symbol="square", size=10),
        text(range(4), np.add(chain, top / 40), written, position="top center"),
        text([0.5, 1.5, 2.5], middle - top / 40, [*"①②③"], position="bottom center", size=17),
    ]
    names = ["true", "training", "training", "true (opt)"]
    x = axis(-0.4, 3.45, tickvals=[0, 1, 2, 3], ticktext=names, fixedrange=True)
    return Picture(
        f"{run.name}: the largest gap is ε = {written_gap}",
        figure(traces, x, axis(-top / 8, top, "error", percent=True, grid=True)),
        f"ERM's true error is {written[0]}, and opt is {written[3]}.",
        "The error falls by at most ε in steps ① and ③, and it cannot fall in step ②.",
    )


def _written(run: ShownRun) -> list[str]:
    """The chain and then ε, with enough digits to check each of the three steps."""

    def steps(true: float, training: float, best: float, opt: float, gap: float) -> list[bool]:
        return [side(true, training + gap) > 0, side(training, best) > 0, side(best, opt + gap) > 0]

    return compared(*_chain(run), run.gap, claim=steps)


def steps_in_words(run: ShownRun) -> str:
    true, training, best, opt, _ = _written(run)
    return (
        f"1. ERM's true error, {true}, is at most ε above its training error, {training}.\n"
        f"2. ERM's training error is at most the best interval's training error, {best}, because "
        "ERM chooses the smallest training error.\n"
        f"3. The best interval's training error is at most ε above its true error, opt = {opt}."
    )


def excess_in_words(runs: ExcessAgainstGap) -> str:
    over, twice = runs.above(1).sum(), runs.above(2).sum()
    worst = number_beside(runs.ratios.max(), 1, 2, places=2)
    return (
        f"ERM's true error is above opt + ε in {over:,} of {counted(len(runs.gaps), 'run')}, "
        f"and above opt + 2ε in {twice}. In the worst run it is opt + {worst}ε."
    )


def excess_picture(run: ShownRun, at_rest: ShownRun) -> Picture:
    runs = run.all_excesses
    over = np.flatnonzero(runs.above(1))
    drawn_over = over[np.argsort(-runs.ratios[over])][:_MOST_DRAWN]
    others = np.setdiff1d(np.arange(len(runs.gaps)), over)[:_MOST_DRAWN]
    reach = round_up(max(1.02 * at_rest.all_excesses.gaps.max(), 0.01))
    now = run.study.run
    traces = [
        line([0, reach], [0, 2 * reach], BOUND, "2ε (the bound)", dash="dash"),
        line([0, reach], [0, reach], MUTED, "ε", dash="dashdot"),
        dots(runs.gaps[others], runs.excess[others], LEARNER, size=5, opacity=0.5),
        dots(runs.gaps[drawn_over], runs.excess[drawn_over], ERROR, symbol="diamond", size=7),
        dots(runs.gaps[now], runs.excess[now], INK, run.name, symbol="circle-open", size=14),
    ]
    x = axis(0, reach, "ε, the run's largest gap", percent=True)
    y = axis(-reach / 20, 2 * reach, "ERM's true error − opt", percent=True, grid=True)
    caption = (
        f"Each point is a run. At most {_MOST_DRAWN} runs are shown on each side of the line for ε."
    )
    title = "Many runs: is ERM always within ε of opt?"
    return Picture(title, labelled(figure(traces, x, y)), excess_in_words(runs), caption)


def narrow_vote_in_words() -> str:
    vote = NarrowVote(0.1)
    yes, excess = vote.chance_of_yes, vote.chance_of_yes - vote.opt
    return (
        "The factor 2 cannot be replaced by a smaller one. Suppose that the class has only the "
        f"hypotheses “always yes” and “always no”, and that {yes:.2%} of all labels are yes. If "
        f"{vote.yeses:,} of the {vote.n:,} labels in the sample are yes, both gaps are at most "
        f"ε = {setting_percent(vote.eps)}. But ERM returns “always no”, whose true error is "
        f"{yes:.2%}. That is **{excess / vote.eps:.3f}ε** above opt, which is {vote.opt:.2%}."
    )
