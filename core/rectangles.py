"""Learning an axis-aligned rectangle in the unit square.

`BoxLearning` gives the true error, and the fast runs, which have the same errors as this learner.
"""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polyval
from numpy.typing import ArrayLike

from .bounds import Bound, strip_bound
from .boxes import Box
from .distributions import Bell, Distribution, Flat, Skewed
from .numerics import binomial
from .numerics.arrays import Floats
from .runs import exceeds
from .simulation.box_learning import BoxLearning

__all__ = ["DISTRIBUTIONS", "Rectangles", "rectangle"]

DISTRIBUTIONS = {
    "uniform": Distribution(((Flat(), Flat()),)),
    "skewed": Distribution(((Skewed(3), Skewed(2)),)),
    "clustered": Distribution(
        (
            (Bell(0.27, 0.11), Bell(0.3, 0.11)),
            (Bell(0.7, 0.13), Bell(0.72, 0.1)),
            (Bell(0.74, 0.08), Bell(0.26, 0.09)),
        ),
        (0.45, 0.4, 0.15),
    ),
}


def rectangle(left: float, right: float, bottom: float, top: float) -> Box:
    """The box with these four sides.

    >>> rectangle(left=0, right=1, bottom=2, top=3)
    Box(low=(0, 2), high=(1, 3))
    """
    return Box((left, bottom), (right, top))


@dataclass(frozen=True)
class Rectangles(BoxLearning):
    """Learn a target rectangle from points that are labelled inside or outside.

    >>> lab = Rectangles()
    >>> examples = lab.draw(1000, np.random.default_rng(1))
    >>> lab.true_error(lab.learn(examples, lab.label(examples))) < 0.02
    True
    >>> lab.enough(eps=0.1, delta=0.05) < lab.bound.n_for(eps=0.1, delta=0.05)
    True
    """

    target: Box = rectangle(0.2, 0.8, 0.2, 0.8)
    distribution: Distribution = DISTRIBUTIONS["uniform"]
    axes = 2

    @property
    def bound(self) -> Bound:
        """A run can fail only if its sample misses one of four side strips of mass ε/4."""
        return strip_bound(4)

    def exact(self, n: ArrayLike, eps: ArrayLike) -> Floats | None:
        """P[B ≤ 1] + w₂·P[B = 2] + w₃·P[B = 3], for B ~ B(N, ε).

        It is None unless the coordinates are continuous and independent. See docs/model/labs.md.
        """
        n, eps = self._check_law(n, eps)
        if not (self.is_continuous and self.distribution.has_independent_coordinates):
            return None
        can_fail = exceeds(self.target_mass, eps)
        two, three = _weights(np.where(can_fail, eps / np.maximum(self.target_mass, eps), 0.5))
        b2, b3 = binomial.exactly(2, n, eps), binomial.exactly(3, n, eps)
        return np.minimum(binomial.at_most(1, n, eps) + two * b2 + three * b3, 1) * can_fail


def _weights(u: Floats) -> tuple[Floats, Floats]:
    """The weights of P[B(N, ε) = 2] and P[B(N, ε) = 3] in the law, at u = ε/p."""
    c, t = 1 - u, -np.log1p(-u)
    # These differences cancel as u shrinks, so there they come from their power series.
    k, large = np.arange(2, 20), np.maximum(u, 0.1)
    a = np.where(u < 0.1, polyval(u, 1 / k), (t - u) / large**2)
    d = np.where(u < 0.1, polyval(u, (k - 1) / (k * (k + 1))), (t * (1 + c) - 2 * u) / large**3)
    return 2 * c * (a + u * d), 6 * c**2 * d
