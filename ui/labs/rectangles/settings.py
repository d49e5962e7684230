"""The rectangle lab's own settings."""

from core import Rectangles
from core.rectangles import DISTRIBUTIONS, rectangle
from ui.labs.boxes.table_settings import column_settings, table_guess
from ui.settings.common import NOISE, SHARES, distribution_choice, experiment_choice
from ui.settings.kinds import Choice, Number, Order, Several
from ui.settings.values import Values
from ui.text.glossary import GLOSSARY

DIST = distribution_choice(uniform="Uniform", skewed="Skewed", clustered="Clustered").but(
    help=GLOSSARY["distribution"]
)
LEFT = Number("left", "Target's left side", 0.2, 0.0, 1.0, SHARES, "%")
RIGHT = Number("right", "Target's right side", 0.8, 0.0, 1.0, SHARES, "%")
BOTTOM = Number("bottom", "Target's bottom side", 0.2, 0.0, 1.0, SHARES, "%")
TOP = Number("top", "Target's top side", 0.8, 0.0, 1.0, SHARES, "%")
SIDES = (LEFT, RIGHT, BOTTOM, TOP)
ORDERS = (Order(LEFT, RIGHT), Order(BOTTOM, TOP))
COLUMNS = (column_settings("x", "Across"), column_settings("y", "Up"))

TABLE_GUESS = table_guess(4, "left;right;bottom;top")
GUESS = Several[float]("guess", "Your guess", (), LEFT, {4}, "left;right;bottom;top")
EXPERIMENT = experiment_choice(
    noise="Wrong labels", shape="Not a rectangle", learners="Other learners"
)
LEARNER = Choice("learner", "Learner", "maximal", {"maximal": "Maximal", "halfway": "In between"})
OF_VIEWS = (GUESS, TABLE_GUESS, EXPERIMENT, NOISE, LEARNER)


def experiment_of(values: Values) -> Rectangles:
    return Rectangles(rectangle(*(values[side] for side in SIDES)), DISTRIBUTIONS[values[DIST]])
