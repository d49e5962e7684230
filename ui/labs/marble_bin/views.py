"""How the marble bin fills its views."""

from core.marble_bin import red_share
from core.violations.clumped_bin import ClumpedBin
from ui.instrument.study import Study
from ui.labs.lab import Views
from ui.labs.marble_bin.game import BinGame
from ui.labs.marble_bin.picture import one_run
from ui.labs.marble_bin.proof import hoeffding_proof
from ui.labs.marble_bin.settings import CLUMP, MU
from ui.settings.values import Values
from ui.views.break_it import Violation, broken
from ui.views.code import Code, Script

_ONE_RUN = """\
mu = {mu}  # the share of red marbles in the bin


def error_of_one_run():
    is_red = rng.random(n) < mu
    nu = is_red.mean()  # the share of red marbles in the sample
    return abs(nu - mu)  # the gap
"""


def _clumps(values: Values, study: Study) -> Violation:
    mu, clump = values[MU], values[CLUMP]
    clumped = broken(study, ClumpedBin(mu, clump), broken=clump > 1 and 0 < mu < 1)
    story = (
        "The marbles now stick together, and are drawn in clumps of one colour. Each marble is "
        "still red with probability μ, but the marbles are not independent."
    )
    if clump == 1:
        story = "Each clump is a single marble, so the marbles are independent."
    elif not clumped.broken:
        story = "All the marbles in this bin have the same colour, so clumps change nothing."
    return Violation(
        clumped,
        one_run(clumped.sweep, mu),
        story,
        "**Step 1 of the proof fails.** It writes the mean of a product as a product of means, "
        "which needs independent marbles. A clump gives no more information than one marble.",
        (CLUMP,),
    )


def _code(values: Values) -> Code:
    script = Script(
        _ONE_RUN.format(mu=values[MU]),
        bound="2 * math.exp(-2 * eps**2 * n)",
        theorem_n="math.log(2 / delta) / (2 * eps**2)",
    )
    imports = "from pac_lab.core import MarbleBin"
    return Code(red_share, script, imports, f"MarbleBin(mu={values[MU]})")


VIEWS = Views(proof=hoeffding_proof, game=BinGame, violations={"clumps": _clumps}, code=_code)
