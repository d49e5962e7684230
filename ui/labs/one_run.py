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
from ui.settings import SEED
from ui.study import Study

MOST_DRAWN = 200
SUBSET = f"Drawn: the first {MOST_DRAWN}, and later ones that shaped the hypothesis."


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
        words = (
            f"After {counted(self.n, 'example')}, {words} Its true error is {percent(self.error)}."
        )
        return Picture("", figure, words, SUBSET if self.n > MOST_DRAWN else "", self.film())


def replay_of(study: Study, run: int | None = None) -> Replay[Any]:
    """The run in the picture, or the one with this index."""
    seed, index = study.scene[SEED], study.run if run is None else run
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
    """Title a picture with its run's number, whether that run fails, and how rare it is."""
    error = study.errors[study.run]
    outcome = "fails" if exceeds(error, study.eps) else "succeeds"
    as_bad = np.count_nonzero(~exceeds(error, study.errors))
    rarity = f"{as_bad:,} of {study.run_count:,} {'errs' if as_bad == 1 else 'err'} as much or more"
    return replace(picture, title=f"Run {study.run + 1:,} {outcome}: {rarity}")


def light_target_note(study: Study, experiment: Learning[Any]) -> str:
    if experiment.can_fail(study.eps) or not study.shows_exact:
        return ""
    mass = percent(experiment.target_mass)
    return f"The target's mass, {mass}, is at most ε, so even the empty hypothesis is good enough."
