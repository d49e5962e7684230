"""A teacher's own lecture: its link, and the page that edits it."""

import base64
import hashlib
import json
import zlib
from dataclasses import asdict
from urllib.parse import urlencode

import pytest

from tests.viewer import ROOT, Viewer
from ui.course.practice.catalogue import KINDS
from ui.course.practice.question import draw
from ui.teaching.slides.editing import read_draft, with_links
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.slide import Lecture, Slide
from ui.teaching.slides.stepping import BACK, NEXT
from ui.text.numerals import UnreadableError

ONE_SLIDE = Lecture("Week 3", (Slide("intervals?n=30", "Wie oft? **ε** <i>", heading="Été"),))
VERSION_1 = "1.ePkHslaxi1YKT03NVjBW0olGLiDybI1BoRWeCRpDL7EHNrJBPVcFm0w7mFGHO0sOr0QzLzYWANJaGLA"


def packed(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_version_1_never_changes():
    assert LECTURE.read(VERSION_1) == ONE_SLIDE
    lines = (ROOT / "ui/teaching/slides/dictionary_1.txt").read_bytes().splitlines()
    assert hashlib.sha256(b"".join(lines)).hexdigest()[:16] == "7f42b20f8a9238d9"


@pytest.mark.parametrize("lecture", [*LECTURES, ONE_SLIDE])
def test_a_lecture_survives_its_link_even_broken_over_lines(lecture):
    text = LECTURE.write(lecture)
    assert LECTURE.read(f"{text[:20]}\n {text[20:]}") == lecture


def test_forty_different_slides_with_whole_links_fit_in_4000_characters():
    routes = ("marble_bin", "intervals", "rectangles", "conjunctions", "agnostic", "capacity")
    links = {route: Viewer(f"{route}?runs=100").link for route in routes}
    # Text that the format's dictionary does not hold.
    texts = [draw(kind, 1).solution for kind in KINDS.values()]
    texts = [text[:80] for text in texts] + [text[80:160] for text in texts]
    slides = []
    for number, text in enumerate(texts[:40]):
        route = routes[number % len(routes)]
        own = {"n": 17 * number + 3, "eps": (number + 1) / 100, "seed": 7919**2 * number % 10**6}
        query = {name: own.get(name, value) for name, value in links[route].items()}
        query = {
            k: v for k, v in query.items() if not k.startswith(("slide", "lecture", "present"))
        }
        slides.append(Slide(f"{route}?{urlencode(query)}", text[20:], heading=text[:20]))
    address = "https://pac-lab.streamlit.app/lectures?topic=own&lecture="
    assert len(address + LECTURE.write(Lecture("A long lecture", tuple(slides)))) <= 4000


def test_a_link_that_is_cut_off_anywhere_says_so():
    text = LECTURE.write(ONE_SLIDE)
    for end in range(1, len(text)):
        with pytest.raises(UnreadableError, match="cut off"):
            LECTURE.read(text[:end])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (packed(b" " * 10**7), "over 100 KB"),
        ("2.abc", "another version"),
        (packed(b"[" * 50_000), "damaged"),
        (
            packed(json.dumps(["", [["intervals", 5, "", 0, "", "picture", ""]]]).encode()),
            "damaged",
        ),
        (
            LECTURE.write(Lecture("", (Slide("https://example.org", "?"),))),
            "not a page of this app",
        ),
        (LECTURE.write(Lecture("", (Slide("../app", "?"),))), "not a page of this app"),
    ],
    ids=range(6),
)
def test_a_bad_link_gets_a_clear_message(text, why):
    (warning,) = Viewer(f"lectures?topic=own&lecture={text}").warnings
    assert why in warning


def test_a_teachers_text_stays_text():
    viewer = Viewer(f"intervals?slide=1&lecture={VERSION_1}")
    assert "<h1>Été</h1><p>Wie oft? **ε** &lt;i&gt;</p>" in viewer.html
    assert viewer.html.count("Wie oft") == 1


@pytest.mark.parametrize("lecture", [*LECTURES, ONE_SLIDE])
def test_a_draft_gets_links_that_open_each_of_its_slides(lecture):
    links = with_links(read_draft(json.dumps(asdict(lecture))))
    assert LECTURE.read(links["query"].removeprefix("lecture=")) == lecture
    for number, (slide, link) in enumerate(zip(lecture.slides, links["slides"], strict=True), 1):
        opened = Slide(link, "")
        assert opened.route == slide.route
        assert opened.parameters == slide.parameters | {"slide": str(number), "present": "1"}


@pytest.mark.parametrize(
    ("slides", "why"),
    [
        ([Slide("javascript:alert(1)", "?")], "not a page of this app"),
        ([Slide("intervals", "?")] * 61, "more than 60 slides"),
        ([Slide("intervals", "?" * 100_000)], "over 100 KB"),
        ([Slide("intervals", "?", opening="all")], "damaged slide"),
        ([Slide("intervals", "\ud83d")], "damaged slide"),
    ],
    ids=range(5),
)
def test_a_draft_that_no_link_can_carry_is_refused_with_the_reason(slides, why):
    with pytest.raises(UnreadableError, match=why):
        read_draft(json.dumps(asdict(Lecture("", tuple(slides)))))


@pytest.mark.parametrize("topic", ["1", "own", "homework"])
def test_a_slide_can_be_the_lectures_page(topic):
    lecture = LECTURE.write(Lecture("", (Slide(f"lectures?topic={topic}", "Which one?"),)))
    viewer = Viewer(f"lectures?topic={topic}&slide=1&lecture={lecture}").click("Reveal")
    assert viewer.link["lecture"] == lecture
    steps = [each.label for each in viewer.answer.shown if each.key in (BACK, NEXT)]
    assert steps == ["← Back", "Next →"]


def test_the_editor_puts_a_draft_into_the_link_or_is_told_why_not():
    viewer = Viewer("lectures?topic=own").press("lecture_editor", json.dumps(asdict(ONE_SLIDE)))
    assert LECTURE.read(viewer.link["lecture"]) == ONE_SLIDE
    (editor,) = viewer.press("lecture_editor", "{}").sent("lecture_editor")
    assert editor["problem"] == "This lecture has no link, because it has a damaged slide."
    assert viewer.link["lecture"] == ""
