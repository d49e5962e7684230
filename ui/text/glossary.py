"""Every term of the course, defined once. The help tips and Revision both read it."""

GLOSSARY = {
    "example": "One input, such as a point or a temperature. Its label says whether it is positive "
    "or negative.",
    "distribution": "The rule by which random examples are drawn. The learner does not know it.",
    "mass": "The probability that a random example lands in a region.",
    "sample": "The examples that a learner sees, each drawn independently from the distribution.",
    "N": "The sample size: the number of examples in one sample. Many books write m.",
    "target": "The true rule that labels the examples. The learner does not see it.",
    "hypothesis": "A rule that a learner can return as its guess at the target.",
    "class": "The set H of all the hypotheses that a learner chooses from. |H| is their number.",
    "learner": "An algorithm that takes a sample and returns a hypothesis.",
    "training error": "The share of the sample that a hypothesis labels wrongly. Books also call "
    "it the empirical risk, or the in-sample error E_in.",
    "true error": "The probability that a hypothesis labels a new random example wrongly. Books "
    "also call it the risk, the generalization error, or the out-of-sample error E_out.",
    "m": "Many books' letter for the sample size N.",
    "E_in": "The in-sample error: the name for the training error in *Learning From Data*.",
    "E_out": "The out-of-sample error: the name for the true error in *Learning From Data*.",
    "risk": "Another name for the true error. The empirical risk is the training error.",
    "consistent": "A hypothesis is consistent with a sample if its training error is 0.",
    "gap": "The distance between a share measured on a sample and its true value, such as between "
    "training error and true error.",
    "run": "One experiment: draw one sample, and learn or estimate from it. More runs measure the "
    "probability of failure more precisely. They do not help the learner.",
    "seed": "The number that fixes all the random choices. The same seed gives the same runs.",
    "ε": "Epsilon, the largest error that we accept in one run. 0.1 means 10%.",
    "failure": "A run whose error is above ε. Each page says which error it measures.",
    "δ": "Delta, the largest probability of failure that we accept. 0.05 means that 5% of the runs "
    "may fail. The confidence is 1 − δ.",
    "simulated": "The share of the simulated runs that failed. Its 95% confidence interval shows "
    "how far the exact probability could be from it.",
    "exact": "The true probability that a run fails, calculated from a formula for this set-up.",
    "ceiling": "An upper bound on the probability of failure that is much closer than the "
    "theorem's. It is shown where no exact formula is known.",
    "bound": "The theorem's upper bound on the probability of failure. It holds whenever its "
    "assumptions do, so it is often far above the exact value.",
    "vacuous": "A bound above 100% is vacuous. It is true but says nothing, because no probability "
    "is above 100%.",
    "the theorem's N": "The smallest N at which the bound is at most δ. It is an upper bound on "
    "the sample complexity.",
    "enough N": "The smallest N from which the exact probability of failure stays at most δ, in "
    "this set-up. Where only a ceiling is known, it comes from the ceiling.",
    "sample complexity": "The smallest N that keeps the probability of failure at most δ for every "
    "target in the class and every distribution.",
    "PAC learnable": "Probably approximately correct. A class is PAC learnable if, for all ε > 0 "
    "and δ > 0, some N lets a learner reach true error at most ε with probability at least 1 − δ, "
    "for every target in the class and every distribution.",
    "μ": "Mu, the true share or mean, such as the share of red marbles in the whole bin.",
    "ν": "Nu, the share or mean in the sample. It is an estimate of μ.",
    "variance": "The mean squared distance of a value from its mean. Its square root is σ (sigma).",
    "tail": "The outcomes that are far from the mean on one side. A gap above ε has two tails.",
    "test set": "Examples that are kept back from the learner, to estimate its true error.",
    "test error": "The share of a test set that a hypothesis labels wrongly.",
    "margin": "The distance from the test error to a limit on the true error. 0.02 means 2 "
    "percentage points.",
    "false positive": "A negative example that the hypothesis labels positive. A false negative is "
    "the opposite mistake.",
    "bad hypothesis": "A hypothesis whose true error is above ε.",
    "overfitting": "Lowering the training error in a way that raises the true error.",
    "CDF": "The cumulative distribution function: F(x) is the probability of a value at most x.",
    "labelling": "A choice of one label for each point of a set.",
    "union bound": "The probability that at least one of several events happens is at most the sum "
    "of their probabilities.",
    "literal": "A Boolean variable, or its negation.",
    "conjunction": "An AND of literals. It is true when all its literals are true.",
    "disjunction": "An OR of literals, also called a clause.",
    "k-CNF": "An AND of clauses, each with at most k literals.",
    "realizable": "The case in which the target is in the class and no label is wrong.",
    "agnostic": "The case in which no hypothesis in the class has to be perfect.",
    "label noise": "The probability η (eta) that a label is flipped before the learner sees it.",
    "opt": "The smallest true error of any hypothesis in the class.",
    "ERM": "Empirical risk minimisation: return a hypothesis with the smallest training error.",
    "uniform convergence": "On one sample, the gaps of all the hypotheses are small at once.",
    "ε-net": "A sample that has a point in every set of the class whose mass is above ε.",
    "ε-sample": "A sample on which the gap of every set in the class is at most ε.",
    "shatter": "A class shatters a set of points if it can label them in every possible way.",
    "VC dimension": "The size d of the largest set of points that a class shatters.",
    "perceptron": "A learner for half-planes. While some example is misclassified, it adds that "
    "example, times its label, to its weights.",
    "break point": "A number k such that the class shatters no set of k points. It is not the VC "
    "dimension d: the smallest break point is d + 1, and every larger number is one too.",
    "growth function": "G(N), the largest number of labellings that a class can give N points.",
    "Rademacher complexity": "How well the best hypothesis of a class agrees with random labels, "
    "on average: 0 is no better than guessing, and 1 is perfect agreement.",
}
