"""Every public name in core has an example, and the examples are right."""

import doctest
import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import core

MODULES = [
    import_module(f"core.{found.name}")
    for found in pkgutil.iter_modules(core.__path__)
    if not found.ispkg
]
PUBLIC = {
    name: value
    for module in MODULES
    for name in module.__all__
    if callable(value := getattr(module, name))
}
RELEASED = {
    "bounds": "Bound ExponentialBound VarianceBound agnostic_bound chebyshev counting_bound "
    "dkw_bound hoeffding literal_bound strip_bound union_bound",
    "boxes": "Box tightest_box",
    "conjunctions": "Conjunctions",
    "distributions": "Bell Distribution Flat Marginal Skewed",
    "experiment": "Experiment check_simulation",
    "intervals": "Intervals interval",
    "marble_bin": "BinRuns MarbleBin red_share",
    "rectangles": "Rectangles rectangle",
    "runs": "Runs Tally clopper_pearson exceeds",
}


def examples_of(name):
    names = {"np": np} | {each: getattr(core, each) for each in core.__all__}
    module = inspect.getmodule(PUBLIC[name])
    names |= {each: getattr(module, each) for each in getattr(module, "__all__", [])}
    return doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__ or "", names, name, None, 0)


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_has_an_example_that_runs(name):
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples_of(name))
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize("name", core.__all__)
def test_public_methods_are_described_and_appear_in_an_example(name):
    source = "".join(example.source for each in PUBLIC for example in examples_of(each).examples)
    for method, value in inspect.getmembers(PUBLIC[name]):
        if method[0] != "_" and (inspect.isroutine(value) or isinstance(value, property)):
            inherited = (getattr(kind, method, None) for kind in PUBLIC[name].__mro__)
            assert any(each is not None and each.__doc__ for each in inherited), method
            assert re.search(rf"\.{method}\b", source), method


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_stay_public(module):
    assert set(RELEASED[module].split()) <= set(import_module(f"core.{module}").__all__)


@pytest.mark.parametrize("lab", [core.Intervals(), core.Rectangles()])
@pytest.mark.parametrize("n", [0, 1, 2, 50])
def test_the_box_labs_learn_the_extremes_of_the_positive_examples(lab, n):
    examples = lab.draw(n, np.random.default_rng(n))
    labels = lab.label(examples)
    positives = [point for point, label in zip(examples.tolist(), labels, strict=True) if label]
    sides = [[point[axis] for point in positives] for axis in range(lab.axes)]
    box = lab.learn(examples, labels)
    assert box.low == tuple(min(side, default=np.inf) for side in sides)
    assert box.high == tuple(max(side, default=-np.inf) for side in sides)


def test_the_library_is_marked_as_typed():
    assert (Path(core.__file__).parent / "py.typed").exists()
