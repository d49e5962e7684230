"""Learning when no hypothesis is right."""

from random import Random

from core.bounds import agnostic_bound, counting_bound, hoeffding, union_bound
from core.course.agnostic.erm import ExcessError, NarrowVote, erm_error_bound
from core.course.agnostic.stumps import count_stumps
from ui.course.practice.mistakes import PLAIN_HOEFFDING, usual_slips, without_the_two
from ui.course.practice.question import Calculation, Link, Mistake, Quantity, Question
from ui.course.practice.values import draw_share, eps_and_delta, hundredths, working_for_n
from ui.data.penguins import PENGUINS

_ONE_EPS = Mistake(
    "Counting the gap between training error and true error only once",
    "The chosen hypothesis can look better than it is, and the best hypothesis can look "
    "worse than it is. The two gaps add up.",
)
_REALIZABLE = Mistake(
    "Using the bound for the realizable case",
    "That bound needs a hypothesis with true error 0. Without one, N grows as 1/ε², not as 1/ε.",
)


def erm_error(rng: Random) -> Question:
    opt, eps = draw_share(rng, hundredths(0.05, 0.25)), draw_share(rng, hundredths(0.02, 0.09))
    no_opt = Mistake(
        "Forgetting to add opt", "No hypothesis in the class has a true error below opt."
    )
    finds_best = Mistake(
        "Assuming that ERM finds the best hypothesis",
        "ERM finds the smallest training error. Another hypothesis can have a smaller true error.",
    )
    vote = NarrowVote(eps)
    return Calculation(
        prompt=f"The best hypothesis in a class has true error opt = {opt}. On your sample, "
        f"the training error of every hypothesis is within ε = {eps} of its true error. "
        "ERM (empirical risk minimisation) returns a hypothesis with the smallest "
        "training error. What is the smallest upper bound on its true error that "
        "follows from these facts?",
        quantity=Quantity.SHARE,
        answer=erm_error_bound(opt, eps),
        wrong={_ONE_EPS: opt + eps, no_opt: 2 * eps, finds_best: opt},
        solution="The true error of the chosen hypothesis is at most its training error plus ε. "
        "That training error is at most the training error of the best hypothesis, "
        "which is at most opt + ε. The factor 2 is necessary: even with only two "
        f"hypotheses, ERM's true error can be {vote.chance_of_yes - vote.opt:.3g} above "
        "opt.",
        working=(r"\text{bound}", r"\text{opt} + 2\varepsilon", rf"{opt} + 2 \cdot {eps}"),
        link=Link("agnostic", "See why ε is counted twice", topic="proof", noise=opt),
    )


def agnostic_size(rng: Random) -> Question:
    (eps, delta), noise = eps_and_delta(rng, least_eps=0.08), rng.choice((0.1, 0.15, 0.2, 0.25))
    count = ExcessError().hypotheses
    bound = agnostic_bound(count)
    return Calculation(
        prompt=f"A class H has {count} hypotheses, and each label is wrong with probability "
        f"{noise}. The smallest true error in H is called opt. ERM (empirical risk "
        f"minimisation) must reach true error at most opt + ε, where ε = {eps}, with "
        f"probability of failure at most δ = {delta}. How many examples are sufficient, "
        "according to the agnostic bound?",
        quantity=Quantity.SIZE,
        answer=bound.n_for(eps, delta),
        wrong={
            _ONE_EPS: union_bound(count).n_for(eps, delta),
            _REALIZABLE: counting_bound(count).n_for(eps, delta),
            PLAIN_HOEFFDING: hoeffding().n_for(eps / 2, delta),
            **usual_slips(bound, eps, delta),
        },
        slips=without_the_two(bound, eps, delta),
        solution="ERM's true error is at most opt + ε if every training error is within ε/2 of "
        "its true error. So use Hoeffding's inequality and the union bound with ε/2 in "
        "place of ε. The result does not depend on the probability of a wrong label.",
        working=working_for_n(bound, eps, delta, {"|H|": count}),
        link=Link(
            "agnostic", "See simulated runs of ERM", topic="erm", eps=eps, delta=delta, noise=noise
        ),
    )


def stump_size(rng: Random) -> Question:
    (eps, delta), columns = eps_and_delta(rng, least_eps=0.08), rng.sample(list(PENGUINS.titles), 2)
    first, second = (len(PENGUINS.content[name].values) for name in columns)
    count = count_stumps([first, second])
    bound = agnostic_bound(count)
    one_side = Mistake(
        "Counting one stump for each threshold",
        "A stump can say yes above its threshold or below it, so each threshold gives two stumps. "
        "Leaving out the 2 inside the logarithm gives almost the same number.",
    )
    multiplied = Mistake(
        "Multiplying the counts of the two columns",
        "A stump uses only one column, so the counts of the columns are added.",
    )
    return Calculation(
        prompt=f"In a table of penguins, one column has {first} different values and another has "
        f"{second}. A decision stump chooses one column and a threshold between two neighbouring "
        "values, and says yes on one side of it. The class H has all these stumps, and also the "
        "rules “always yes” and “always no”. ERM (empirical risk minimisation) must come within "
        f"ε = {eps} of the smallest true error in H, with probability of failure at most "
        f"δ = {delta}. How many examples are sufficient, according to the agnostic bound?",
        quantity=Quantity.SIZE,
        answer=bound.n_for(eps, delta),
        wrong={
            one_side: agnostic_bound(first + second).n_for(eps, delta),
            multiplied: agnostic_bound(4 * (first - 1) * (second - 1)).n_for(eps, delta),
            _ONE_EPS: union_bound(count).n_for(eps, delta),
            _REALIZABLE: counting_bound(count).n_for(eps, delta),
        },
        slips=usual_slips(bound, eps, delta),
        solution=f"The columns have {first - 1} and {second - 1} places for a threshold, and each "
        "place gives two stumps. With the two constant rules, the class has "
        f"2 × {first - 1} + 2 × {second - 1} + 2 = {count} hypotheses. Put this number into the "
        "agnostic bound.",
        working=working_for_n(bound, eps, delta, {"|H|": count}),
        link=Link(
            "agnostic",
            "See ERM learn a stump from the penguins",
            topic="stumps",
            predict="species",
            positive="Gentoo",
            x=columns[0],
            y=columns[1],
            eps=eps,
            delta=delta,
        ),
    )


KINDS = (erm_error, agnostic_size, stump_size)
