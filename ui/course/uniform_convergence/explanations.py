"""What the page says under its charts."""

CDF = """
The sample's curve is called the **empirical CDF** (cumulative distribution function). It jumps at
each example, and the largest gap is always at the top or the bottom of a jump.

There are infinitely many temperatures t, so a union bound over all of them would be vacuous. Yet
the Dvoretzky–Kiefer–Wolfowitz (DKW) inequality gives the same bound for **all** t at once as
Hoeffding's inequality gives for **one** t. This is possible because nearby temperatures have
almost the same gap. As N grows, the largest gap tends to 0, which is called **uniform
convergence**. For the CDF, this fact is the Glivenko–Cantelli theorem.

The exact formula is due to Kolmogorov. It is the same for every distribution in Set-up.
"""

NET = """
An ε-net does not have to estimate the mass of an interval. It only has to contain at least one
example from each interval of large mass.

This is sufficient for learning when the target is in the class. The **error region** of a
hypothesis is the set of inputs that it labels wrongly. If the hypothesis agrees with every label,
its error region contains no example. So if the sample is an ε-net for all possible error regions,
the true error of that hypothesis is at most ε.

There are infinitely many intervals, so the bound counts the ways in which they can label 2N points.
There are at most $\\Phi_d(2N) = 1 + 2N + \\binom{2N}{2}$ such labellings. Here d = 2 is the VC
dimension of intervals, which the next lesson explains.
"""

SAMPLE = """
Agnostic learning needs an ε-sample, because it compares hypotheses that all make mistakes. Suppose
that the training error of every hypothesis is within ε of its true error. Then the hypothesis with
the smallest training error has a true error at most **2ε** above the best in the class.

The share in an interval is the share up to its right end minus the share below its left end. If
both of these have a gap of at most ε/2, the interval has a gap of at most ε. So the bound above is
the DKW inequality of the first topic, with ε/2 in place of ε.

There is also a general ε-sample bound. It asks for far more examples, but it applies to every class
of finite VC dimension, which the next lesson explains. The exact formula is due to Kuiper.
"""

NEED = """
## Why an ε-sample needs more examples than an ε-net

An ε-net needs only one example in each interval of mass above ε. On average, an interval of mass ε
receives one of every 1/ε examples, so the N for an ε-net grows roughly like 1/ε.

An ε-sample must estimate the mass of each interval. The typical error of such an estimate is
proportional to 1/√N. It must be below ε, so the N for an ε-sample grows like 1/ε².

If you halve a small ε, an ε-net needs a little more than twice as many examples, and an ε-sample
needs about four times as many. For the same reason, agnostic learning needs more examples than
learning a target that is in the class.

Every ε-sample is also an ε-net. An empty interval has a share of 0, so its gap equals its mass.
"""
