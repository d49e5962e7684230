"""The start page's own settings."""

from core.course.start import SEVENTH
from ui.course.bits import Bits
from ui.settings.common import topic_choice
from ui.settings.kinds import Choice

TOPIC = topic_choice(
    guess="Your guess", idea="The idea", puzzle="A puzzle", definition="The definition"
)
VOTE = Choice("vote", "Your vote", "none", {"none": "Not yet", "yes": "Yes", "no": "No"})
GRID = Bits("grid", "The seventh grid, row by row (1 is filled)", SEVENTH, {9}, "nine", group=3)
