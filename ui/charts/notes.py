"""What a saved chart says about a bound that it draws."""

from core import Bound
from ui.charts.hiding import if_bound

_SAUER = ", where Φ(N) is Sauer's bound on the number of labellings of N points"


def bound_note(bound: Bound, remark: str = "") -> str:
    formula = bound.written()
    claim = formula and f": P[failure] ≤ {formula}{_SAUER if 'Φ' in formula else ''}"
    return if_bound(f"{bound.name}{remark}{claim}")
