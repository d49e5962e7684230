"""The rectangle lab's own settings."""

from core import Rectangles
from core.rectangles import DISTRIBUTIONS, rectangle
from ui.scene import Scene
from ui.settings import SHARES, Number, Order, distribution_choice

DIST = distribution_choice(uniform="Uniform", skewed="Skewed", clustered="Clustered")
LEFT = Number("left", "Target's left side", 0.2, 0.0, 1.0, SHARES, "%")
RIGHT = Number("right", "Target's right side", 0.8, 0.0, 1.0, SHARES, "%")
BOTTOM = Number("bottom", "Target's bottom", 0.2, 0.0, 1.0, SHARES, "%")
TOP = Number("top", "Target's top", 0.8, 0.0, 1.0, SHARES, "%")
SIDES = (LEFT, RIGHT, BOTTOM, TOP)
ORDERS = (Order(LEFT, RIGHT), Order(BOTTOM, TOP))


def experiment_of(scene: Scene) -> Rectangles:
    return Rectangles(rectangle(*(scene[side] for side in SIDES)), DISTRIBUTIONS[scene[DIST]])
