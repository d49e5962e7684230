"""Every lesson's story and tasks: each task can be met, and the page shows what its lesson says."""

import re

import pytest

from tests.viewer import Viewer, assert_shows_bold_words
from ui.course.practice.catalogue import CHAPTERS
from ui.frame.try_this import judge_estimate
from ui.scene.contents import LESSONS, PAGES, page_at
from ui.scene.guide import Adjust, Choose, Estimate
from ui.text.formats import percent
from ui.text.numerals import UnreadableError

GUIDES = {route: page_at(route).guide for route in PAGES}
TASKS = {
    f"{route}-{number}": task
    for route, guide in GUIDES.items()
    for number, task in enumerate(guide.tasks, start=1)
}


@pytest.mark.parametrize("route", PAGES)
def test_a_page_has_a_short_story_and_a_lesson_has_tasks(route):
    guide = GUIDES[route]
    assert 40 < len(Viewer(route).scene.story.replace("**", "")) <= 300
    if route in LESSONS:
        assert len(guide.tasks) in range(3, 8)
        assert len(guide.remember) >= 3
        assert guide.chapter in CHAPTERS


@pytest.mark.parametrize("name", TASKS)
@pytest.mark.slow
def test_a_tasks_solution_shows_what_its_lesson_says(name):
    task, (route, number) = TASKS[name], name.split("-")
    if isinstance(task, Adjust):
        viewer = Viewer(f"{route}?{task.start}").press(f"Start {number}")
        assert "Not yet" in viewer.task
        assert "Done" in viewer.press(f"Show me {number}").task
    else:
        viewer = Viewer(f"{route}?{task.solution}")
    assert not viewer.warnings
    assert isinstance(task, Estimate) or "**" in task.lesson
    assert_shows_bold_words(viewer, task.lesson)
    if isinstance(task, Choose):
        assert task.answer in task.options
    if isinstance(task, Estimate):
        answer = task.answer()
        shown = f"{answer:,}" if isinstance(answer, int) else percent(answer)
        assert_shows_bold_words(viewer, f"**{shown}**")


def test_a_task_is_not_met_by_changing_what_it_holds_fixed():
    viewer = Viewer("rectangles").press("Start 2").type("N", 56)
    assert "Done" in viewer.task
    assert re.search("Not yet.*ε", viewer.type("ε", 0.2).task)
    assert not viewer.open_panel("Set-up").click("Reset").task


def test_a_released_link_with_a_prediction_answers_the_first_task():
    assert "**Too high.** The answer is 131." in Viewer("rectangles?prediction=7200").page_words


def test_a_hidden_curve_hides_the_tasks_and_the_summary():
    assert "What to remember" in Viewer("rectangles").page_words
    assert not re.search(
        "176|72|remember", Viewer("rectangles?show_bound=0&show_exact=0").page_words
    )


@pytest.mark.parametrize(
    ("text", "answer", "close"),
    [("1,200", 1199, True), ("900", 1199, False), ("21", 0.209, True), ("20,9 %", 0.209, True)],
)
def test_an_estimate_is_read_as_people_type_it(text, answer, close):
    assert judge_estimate(text, answer)[0] == close


def test_a_percentage_that_may_be_a_probability_is_not_judged():
    with pytest.raises(UnreadableError, match="could mean"):
        judge_estimate("0.2", 0.209)
