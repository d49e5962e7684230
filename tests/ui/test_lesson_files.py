"""A teacher's own lesson files: their mistakes, the ways they are saved, and their slides."""

import codecs
import json
import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from tests.lesson_numbers import unsupported
from tests.ui import test_lessons as course_tests
from tests.viewer import Viewer
from ui.teaching.lessons.catalogue import FOLDER_VARIABLE, lessons
from ui.teaching.lessons.check import mistakes
from ui.teaching.slides.slide import OPENINGS, Lecture, Slide
from ui.teaching.slides.stepping import Place

GOOD = """\
# Café – boxes
summary: One sentence.
labs: rectangles

## First
figure: rectangles?n=50
show: run, n

With N = 50, $a = b$ is [[28.2% = 0.975^50]].

predict: How many fail?
- None at all | Wrong feedback.
- [x] Some | Right feedback.

reveal: pile, readouts
The outcome.

## Second
Prove it.

hint: The first hint.
solution: The solution.
practice: rectangles
"""


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Each call starts a new folder, so that no file is taken for an earlier one."""

    def write(content, name="01-mine.md"):
        folder = tmp_path / str(len([*tmp_path.iterdir()]))
        folder.mkdir()
        monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder

    return write


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        (GOOD, "", 1, "needs a step"),
        (GOOD, "# Title\nText.", 1, "needs a step"),
        (GOOD, "PK\3\4\0\0", 1, "not a text file"),
        ("# Café", "Café", 1, "starts with `# `"),
        ("# Café", "## Café", 1, "title follows"),
        ("## Second", "# Second", 18, "title follows"),
        ("## Second", "## first", 18, "same title"),
        ("labs: rectangles", "labs: squares", 3, "no page"),
        ("labs: rectangles", "figure: rectangles", 3, "belongs in a step"),
        ("Prove it.", "summary: Late.", 19, "before the first step"),
        ("figure:", "figur:", 6, "Did you mean `figure:`"),
        ("rectangles?n=50", "rectangle?n=50", 6, "no page"),
        ("rectangles?n=50", "learn?step=1", 6, "no page"),
        ("n=50", "n=many", 6, "many"),
        ("n=50", "size=50", 6, "size"),
        ("figure: rectangles?n=50", "", 7, "also needs `figure:`"),
        ("figure: rectangles?n=50\nshow: run, n", "\n", 15, "this step has none"),
        ("run, n", "run, m", 7, "It has run, pile"),
        ("run, n", "run\nshow: n", 8, "only once"),
        ("pile, readouts", "heap", 15, "not a part"),
        ("28.2%", "28.3%", 9, "is 28.198"),
        ("28.2%", "a third", 9, "must be a number"),
        ("0.975^50", "1/0", 9, "cannot be calculated"),
        ("0.975^50", "open('x')", 9, "cannot be calculated"),
        ("0.975^50", " ", 9, "cannot be calculated"),
        ("% = 0.975", "% =\n0.975", 9, "on one line"),
        ("[x] ", "", 11, "exactly one"),
        ("- None", "- [x] None", 11, "exactly one"),
        (" | Wrong feedback.", "", 12, "its feedback"),
        ("reveal: pile, readouts\n", "", 15, "Put a line `reveal:`"),
        ("Prove it.", "reveal:", 19, "also needs `predict:`"),
        ("Prove it.", "```", 19, "has no end"),
        ("solution: ", "", 21, "also needs `solution:`"),
        ("practice: rectangles", "practice: squares", 23, "not a chapter"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_reported_with_its_file_and_line(save, right, wrong, line, words):
    save(GOOD.replace(right, wrong, 1))
    (message,) = mistakes()
    assert re.match(rf"\W*01\W+mine\W+md\W*, line {line}: ", message), message
    assert words in message
    for step in ("1", "notes"):
        assert Viewer(f"learn?lesson=mine&step={step}").styled("error") == [message]


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (r"$(1 - \varepsilonn)^N$", "no command `varepsilonn`"),
        (r"$\{1\}^{N$", "one `}` for each `{`"),
        ("\n$$\\frak{a} \\Frac{1}{2}$$", "no command `Frac`"),
        ("![A box](box.png)", "whole address"),
    ],
)
def test_the_check_finds_what_a_browser_could_not_show(save, wrong, words):
    save(GOOD.replace("Prove it.", f"Prove $a +\nb$.\n{wrong}"))
    (message,) = mistakes()
    assert f"line {21 + wrong.count(chr(10))}: " in message
    assert words in message


def test_prices_are_no_formula_and_rare_commands_are_no_mistake(save):
    formulas = r"$\Pr[\lVert w \rVert \geqslant \tfrac12] \\ \operatorname{VC}$ $\def\e{e} \e$"
    save(GOOD.replace("Prove it.", f"It costs $5 and then $10.\n\n{formulas}"))
    assert [*mistakes()] == []
    assert "It costs $5 and then $10." in Viewer("learn?step=2").html


def test_broken_and_stray_files_leave_the_others_working(save):
    folder = save(GOOD)
    (folder / "02-broken.md").write_text("No title")
    (folder / "03-Mine.md").write_bytes(GOOD.encode())
    (folder / "04-folder.md").mkdir()
    for stray in ("._01-mine.md", "~$01-mine.md"):
        (folder / stray).write_bytes(b"\0")
    no_title, same_name = mistakes()
    assert ("broken" in no_title, "Another lesson" in same_name) == (True, True)
    assert Viewer("learn?lesson=mine").assert_sound().click("Next").heading == "Second"
    assert not Viewer("start").styled("error")
    assert Viewer("rectangles").click("Lesson").heading == "First"


def test_a_saved_edit_shows_at_once(save):
    folder = save("No title")
    assert Viewer("learn").styled("error")
    (folder / "01-mine.md").write_bytes(GOOD.encode())
    assert Viewer("learn").heading == "First"


def as_read():
    """Without the places in the file."""
    (lesson,) = lessons().values()
    figures = [f and (f.link, f.show, f.reveal) for f in (step.figure for step in lesson.steps)]
    steps = [replace(step, line=None, figure=None) for step in lesson.steps]
    return replace(lesson, steps=steps), figures


SAVED = {
    "BOM": GOOD.encode("utf-8-sig"),
    "CRLF": GOOD.replace("\n", "\r\n"),
    "CR": GOOD.replace("\n", "\r"),
    "UTF-16": GOOD.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + GOOD.encode("utf-16-be"),
    "Windows-1252": GOOD.encode("cp1252"),
    "capitals": re.sub(r"(?m)^\w+:|run, n|\[x\]|rectangles", lambda m: m[0].upper(), GOOD),
    "spaces at the ends": "\n" + GOOD.replace("\n", " \t\n").rstrip(),
    "no space after a colon": GOOD.replace(": ", ":"),
    "stars": GOOD.replace("- None", "* [ ] None").replace("- [x]", "* [x]"),
    "address": GOOD.replace("figure: ", "figure: https://example.org/pac/"),
    "one line": GOOD.replace("\nshow:", " | show:"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_is_saved(save, way):
    save(GOOD)
    usual = as_read()
    assert usual[0].title == "Café – boxes"
    save(SAVED[way], "1 Mine.MD")
    assert as_read() == usual


def test_a_link_pasted_from_share_gives_that_scene(save):
    (link,) = Viewer("rectangles?n=30&seed=7").open_panel("Share").listings
    save(GOOD.replace("rectangles?n=50", link))
    assert [*mistakes()] == []
    step, lab = Viewer("learn"), Viewer("rectangles?n=30&seed=7")
    assert step.charts["run"]["title"] == lab.charts["run"]["title"]


def test_a_short_equation_stays_on_one_line(save):
    save(GOOD)
    assert lessons()["mine"].steps[0].text == "With N\xa0=\xa050, $a = b$ is 28.2%."


def test_a_teachers_text_stays_text(save):
    markup = '<img src=x onerror="f()"> [a](javascript:f()) $</span><img>$'
    words = "boxes|sentence|First|With|fail|at all|feedback|outcome|Prove|hint\\.|solution\\."
    save(re.sub(words, lambda found: f"{found[0]} {markup}", GOOD))
    pages = [Viewer(f"learn?step={step}").html for step in (1, 2, "notes")]
    save(GOOD.replace("run, n", markup))
    for html in [*pages, Viewer("learn").html]:
        assert "&lt;img" in html
        assert not re.search(r'<img|href="javascript', html)


def test_a_step_computes_only_what_it_shows(save):
    save(GOOD.replace("pile, readouts", ""))
    tables = Viewer("learn").whole_tables()
    assert (list(tables["runs"]), tables["firstRuns"]) == (["1"], None)
    assert tables["pictures"] == {"pile": None, "failures": None}
    assert [len(stops) > 1 for stops in tables["stops"].values()] == [False, False, True]


@pytest.mark.parametrize(("show", "can_drag"), [("run", False), ("run, handles", True)])
def test_the_target_has_handles_only_if_the_step_names_them(save, show, can_drag):
    save(GOOD.replace("run, n", show))
    assert bool(Viewer("learn").sent("instrument")[0]["gestures"]) == can_drag


def test_share_gives_a_link_to_the_same_state_and_no_page_that_would_not_work(save):
    save(GOOD.replace("run, n", "run, n, new sample"))
    viewer = Viewer("learn").set(n=30).click("New sample").open_panel("Share")
    reopened = Viewer(viewer.listings[0].rpartition("/")[2])
    assert (reopened.link, reopened.warnings) == (viewer.link, [])
    assert reopened.charts == viewer.charts != Viewer("learn").charts
    assert "Download page" not in viewer.buttons


def slide_of(link, opening):
    (added,) = Viewer(link).open_panel("Share").sent("add_scene")
    slide = Slide(f"learn?{urlencode(added['scene'])}", added["question"], opening=opening)
    return Viewer(f"learn?{urlencode(Place(Lecture('', (slide,)), 0).parameters())}")


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize(
    ("step", "answers"),
    [
        (1, ("Right feedback", "Wrong feedback", "data-right", "The outcome", "430 of 2,000")),
        (2, ("The first hint", "The solution")),
    ],
)
def test_a_slide_sends_no_answer_before_reveal(save, step, answers, opening):
    def sent():
        return json.dumps([slide.message, slide.answer.tables and slide.whole_tables()])

    save(GOOD)
    slide = slide_of(f"learn?step={step}", opening)
    before = sent()
    assert (slide.warnings, [each for each in answers if each in before]) == ([], [])
    slide.click("Reveal")
    after = sent()
    assert [each for each in answers if each not in after] == []


def test_a_slide_does_not_open_with_a_picture_that_its_step_holds_back(save):
    save(GOOD.replace("run, n", "curve").replace("pile, readouts", "run"))
    slide = slide_of("learn", "picture")
    assert slide.charts == {}
    assert "run" in slide.click("Reveal").charts


@pytest.mark.parametrize(
    ("words", "wrong"),
    [("11.2% and 430", []), ("11.3% and 430", ["11.3%"]), ("$431$", ["431"]), ("0.37.", ["0.37"])],
)
@pytest.mark.parametrize("place", ["With", "Right feedback", "The outcome"])
def test_the_course_test_finds_a_wrong_number(save, place, words, wrong):
    save(GOOD.replace(place, f"{place} {words} "))
    assert unsupported(lessons()["mine"], 0) == wrong


@pytest.mark.parametrize("place", ["With", "How many", "Wrong feedback", "None at all", "First"])
def test_the_course_test_finds_a_term_before_its_definition(save, place):
    defined = GOOD.replace("Prove it.", "This is the **union bound**.")
    save(defined)
    course_tests.test_a_term_is_defined_before_it_is_used("union bound")
    save(defined.replace(place, f"{place} Union bounds"))
    with pytest.raises(AssertionError, match="mine: First"):
        course_tests.test_a_term_is_defined_before_it_is_used("union bound")
