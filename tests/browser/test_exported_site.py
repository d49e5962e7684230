"""The site that the installed `pac-lab export` writes, from a folder and with the network off."""

import fcntl
import os
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from benchmarks.export import serve_folder
from tests.browser.tab import PHONE, Tab
from ui.scene.contents import CONTENTS
from ui.teaching.lessons.catalogue import course, lessons

pytestmark = pytest.mark.slow

COMMAND = """from importlib.metadata import distribution
distribution("pac-lab").entry_points["pac-lab"].load()()"""
DRAWN = """() => window.pacLab
    && !document.querySelector("[data-latex], .pac-instrument:not([data-instant])")
    && [...document.querySelectorAll(".pac-chart .plot")].every((p) => !p.offsetParent || p.data)"""
FIGURES = """() => [...document.querySelectorAll(".pac-chart:not([hidden])")].map(
    ({ view: { data } }) => [data.title, data.finding, data.figure.data.map(({ y }) => y)])"""
STEPS = [(each, n, step) for each in course() for n, step in enumerate(each.steps, start=1)]


class SiteTab(Tab):
    def drawn(self):
        self.page.wait_for_function(DRAWN)
        return self


@pytest.fixture(scope="session")
def exported(request, tmp_path_factory):
    """Made once, even if the tests run in several processes."""
    own = tmp_path_factory.getbasetemp()
    home = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (home / "export.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (home / "my course").exists():
            wheel = {"PYTHONPATH": str(request.getfixturevalue("site"))}
            env = os.environ | wheel | {"PYTHONDONTWRITEBYTECODE": "1"}
            command = [sys.executable, "-c", COMMAND, "export", "my course"]
            assert "Made 1 of " in subprocess.check_output(command, cwd=home, env=env, text=True)
    return home / "my course"


@pytest.fixture
def offline(chromium, exported):
    tabs, failed = [], []

    def open_file(name, *, size=(1366, 768), at=None, **profile):
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, offline=not at, **profile)
        context.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        tabs.append(SiteTab(context.new_page()))
        return tabs[-1].go(f"{at or exported.as_uri()}/{name}")

    yield open_file
    for tab in tabs:
        tab.page.context.close()
        assert not tab.errors
        assert all(re.match(r"file:|data:|blob:|http://127\.0\.0\.1:", url) for url in tab.requests)
    assert not failed


def first_step(is_wanted):
    return next((each.name, n) for each, n, step in STEPS if is_wanted(step))


def test_every_scene_has_its_file_and_every_link_leads_to_one(exported):
    pages = {path.name: path.read_text(encoding="utf-8") for path in exported.glob("*.html")}
    names = [*CONTENTS["Labs"], "index", "revision", *(f"learn-{each}-notes" for each in lessons())]
    assert {f"{name}.html" for name in names} <= pages.keys()
    for name, html in pages.items():
        for address in re.findall(r' (?:href|src)="(?!https?:|data:)([^"]*)"', html):
            assert (exported / unquote(address)).is_file(), name
        assert not re.search("data-press|pac-control|pac-range", html), name
    assert (exported / ".nojekyll").exists()
    assert all(name in pages["credits.html"] for name in ("Plotly Technologies", "Khan Academy"))


def test_begin_and_the_arrow_key_lead_through_the_whole_course(offline):
    tab = offline("index.html")
    tab.block("Begin").click()
    for lesson, number, step in STEPS:
        tab.page.wait_for_url(f"**/learn-{lesson.name}-{number}.html")
        expect(tab.drawn().page.locator("h1")).to_have_text(step.title)
        tab.page.keyboard.press("ArrowRight")
    tab.page.wait_for_url("**/index.html")
    for lesson in course():
        expect(tab.block(f"lesson-{lesson.name}")).to_have_attribute("data-progress", "✓ Done")


@pytest.mark.parametrize("lab", CONTENTS["Labs"])
def test_a_labs_numbers_equal_the_apps(offline, visit, lab):
    ours, live = offline(f"{lab}.html"), visit(lab)
    assert ours.words == live.words
    before = ours.words
    for tab in (ours, live):
        for name, text in (("eps", "0.2"), ("delta", "0.1"), ("n", "30")):
            tab.type(name, text)
        tab.shows_n(30)
    assert ours.words == live.words != before


def test_a_figure_that_the_server_draws_follows_its_slider_as_in_the_app(offline, visit):
    lesson, number = first_step(
        lambda step: step.figure and {"proof", "n"} <= set(step.figure.show)
    )
    ours = offline(f"learn-{lesson}-{number}.html")
    before = ours.page.evaluate(FIGURES)
    ours.type("n", "30")
    ours.page.wait_for_function(f"(was) => String(({FIGURES})()) !== String(was)", arg=before)
    live = visit(f"learn?lesson={lesson}&step={number}&n=30")
    assert ours.page.evaluate(FIGURES) == live.page.evaluate(FIGURES)


def test_the_first_screen_runs_and_plays_on_a_phone(offline):
    tab = offline("index.html", **PHONE)
    tab.shows_text("pile", "430 of 2,000 fail")
    assert len(tab.play("run")) > 5
    tab.button("10 runs").click()
    tab.shows_text("pile", "of 10 fail")
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= PHONE["size"][0]


def test_hints_open_one_at_a_time(offline):
    tab = offline("learn-{}-{}.html".format(*first_step(lambda step: len(step.hints) > 1)))
    expect(tab.button("Hint 2")).to_be_hidden()
    tab.button("Hint 1").click()
    expect(tab.button("Hint 2")).to_be_visible()


def test_under_a_sub_path_a_prediction_is_kept_and_continue_returns_to_it(offline, exported):
    lesson, number = first_step(lambda step: step.prediction and step.figure)
    with serve_folder(exported.parent) as url:
        tab = offline(f"learn-{lesson}-{number}.html", at=f"{url}/my%20course")
        tab.page.locator(".pac-prediction > [data-right]").click()
        tab.block("to-start").click()
        tab.block("continue").click()
        tab.page.wait_for_url(f"{url}/my%20course/learn-{lesson}-{number}.html")
        expect(tab.drawn().page.get_by_text("Correct.", exact=True)).to_be_visible()


def test_the_text_needs_no_script(chromium, exported):
    lesson, number, step = STEPS[0]
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((exported / f"learn-{lesson.name}-{number}.html").as_uri())
        assert step.text.split()[0].strip("*") in page.inner_text('[data-key="step-text"]')
        assert page.is_visible('[data-key="step-next"]')
