"""The largest errors that poor samples give, against hand calculation and against every sample."""

from itertools import product

import numpy as np
import pytest

from core import Conjunctions, Intervals, Rectangles
from core.intervals import interval
from core.tables import Table
from core.violations.box_variations import BoxVariation, maximal
from core.violations.noisy_conjunctions import NoisyConjunctions
from core.violations.worst_samples import largest_error_found


@pytest.mark.parametrize(
    ("experiment", "n", "error"),
    [
        (Rectangles(), 5, 0.36),
        (BoxVariation(Rectangles(), notch=0.5), 1, 0.27),  # the notched target
        (BoxVariation(Rectangles(), notch=0.5), 2, 0.36),  # and its notch
        (BoxVariation(Rectangles(), learner=maximal), 1, 0.64),  # the whole square
        (BoxVariation(Rectangles(), noise=0.1), 1, 0.36),
        (Intervals(interval(1, 3), Table([1, 2, 2, 3, 3])), 4, 0.8),  # only the rarest row is seen
    ],
)
def test_the_largest_error_is_the_one_found_by_hand(experiment, n, error):
    assert largest_error_found(experiment, n) == pytest.approx(error)


@pytest.mark.parametrize(("literals", "bias", "noise"), [*product((0, 1, 3), (0.3, 0.8), (0, 0.1))])
def test_no_error_is_claimed_that_no_sample_gives(literals, bias, noise):
    lab = Conjunctions(variables=3, literals=literals, bias=bias)
    noisy = NoisyConjunctions(lab, noise)
    examples = np.array([*product(product((False, True), repeat=3), repeat=2)]).swapaxes(0, 1)
    labels = np.stack([lab.label(row) for row in examples])
    flips = product((False, True) if noise else (False,), repeat=2)
    worst = max(noisy.errors(examples, labels ^ np.array(flip)[:, None]).max() for flip in flips)
    found = largest_error_found(noisy, 2)
    assert lab.target_mass * bool(literals) - 1e-12 <= found <= worst + 1e-12
    assert noise or found == pytest.approx(worst)
