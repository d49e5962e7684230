"""The scripts are joined into one module, where a name exported twice would stop every page."""

import subprocess

import pytest

from ui.browser.assets import bundle


@pytest.mark.parametrize("entry", ["main.js", "standalone.js"])
def test_a_bundle_is_a_valid_module(entry):
    check = ["node", "--check", "--input-type=module"]
    assert subprocess.run(check, input=bundle(entry), text=True, check=False).returncode == 0
