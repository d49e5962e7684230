"""The conjunction lab's own settings."""

from typing import Any

from core import Conjunctions
from ui.settings.common import NOISE, distribution_choice, experiment_choice
from ui.settings.kinds import Choice, Number, Order, Setting, Several, steps
from ui.settings.values import Values
from ui.text.glossary import GLOSSARY

DIST = distribution_choice(uniform="Fair bits", biased="Biased bits")
BIAS = Number(
    "bias", "Probability that a biased bit is 1", 0.9, 0.5, 0.99, steps(0.5, (0.01, 0.99)), "%"
)
VARIABLES = Number("variables", "n · the number of bits", 10, 1, 100, steps(1, (1, 20), (5, 100)))
LITERALS = Number(
    "literals",
    "Number of literals in the target",
    2,
    0,
    100,
    steps(0, (1, 20), (5, 100)),
    help=GLOSSARY["literal"],
)
SETUP = (DIST, BIAS, VARIABLES, LITERALS)
ORDERS = (Order(LITERALS, VARIABLES, caps=True),)

GAME_VARIABLES = 6
GAME_LITERALS = {
    f"{prefix}x{i}": sign * i
    for prefix, sign in (("", 1), ("not_", -1))
    for i in range(1, GAME_VARIABLES + 1)
}
_LITERAL = Choice("literal", "Literal", "x1", {spelling: spelling for spelling in GAME_LITERALS})
GUESS = Several[str](
    "guess", "Your guess", (), _LITERAL, range(1, 13), "literals with semicolons between"
)
EXPERIMENT = experiment_choice(noise="Wrong labels", bracket="A misplaced bracket")
OF_VIEWS = (GUESS, EXPERIMENT, NOISE)


def has_effect(values: Values, setting: Setting[Any]) -> bool:
    return setting is not BIAS or values[DIST] == "biased"


def experiment_of(values: Values) -> Conjunctions:
    bias = values[BIAS] if has_effect(values, BIAS) else 0.5
    return Conjunctions(values[VARIABLES], values[LITERALS], bias)
