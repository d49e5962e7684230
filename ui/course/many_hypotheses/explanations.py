"""What the page says under its charts."""

BEST = """
A **hypothesis** is a rule that a learner can choose. Its **training error** is its share of
mistakes on the sample, like a coin's ν. Its **true error** is its probability of a mistake on a new
example, which is ½ for every coin here. So the best coin has a low ν only by luck.

**Common mistake:** “Hoeffding's bound holds for each hypothesis, so it holds for the one that I
chose.” It holds for a coin that is chosen before the flips. The best coin is chosen after them, so
it can fail more often than the bound for one coin allows (the grey curve, “Plain Hoeffding”).

If the best coin fails, then at least one of the M coins has a gap above ε. The **union bound** says
that the probability of at least one of several events is at most the sum of their probabilities. So
we multiply Hoeffding's bound by M. The table shows that N then grows only with the logarithm of M.
“Enough N” is the smallest N from which the exact probability of failure stays at most δ.
"""
PICKS = """
All three choices use the same flips, and every coin is fair. The **first** coin and the **random**
coin are chosen without looking at the flips, so Hoeffding's bound holds for both.

The **best** of several coins is chosen after looking at the flips. This breaks the theorem's last
assumption, so the probability of failure can be above Hoeffding's bound.
"""
RETEST = """
The best coin is as fair as the others, so its expected share of heads in the new flips is ½. It was
chosen before these new flips, so Hoeffding's bound for one coin holds, with no factor M.

For the same reason, we measure the error of a learned rule on a **test set**: new examples that
were not used to choose the rule. If we use the test set to choose among M rules, we need the union
bound and its factor M again.
"""
COPIES = """
A **hypothesis** is a rule that a learner can choose, and each coin represents one. Real hypotheses
are seldom independent. For example, the rules “taller than 170 cm” and “taller than 171 cm” make
their mistakes on almost the same people. The copied flips imitate this, and each coin is still
fair.

The union bound does not need the coins to be independent of each other, so it still holds. But it
adds the probabilities of M events that often happen together. With C = 1 all the coins are the
same, and the bound still has the factor M. The lesson on capacity gets a better bound by counting
only the hypotheses that label the sample differently.
"""
