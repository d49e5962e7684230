"""A figure that the browser can play, one example at a time, over data computed here.

Frame 0 is the empty sample, and the last frame is the figure itself.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ui.figures import Spec, plain

Path = tuple[ArrayLike, ArrayLike]  # x and y


def appearing(trace: Spec, frames: ArrayLike, *, drop_from: float | None = None) -> Spec:
    """Each point shows from its frame on; give the frames in order. It may fall into place."""
    return trace | {"meta": {"born": np.asarray(frames, dtype=int).tolist(), "dropFrom": drop_from}}


def moving(trace: Spec, paths: Mapping[int, Path]) -> Spec:
    """The trace takes each path from its frame on, gliding there if the two are equally long."""
    keys = [[int(frame), plain(x), plain(y)] for frame, (x, y) in sorted(paths.items())]
    return trace | {"x": keys[-1][1], "y": keys[-1][2], "meta": {"keys": keys}}


def hopping(trace: Spec) -> Spec:
    """Of the trace's points, frame f shows only the fth, and glides there from the one before."""
    return trace | {
        "x": trace["x"][-1:],
        "y": trace["y"][-1:],
        "meta": {"hops": [trace["x"], trace["y"]]},
    }


def film(sizes: Sequence[int], captions: Mapping[int, str]) -> Spec:
    """The sample size at each frame, and the captions that begin at some of them."""
    return {
        "sizes": list(sizes),
        "captions": [[int(f), words] for f, words in sorted(captions.items())],
    }
