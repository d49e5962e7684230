"""A colour means one thing on every page, and a shape or a dash always repeats it.

The hues follow Okabe and Ito's palette for colour-blind readers, dark enough to serve as text.
"""

from typing import NamedTuple


class Colour(NamedTuple):
    light: str  # "r,g,b" on the light theme
    dark: str

    def css(self, opacity: float = 1) -> str:
        """Figures are written in light colours; the chart swaps them in a dark browser."""
        return f"rgba({self.light},{opacity})"


LEARNER = Colour("0,103,163", "86,180,233")  # what was simulated or learned: dots, hypotheses
INK = Colour("31,36,48", "232,234,238")  # what is exact, and plain text: solid lines
BOUND = Colour("168,103,0", "240,175,50")  # what a theorem allows or a proof builds: dashes
TARGET = Colour("0,128,94", "52,199,154")  # the target, positive examples, green marbles: circles
ERROR = Colour("204,51,17", "255,125,95")  # error regions, failures, red marbles: diamonds
LIMIT = Colour("150,70,150", "214,150,220")  # ε and δ: dotted lines
MUTED = Colour("104,111,124", "156,163,176")  # negatives, densities, what does not apply: crosses
PAPER = Colour("255,255,255", "18,21,28")  # the page
PINNED = (  # curves kept from other set-ups: open squares, diamonds and triangles
    Colour("0,130,140", "70,215,220"),
    Colour("200,30,120", "255,120,185"),
    Colour("100,115,0", "190,210,80"),
)
OTHER_BOUNDS = (  # beside the first, each with a dash of its own
    Colour("88,72,200", "165,155,255"),
    Colour("120,78,52", "214,176,150"),
    Colour("60,110,110", "140,190,190"),
)

TO_DARK = dict((LEARNER, INK, BOUND, TARGET, ERROR, LIMIT, MUTED, PAPER, *PINNED, *OTHER_BOUNDS))
