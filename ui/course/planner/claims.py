"""What a test result lets you claim, in words. Limits are rounded outwards, so they stay true."""

from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal

from core import Holdout
from core.holdout import MOST_EXAMPLES
from core.numerics.arrays import Floats
from core.runs import exceeds
from ui.text.formats import counted, percent, setting_percent

_LEAST_WRITTEN = 1e-12  # a lower limit below this is written as 0%

ASSUMPTIONS = """
## When you may make this claim

The test examples must be drawn independently, from the distribution on which the classifier will
be used. They must not be used for training. All M models must be fixed before you look at any test
result. If you change a model after you see its test error, you need a new test set.

The confidence describes the method: at most a share δ of all test sets give a wrong limit. You
cannot know whether your own test set is one of them. Upper limits are rounded up and lower limits
are rounded down, so rounding never makes a claim stronger.
"""


def _three_digits(share: float, rounding: str) -> str:
    digits = Context(prec=3, rounding=rounding).create_decimal(repr(float(share)))
    return f"{(100 * digits).normalize():f}%"


def share_of_errors(errors: int, n: int) -> str:
    """Three digits would round 99.99% to 100%."""
    share = errors / n
    return percent(share) if share > 0.999 else _three_digits(share, ROUND_HALF_UP)


def limits_written(test: Holdout, limits: tuple[Floats, Floats]) -> str:
    """Such as "at most 10.8%" or "between 4.87% and 11.2%"."""
    lower, upper = map(float, limits)
    highest = _three_digits(min(upper, 1), ROUND_CEILING)
    if not test.two_sided:
        return f"at most {highest}"
    lowest = _three_digits(lower if lower >= _LEAST_WRITTEN else 0, ROUND_FLOOR)
    return f"between {lowest} and {highest}"


def both_answers(test: Holdout, errors: int, n: int) -> str:
    lower, upper = by_hoeffding = test.hoeffding_limits(errors, n)
    vacuous = " (vacuous)" if lower <= 0 and upper >= 1 else ""
    return (
        f"The test error is k/N = **{share_of_errors(errors, n)}**.{_remark(test, errors, n)} "
        f"{_with_confidence(test)}:\n\n"
        f"> Exact: the true error is **{limits_written(test, test.exact_limits(errors, n))}**.\n\n"
        f"> Hoeffding: the true error is **{limits_written(test, by_hoeffding)}**{vacuous}."
    )


def _with_confidence(test: Holdout) -> str:
    return f"With {(100 * (1 - Decimal(repr(float(test.delta))))).normalize():f}% confidence"


def _remark(test: Holdout, errors: int, n: int) -> str:
    if errors == 0:
        return " This does not show that the true error is 0."
    if errors == n:
        advice = "" if test.two_sided else " Choose Two-sided to get a lower limit."
        return f" Every answer was wrong, so the upper limit is 100%.{advice}"
    return ""


def report(test: Holdout, errors: int, n: int) -> str:
    method = f"exact {'two' if test.two_sided else 'one'}-sided Clopper-Pearson "
    method += "interval" if test.two_sided else "limit"
    if test.models > 1:
        method += f", with a Bonferroni correction for the {test.models:,} models compared"
    return (
        f"The classifier made {counted(errors, 'error')} on {counted(n, 'test example')} "
        f"({share_of_errors(errors, n)}). {_with_confidence(test)}, its true error "
        f"is {limits_written(test, test.exact_limits(errors, n))} ({method})."
    )


def examples_needed(test: Holdout, errors: int, n: int, margin: float) -> str:
    needed, reach = test.exact_n(margin, errors / n), ""
    if max(needed, test.hoeffding_n(margin)) > MOST_EXAMPLES:
        reach = (
            f" The planner calculates exact limits only up to N = {MOST_EXAMPLES:,}. Beyond that, "
            "it gives the exact method's N to three digits."
        )
    if needed > MOST_EXAMPLES:
        needed = int(Context(prec=3, rounding=ROUND_CEILING).create_decimal(needed))
    exact = f"the exact method needs about **N = {needed:,}**"
    if not test.two_sided and not exceeds(1 - errors / n, margin):
        exact = "any N is enough, because no limit is above 100%"
    limits = "both limits" if test.two_sided else "the limit"
    return (
        f"To have {limits} within {setting_percent(margin).removesuffix('%')} percentage "
        f"{'point' if margin == 0.01 else 'points'} of the test error, Hoeffding's inequality "
        f"needs **N = {test.hoeffding_n(margin):,}**, whatever the test error is. If the test "
        f"error stays at {share_of_errors(errors, n)}, {exact}.{reach}"
    )


def method(test: Holdout) -> str:
    """The formulas, with δ divided among the limits."""
    count = f"{test.limit_count:,}".replace(",", "{,}")
    level = r"\delta" if test.limit_count == 1 else rf"\delta/{count}"
    exact = (
        "If the true error is p, the number of errors has the binomial distribution B(N, p). The "
        rf"**exact** upper limit is the largest p with $P[B(N, p) \le k] \ge {level}$: at a "
        "larger true error, so few errors would be too unlikely."
    )
    if test.two_sided:
        exact += rf" The lower limit is the smallest p with $P[B(N, p) \ge k] \ge {level}$."
    sign = r"\pm" if test.two_sided else "+"
    by_hoeffding = (
        rf"**Hoeffding's** inequality gives $\frac{{k}}{{N}} {sign} "
        rf"\sqrt{{\frac{{1}}{{2N}}\ln\frac{{{count}}}{{\delta}}}}$. You can calculate this by "
        "hand, but its margin is the same for every test error. The exact margin is never "
        "larger, and it is usually much smaller when the test error is near 0."
    )
    if not test.two_sided:
        by_hoeffding += " Many books have a factor 2 inside the logarithm: their form is two-sided."
    parts = ["## How the limits are calculated", exact, by_hoeffding]
    if test.limit_count > 1:
        each = "a lower and an upper limit" if test.two_sided else "one limit"
        parts.append(
            f"There are {test.limit_count:,} limits that could be wrong: {each} for "
            f"{'the one model' if test.models == 1 else f'each of {test.models:,} models'}. The "
            "union bound divides δ equally among them. Statisticians call this the Bonferroni "
            "correction."
        )
    if test.models > 1:
        parts.append(
            "A run fails if the limit of any model is wrong. In the chart, all the models have the "
            "same true error and make their errors independently. The limits hold for any models."
        )
    return "\n\n".join(parts)
