"""The conjunction learner, told some wrong labels."""

from dataclasses import dataclass

import numpy as np

from ._checks import within
from .arrays import Bools, Floats
from .bounds import Bound
from .conjunctions import Conjunctions
from .plain import PlainExperiment, flipped


@dataclass(frozen=True)
class NoisyConjunctions(PlainExperiment):
    lab: Conjunctions
    noise: float

    def __post_init__(self) -> None:
        within("noise", self.noise, 0, 1)

    @property
    def bound(self) -> Bound:
        """The lab's own, which no longer applies."""
        return self.lab.bound

    def draw(self, n: int, rng: np.random.Generator) -> tuple[Bools, Bools]:
        examples = self.lab.draw(n, rng)
        return examples, flipped(self.lab.label(examples), self.noise, rng)

    def errors(self, examples: Bools, labels: Bools) -> Floats:
        """The hypothesis allows a variable just those values that it had in some positive."""
        lab, positive = self.lab, labels[..., None]
        one = lab.bias * (examples & positive).any(axis=0)
        zero = (1 - lab.bias) * (~examples & positive).any(axis=0)
        is_free = np.arange(lab.variables) >= lab.literals
        accepted, rightly = (one + zero).prod(axis=1), (one + zero * is_free).prod(axis=1)
        return np.asarray(np.maximum(lab.target_mass + accepted - 2 * rightly, 0))
