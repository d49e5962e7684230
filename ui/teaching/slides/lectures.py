"""Three lectures of 75 minutes. Links name a slide by its place, so add new ones at the end."""

from ui.teaching.slides.slide import Lecture, Slide

_PROBABLY = (
    Slide(
        "start?topic=puzzle",
        "Is the label of the seventh grid yes or no?",
        "**Two rules** fit the six grids and disagree on the seventh. So the examples alone "
        "cannot decide its label.",
        minutes=8,
        opening="scene",
        on_reveal="vote=yes",
    ),
    Slide(
        "marble_bin?n=10",
        "With 10 marbles, how often is the estimate wrong by more than 0.1?",
        "This happens in **34.4%** of runs. The bound is **above 100%**, so it is vacuous here.",
        minutes=8,
    ),
    Slide(
        "marble_bin?n=100",
        "How many marbles make a gap above 0.1 rarer than 5%?",
        "Hoeffding's inequality asks for **185**, whatever the share of red is. For this bin "
        "**99** are enough.",
        minutes=8,
    ),
    Slide(
        "marble_bin?n=100&eps=0.05",
        "For half the ε, does the theorem ask for twice as many marbles?",
        "No. It now asks for **738**, which is four times as many.",
        minutes=6,
    ),
    Slide(
        "inequalities?topic=step",
        "Which bound is smallest: Markov, Chebyshev or Chernoff?",
        "At N = 100 the order is **Chernoff < Chebyshev < Markov**. They give **13.4%**, "
        "**25.0%** and **83.3%**. The exact probability is **1.76%**.",
        minutes=10,
    ),
    Slide(
        "marble_bin?view=proof&step=3&n=100&s=0.2",
        "Chernoff's bound holds for every s > 0. Which s is best?",
        "The best is **s = 4ε**, which is 0.4 here. The bound on one tail is then **13.5%**.",
        minutes=12,
        opening="question",
        on_reveal="s=0.4",
    ),
    Slide(
        "inequalities?topic=tails",
        "Is Hoeffding's bound always smaller than Chebyshev's?",
        "No. Here **Chebyshev is smaller**: it gives **25.0%**, and Hoeffding gives **27.1%**.",
        minutes=7,
        opening="question",
    ),
    Slide(
        "marble_bin?view=break&n=185&run=2",
        "Does the bound hold if the marbles come in clumps of 8?",
        "No. At the theorem's N of **185**, **40.5%** of the runs fail, far more than 5%. The "
        "theorem needs independent draws.",
        minutes=6,
    ),
    Slide(
        "many_hypotheses?hypotheses=1000&n=10&eps=0.45",
        "How often does one of 1,000 fair coins show no heads in 10 flips?",
        "This happens in **62.4%** of runs, although Hoeffding's bound for one coin is **3.48%**. "
        "That bound does not apply to a coin that is chosen after the flips.",
        minutes=10,
    ),
)

_RULES = (
    Slide(
        "intervals?view=play&drawn=10",
        "Between which temperatures does the phone work?",
        "Reveal shows the target, and **the learner's true error**. If you draw the class's guess "
        "first, it compares the two.",
        minutes=7,
        opening="scene",
        on_reveal="revealed=1",
    ),
    Slide(
        "intervals?n=30",
        "With 30 examples, how often is the true error above 10%?",
        "This happens in **18.4%** of runs. The theorem asks for **74** examples, and **46** are "
        "enough.",
        minutes=8,
    ),
    Slide(
        "intervals?view=break&experiment=tempting&n=30",
        "Are (1/ε)·ln(1/δ) examples enough to learn an interval?",
        "No. The claim allows 5% at **N = 30**, but **18.4%** of runs fail. The error region "
        "depends on the sample, so it is not fixed beforehand.",
        minutes=10,
        opening="question",
    ),
    Slide(
        "intervals?n=30&dist=two_humps",
        "Does a distribution with two humps need more examples?",
        "No. The probability of failure is still **18.4%**, and **46** examples are still enough.",
        minutes=6,
    ),
    Slide(
        "rectangles",
        "How many examples are needed to learn a rectangle?",
        "The theorem asks for **176**, and **72** are enough. Press Play to watch one run.",
        minutes=8,
    ),
    Slide(
        "rectangles?view=proof&step=2&dist=skewed&run=8",
        "If every strip contains an example, can the run fail?",
        "No. The error then lies inside the **4 strips**, whose total mass is at most ε.",
        minutes=12,
    ),
    Slide(
        "rectangles?view=break&experiment=noise&n=176",
        "If 5% of the labels are wrong, do more examples help?",
        "No, they do harm. At N = **176**, **96.8%** of the runs fail.",
        minutes=7,
    ),
    Slide(
        "conjunctions",
        "How many examples are needed to learn a rule on 10 bits?",
        "The bound from the 2n literals asks for **1,199**, and the bound from counting "
        "hypotheses asks for **140**. Here **42** are enough.",
        minutes=10,
    ),
    Slide(
        "start?topic=definition",
        "What do the theorems for our three classes have in common?",
        "Each gives an N that depends only on ε, δ and the class. That is what **PAC learnable** "
        "means.",
        minutes=7,
        opening="question",
    ),
)

_WHY = (
    Slide(
        "finite_classes?topic=gallery",
        "How many bad hypotheses are consistent with 10 examples?",
        "On average **5.26** are, and the bound |H|·exp(−εN) is **36.8**. Press Play to watch one "
        "run.",
        minutes=8,
    ),
    Slide(
        "finite_classes?topic=thermometer&marks=20001&n=46",
        "Does a finer thermometer need more examples?",
        "The bound asks for **222** at steps of 0.01 °C, and it grows without limit. But the "
        "curve **Enough N** stays at **46**.",
        minutes=8,
        opening="question",
    ),
    Slide(
        "agnostic?topic=erm",
        "How many examples are needed if a fifth of the labels are wrong?",
        "To come within ε of the best hypothesis, the theorem asks for **1,809**. Its N now grows "
        "like 1/ε², not 1/ε.",
        minutes=8,
    ),
    Slide(
        "agnostic?topic=proof",
        "If every gap is at most ε, is ERM within ε of the best hypothesis?",
        "No, it is only sure to be within **2ε**. Some runs do end more than ε away.",
        minutes=8,
        opening="question",
    ),
    Slide(
        "agnostic?topic=richer",
        "Does a larger class always give a smaller true error?",
        "No. The training error keeps falling, but the true error is smallest at **k = 2**.",
        minutes=6,
    ),
    Slide(
        "uniform_convergence?n=100",
        "Can one sample measure infinitely many sets at once?",
        "Yes. The largest gap is above ε in **25.3%** of runs. The bound is **27.1%**, the same "
        "as for a single set.",
        minutes=9,
    ),
    Slide(
        "capacity?topic=shatter&class=half_planes",
        "Can half-planes label 4 points in every possible way?",
        "No, they give only **14** of the **16** labellings. Let the class try other points, and "
        "then rectangles.",
        minutes=10,
        opening="question",
    ),
    Slide(
        "capacity?topic=growth&class=intervals",
        "How many labellings can intervals give to 10 points?",
        "They give **56** of the **1,024**. This count grows like a polynomial, so the bound "
        "falls to δ at **N = 19,898**.",
        minutes=10,
        opening="question",
    ),
    Slide(
        "capacity?topic=anything",
        "Does a training error of 0 show that we have learned?",
        "No. Convex sets and the sine fit every labelling, so a perfect fit **says nothing about "
        "new points**. They are then wrong **half the time**.",
        minutes=8,
    ),
)

LECTURES = (
    Lecture("Probably, and approximately", _PROBABLY),
    Lecture("Learning a rule", _RULES),
    Lecture("Why it works", _WHY),
)
