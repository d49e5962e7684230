"""What a saved chart says about a bound that it draws."""

from core import Bound
from ui.charts.hiding import if_bound
from ui.text.formulas import in_plain_text

_SYMBOLS = {
    "|H|": "|H| is the number of hypotheses",
    "M": "M is the number of hypotheses",
    "σ²": "σ² is the variance of one value",
    "Φ": "Φ(N) is Sauer's bound on the number of labellings of N points",
}


def bound_note(bound: Bound, remark: str = "") -> str:
    formula = in_plain_text(bound.formula)
    meanings = "".join(f", where {words}" for sign, words in _SYMBOLS.items() if sign in formula)
    return if_bound(f"{bound.name}{remark}: P[failure] ≤ {formula}{meanings}")
