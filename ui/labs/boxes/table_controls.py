"""Choosing the target on a table."""

from collections.abc import Iterator, Sequence
from functools import partial

from ui.labs.boxes.scale import Scale
from ui.scene.blocks import Block, Row
from ui.scene.controls import Control, Range
from ui.settings.kinds import Number
from ui.settings.values import Changes, Values
from ui.text.formats import quoted


def target_controls(
    values: Values, scales: Sequence[Scale], sides: Sequence[Number[float]]
) -> Iterator[Block]:
    for scale, low, high in zip(scales, sides[::2], sides[1::2], strict=True):
        label, ends = f"Target's range of {quoted(scale.title)}", (values[low], values[high])
        move = partial(_moved, low, high)
        yield Range(label, scale.low, scale.high, scale.digits, ends, move, key=f"range-{low.name}")
        limited = low.but(high=values[high]), high.but(low=values[low])
        boxes = [Control(side, read=partial(values.typed, side)) for side in limited]
        yield Row(boxes, key="table-sides")


def _moved(low: Number[float], high: Number[float], ends: list[float]) -> Changes:
    return {low: ends[0], high: ends[1]}
