"""What the Inequalities page explains below its charts."""

STEP = r"""
## One method gives all these bounds

The step is 1 when the event happens and 0 otherwise, so its mean (its expected value) is the
probability of the event. We replace the step with a curve whose mean is easier to calculate.

- **Markov's inequality** uses a line. It says that $P[X \ge a] \le E[X]/a$ for any random X ≥ 0 and
  any a > 0. Here it gives μ/(μ + ε), which does not depend on N.
- **Chebyshev's inequality** uses a parabola. It gives $\sigma^2/(N\varepsilon^2)$, where
  σ² = μ(1 − μ) is the variance of one flip. The parabola is also above 1 where ν < μ − ε, so the
  same bound holds for both tails together.
- **Chernoff's bound** uses the curve $e^{sN(\nu-\mu-\varepsilon)}$, for any s > 0. The picture uses
  the s that gives the smallest bound. The flips are independent, so the mean of this curve is a
  product of N equal factors, and it falls exponentially as N grows.
- **Hoeffding's inequality** replaces each factor with an upper bound that holds for every μ. It
  gives $e^{-2\varepsilon^2 N}$ for one tail, and $2e^{-2\varepsilon^2 N}$ for both tails, as in the
  marble bin. For a fair coin and a small ε, it is almost equal to Chernoff's bound.
"""
TAILS = """
This is Hoeffding's inequality for both tails. Chebyshev's bound is σ²/(Nε²), where σ² is the
variance of one value.

**Common mistake:** “Hoeffding's bound is always smaller than Chebyshev's.” This is true for large
N, because an exponential falls faster than 1/N. But Hoeffding's bound uses only the range of the
values, so Chebyshev's is smaller for some N, even for a fair coin. With a smaller variance there
are more such N. Try the 10% coin, which shows heads with probability 10%.

Uniform data lies between 0 and 1. Normal data (here with σ = 1) has no limited range, so its
probability of failure can be above Hoeffding's bound. Cauchy data has no limited range, no variance
and no mean, so its gap is measured from its median, 0.
"""
VARIANCE = r"""
## Hoeffding's bound needs the range

For values between a and b, Hoeffding's bound is $2e^{-2\varepsilon^2 N/(b-a)^2}$.

**Common mistake:** “(b − a)² measures the spread, so the variance σ² can replace it.” For a fair
coin, σ² is ¼ and (b − a)² is 1, so this change multiplies the exponent by 4. The exact probability
of failure can be larger than the result, so the result is not an upper bound.

Another theorem, Bernstein's inequality, does use the variance, but it also needs the range.
"""
LAWS = """
This is Chebyshev's inequality, and σ² is the variance of one value.

The **weak law of large numbers** says that the probability of a gap above ε *at* N approaches 0 as
N grows (the dots). Chebyshev's inequality proves this when the variance is finite.

The **strong law of large numbers** says that, with probability 1, a run stays inside the band from
some size on. So the probability of a gap above ε *at N or later* also approaches 0 (the red
rings). The rings cannot count a gap that comes after the last simulated value.

Both laws need a finite mean. **Cauchy** data has none, because very large values are too frequent.
The average of N Cauchy values has the same distribution as one value. For this data the band is
centred on the median, 0, and the grey curve shows what the bound would be if σ were 1.

All these bounds are for one average that is chosen before the data is drawn. The next lesson
chooses one of many averages after seeing the data.
"""
