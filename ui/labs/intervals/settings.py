"""The interval lab's own settings."""

from core import Intervals
from core.intervals import COLDEST, DISTRIBUTIONS, HOTTEST, interval
from ui.labs.boxes.table_settings import column_settings, table_guess
from ui.settings.common import distribution_choice, experiment_choice
from ui.settings.kinds import Number, Order, Several, steps
from ui.settings.values import Values
from ui.text.glossary import GLOSSARY

_DEGREES = steps(COLDEST, (1.0, HOTTEST))

DIST = distribution_choice(uniform="Uniform", bell="Bell-shaped", two_humps="Two humps").but(
    help=GLOSSARY["distribution"]
)
LOW = Number("low", "Target's cold end, °C", -30.0, COLDEST, HOTTEST, _DEGREES, "°C")
HIGH = Number("high", "Target's hot end, °C", 50.0, COLDEST, HOTTEST, _DEGREES, "°C")
ORDERS = (Order(LOW, HIGH),)
COLUMNS = (column_settings("x", "Column"),)

TABLE_GUESS = table_guess(2, "two ends with a semicolon between")
GUESS = Several[float]("guess", "Your guess", (), LOW, {2}, "two ends with a semicolon between")
EXPERIMENT = experiment_choice(tempting="A common mistake", shift="Two distributions")
SPREAD = Number(
    "spread",
    "Standard deviation of the examples, °C",
    12.0,
    2.0,
    50.0,
    steps(2.0, (1.0, 50.0)),
    "°C",
)
OF_VIEWS = (GUESS, TABLE_GUESS, EXPERIMENT, SPREAD)


def experiment_of(values: Values) -> Intervals:
    return Intervals(interval(values[LOW], values[HIGH]), DISTRIBUTIONS[values[DIST]])
