"""The capacity page's tasks and summary. No question states a class's VC dimension."""

from core.course.capacity.growth import INTERVALS, RECTANGLES, TRIANGLES
from ui.course.capacity.board import Board
from ui.course.capacity.settings import POINTS, K
from ui.scene.guide import Adjust, Choose, Estimate, Guide
from ui.settings.values import Values


def _four_are_shattered(values: Values) -> bool:
    return len(values[POINTS]) == 4 and Board(RECTANGLES, values[POINTS]).realised == 16


def _seven_are_shattered(values: Values) -> bool:
    return len(values[POINTS]) == 7 and not Board(TRIANGLES, values[POINTS]).impossible


_SEVEN_IN_A_ROW = "class=k_intervals&points=2;3;4;5;6;7;8"

GUIDE = Guide(
    tasks=(
        Adjust(
            question="Rectangles with horizontal and vertical sides do not shatter four points on "
            "a straight line. Find four points that they do shatter.",
            start="class=rectangles&points=2,2;4,4;6,6;8,8",
            met=_four_are_shattered,
            lesson="Here **16 of 16** labellings are possible, and one such set is enough to show "
            "that the VC dimension is at least 4.",
            solution="class=rectangles&points=1,5;5,9;9,5;5,1&labels=1010",
        ),
        Estimate(
            question="Ten different points on a line can be labelled in 1,024 ways. An interval "
            "labels the points inside it ● and the others ×. How many of the 1,024 labellings can "
            "intervals give?",
            answer=lambda: INTERVALS.growth(10) or 0,
            lesson="There are 55 ways to choose the first and the last ● point and one labelling "
            "with no ● point, so the count grows like N² and not like 2ᴺ.",
            solution="topic=growth&class=intervals",
        ),
        Choose(
            question="Ten different points on a line get random signs. The learner sees them and "
            "returns the interval that fits them best. On average, what is its agreement, "
            "(right − wrong)/10?",
            options=("0", "About 0.3", "About 0.6", "1"),
            answer="About 0.6",
            lesson="The mean agreement is **0.615** and not 0, because the learner chooses the "
            "interval after it has seen the signs.",
            solution="topic=rademacher&n_signs=10",
        ),
        Choose(
            question="A hypothesis labels x positive if sin(hx) > 0, so it has only one parameter, "
            "h. How many of the 256 labellings of the eight points 2, 4, 8, …, 256 can this class "
            "give?",
            options=("2", "9", "37", "All 256"),
            answer="All 256",
            lesson="Each binary digit of **h/π** sets the label of one point, so a class with one "
            "parameter can shatter a set of any size.",
            solution="topic=anything",
        ),
        Adjust(
            question="Triangles do not shatter these seven points, because G lies between the "
            "others. Find seven points that they do shatter.",
            start="class=triangles&points=5,8;7,7;8,4;6,2;4,2;2,4;5,5",
            met=_seven_are_shattered,
            lesson="Here **128 of 128** labellings are possible. The × points form at most three "
            "groups of neighbours, and one side of the triangle cuts off each group.",
            solution="class=triangles&points=5,8;7,7;8,4;6,2;4,2;2,4;3,7&labels=1010101",
        ),
        Adjust(
            question="A hypothesis is a union of up to k intervals. Find the smallest k for which "
            "this class shatters seven points on a line.",
            start=f"{_SEVEN_IN_A_ROW}&k=1",
            met=lambda values: values[K] == 4,
            lesson="With k = 4, **128 of 128** labellings are possible. Three intervals give all "
            "but 1010101, in which each of the four ● points needs an interval of its own.",
            solution=f"{_SEVEN_IN_A_ROW}&k=4&labels=1010101",
        ),
        Choose(
            question="At ε = 0.01 and δ = 0.01, the lower bound says that a class of VC dimension "
            "9 needs at least 25 examples. What does it say for VC dimension 81?",
            options=("25", "50", "75", "250"),
            answer="250",
            lesson="Every learner needs at least **250 examples**. The bound is proportional to "
            "d − 1, so no sample size is enough if d is infinite.",
            solution="topic=lower&eps=0.01&delta=0.01&d=81",
        ),
    ),
    remember=(
        "To show that the VC dimension is d, find one set of d points that is shattered, and prove "
        "that no set of d + 1 points is shattered.",
        "If d is finite, the number of labellings of N points is at most a polynomial in N, and "
        "the class is PAC learnable. A class that shatters sets of every size has infinite VC "
        "dimension, and is not PAC learnable, because the number of examples that every learner "
        "needs grows in proportion to d.",
        "The Rademacher complexity measures how well a class fits random labels. When it is small "
        "and N is large, the true error is unlikely to be far above the training error.",
        "A small sample complexity does not mean that a consistent hypothesis can be found "
        "quickly.",
    ),
    chapter="capacity",
)
