"""The practice page, as a student uses it."""

from urllib.parse import urlencode

import pytest

from tests.viewer import Viewer
from ui.course.practice.catalogue import KINDS, kinds_in
from ui.course.practice.mistakes import ONE_REGION
from ui.course.practice.question import draw
from ui.settings.common import SEED


def hand_in(viewer, answer):
    """A form sends its widget and its button together."""
    (widget,) = [*viewer.app.radio, *viewer.app.text_input]
    widget.set_value(answer)
    return viewer.click("Check")


def words(viewer):
    return viewer.words.replace("\u00a0", " ")


def reloaded(viewer):
    return Viewer(f"practice?{urlencode(viewer.link)}")


def test_a_typed_mistake_is_named_and_survives_back():
    question, viewer = draw(KINDS["interval_size"], 7), Viewer("practice?kind=interval_size&seed=7")
    assert question.prompt in words(viewer)
    assert "Solution" not in viewer.words

    hand_in(viewer, str(question.wrong[ONE_REGION]))
    assert ONE_REGION.name in viewer.app.error[0].value
    assert question.solution in words(viewer)
    marked, address = viewer.words, f"practice?{urlencode(viewer.link)}"
    assert viewer.go("revision").go(address).words == marked

    assert hand_in(viewer, f"N = {question.answer:,}").app.success
    assert not viewer.app.error


def test_each_option_gets_its_own_feedback():
    question, viewer = draw(KINDS["promise"], 1), Viewer("practice")
    names = {text: mistake.name for mistake, text in question.wrong.items()}
    for letter, text in question.options.items():
        assert names.get(text, "is correct") in hand_in(viewer, letter).words


@pytest.mark.parametrize("button", ["Check", "Show the solution"])
def test_a_shared_question_arrives_unsolved(button):
    viewer = Viewer("practice?kind=bin_size&seed=7")
    unsolved = viewer.words
    viewer.app.text_input[0].set_value("5")
    assert "Solution" in viewer.click(button).words
    assert reloaded(viewer).words == unsolved


def test_a_link_that_holds_an_answer_still_opens_marked():
    viewer = Viewer("practice?chapter=all&kind=promise&seed=1&answer=b&revealed=0&present=0")
    assert (viewer.app.radio[0].value, viewer.warnings) == ("b", [])
    assert "Solution" in viewer.words


@pytest.mark.parametrize("link", ["kind=dkw_band&answer=**x**", "kind=promise&answer=z"])
def test_an_unreadable_answer_is_not_marked_and_gives_nothing_away(link):
    viewer = Viewer(f"practice?{link}")
    assert f"`{link.rpartition('=')[2]}`" in viewer.app.info[0].value
    assert not viewer.app.error
    assert "Solution" not in viewer.words


def test_an_empty_answer_is_asked_for_and_the_solution_can_be_had_without_one():
    viewer = Viewer("practice").click("Check")
    assert viewer.warnings == ["Give an answer first."]
    assert "Solution" in viewer.click("Show the solution").words


@pytest.mark.parametrize(
    "button", ["Next question", "Same question, new numbers", "New numbers", "Reset"]
)
def test_an_answer_stays_behind_with_its_question(button):
    viewer = Viewer(f"practice?kind=bin_size&answer=5&revealed=1&seed={SEED.high}").click(button)
    assert not any(box.value for box in (*viewer.app.text_input, *viewer.app.radio))
    assert "Solution" not in viewer.words
    assert not reloaded(viewer).warnings


def test_a_chapter_is_asked_in_order_and_then_again_with_new_numbers():
    viewer = Viewer("practice?kind=markov&answer=1")
    viewer.app.selectbox[0].set_value("intervals").run()
    for seed in (1, 2):
        for kind in kinds_in("intervals"):
            assert draw(KINDS[kind], seed).prompt in words(viewer)
            viewer.click("See the summary" if kind == "shifted_test" else "Next question")
        assert viewer.sent("progress")[0]["summary"]
        assert not viewer.app.radio
        viewer.click("Start again")


def test_previous_returns_from_the_summary_and_stops_at_the_first_question():
    viewer = Viewer("practice?chapter=marble_bin&kind=bin_chance&summary=1")
    assert "question 2 of 2" in viewer.click("Previous").words
    assert "question 1 of 2" in viewer.click("Previous").words
    assert next(button for button in viewer.app.button if button.label == "Previous").disabled


def test_the_browser_is_told_of_marked_answers_and_not_of_one_in_a_link():
    viewer = Viewer("practice?kind=bin_size&seed=7&answer=5")
    for answer in ("many", "6", str(draw(KINDS["bin_size"], 7).answer)):
        hand_in(viewer, answer)
    viewer.click("Next question").click("Show the solution")
    told = [(each["kind"], each["result"]) for each in viewer.sent("progress")[0]["answers"]]
    assert told == [("bin_size", "wrong"), ("bin_size", "right"), ("markov", "wrong")]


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
    assert link.label in [element.proto.label for element in student.app.get("page_link")]

    student.go(f"{link.route}?{urlencode(link.parameters)}").assert_sound()
    assert student.charts
    assert not student.warnings
    table = student.app.session_state["session"].states[link.route].table
    for seed in range(60):
        parameters = draw(KINDS[kind], seed).link.parameters
        assert table.read({name: [str(value)] for name, value in parameters.items()})[1] == []
