"""Every bound in the course in one table, written by the bounds themselves."""

from collections.abc import Iterable

from core import Bound
from core.bounds import INDEPENDENT
from core.course.planner.catalogue import Goal, every_bound, half_planes
from core.course.planner.solving import Plan
from ui.course.planner.other_books import other_books
from ui.scene.blocks import Details, Text
from ui.scene.controls import Link
from ui.scene.page import Page, Scene
from ui.settings.common import DELTA, EPS
from ui.settings.values import Values
from ui.text.formats import decimal
from ui.text.glossary import GLOSSARY

VARIABLES, HYPOTHESES, DIMENSION = 10, 1000, 4

NOTATION = r"""
## Notation in other books

| In PAC Lab | In other books |
|---|---|
| N, the sample size | $m$, $n$ |
| training error | $E_\text{in}$, $L_S(h)$, $\hat R(h)$, empirical risk |
| true error | $E_\text{out}$, $L_\mathcal{D}(h)$, $R(h)$, risk, generalization error |
| target | concept $c$, target function $f$ |
| the class H, and its size | $\mathcal{H}$, $\mathcal{C}$; size $M$, $k$ |
| δ, the share of runs that may fail | the confidence is $1 - \delta$ |
| realizable | consistent case, noise-free |
| growth function G(N) | $m_\mathcal{H}(N)$, $\Pi_H(m)$, $\tau_\mathcal{H}(m)$ |
| d, the VC dimension | $d_\text{VC}$, $\text{VCdim}(H)$; the smallest break point is $d + 1$ |
| ε-sample | ε-approximation, ε-representative sample |
"""


def row(values: Values, goal: Goal, bound: Bound) -> str:
    assumptions = "; ".join(each for each in bound.assumptions if each != INDEPENDENT)
    formula = bound.formula.replace("|H|", r"\lvert H\rvert ")  # a bar would end the cell
    solved = bound.n_formula.replace("|H|", r"\lvert H\rvert ")
    cells = (
        f"**{goal.setting}** · {bound.name}",
        goal.failure,
        assumptions or "nothing else",
        f"${formula}$",
        f"${solved}$" if solved else "found numerically",
        f"{bound.n_for(values[EPS], values[DELTA]):,}",
    )
    return f"| {' | '.join(cells)} |"


def glossary() -> str:
    terms = sorted(GLOSSARY, key=str.casefold)
    return "## Glossary\n" + "".join(f"\n- **{term}**: {GLOSSARY[term]}" for term in terms)


def table(values: Values, bounds: Iterable[tuple[Goal, Bound]]) -> str:
    return (
        f"Every bound assumes that {INDEPENDENT}. The last column uses "
        f"ε = {decimal(values[EPS])}, δ = {decimal(values[DELTA])}, values from a = 0 to b = 1 "
        f"with standard deviation σ = ½, n = {VARIABLES} Boolean variables, "
        f"|H| = M = {HYPOTHESES:,} hypotheses and VC dimension d = {DIMENSION}. Also, "
        r"$\Phi_d(N) = \sum_{i \le d} \binom{N}{i}$, $(x)_+$ is the larger of x and 0, "
        "opt is the smallest true error in the class, and the CDF at x is the probability of "
        "a value up to x.\n\n"
        "| Setting and bound | A run fails if | Also assumes | P[failure] is at most "
        "| The theorem's N | Its value |\n|---|---|---|---|---|--:|\n"
    ) + "\n".join(row(values, *entry) for entry in bounds)


def scene(values: Values) -> Scene:
    eps, delta = values[EPS], values[DELTA]
    bounds = every_bound(VARIABLES, HYPOTHESES, DIMENSION)
    special_cases = [(goal, bound) for goal in half_planes() for bound in goal.bounds]
    return Scene(
        question="Which bound should I use?",
        story="Each row is one bound of the course. One **run** draws a sample of N examples, and "
        "the row says when that run **fails**. **The theorem's N** is the smallest N at which the "
        "bound on the probability of failure is at most δ. You can change ε and δ under Set-up.",
        blocks=[
            Text(table(values, [*bounds, *special_cases]), key="revision"),
            Details(
                [
                    Link(
                        "Use your own numbers in the planner",
                        "planner",
                        {"eps": eps, "delta": delta},
                    ),
                    other_books(Plan("n", 1, eps, delta), bounds),
                    Text(NOTATION, in_question=True, key="notation"),
                    Text(glossary(), in_question=True, key="glossary"),
                ]
            ),
        ],
        setup=[EPS, DELTA],
    )


PAGE = Page(scene, (EPS, DELTA))

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
