"""Every prepared link opens, and shows what it promises."""

import json
import re
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest

from tests.viewer import ROOT, Viewer, assert_shows_bold_words
from ui.teaching.handout import handout
from ui.teaching.homework.problems import HOMEWORK
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.slide import Lecture, Slide
from ui.teaching.slides.stepping import NEXT, OURS


def open_slide(name):
    return Viewer(f"{OURS[name].slide.route}?{urlencode(OURS[name].parameters())}")


def with_labels(viewer):
    """The page's words, and those that are written inside its charts."""
    traces = [trace for chart in viewer.charts.values() for trace in chart["figure"]["data"]]
    labels = json.dumps([(t.get("name"), t.get("text")) for t in traces], ensure_ascii=False)
    return SimpleNamespace(heading=viewer.heading, words=viewer.words + labels)


def assert_shows_answer(viewer, slide):
    assert not viewer.assert_sound().warnings
    assert "**" in slide.answer
    assert_shows_bold_words(with_labels(viewer), slide.answer)


@pytest.mark.slow
@pytest.mark.parametrize("name", OURS)
def test_a_slide_shows_no_answer_before_reveal_and_its_answer_after(name):
    slide, viewer = OURS[name].slide, open_slide(name)
    assert viewer.heading == slide.question
    assert not viewer.instrument
    assert not viewer.readouts
    assert len(viewer.charts) == (slide.opening != "question")
    before = with_labels(viewer).words.replace("**", "")
    for bold in re.findall(r"\*\*(.+?)\*\*", slide.answer):
        assert not re.search(rf"(?<![\d.,]){re.escape(bold)}(?![.,]?\d)", before), before
    assert not re.search(r"\d of [\d,]+ runs|Run \d+ (fails|succeeds)", before)
    assert_shows_answer(viewer.press(NEXT), slide)


def test_the_game_on_a_slide_compares_the_classs_guess_with_the_learners():
    alone, guessed = open_slide("2.1").press(NEXT), open_slide("2.1").set(guess="-20;40")
    assert "your true error is" in guessed.press(NEXT).words
    assert alone.charts == {"algorithm": guessed.charts["algorithm"]}


def test_a_slide_about_wrong_labels_keeps_their_outcome_for_reveal():
    viewer = open_slide("2.7")
    assert "tends to" not in viewer.words
    assert "tends to 64.0%" in viewer.press(NEXT).words


def test_a_second_round_of_the_game_on_a_slide_is_revealed_too():
    viewer = open_slide("2.1").press(NEXT).click("Play again")
    assert viewer.click("Draw 10").heading == OURS["2.1"].slide.question
    assert "algorithm" in viewer.press(NEXT).charts
    assert viewer.click("Next →").heading == OURS["2.2"].slide.question


@pytest.mark.parametrize("link", ["intervals?view=play&drawn=10&guess=-50;0", "start"])
def test_a_game_that_was_solved_becomes_a_slide_that_is_not(link):
    viewer = Viewer(link).click("Show the answer" if link == "start" else "Reveal")
    assert viewer.link["revealed"] == "1"
    assert "revealed" not in viewer.open_panel("Share").sent("add_scene")[0]["scene"]


def test_one_press_reveals_the_opening_game_on_a_slide():
    lecture = LECTURE.write(Lecture("", (Slide("start", "Where?", opening="scene"),)))
    viewer = Viewer(f"start?slide=1&lecture={lecture}").press(NEXT)
    assert "Next →" in viewer.html


def test_a_released_slide_link_that_hid_the_curves_shows_them_on_reveal():
    viewer = Viewer("intervals?n=30&show_exact=0&show_bound=0&slide=2.2&present=1")
    assert viewer.press(NEXT).readout("Exact").startswith("18.4%")


def test_a_slides_picture_shows_what_it_talks_about():
    for name in ("1.8", "1.9", "2.7"):
        titles = [c["title"] for c in open_slide(name).press(NEXT).charts.values()]
        assert any(re.match(r"Run \d+ fails", title) for title in titles)
    strips = json.dumps(open_slide("2.6").charts["question"]["figure"]["data"])
    assert (strips.count("<b>hit</b>"), strips.count("<b>missed</b>")) == (4, 0)


@pytest.mark.parametrize("problem", HOMEWORK, ids=lambda problem: problem.route)
def test_a_homework_link_shows_its_answer(problem):
    assert_shows_answer(Viewer(problem.link), problem)


def test_each_lecture_fills_75_minutes():
    assert [sum(slide.minutes for slide in lecture.slides) for lecture in LECTURES] == [75] * 3


def test_the_handout_is_up_to_date():
    assert (ROOT / "docs/teaching.md").read_text(encoding="utf-8") == handout(), "run make teaching"


def test_the_lectures_page_folds_its_answers_away():
    viewer = Viewer("lectures?topic=2")
    assert "18.4%" not in viewer.words
    assert OURS["2.2"].slide.answer in viewer.open_panel("answers-2").words
