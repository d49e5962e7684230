"""What the pictures of one learning run have in common."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, Generic, cast

import numpy as np

from core.numerics.arrays import Bools, Examples, Ints
from core.simulation.learning import Learning, LearningRuns, R, Replay
from ui.cache import cached, simulated
from ui.charts.animation import animation, by_frame
from ui.charts.figures import Spec
from ui.charts.hiding import if_exact
from ui.charts.lookup import Words, joined
from ui.charts.picture import Picture
from ui.instrument.judging import run_title, run_titles
from ui.instrument.study import Simulation, Study, Sweep
from ui.instrument.tables import Panel
from ui.text.formats import counted, percent, percent_beside

MOST_DRAWN = 200
_TOGETHER = 10  # so many runs are replayed almost as quickly as one
SUBSET = f"Showing examples 1–{MOST_DRAWN}, and all that changed the hypothesis."


@dataclass(frozen=True)
class ShownRun(Generic[R]):
    """The part of a run that is drawn: its first examples, and every later mistake.

    Frame f of its animation holds the first f of them.
    """

    numbers: Ints  # of the examples, from 1
    examples: Examples
    labels: Bools
    hypotheses: dict[int, R]  # by the frame at which each begins
    errors: dict[int, float]

    @property
    def frames(self) -> Ints:
        return np.arange(1, len(self.numbers) + 1)

    @property
    def hypothesis(self) -> R:
        return self.hypotheses[max(self.hypotheses)]

    @property
    def error(self) -> float:
        return self.errors[max(self.errors)]

    def picture(
        self,
        sweep: Sweep,
        figure: Spec,
        described: Callable[[R], str],
        caption: Words | None = None,
    ) -> Picture:
        """With its animation. The run must reach the sweep's largest N."""
        errors = {frame: f"true error {percent(error)}." for frame, error in self.errors.items()}
        captions = errors | {0: f"the hypothesis is empty; {errors[0]}"}
        findings = {
            frame: f"the hypothesis is {described(h)}. Its true error is {percent(error)}."
            for (frame, h), error in zip(self.hypotheses.items(), self.errors.values(), strict=True)
        }
        return Picture(
            run_titles(sweep, self.errors),
            figure,
            joined(sweep.by_n(lambda n: f"After {counted(n, 'example')}, "), by_frame(findings)),
            caption or sweep.by_n(lambda n: SUBSET if n > MOST_DRAWN else ""),
            animation([0, *self.numbers.tolist()], captions, sweep.sizes, brief=True),
        )


def replay_of(simulation: Simulation, run: int | None = None) -> Replay[Any]:
    """The run in the picture, or the one with this index."""
    request = simulation.experiment, simulation.run_count, simulation.max_n, simulation.seed
    index = simulation.run if run is None else run
    return _replays(*request, index - index % _TOGETHER)[index % _TOGETHER]


@cached
def _replays(experiment: Any, runs: int, max_n: int, seed: int, start: int) -> list[Replay[Any]]:
    simulation = cast(LearningRuns[Any], simulated(experiment, runs, max_n, seed))
    return simulation.replays(start, start + _TOGETHER)


@cached
def shown_run(replay: Replay[R], n: int) -> ShownRun[R]:
    first = min(n, MOST_DRAWN)
    later = (first < replay.times) & (replay.times <= n)
    numbers = np.concatenate([np.arange(1, first + 1), replay.times[later]])
    examples = np.concatenate([replay.sample(first), replay.mistakes[later]])
    labels = replay.experiment.label(examples)
    changes = [0, *(np.flatnonzero(np.isin(numbers, replay.times)) + 1).tolist()]
    hypotheses, errors = replay.history(n)
    by_change = dict(zip(changes, hypotheses, strict=True))
    their_errors = dict(zip(changes, errors.tolist(), strict=True))
    return ShownRun(numbers, examples, labels, by_change, their_errors)


def judged(study: Study, picture: Picture) -> Picture:
    """Title a picture with its run's number, and whether that run fails."""
    return replace(picture, title=run_title(study.sweep, float(study.errors[study.run])))


def learning_panel(sweep: Sweep, picture: Callable[..., Picture], *arguments: Hashable) -> Panel:
    experiment = cast(Learning[Any], sweep.experiment)

    def note(eps: float) -> str:
        mass = percent_beside(experiment.target_mass, eps)
        return if_exact(
            f"No run can fail: the probability of a positive example, {mass}, is at most ε, so "
            "even labelling everything negative is good enough."
        )

    words = sweep.by_eps(lambda eps: "" if experiment.can_fail(eps) else note(eps))
    return Panel(picture(sweep, *arguments), note=words)
