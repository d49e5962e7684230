"""The marble bin's own settings."""

from ui.settings import SHARES, Flag, Number

MU = Number(
    "mu", "μ, the share of red marbles in the bin", 0.5, 0.0, 1.0, SHARES, "%", aliases=("μ",)
)
CHEBYSHEV = Flag("chebyshev", "Compare with Chebyshev's bound", False)
