"""The scripts are joined into one module, where a repeated name would stop every page."""

import re
from collections import Counter

import pytest

from ui.browser.assets import bundle


@pytest.mark.parametrize("entry", ["main.js", "saved.js"])
def test_no_top_level_name_is_declared_twice(entry):
    declared = r"(?m)^(?:export )?(?:async )?(?:function|const|let|class) (\w+)"
    ((name, count),) = Counter(re.findall(declared, bundle(entry))).most_common(1)
    assert count == 1, name
