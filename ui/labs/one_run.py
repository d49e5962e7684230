"""What the pictures of one learning run have in common."""

from dataclasses import dataclass, replace
from typing import Any, Generic, cast

import numpy as np

from core.arrays import Bools, Examples, Ints
from core.learning import Learning, LearningRuns, R, Replay
from core.runs import exceeds
from ui.cache import remembered, simulated
from ui.chart import Picture
from ui.figures import Spec
from ui.film import film
from ui.formats import counted, percent
from ui.settings import RUN, SEED
from ui.study import Study

MOST_DRAWN = 200


@dataclass(frozen=True)
class ShownRun(Generic[R]):
    """The part of a run that is drawn: its first examples, and every later mistake.

    Frame f of its film holds the first f of them.
    """

    n: int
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

    def film(self) -> Spec:
        sizes = np.union1d([0, self.n], self.numbers).tolist()
        captions = {frame: f"true error {percent(error)}." for frame, error in self.errors.items()}
        captions[0] = f"no positive example, so it accepts nothing; {captions[0]}"
        return film(sizes, captions)

    def picture(self, figure: Spec, words: str) -> Picture:
        subset = f"Drawn: the first {MOST_DRAWN}, and each later one that changed the hypothesis."
        words = (
            f"After {counted(self.n, 'example')}, {words} Its true error is {percent(self.error)}."
        )
        return Picture("", figure, words, subset if self.n > MOST_DRAWN else "", self.film())


def replay_of(study: Study, run: int | None = None) -> Replay[Any]:
    """The run that the scene has chosen, or another; runs are numbered from 1."""
    seed, index = study.scene[SEED], (run or study.scene[RUN]) - 1
    return _replay(study.experiment, study.run_count, study.max_n, seed, index)


@remembered
def _replay(experiment: Any, runs: int, max_n: int, seed: int, index: int) -> Replay[Any]:
    return cast(LearningRuns[Any], simulated(experiment, runs, max_n, seed)).replay(index)


@remembered
def shown_run(replay: Replay[R], n: int) -> ShownRun[R]:
    experiment = replay.experiment
    first = min(n, MOST_DRAWN)
    later = (first < replay.times) & (replay.times <= n)
    numbers = np.concatenate([np.arange(1, first + 1), replay.times[later]])
    examples = np.concatenate([replay.sample(first), replay.mistakes[later]])
    labels = experiment.label(examples)
    changes = [0, *(np.flatnonzero(np.isin(numbers, replay.times)) + 1).tolist()]
    hypotheses = {frame: experiment.learn(examples[:frame], labels[:frame]) for frame in changes}
    errors = {frame: experiment.true_error(h) for frame, h in hypotheses.items()}
    return ShownRun(n, numbers, examples, labels, hypotheses, errors)


def judged(study: Study, picture: Picture) -> Picture:
    """Title a picture with its run's number, and whether that run fails."""
    run = study.scene[RUN]
    outcome = "fails" if exceeds(study.errors[run - 1], study.eps) else "succeeds"
    return replace(picture, title=f"One run: number {run:,} {outcome}")


def light_target_note(study: Study, experiment: Learning[Any]) -> str:
    if experiment.can_fail(study.eps) or not study.shows_exact:
        return ""
    mass = percent(experiment.target_mass)
    return f"The target's mass, {mass}, is at most ε, so even the empty hypothesis is good enough."
