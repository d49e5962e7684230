"""The Python examples in the README and the docs run as printed."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parent.parent
# The examples in architecture.md are the files of a new lab, which has a test of its own.
DOCS = [
    ROOT / "README.md",
    *sorted(set(ROOT.glob("docs/**/*.md")) - {ROOT / "docs/architecture.md"}),
]


def examples(path):
    text = path.read_text(encoding="utf-8")
    blocks = re.findall(r"^ *```python\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)
    return [in_checkout(dedent(block)) for block in blocks]


def in_checkout(code):
    return code.replace("pac_lab.core", "core").replace("pac_lab.plots", "launcher.plots")


@pytest.mark.parametrize("path", list(filter(examples, DOCS)), ids=lambda path: path.name)
def test_a_pages_examples_run_in_order(path):
    names = {}
    for example in examples(path):
        exec(compile(example, path.name, "exec"), names)


def test_the_readmes_example_gives_the_numbers_in_its_comments():
    example, names = "".join(examples(ROOT / "README.md")), {}
    exec(example, names)
    claims = re.findall(r"^(.+?)  # .*: (\d+\.?(\d*))$", example, re.MULTILINE)
    assert claims
    for expression, number, decimals in claims:
        assert round(eval(expression, names), len(decimals)) == float(number)
