"""The practice page, as a student uses it."""

from urllib.parse import urlencode

import pytest

from tests.viewer import Viewer
from ui.course.practice.catalogue import KINDS, kinds_in
from ui.course.practice.mistakes import ONE_REGION
from ui.course.practice.question import draw
from ui.course.practice.settings import ANSWER
from ui.frame.visit import settings_of
from ui.scene.controls import Button, Form
from ui.settings.common import SEED
from ui.teaching.slides.slide import Lecture, Slide
from ui.teaching.slides.stepping import Place


def entry(viewer):
    """What stands in the box, or the option that is chosen."""
    (form,) = viewer.blocks(Form)
    return viewer.values[ANSWER] if form.control.shown is None else form.control.shown


def words(viewer):
    return viewer.words.replace("\u00a0", " ")


def shared(viewer):
    return Viewer(f"practice?{urlencode(viewer.link)}")


def test_a_typed_mistake_is_named_and_is_kept_beside_the_link():
    question, viewer = draw(KINDS["interval_size"], 7), Viewer("practice?kind=interval_size&seed=7")
    assert question.prompt in words(viewer)
    assert "Solution" not in viewer.words

    viewer.hand_in(str(question.wrong[ONE_REGION]))
    assert ONE_REGION.name in viewer.styled("error")[0]
    assert question.solution in words(viewer)
    marked = viewer.words
    assert viewer.edit().words == marked

    assert viewer.hand_in(f"N = {question.answer:,}").styled("success")
    assert not viewer.styled("error")


def test_each_option_gets_its_own_feedback():
    question, viewer = draw(KINDS["promise"], 1), Viewer("practice")
    names = {text: mistake.name for mistake, text in question.wrong.items()}
    for letter, text in question.options.items():
        assert names.get(text, "is correct") in viewer.hand_in(letter).words


@pytest.mark.parametrize("button", ["Check", "Show the solution"])
def test_a_shared_question_arrives_unsolved(button):
    viewer = Viewer("practice?kind=bin_size&seed=7")
    unsolved = viewer.words
    assert "Solution" in viewer.hand_in("5", button).words
    assert shared(viewer).words == unsolved


def test_a_link_that_holds_an_answer_still_opens_marked():
    viewer = Viewer("practice?chapter=all&kind=promise&seed=1&answer=b&revealed=0&present=0")
    assert (entry(viewer), viewer.warnings) == ("b", [])
    assert "Solution" in viewer.words


@pytest.mark.parametrize("link", ["kind=dkw_band&answer=**x**", "kind=promise&answer=z"])
def test_an_unreadable_answer_is_not_marked_and_gives_nothing_away(link):
    viewer = Viewer(f"practice?{link}")
    assert f"`{link.rpartition('=')[2]}`" in viewer.styled("info")[0]
    assert not viewer.styled("error")
    assert "Solution" not in viewer.words


def test_an_empty_answer_is_asked_for_and_the_solution_can_be_had_without_one():
    viewer = Viewer("practice").hand_in("")
    assert viewer.warnings == ["Give an answer first."]
    assert "Solution" in viewer.hand_in("", "Show the solution").words


@pytest.mark.parametrize(
    "button", ["Next question", "Same question, new numbers", "New numbers", "Reset"]
)
def test_an_answer_stays_behind_with_its_question(button):
    viewer = Viewer(f"practice?kind=bin_size&answer=5&revealed=1&seed={SEED.high}").click(button)
    assert not entry(viewer)
    assert "Solution" not in viewer.words
    assert not shared(viewer).warnings


def test_a_chapter_is_asked_in_order_and_then_again_with_new_numbers():
    viewer = Viewer("practice?kind=markov&answer=1")
    viewer.type("Chapter", "intervals")
    for seed in (1, 2):
        for kind in kinds_in("intervals"):
            assert draw(KINDS[kind], seed).prompt in words(viewer)
            viewer.click("See the summary" if kind == "shifted_test" else "Next question")
        assert viewer.sent("progress")[0]["summary"]
        assert not viewer.blocks(Form)
        viewer.click("Start again")


def test_previous_returns_from_the_summary_and_stops_at_the_first_question():
    viewer = Viewer("practice?chapter=marble_bin&kind=bin_chance&summary=1")
    assert "question 2 of 2" in viewer.click("Previous").words
    assert "question 1 of 2" in viewer.click("Previous").words
    assert next(button for button in viewer.blocks(Button) if button.label == "Previous").disabled


def test_the_browser_is_told_of_marked_answers_and_not_of_one_in_a_link():
    viewer = Viewer("practice?kind=bin_size&seed=7&answer=5")
    for answer in ("many", "6", str(draw(KINDS["bin_size"], 7).answer)):
        viewer.hand_in(answer)
    viewer.click("Next question").hand_in("", "Show the solution")
    told = [(each["kind"], each["result"]) for each in viewer.sent("progress")[0]["answers"]]
    assert told == [("bin_size", "wrong"), ("bin_size", "right"), ("markov", "wrong")]


def test_a_retry_round_asks_only_the_missed_kinds_and_is_not_shared():
    viewer = Viewer("practice").press("progress", {"retry": {"markov": 7, "dkw_band": 3}})
    assert "missed question 1 of 2" in viewer.words
    assert "missed" not in shared(viewer).words
    assert "missed question 1 of 2" in viewer.click("Same question").words
    assert (viewer.link["kind"], viewer.link["seed"]) == ("markov", "9")
    assert "missed question 2 of 2" in viewer.click("Next question").words
    assert (viewer.link["kind"], viewer.link["seed"]) == ("dkw_band", "4")
    assert viewer.click("Previous").link["seed"] == "9"
    assert "missed" not in viewer.press("progress", {"kind": "markov"}).words


def test_reveal_on_a_slide_shows_the_solution_and_records_nothing():
    slide = Slide("practice?kind=bin_size", "How many marbles?", "", 2, opening="scene")
    query = Place(Lecture("Mine", (slide,)), 0).parameters()
    viewer = Viewer(f"practice?{urlencode(query)}")
    assert draw(KINDS["bin_size"], 1).prompt in words(viewer)
    assert "Solution" not in viewer.words
    assert "Solution" in viewer.click("Reveal").words
    assert not viewer.sent("progress")[0]["answers"]


def test_a_question_added_to_a_lecture_opens_with_its_prompt():
    assert Viewer("practice").open_panel("Share").sent("add_scene")[0]["opening"] == "scene"


def test_a_question_about_a_picture_shows_it():
    viewer = Viewer("practice?kind=interval_error")
    assert len(viewer.trace("question", "Worked")["x"]) == 4
    viewer.assert_sound(validate=True)


def test_a_kind_outside_the_chapter_is_shown_and_then_the_chapter_begins():
    viewer = Viewer("practice?chapter=capacity&kind=markov")
    assert "Markov" in viewer.words
    assert viewer.click("Next question").link["kind"] == kinds_in("capacity")[0]


@pytest.fixture(scope="module")
def student():
    return Viewer("practice")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_a_solution_links_to_a_page_that_takes_its_settings_at_every_seed(student, kind):
    student.go(f"practice?kind={kind}&revealed=1").assert_sound()
    link = draw(KINDS[kind], 1).link
    assert link.label in student.labels

    student.go(f"{link.route}?{urlencode(link.parameters)}").assert_sound()
    assert student.charts
    assert not student.warnings
    table = settings_of(link.route)
    for seed in range(60):
        parameters = draw(KINDS[kind], seed).link.parameters
        assert table.read({name: [str(value)] for name, value in parameters.items()})[1] == []
