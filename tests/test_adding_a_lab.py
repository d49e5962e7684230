"""The lab in docs/architecture.md works as printed, in a copy of the checkout."""

import re
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from tests.viewer import ROOT

LOOK = """
from tests.viewer import Viewer, shown
viewer = Viewer("discs").assert_sound(validate=True)
print(viewer.readout("Exact"), viewer.instrument["verdict"], viewer.charts["run"]["title"])
assert shown(viewer.whole_tables(), viewer.link)["readouts"] == viewer.instrument["readouts"]
row = next(row for row in viewer.csv() if row["n"] == "20")
assert float(row["ci_low"]) < 0.9**20 < float(row["ci_high"])
"""


@pytest.mark.slow
def test_the_printed_lab_runs(tmp_path):
    for folder in ("core", "ui", "pages", "tests", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    doc = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"```python\n +# (\S+)\n(.*?) +```", doc, re.DOTALL):
        (tmp_path / name).write_text(dedent(code), encoding="utf-8")
    table = tmp_path / "ui/scene/contents.py"
    line = re.search(r'`("discs": .*)`', doc)[1]
    contents = table.read_text(encoding="utf-8")
    table.write_text(contents.replace('"Labs": {', f'"Labs": {{{line}'), "utf-8")

    command = [sys.executable, "-X", "utf8", "-c", LOOK]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert re.match(
        rf"{0.9**20:.1%} .*\*\*30 examples\*\*.*\*\*29\*\* are enough.* Run 1 ", printed
    )
