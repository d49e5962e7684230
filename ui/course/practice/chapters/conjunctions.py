"""Learning a conjunction by eliminating literals."""

from random import Random

import numpy as np

from core import Conjunctions
from core.bounds import counting_bound, literal_bound, strip_bound
from core.conjunctions import eliminate_literals
from core.simulation.literals import Conjunction
from core.violations.false_bounds import misplaced_bracket
from ui.course import bits
from ui.course.practice.mistakes import ZERO_TRAINING_ERROR, usual_slips, without_the_two
from ui.course.practice.option_order import option_order
from ui.course.practice.question import Calculation, Link, Mistake, MultipleChoice, Quantity
from ui.course.practice.values import eps_and_delta, working_for_n
from ui.labs.conjunctions.picture import described


def struck_out(rng: Random) -> MultipleChoice:
    target = Conjunction(frozenset(i * rng.choice((1, -1)) for i in rng.sample(range(1, 6), 2)))
    cube = np.array([[bit == "1" for bit in f"{number:05b}"] for number in range(32)])
    accepted = target.accepts(cube)
    positives = cube[rng.sample(np.flatnonzero(accepted).tolist(), 3)]
    negative = cube[rng.choice(np.flatnonzero(~accepted).tolist())]
    examples = np.array([positives[0], negative, *positives[1:]])
    labels = target.accepts(examples)
    after = [_written(eliminate_literals(examples[:n], labels[:n])) for n in range(1, 5)]
    all_positive = _written(eliminate_literals(examples, np.ones_like(labels)))
    listed = ", ".join(map(bits.written, positives))
    uses_negatives = Mistake(
        "Eliminating literals because of a negative example",
        "A negative example makes some literal of the target false, but it does not show which "
        "one. The learner ignores it.",
    )
    first_only = Mistake(
        "Stopping after the first positive example",
        "Every positive example eliminates the literals that are false in it.",
    )
    return MultipleChoice(
        prompt=f"The target is the conjunction {_written(target)} over five Boolean variables "
        "(∧ means AND, and ¬ means NOT). The elimination learner starts with all ten "
        "literals: each variable and its negation. It sees the positive examples "
        f"{listed} and the negative example "
        f"{bits.written(negative)}, each listing x₁ to x₅ in order. Which conjunction does it "
        "return?",
        answer=after[-1],
        wrong={
            ZERO_TRAINING_ERROR: _written(target),
            uses_negatives: all_positive,
            first_only: after[0],
        },
        solution="Each positive example eliminates the literals that are false in it. The "
        "negative example changes nothing.\n\n"
        + "\n".join(f"- After {bits.written(examples[i])}: {after[i]}" for i in (0, 2, 3)),
        link=Link(
            "conjunctions", "See the learner eliminate literals", variables=5, literals=2, n=12
        ),
        order=option_order(
            "struck_out",
            _written(target),
            listed,
            bits.written(negative),
            after[-1],
            all_positive,
            after[0],
        ),
    )


def conjunction_size(rng: Random) -> Calculation:
    (eps, delta), variables = eps_and_delta(rng), rng.randint(3, 20)
    bound, literals = literal_bound(variables), 2 * variables
    bracket = Mistake(
        "Misplacing the bracket",
        "Your number equals (2n/ε)·ln(2n) + ln(1/δ). The factor 2n/ε must multiply both "
        "logarithms.",
    )
    unnegated = Mistake(
        "Counting only n literals", "Each variable x gives two literals: x and its negation ¬x."
    )
    too_few = misplaced_bracket(1).n_for(eps, delta)
    return Calculation(
        prompt=f"A learner finds a conjunction over n = {variables} Boolean variables by "
        f"eliminating literals. You want true error at most ε = {eps}, with probability "
        f"of failure at most δ = {delta}. How many examples are sufficient, according "
        "to the proof that takes a union bound over the literals?",
        quantity=Quantity.SIZE,
        answer=bound.n_for(eps, delta),
        wrong={
            bracket: misplaced_bracket(variables).n_for(eps, delta),
            unnegated: strip_bound(variables).n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        slips=without_the_two(bound, eps, delta),
        solution=f"There are 2n = {literals} literals. Call a literal bad if one random example "
        "eliminates it with probability above ε/(2n). A run can fail only if some bad "
        f"literal is never eliminated, which has probability at most ${bound.formula}$. "
        "Set this to δ and solve for N.",
        working=working_for_n(bound, eps, delta, {"2n": literals}),
        link=Link(
            "conjunctions",
            "See the formula with a misplaced bracket fail for one variable",
            variables=variables,
            eps=eps,
            delta=delta,
            n=too_few,
            view="break",
            experiment="bracket",
        ),
    )


def conjunction_count(rng: Random) -> Calculation:
    (eps, delta), variables = eps_and_delta(rng), rng.randint(8, 30)
    lab = Conjunctions(variables)
    bound = lab.counting_bound
    n = bound.n_for(eps, delta)
    two_ways = Mistake(
        "Counting 2ⁿ conjunctions",
        "Each variable has three possibilities: it appears as itself, it appears negated, or "
        "it is absent.",
    )
    other_proof = Mistake(
        "Using the union bound over the literals",
        "That bound is also valid, but it gives a larger N than the bound for a finite class.",
    )
    return Calculation(
        prompt=f"A learner returns a consistent conjunction over n = {variables} Boolean "
        f"variables. You want true error at most ε = {eps}, with probability of failure "
        f"at most δ = {delta}. Count the hypotheses in the class H. How many examples "
        "are sufficient, according to the bound for a finite class?",
        quantity=Quantity.SIZE,
        answer=n,
        wrong={
            two_ways: counting_bound(2**variables).n_for(eps, delta),
            other_proof: lab.bound.n_for(eps, delta),
            **usual_slips(bound, eps, delta),
        },
        solution="Each variable appears as itself, appears negated or is absent, which gives 3ⁿ "
        "conjunctions. One more hypothesis labels every example negative. So the class "
        "has |H| = 3ⁿ + 1 hypotheses, and N depends only on the logarithm of this "
        "number.",
        working=working_for_n(bound, eps, delta, {"|H|": f"3^{{{variables}}} + 1"}),
        link=Link(
            "conjunctions",
            "Compare the two bounds for conjunctions",
            variables=variables,
            eps=eps,
            delta=delta,
            n=n,
        ),
    )


def _written(conjunction: Conjunction) -> str:
    return described(conjunction) if conjunction.literals else "the empty conjunction"


KINDS = (struck_out, conjunction_size, conjunction_count)
