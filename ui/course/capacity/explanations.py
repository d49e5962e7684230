"""The text under each of the capacity page's topics. Only GROWTH states a class's VC dimension."""

from core.course.capacity.growth import CLASSES

SHATTERING = """
## Counting labellings instead of hypotheses

The union bound has one term for each hypothesis, so it is vacuous for an infinite class. But many
hypotheses give the same labels to the points of a sample, and the sample cannot distinguish them.
So we count the different **labellings** instead. N points have at most 2ᴺ labellings. The labelling
1001 means that the points A and D are inside the shape, and that B and C are outside.

**Common mistake:** “If the VC dimension is d, every set of d points is shattered.” The definition
asks for only one such set. To show that the VC dimension is d, find *one* set of d points that is
shattered, and then prove that *no* set of d + 1 points is shattered. The board can do the first
step. It cannot do the second, because it shows one set at a time: **Show the VC dimension** gives
an argument that covers every set.

| Class | One hypothesis is |
|---|---|
| Rays | all the points of a line from some point t onwards: x ≥ t |
| Intervals | all the points of a line between two ends |
| Two intervals | the union of two intervals on a line |
| k intervals | the union of up to k intervals on a line |
| Rectangles | a rectangle with horizontal and vertical sides |
| Squares | a square of any size with horizontal and vertical sides |
| Half-planes | all the points on one side of a straight line |
| Discs | a circle of any size, and all the points inside it |
| Triangles | a triangle of any shape and size, turned in any direction |
| Convex sets | a shape that contains the line segment between any two of its points |

The **convex hull** of some points is the smallest convex set that contains them.
"""
_ROWS = "\n".join(
    f"| {c.name.capitalize()} | {c.dimension or '∞'} "
    f"| {f'${c.formula}$' if c.formula else 'not calculated here'} |"
    for c in CLASSES.values()
)
GROWTH = rf"""
## The growth function is 2ᴺ, or at most a polynomial

If N is at most the VC dimension d, the class shatters some set of N points, so G(N) = 2ᴺ. The
**Sauer–Shelah lemma** says that G(N) is never above a polynomial of degree d, written $\Phi_d(N)$:

$$
G(N) \le \Phi_d(N) = \sum_{{i \le d}} \binom{{N}}{{i}}
$$

For N ≥ d, this polynomial is at most (eN/d)ᵈ, where e ≈ 2.718.

The **gap** of a hypothesis is the distance between its training error and its true error. To bound
all the gaps, the proof compares the sample with a second sample of the same size. It then applies
the union bound to the labellings of these 2N points:

$$
P[\text{{some gap}} > \varepsilon] \le 4\,\Phi_d(2N)\,e^{{-\varepsilon^2 N/8}}
$$

The bound rises at first, because the polynomial grows. For large N the exponential factor falls
faster than any polynomial grows, so the bound goes to 0. With all 2²ᴺ labellings in place of the
polynomial, the bound only rises. **The theorem's N** is the smallest N at which the bound is at
most δ. Far fewer examples are usually enough.

**Common mistake:** “An infinite class cannot be learned.” A class is PAC learnable if and only if
its VC dimension is finite. All the classes in this table are infinite.

| Class | VC dimension d | G(N) |
|---|---|---|
{_ROWS}
| k intervals | 2k | $\sum_{{j \le k}} \binom{{N+1}}{{2j}}$ |
"""
LOWER = r"""
## Why a finite VC dimension is necessary

The **sample complexity** of a class is the smallest N at which some learner fails with probability
at most δ, for every target in the class and every distribution. The **upper bounds** show that it
is finite if d is finite. The ε-net bound is for a target in the class and a **consistent** learner
(one with training error 0). The agnostic one is the bound of the Growth function topic, which
allows any target.

The **lower bound** is the other half. If d ≥ 2, ε ≤ 1/8 and δ ≤ 0.01, every learner needs

$$
N \ge \frac{d - 1}{32\,\varepsilon}
$$

A class with infinite VC dimension shatters d points for every d, so no N is enough. So a class is
PAC learnable if and only if its VC dimension is finite.

The proof builds a **hard distribution** on d shattered points. It gives d − 1 *rare* points a total
mass of 8ε in equal parts (or all the mass, if ε > 1/8), and the last point has the rest. A fair
coin labels each rare point. The points are shattered, so the class has a target with these labels.

A sample of (d − 1)/(32ε) examples has only (d − 1)/4 rare examples on average, so most rare points
are not seen. The sample says nothing about their labels, and any learner is wrong on about half of
them. That is a true error of about 3ε or more. The second chart gives the exact probability of
failure for the best learner, averaged over these targets. For any learner, some target is at least
as bad as this average. The exact N is usually far above the lower bound, because the proof uses
simple constants.

**Common mistake:** “With fewer examples than the lower bound, learning always fails.” The bound
says that *some* target and distribution make a learner fail too often. Others can be much easier.
"""
RADEMACHER = r"""
## How well can a class fit random noise?

A fair coin gives each point $x_i$ a sign $\sigma_i$. A hypothesis h predicts $h(x_i) = +1$ inside
its shape and −1 outside, so $\sigma_i h(x_i)$ is +1 if h is right and −1 if it is wrong. The
**empirical Rademacher complexity** $\hat R$ is the expected agreement of the best hypothesis:

$$
\hat R = E_\sigma \max_h \frac{1}{N} \sum_i \sigma_i\,h(x_i)
$$

**Common mistake:** “It is 0, because the signs have mean 0.” The expected agreement is 0 for a
hypothesis that is fixed in advance. The best hypothesis is chosen *after* the signs are seen, so it
does better.

A class that fits random signs badly cannot overfit real labels by much. With probability at least
1 − δ, the true error of every hypothesis is above its training error by at most

$$
\hat R + 3\sqrt{\frac{\ln(2/\delta)}{2N}}
$$

**Massart's lemma** says that $\hat R \le \sqrt{2 \ln G(N)/N}$, where G(N) is the largest number of
labellings that the class can give N points. This bound is above the exact value, because it
ignores that many of the labellings differ in only a few points.
"""
ANYTHING = """
## Why a class that fits any labels cannot be learned

The **convex hull** of some points is the smallest convex set that contains them. The convex hull of
some points on a circle contains no other point of the circle. So the hull of the positive points
always fits the labels.

For the sine, point number i lies at x = 2ⁱ. Doubling x moves the binary digits of hx/π one place to
the left, so digit number i of h/π decides the label of point number i. We can choose each digit
freely.

So both classes shatter sets of every size, and their Rademacher complexity on these points is 1.
Neither class is PAC learnable.

**Common mistake:** “Training error 0 means that the learner has found the target.” Here the target
is in the class, but other hypotheses also fit the sample, and they disagree with the target on new
points. A perfect fit is evidence only if the class cannot fit every labelling.

**Common mistake:** “A class with few parameters has a small VC dimension.” The sine class has only
one parameter, h.
"""
TIME = """
## Sample complexity and running time

If the VC dimension is finite, a consistent hypothesis (one with training error 0) is probably
accurate once the sample is large enough. But such a hypothesis may take very long to find.
**Efficient** PAC learning also requires a running time that is polynomial in 1/ε, 1/δ and the size
of the problem.

It is NP-hard to decide whether some 3-term DNF is consistent with a sample. An algorithm can do
better than trying every formula, but none takes polynomial time unless RP = NP.

The learner can avoid this search by using a larger class. By the distributive law, every 3-term DNF
equals a 3-CNF, which is an AND of **clauses**. Each clause is an OR of at most three literals. The
learner starts with all the clauses, and eliminates each one that is false on a positive example.
This takes polynomial time. Unless n is very small, **the theorem's N** (the smallest N at which the
bound on the probability of failure is at most δ) is larger for this class.
"""
WHAT_IS_LEARNABLE = """
| Class | PAC learnable? | In polynomial time? |
|---|---|---|
| Intervals, rectangles, half-planes | yes | yes |
| Conjunctions, 3-CNF | yes | yes |
| 3-term DNF, returned as a 3-term DNF | yes | no, unless RP = NP |
| 3-term DNF, returned as a 3-CNF | yes | yes |
| Small DNF formulas or automata, returned in the same form | yes | no, unless RP = NP |
| Convex sets, sine waves | no | no |

RP = NP would mean that randomised algorithms can solve every problem in NP in polynomial time. This
is believed to be false.
"""
