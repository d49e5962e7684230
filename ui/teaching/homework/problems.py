"""Eight homework problems. Each link shows the answer."""

from ui.scene.blocks import Block, Fold, Text
from ui.scene.controls import Link
from ui.teaching.slides.slide import Slide

HOMEWORK = (
    Slide(
        "marble_bin?eps=0.03&n=2050",
        "A poll must be within 3 points of the truth, 95% of the time. How many people does "
        "Hoeffding's inequality ask for? How many are enough if opinion is split evenly?",
        "ln(2/0.05)/(2·0.03²) rounds up to **2,050**. At μ = 0.5, **1,084** are enough.",
    ),
    Slide(
        "inequalities?topic=tails&n=100",
        "For 100 flips of a fair coin, bound the probability that the share of heads is over 0.1 "
        "from ½, by Chebyshev and by Hoeffding. Find every N at which Chebyshev's is the lower "
        "and is not vacuous.",
        "They give **25.0%** and **27.1%**. Chebyshev's is below both Hoeffding's and 100% from "
        "**N = 26 to 107**.",
    ),
    Slide(
        "intervals?n=30",
        "Show that the tightest interval fails with probability (1 − ε)^N + Nε(1 − ε)^(N−1), if "
        "the distribution is continuous and the target's mass is above ε. Evaluate it at ε = 0.1 "
        "and N = 30, and say why it is above exp(−εN).",
        "Sweep inwards from the target's left end. At the first example, change ends and sweep "
        "inwards from the right, until a mass of ε has been swept in all. The run fails exactly "
        "if the sweep meets at most one example, and the number that it meets is binomial. The "
        "result is **18.4%**. exp(−εN) is for a region that was fixed before the sample.",
    ),
    Slide(
        "rectangles?eps=0.05&delta=0.01&n=480",
        "Write out the four-strip proof, and find its N for ε = 0.05 and δ = 0.01. What does it "
        "become for boxes in d dimensions?",
        "(4/ε)·ln(4/δ) rounds up to **480**. With 2d strips it is (2d/ε)·ln(2d/δ).",
    ),
    Slide(
        "conjunctions?variables=20",
        "For conjunctions on 20 variables, with ε = 0.1 and δ = 0.05, find the N of the 2n bound "
        "and of the counting bound. How does each grow with n?",
        "They are **2,674** and **250**. The first grows like n·ln n, and the second like n.",
    ),
    Slide(
        "many_hypotheses?hypotheses=100&eps=0.05&delta=0.03&n=1761",
        "You compare 100 models on one test set. How large must it be for all 100 scores to be "
        "within 0.05, with probability 97%? Why is the N for one model not enough for the winner?",
        "ln(2·100/0.03)/(2·0.05²) rounds up to **1,761**. The winner was chosen by looking at the "
        "test set, so Hoeffding's inequality does not cover it.",
    ),
    Slide(
        "capacity?topic=shatter&class=rectangles&points=1,5;3,1;5,9;7,2;9,6",
        "Show that axis-aligned rectangles have VC dimension 4. Do they shatter every set of four "
        "points?",
        "Four points in a diamond are shattered. Of any five, a rectangle around the leftmost, "
        "rightmost, lowest and highest contains one more, so rectangles **do not shatter** them. "
        "Four points on a line are not shattered either.",
    ),
    Slide(
        "capacity?topic=rademacher&fitter=intervals&n_signs=10",
        "Count the labellings of 10 points by intervals, and use Massart's lemma to bound their "
        "Rademacher complexity. Why is that complexity not 0?",
        "There are C(11, 2) + 1 = 56, which gives **0.897**; the true value is **0.615**. The best "
        "interval is chosen after the signs are seen.",
    ),
)


def worked_problems() -> Fold:
    blocks: list[Block] = []
    for number, problem in enumerate(HOMEWORK, start=1):
        answer = [Text(problem.answer), Link("See it", problem.route, problem.parameters)]
        blocks += [
            Text(f"**{number}.** {problem.question}"),
            Fold(answer, title=f"Answer {number}"),
        ]
    return Fold(blocks, title="Eight longer problems, with answers that anyone can open")
