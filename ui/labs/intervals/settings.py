"""The interval lab's own settings."""

from core import Intervals
from core.intervals import COLDEST, DISTRIBUTIONS, HOTTEST, interval
from ui.scene import Scene
from ui.settings import Number, Order, distribution_choice, steps

_DEGREES = steps(COLDEST, (1.0, HOTTEST))

DIST = distribution_choice(
    uniform="Uniform (lab tests)", bell="Bell-shaped (users)", two_humps="Two-humped"
)
LOW = Number("low", "Coldest that works, °C", -30.0, COLDEST, HOTTEST, _DEGREES, "°C")
HIGH = Number("high", "Hottest that works, °C", 50.0, COLDEST, HOTTEST, _DEGREES, "°C")
ORDERS = (Order(LOW, HIGH),)


def experiment_of(scene: Scene) -> Intervals:
    return Intervals(interval(scene[LOW], scene[HIGH]), DISTRIBUTIONS[scene[DIST]])
