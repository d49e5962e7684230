"""Drawing boxes, in whichever way a lab draws them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from core import Box
from core.boxes import cut_out
from core.distributions import Distribution
from core.numerics.arrays import Bools, Floats
from core.simulation.learning import Replay
from ui.charts.animation import Path
from ui.charts.figures import Spec, area, dots, line
from ui.charts.palette import ERROR, LEARNER, MUTED, TARGET
from ui.charts.picture import Gestures
from ui.labs.boxes.scale import Scale
from ui.labs.one_run import ShownRun
from ui.settings.kinds import Number
from ui.settings.values import Changes, Values

Sides = tuple[float, ...]  # low and high, for one axis after the other


@dataclass(frozen=True)
class Canvas:
    frame: Callable[[list[Spec]], Spec]
    density: Callable[[Distribution], list[Spec]]
    examples: Callable[[Floats, Bools], list[Spec]]
    region: Callable[[Distribution, Sequence[Box]], Path]  # to shade, so that it shows mass
    edge: Callable[[Box, float], Path]
    described: Callable[[Box], str]
    sides: tuple[Number[float], ...]  # the target's settings
    digits: tuple[int, ...]  # to which a dragged side is rounded, on each axis
    scales: tuple[Scale, ...] = ()  # of a table's columns
    target_row: float = 0  # where a box of one dimension lies
    hypothesis_row: float = 0

    def target(self, box: Box) -> Spec:
        return line(*self.edge(box, self.target_row), TARGET, "Target", dash="dash", width=2.5)

    def hypothesis(self, box: Box, name: str = "Hypothesis") -> Spec:
        return line(*self.edge(box, self.hypothesis_row), LEARNER, name, width=2.5)

    def errors(
        self, distribution: Distribution, target: Sequence[Box], hypothesis: Box
    ) -> list[Spec]:
        """Both kinds, told apart. The target may come in several parts."""
        missed = [piece for part in target for piece in cut_out(part, hypothesis)]
        extra = [] if hypothesis.is_empty else [hypothesis]
        for part in target:
            extra = [piece for box in extra for piece in cut_out(box, part)]
        return [
            area(*self.region(distribution, missed), ERROR, "Wrongly left out", opacity=0.4),
            area(*self.region(distribution, extra), ERROR, "Wrongly included", hatched=True),
        ]

    def tidied(self, sides: Sequence[float]) -> Sides:
        """Dragged sides, made valid: within the domain, rounded, and each low before its high."""
        pairs = zip(np.reshape(sides, (-1, 2)), self.sides[::2], self.digits, strict=False)
        inside = [np.clip(pair, own.low, own.high).round(digits) for pair, own, digits in pairs]
        return tuple((np.sort(inside).ravel() + 0.0).tolist())

    def target_gestures(self, values: Values) -> Gestures:
        def move(sides: list[float]) -> Changes:
            # A side that was not dragged keeps every digit that it has.
            rounded = enumerate(zip(self.tidied(now), now, strict=True))
            kept = {(i // 2, short): whole for i, (short, whole) in rounded}
            moved = [kept.get((i // 2, side), side) for i, side in enumerate(self.tidied(sides))]
            return dict(zip(self.sides, moved, strict=True))

        now = [values[side] for side in self.sides]
        return Gestures(move, now, self.target_row, colour=TARGET)


def labelled_dots(x: Floats, y: Floats, labels: Bools) -> list[Spec]:
    """Negatives, then positives."""
    negatives = dots(x[~labels], y[~labels], MUTED, symbol="x-thin", size=6)
    return [negatives, dots(x[labels], y[labels], TARGET, size=8)]


def growing_boxes(replay: Replay[Box], run: ShownRun[Box], target: Box) -> dict[int, Box]:
    """The hypotheses by frame. An empty one becomes a point, from which it can grow."""
    origin = tuple(replay.mistakes[0].tolist()) if len(replay.mistakes) else target.low
    return {f: Box(origin, origin) if h.is_empty else h for f, h in run.hypotheses.items()}


def in_numbers(box: Box) -> str:
    """A box on a table, whose axes give the units."""
    spans = [f"{low:.7g} to {high:.7g}" for low, high in zip(box.low, box.high, strict=True)]
    return "empty" if box.is_empty else " across and ".join(spans) + " up" * (len(spans) == 2)


def box_of(sides: Sides) -> Box:
    return Box(sides[::2], sides[1::2])
