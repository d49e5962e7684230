"""The mathematics of PAC Lab, on NumPy and SciPy alone.

Each lab is an `Experiment` that answers one question three ways:

    lab = Rectangles()
    lab.simulate(runs=2000, max_n=1000, seed=1).tally(n=50, eps=0.1)  # how often it did fail
    lab.exact(n=50, eps=0.1)                                          # how often it must
    lab.bound.delta_for(n=50, eps=0.1)                                # what the theorem allows

`Holdout` gives limits on the true error of a classifier of your own, from its test set.

The examples in the docstrings assume `import numpy as np` and the names below.
"""

from .bounds import Bound
from .boxes import Box
from .conjunctions import Conjunctions
from .experiment import Experiment
from .half_planes import HalfPlane, HalfPlanes
from .holdout import Holdout
from .intervals import Intervals
from .marble_bin import MarbleBin
from .rectangles import Rectangles
from .runs import Runs, Tally

__all__ = [
    "Bound",
    "Box",
    "Conjunctions",
    "Experiment",
    "HalfPlane",
    "HalfPlanes",
    "Holdout",
    "Intervals",
    "MarbleBin",
    "Rectangles",
    "Runs",
    "Tally",
]
