"""What the page says beside and under its charts."""

DEFINITION = (
    "A **class** (a set of rules) is **PAC learnable** if, for all ε > 0 and δ > 0, there is a "
    "sample size N with which a learner has true error at most ε with probability at least 1 − δ. "
    "The same N must work for every true rule in the class and every distribution of the examples."
)
TILE = """
Each tile in the picture is one **run**. A learner sees N random points, labelled inside or outside
a hidden rectangle, and guesses the rectangle. Its guess is the **hypothesis**. The run **fails**
(×) if its **true error**, the probability that a new point lands in the red part, is above ε.
"""
PUZZLE = """
A hidden rule says **yes** to the three grids in the top row, and **no** to the three grids
below them.

**What does it say to the seventh grid?**
"""
WHY_POSSIBLE = """
## So how can anything be learned?

We chose these six grids on purpose, so that both rules agree on them. The two rules disagree on
{differ} of all grids. If six grids are drawn **at random**, the probability that the rules agree on
all six is only {hidden}. So random examples will **probably** show that a bad rule is wrong.

This argument holds for a rule that is fixed before the examples are drawn. A learner chooses its
rule after it sees them. If it may choose any rule, there is always a bad rule that agrees with all
the examples. So a learner must choose from a limited set of rules, called a **class**. The lessons
show how the number of examples that it needs depends on the class.
"""
READING = """
## Reading the definition

In the pictures, the class is the set of all rectangles. The true rule, called the **target**, is
one hidden rectangle. In each **run**, the learner sees N labelled random points and returns a
rectangle, its **hypothesis**. The **true error** is the probability that the hypothesis labels a
new point wrongly, and the run **fails** if this is above ε. The tiles show the first 100 runs.

**Every target and every distribution.** You can change both in Set-up. The theorem's N stays the
same, so you can calculate it before you see any data. The new points must come from the same
distribution as the examples. A class is **efficiently** PAC learnable if the learner's running time
is also polynomial in 1/ε, 1/δ and the size of the problem.

**Common mistake:** “δ is the error rate.” The limit on the error of one run (the red part of one
tile) is ε. δ is the limit on the share of runs that fail (the tiles with a cross).

**Common mistake:** “Zero training error means that the target was found.” The **training error** is
the share of the N examples that a hypothesis labels wrongly. It is 0 in every tile, even in a tile
with a cross.
"""
ALWAYS_OUTSIDE = """
**Common mistake:** “PAC means that the training error is close to the true error.” Consider a
learner that always says “outside”. Its true error here is {mass}, and its training error approaches
{mass} as N grows. The two errors are close, but this learner has learned nothing. PAC learning
requires the true error to be *small*.
"""
SMALL_TARGET = "Here the true error is at most ε, but only because this target is so small."
