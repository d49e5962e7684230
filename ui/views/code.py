"""The Code view: the learner's own source, and scripts that repeat the experiment."""

import inspect
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from core.runs import TIE
from core.simulation.own_learner import OpenExperiment
from ui.charts.hiding import if_bound
from ui.instrument.study import Study
from ui.scene.blocks import Block, Blocks, Columns, Details, Fold, Group, Listing, Text

_MOST_NUMBERS = 10**8  # that the plain script draws, so that it ends within seconds
_PLAIN = """\
import math
{imports}
import numpy as np

n, eps, delta = {n:_}, {eps}, {delta}
runs = {runs:_}{fewer}
rng = np.random.default_rng({seed})
{one_run}

errors = np.array([error_of_one_run() for _ in range(runs)])
# An error equal to eps is not a failure. The {tie} allows for rounding.
print("failures:", (errors > eps + {tie}).sum(), "of", runs)
"""
_BOUND = """\
bound = {bound}
print("bound:", bound, "(vacuous)" if bound > 1 else "")
print("theorem's N:", math.ceil({theorem_n}))
"""
_WITH_LIBRARY = """\
{imports}

lab = {lab}
n, eps, delta = {n:_}, {eps}, {delta}
runs = lab.simulate(runs={runs:_}, max_n=n, seed={seed})

print("failures:", runs.tally(n, eps).failures)
print("bound:", lab.bound.delta_for(n, eps))
print("theorem's N:", lab.bound.n_for(eps, delta))
"""
_LAW = """\
print("{law}:", lab.{law}(n, eps))
print("enough N:", lab.enough(eps, delta))
"""
_OWN_LEARNER = (
    "To test a learner of your own, write it as a function `f(examples, labels)` and add "
    "`learner=f` to `lab.simulate` in that script, as the notebook `docs/own_learner.ipynb` shows."
)


class Script(NamedTuple):
    """A lab's parts of the script that needs only NumPy. Each is Python source."""

    one_run: str  # defines error_of_one_run()
    bound: str
    theorem_n: str  # before rounding up
    numbers_per_example: int = 1
    imports: str = ""
    numbers_per_run: int = 0  # besides its examples


class Code(NamedTuple):
    learner: Callable[..., Any]
    script: Script
    imports: str  # from the installed library
    lab: str  # an expression that builds the experiment at the current settings
    data: Blocks = ()  # offers the file that both scripts read


def code_view(study: Study, code: Code) -> Blocks:
    learner = [
        Text("### The learner", in_question=True),
        _aside(
            "This is the learner's Python source code. Its only input is the sample, so it knows "
            "nothing else about what it has to learn."
        ),
        Listing(_without_example(code.learner), key="learner"),
        Details([_library_script(study, code)]),
        _aside(_OWN_LEARNER) if isinstance(study.experiment, OpenExperiment) else None,
    ]
    experiment = [
        Text("### Run the experiment yourself", in_question=True),
        _aside(
            "This script repeats the experiment at the current settings, and counts the runs that "
            "fail. It needs only NumPy (`pip install numpy`). Paste it into a notebook, or save it "
            "as `lab.py` and run `python lab.py`. It draws its own random samples, so its count "
            "can differ from the count under Explore."
        ),
        *code.data,
        Listing(_plain_script(study, code.script), key="script"),
    ]
    return [Columns([Group(learner), Group(experiment)], equal=True)]


def _aside(markdown: str) -> Block:
    return Details([Text(markdown, in_question=True)])


def _without_example(function: Callable[..., Any]) -> str:
    """Its source, without the doctest that ends its docstring."""
    return re.sub(r'(?s)\s*>>> .*?(?=""")', "", inspect.getsource(function))


def _plain_script(study: Study, script: Script) -> str:
    numbers = study.n * script.numbers_per_example + script.numbers_per_run
    runs = min(study.run_count, max(1, _MOST_NUMBERS // numbers))
    fewer = "  # fewer than on the page, to save time" if runs < study.run_count else ""
    parts = script._asdict() | _settings(study) | {"runs": runs, "fewer": fewer, "tie": TIE}
    return _PLAIN.format(**parts) + if_bound(_BOUND.format(**parts))


def _library_script(study: Study, code: Code) -> Block:
    law = "exact" if study.has_exact_law else "ceiling"
    script = _WITH_LIBRARY.format(imports=code.imports, lab=code.lab, **_settings(study))
    if study.law_now is not None:
        script += _LAW.format(law=law)
    how = _aside(
        "This script uses the PAC Lab library, which is not on PyPI. To install it, run "
        "`pip install .` once in the folder that contains PAC Lab's source code. The script then "
        "works in any folder."
    )
    return Fold([how, Listing(script)], title="A script that gives the same numbers as Explore")


def _settings(study: Study) -> dict[str, Any]:
    given = {name: getattr(study, name) for name in ("n", "eps", "delta", "seed")}
    return given | {"runs": study.run_count}
