"""Sentences about the current numbers."""

import numpy as np

from core.bounds import hoeffding, union_bound
from core.course.many_hypotheses.best_coin import some_coin_has_no_head
from core.course.many_hypotheses.many_coins import ManyCoins
from ui.charts.hiding import if_bound, if_exact
from ui.charts.lookup import Words, joined
from ui.instrument.study import Study, Sweep, enough_for
from ui.text.formats import chance, compared, counted, decimal, is_vacuous, percent

_ALMOST_CERTAIN = 0.9995  # from here on, very different numbers of coins fail about as often


def plain_hoeffding(sweep: Sweep, coins: int) -> Words:
    """What the bound for one coin would say about the best coin."""
    if coins == 1:
        return if_bound(
            "With one coin there is no choice, so the union bound is Hoeffding's bound."
        )

    def sentence(allowed: float, is_exceeded: bool, failures: int) -> str:
        subject = "The bound for one coin (plain Hoeffding)"
        if is_vacuous(allowed):
            return f"{subject} is **vacuous** (above 100%), and it does not apply to the best coin."
        bound, share = chance(allowed), percent(failures / sweep.run_count)
        if is_exceeded and allowed > 0.9 * failures / sweep.run_count:
            bound, share = compared(allowed, failures / sweep.run_count)
        claim = f"{subject} is **{bound}** at this N"
        if is_exceeded:
            return f"{claim}, but **{share}** of the runs fail."
        return (
            f"{claim}. These runs do not clearly exceed it, but it does not apply to the best coin."
        )

    bounds = sweep.bounds(hoeffding())
    low, _ = sweep.intervals(sweep.failures)
    return joined(if_bound(sweep.by_eps_and_n(sentence, bounds, low > bounds, sweep.failures)))


def union_bound_slack(sweep: Sweep, copies: ManyCoins) -> Words:
    """How few independent coins fail as often as the copies do."""
    if copies.coins == 1:
        return ""

    def sentence(n: int, law: float, equivalent: int) -> str:
        own = copies.own_flips(n)
        if own == n:
            return f"No flip is copied here, so all {copies.coins:,} coins are independent."
        if law < 1e-300:  # too few digits are left to compare
            return ""
        if own and law >= _ALMOST_CERTAIN:
            return (
                "At this N the best coin almost always fails. Raise N or ε to see the effect of C."
            )
        if equivalent == copies.coins:
            return (
                f"At this N, the best of these {equivalent:,} coins fails more often than the best "
                "of any smaller number of independent coins."
            )
        return (
            f"The union bound counts {copies.coins:,} coins, but at this N the best of them fails "
            f"no more often than the best of **{counted(equivalent, 'independent coin')}**."
        )

    assert sweep.laws is not None
    equivalents = copies.coins_to_match(sweep.laws, sweep.sizes, np.array(sweep.epsilons)[:, None])
    return joined(if_exact(sweep.by_eps_and_n(sentence, sweep.sizes, sweep.laws, equivalents)))


def mu_written(mu: float) -> str:
    return "½" if mu == 0.5 else "μ"


def flipping(mu: float) -> str:
    """How each story begins."""
    if mu == 0.5:
        return "One **run** flips M fair coins N times each"
    return (
        f"Each coin shows heads with probability μ = {decimal(mu)}. One **run** flips M such "
        "coins N times each"
    )


def no_head(n: int, coins: ManyCoins) -> str:
    probability = chance(some_coin_has_no_head(n, coins.coins, coins.mu), possible=coins.mu < 1)
    if coins.mu > 0 and probability == "100%":  # only rounding has made it certain
        probability = "over 99.9%"
    return (
        f"With {counted(coins.coins, 'coin')} and μ = {decimal(coins.mu)}, the probability that "
        f"at least one coin shows **no head** in {counted(n, 'flip')} is "
        f"**{if_exact(probability, '?')}**. The formula is " + r"$1 - (1 - (1 - \mu)^N)^M$."
    )


def sample_size_table(study: Study, current: ManyCoins) -> str:
    """The theorem's N and the N that is enough, for each tenfold rise in M."""
    rows = ["| Coins, M | The theorem's N | Enough N |", "|--:|--:|--:|"]
    for coins in (10**power for power in range(5 if current.coins <= 10_000 else 7)):
        asked = f"{union_bound(coins).n_for(study.eps, study.delta):,}"
        enough = enough_for(ManyCoins(coins, mu=current.mu), study.eps, study.delta)
        rows.append(f"| {coins:,} | {asked} | {if_exact(f'{enough:,}', '?')} |")
    return if_bound("\n".join(rows))
