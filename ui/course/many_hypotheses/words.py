"""Sentences about the current numbers. A hidden curve stays a secret."""

from core.bounds import hoeffding, union_bound
from core.many_coins import ManyCoins
from ui.cache import remembered
from ui.formats import chance, counted, percent
from ui.study import Study


def plain_hoeffding(study: Study, coins: int) -> str:
    """What the bound for one coin would have promised of the best."""
    if not study.shows_bound:
        return ""
    if coins == 1:
        return "With one coin there is no choice, and this is plain Hoeffding."
    promise = float(hoeffding().delta_for(study.n, study.eps))
    claim = f"Plain Hoeffding would allow **{chance(promise)}** at this N"
    if study.tally.is_above(promise):
        return f"{claim}, but **{percent(study.tally.frequency)}** fail."
    return f"{claim}. No breach shows here, but it does not cover the best coin."


def overpayment(study: Study, copies: ManyCoins) -> str:
    if not (study.shows_exact and study.law_now):
        return ""
    worth = _worth(copies, study.n, study.eps)
    if worth == copies.coins:
        return f"Here all {counted(worth, 'coin')} count in full." if worth > 1 else ""
    return (
        f"The bound pays for {copies.coins:,} coins, but at this N their best fails no more often "
        f"than the best of **{counted(worth, 'independent coin')}**."
    )


def price_table(study: Study) -> str:
    """What each tenfold rise in M costs, by the theorem and in truth."""
    rows = ["| M | Theorem's N | Enough |", "|--:|--:|--:|"]
    for coins in (1, 10, 100, 1000, 10_000):
        asked = f"{union_bound(coins).n_for(study.eps, study.delta):,}"
        enough = f"{_enough(coins, study.eps, study.delta):,}" if study.shows_exact else "?"
        rows.append(f"| {coins:,} | {asked if study.shows_bound else '?'} | {enough} |")
    return "\n".join(rows)


@remembered
def _worth(copies: ManyCoins, n: int, eps: float) -> int:
    return copies.worth(n, eps)


@remembered
def _enough(coins: int, eps: float, delta: float) -> int | None:
    return ManyCoins(coins).enough(eps, delta)
