"""The theorems and the tables under the capacity page's charts."""

from core.course.capacity.growth import CLASSES

SHAPES = """
The labelling 1001 means that the points A and D are inside the shape, and that B and C are outside.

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
## The theorem

For a class of VC dimension d, the **Sauer–Shelah lemma** says that

$$
G(N) \le \Phi_d(N) = \sum_{{i \le d}} \binom{{N}}{{i}}
$$

For N ≥ d, this polynomial is at most (eN/d)ᵈ. The **gap** of a hypothesis is the distance between
its training error and its true error. For N independent examples from one distribution,

$$
P[\text{{some gap}} > \varepsilon] \le 4\,\Phi_d(2N)\,e^{{-\varepsilon^2 N/8}}
$$

| Class | VC dimension d | G(N) |
|---|---|---|
{_ROWS}
| k intervals | 2k | $\sum_{{j \le k}} \binom{{N+1}}{{2j}}$ |
"""
LOWER = r"""
## The theorem

If d ≥ 2, ε ≤ 1/8 and δ ≤ 0.01, then for every learner there are a target and a distribution that
need

$$
N \ge \frac{d - 1}{32\,\varepsilon}
$$

The ε-net bound is for a target in the class and a learner with training error 0. The agnostic bound
allows any target.

The **hard distribution** gives d − 1 *rare* points a total mass of 8ε in equal parts (or all the
mass, if ε > 1/8), and one more point has the rest. A fair coin labels each rare point. The second
chart gives the exact probability of failure for the best learner, averaged over these targets.
"""
RADEMACHER = r"""
## The theorem

With a random sign $\sigma_i$ for each point $x_i$, the **empirical Rademacher complexity** is

$$
\hat R = E_\sigma \max_h \frac{1}{N} \sum_i \sigma_i\,h(x_i)
$$

For N independent examples from one distribution, with probability at least 1 − δ, the true error of
every hypothesis is above its training error by at most

$$
\hat R + 3\sqrt{\frac{\ln(2/\delta)}{2N}}
$$

**Massart's lemma** says that $\hat R \le \sqrt{2 \ln G(N)/N}$, where G is the growth function.
"""
ANYTHING = """
The **convex hull** of some points is the smallest convex set that contains them. For the sine,
point number i lies at x = 2ⁱ, so binary digit number i of h/π decides its label.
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
