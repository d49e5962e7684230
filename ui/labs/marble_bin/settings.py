"""The marble bin's own settings."""

from ui.settings.common import EPS, SHARES, experiment_choice
from ui.settings.kinds import Flag, Number, Several, TypedText, steps
from ui.text.glossary import GLOSSARY
from ui.text.numerals import read_number

MU = Number(
    "mu",
    "μ · the share of red in the bin",
    0.5,
    0.0,
    1.0,
    SHARES,
    "%",
    aliases=("μ",),
    help=GLOSSARY["μ"],
)
CHEBYSHEV = Flag("chebyshev", "Compare with Chebyshev's bound", False)

# Every ε on its slider finds its best s, 4ε, among these stops.
S = Number(
    "s",
    "s · the number that we may choose",
    0.2,
    0.0,
    3.0,
    (*(round(4 * eps, 10) for eps in EPS.stops), 2.5),
)


class _GuessedShare(Number[float]):
    def read(self, text: str) -> float:
        """The game shows shares as percentages, so 65 can only mean 65%."""
        is_percentage = not {"%", "/"} & set(text) and read_number(text, low=0, high=100) > 1
        return super().read(f"{text}%" if is_percentage else text)


_SHARE = _GuessedShare(MU.name, MU.label, MU.default, MU.low, MU.high, unit="%")
GUESS = Several[float]("guess", "Your guess of μ, such as 0.4 or 40%", (), _SHARE, {1}, "one value")
TYPED_GUESS = TypedText("typed_guess", GUESS.label, "", private=True)  # if it was refused
EXPERIMENT = experiment_choice(clumps="Marbles in clumps")
CLUMP = Number("clump", "Number of marbles in a clump", 8, 1, 50, steps(1, (1, 20), (5, 50)))
OF_VIEWS = (S, GUESS, TYPED_GUESS, EXPERIMENT, CLUMP)
