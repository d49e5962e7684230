"""A figure that the browser can play, one example at a time, over data computed here.

Frame 0 is the empty sample. The picture at rest is the frame of the current N, so one animation
serves every stop of the slider. A picture's words may be tables by frame.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ui.charts.figures import Spec
from ui.charts.lookup import by, from_stops

FRAME = "frame"

Path = tuple[ArrayLike, ArrayLike]  # x and y


def appearing(
    trace: Spec, frames: ArrayLike, *, source: tuple[float | None, float] | None = None
) -> Spec:
    """Each point shows from its frame on; give the frames in order.

    It may travel to its place from a source: in an arc, or straight down if that has no x.
    """
    return _told(trace, born=np.asarray(frames, dtype=int).tolist(), source=source)


def moving(trace: Spec, paths: Mapping[int, Path]) -> Spec:
    """The trace takes each path from its frame on, gliding there if the two are equally long."""
    short = partial(np.array, dtype=np.float32, ndmin=1)  # quicker than `plain`
    keys = [[int(frame), short(x), short(y)] for frame, (x, y) in sorted(paths.items())]
    return _told(trace, keys=keys)


def hopping(trace: Spec) -> Spec:
    """Of the trace's points, frame f shows only the fth, and glides there from the one before."""
    return _told(trace, hops=True)


def ringed_while_new(trace: Spec) -> Spec:
    """The trace marks the newest of the figure's `appearing` dots, but only while it plays."""
    return _told(trace, newest=True)


def _told(trace: Spec, **meta: Any) -> Spec:
    return trace | {"meta": trace.get("meta", {}) | meta}


def by_frame(entries: Mapping[int, Any]) -> Any:
    """Each entry holds from its frame on."""
    return from_stops(FRAME, dict(sorted(entries.items())))


def animation(
    sizes: Sequence[int], captions: Mapping[int, Any], stops: Iterable[int], *, brief: bool = False
) -> Spec:
    """The sample size at each frame, the captions that begin at some, and the slider's stops.

    Brief captions take one line, and only repeat the title, so the picture at rest has none.
    """
    stops = list(stops)
    return {
        "sizes": [f"N = {size:,}" for size in sizes],
        "caption": by_frame(captions),
        "last": by("n", (np.searchsorted(sizes, stops, "right") - 1).tolist()),
        "end": None if brief else by("n", (f"N = {n:,}" for n in stops)),
    }
