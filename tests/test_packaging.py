"""The wheel, built by way of the sdist and unpacked far from the checkout."""

import asyncio
import os
import re
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import PathDistribution
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from streamlit.testing.v1 import AppTest

from benchmarks.server import serve
from benchmarks.viewer import opening, visit

ROOT = Path(__file__).resolve().parent.parent

# The real command and Streamlit's real option parsing, stopped just before the server starts.
PRINT_OPTIONS = """
from importlib.metadata import distribution
from streamlit import config
from streamlit.web import bootstrap

def report(script, *_, **__):
    print(script, *map(config.get_option, {options!r}), sep="\\n")

bootstrap.run = report
distribution("pac-lab").entry_points["pac-lab"].load()()
"""


@pytest.fixture
def python(site, tmp_path):
    """Runs code in an empty directory with the wheel importable, and returns the lines printed."""

    def run(code, *arguments, **variables):
        clean = {k: v for k, v in os.environ.items() if not k.startswith("STREAMLIT_")}
        env = clean | {"PYTHONPATH": str(site), "HOME": str(tmp_path)} | variables
        command = [sys.executable, "-B", "-c", code, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).splitlines()

    return run


def pins_for(version):
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    machine = {"python_version": version, "sys_platform": "linux"}
    return [pin for pin in pins if not pin.marker or pin.marker.evaluate(machine)]


@pytest.mark.parametrize("minor", [9, 10, 11, 12, 13, 14, 15, 16])
def test_every_way_to_install_admits_the_same_pythons(minor):
    supported, version = 11 <= minor <= 14, f"3.{minor}"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (f"{version}.1" in SpecifierSet(project["requires-python"])) == supported
    assert any("needs.python.3.11.to.3.14" in str(pin) for pin in pins_for(version)) != supported

    (check,) = re.findall(r"\$\(PYTHON\) -c '(.*)'", (ROOT / "Makefile").read_text())
    code = f"import sys; sys.version_info = (3, {minor}, 1); {check}"
    make = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (make.returncode == 0) == supported
    assert ("needs Python 3.11 to 3.14" in make.stderr) != supported


@pytest.mark.parametrize("minor", [10, 11, 14, 15])
def test_the_app_names_a_python_that_it_does_not_support(minor):
    # Only app.py sees the other version, and the pages are left out.
    source = (ROOT / "app.py").read_text().replace("sys.version_info", f"(3, {minor}, 1)")
    app = AppTest.from_string(source.replace("run_app()", "st.text('page')"))
    app.run(timeout=60)
    shown = [each.value for each in (*app.exception, *app.error, *app.text)]
    if 11 <= minor <= 14:
        assert shown == ["page"]
    else:
        (message,) = shown
        assert f"needs Python 3.11 to 3.14, but this server runs Python 3.{minor}." in message


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_the_wheel_installs_one_package(site):
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["pac_lab"]


@pytest.mark.parametrize("folder", ["core", "ui", "pages", "static"])
def test_the_wheel_holds_the_checkouts_files_without_bytecode(site, folder):
    sources = {path for path in files_under(ROOT / folder) if "__pycache__" not in path.parts}
    assert files_under(site / "pac_lab" / folder) == sources


@pytest.mark.parametrize("name", ["LICENSE", "NOTICES.md"])
def test_the_wheel_holds_the_licences(site, name):
    (shipped,) = site.glob(f"*.dist-info/licenses/{name}")
    assert shipped.read_bytes() == (ROOT / name).read_bytes()


def test_the_wheels_dependencies_admit_the_pinned_versions(site):
    pins = {pin.name: pin.specifier for pin in pins_for("3.11")}
    (info,) = site.glob("*.dist-info")
    needs = {r.name: r.specifier for r in map(Requirement, PathDistribution(info).requires)}
    assert needs["streamlit"] == pins["streamlit"]
    for name, allowed in needs.items():
        (pin,) = pins[name]
        assert pin.version in allowed, name


def test_the_installed_core_gives_wilks_law_without_streamlit(python):
    chance, loaded = python(
        "import sys; from pac_lab.core import Intervals;"
        "print(float(Intervals().exact(20, 0.1))); print('streamlit' in sys.modules)"
    )
    assert float(chance) == pytest.approx(0.9**20 + 20 * 0.1 * 0.9**19)
    assert loaded == "False"


@pytest.mark.slow
def test_the_command_runs_the_installed_app_with_its_config_and_the_flags(python, site):
    options = ["server.port", "server.enableStaticServing", "server.showEmailPrompt"]
    printed = python(PRINT_OPTIONS.format(options=options), "--server.port", "8765")
    assert printed == [str(site / "pac_lab" / "app.py"), "8765", "True", "False"]


@pytest.mark.parametrize(
    ("flags", "variable", "address"),
    [
        ([], None, "127.0.0.1"),
        ([], "", "127.0.0.1"),
        ([], "localhost", "localhost"),
        (["--server.address", "::1"], "localhost", "::1"),
    ],
)
@pytest.mark.slow
def test_the_address_is_loopback_unless_a_variable_or_flag_says(python, flags, variable, address):
    variables = {} if variable is None else {"STREAMLIT_SERVER_ADDRESS": variable}
    code = PRINT_OPTIONS.format(options=["server.address"])
    assert python(code, *flags, **variables)[-1] == address


@pytest.mark.slow
def test_the_installed_app_draws_a_lab_and_serves_its_libraries(site, tmp_path, monkeypatch):
    async def answer(server):
        async with visit(server) as viewer:
            await viewer.replay(opening("rectangles"))
            return viewer.answer

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # other tests list the files
    with serve(app=site / "pac_lab" / "app.py", root=tmp_path) as server:
        with ThreadPoolExecutor() as pool:  # Playwright may hold this thread's event loop
            assert "430 of 2,000" in str(pool.submit(asyncio.run, answer(server)).result()["parts"])
        for path in files_under(ROOT / "static"):
            with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
                connection.request("GET", f"/app/static/{path.as_posix()}")
                assert connection.getresponse().read() == (ROOT / "static" / path).read_bytes()


@pytest.mark.slow
def test_the_installed_command_compresses_its_libraries(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("PYTHONPATH", str(site))
    with (
        serve(launcher="pac_lab", root=tmp_path) as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as connection,
    ):
        connection.request("GET", "/app/static/plotly.min.js", headers={"Accept-Encoding": "br"})
        assert connection.getresponse().headers["Content-Encoding"] == "br"


@pytest.mark.slow
def test_the_installed_figure_leaves_a_students_own_modules_alone(python, tmp_path):
    for name in ("core", "ui"):
        (tmp_path / f"{name}.py").write_text("owner = 'student'")
    printed = python(
        "import core; from pac_lab.plots import failure_figure; import core as again, ui;"
        "from pac_lab.core import Intervals, boxes;"
        "runs = Intervals().simulate(learner=boxes.tightest_box, runs=5, max_n=9, seed=1);"
        "print(again is core, ui.owner, type(failure_figure(runs)).__name__)"
    )
    assert printed == ["True student Figure"]


@pytest.mark.slow
def test_the_notebook_runs_on_the_wheel_and_draws_its_learner(site, tmp_path):
    notebook = nbformat.read(ROOT / "docs/own_learner.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    env = os.environ | {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    # The kernel listens on 127.0.0.1, which is Jupyter's default.
    NotebookClient(notebook, timeout=120).execute(cwd=tmp_path, env=env | {"HOME": str(tmp_path)})

    outputs = {cell.id: cell.get("outputs", []) for cell in notebook.cells}
    assert not [each for cell in outputs.values() for each in cell if each.get("name") == "stderr"]
    assert "not about this learner" in outputs["runs"][0].data["text/plain"]
    figure = outputs["figure"][-1].data["application/vnd.plotly.v1+json"]
    names = {trace.get("name") for trace in figure["data"]}
    assert {"Your learner", "Bound (built-in learner)"} <= names
    printed = "".join(each.text for each in outputs["comparison"])
    halfway, tightest, exact = map(float, re.findall(r"([\d.]+)%", printed))
    assert halfway < tightest == pytest.approx(exact, abs=7)
