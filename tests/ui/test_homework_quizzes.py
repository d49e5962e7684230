"""Homework for Moodle and Canvas: each file, marked by its system's rules, agrees with Practice."""

import base64
import html
import io
import re
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import qti2latex
from moodle_xml_parser.parser import parse_string

from tests.viewer import Viewer
from ui.course.practice.catalogue import KINDS
from ui.course.practice.marking import mark
from ui.course.practice.question import Calculation, Quantity
from ui.teaching.homework.canvas import qti_zip
from ui.teaching.homework.moodle import moodle_xml
from ui.teaching.homework.quiz import MOST_VARIANTS, quiz_of
from ui.teaching.homework.sheets import deal
from ui.text.numerals import UnreadableError

SECRET = "0123456789abcdef0123"


def moodle_items(quiz):
    return [
        item for item in ElementTree.fromstring(moodle_xml(quiz)) if item.get("type") != "category"
    ]


def canvas_package(quiz):
    """The archive, its manifest, and the assessment that the manifest names."""
    archive = ZipFile(io.BytesIO(qti_zip(quiz)))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    path = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    return archive, manifest, ElementTree.fromstring(archive.read(path))[0]


@pytest.fixture(scope="module")
def quiz():
    return quiz_of(deal(list(KINDS), 5, SECRET))


@pytest.fixture(scope="module")
def exported(quiz):
    """Each question, with its item for Moodle and its item for Canvas."""
    questions = [variant.question for pool in quiz.pools for variant in pool.variants]
    assert len(questions) == 5 * len(KINDS)
    canvas = canvas_package(quiz)[2].findall(".//{*}item")
    return list(zip(questions, moodle_items(quiz), canvas, strict=True))


def moodle_answer(item, typed):
    """The first answer whose tolerance holds the number. Moodle allows for 14 digits."""
    for answer in item.findall("answer"):
        middle, tolerance = float(answer.findtext("text")), float(answer.findtext("tolerance"))
        if abs(float(typed) - middle) <= tolerance + 1e-14 * abs(middle):
            return answer
    return None


def canvas_rule(item):
    (rule,) = item.findall(".//{*}respcondition[{*}setvar='100']/{*}conditionvar")
    return rule


def typed_numbers(question):
    """On and beside both limits, and at each known mistake."""
    answer, mistakes = question.answer, [*question.wrong.values(), *question.slips.values()]
    if question.quantity is Quantity.SHARE:
        shares = (0.5, 0.9799, 0.98, 0.9801, 1, 1.0199, 1.02, 1.0201, 2)
        values = [*(answer * share for share in shares), 1 - answer, *mistakes]
        return [f"{value:.12g}" for value in values] + [f"{answer:.3g}"]
    limits = [answer, 0.99 * answer, 1.01 * answer, 2 * answer, *mistakes]
    return [str(int(limit) + step) for limit in limits for step in range(-2, 3) if limit >= 2]


def test_typed_numbers_are_marked_as_in_practice(exported):
    verdicts = []
    for question, moodle, canvas in exported:
        if not isinstance(question, Calculation):
            continue
        assert float(moodle.findtext("answer/text")) == pytest.approx(question.answer, rel=1e-11)
        assert question.answer > 0.005  # so that Canvas's four decimals cost under 1%
        rule = canvas_rule(canvas)
        lowest, highest = (Decimal(rule.findtext(f"{{*}}{end}")) for end in ("vargte", "varlte"))
        for typed in typed_numbers(question):
            try:
                ours = mark(question, typed)
            except UnreadableError:  # Practice asks again, and a quiz gives no marks
                ours = None
            right, found = bool(ours and ours.right), moodle_answer(moodle, typed)
            assert (found is not None and found.get("fraction") == "100") == right, typed
            # Canvas's page rounds what is typed, as JavaScript's toFixed(4) does.
            sent = Decimal(float(typed)).quantize(Decimal("0.0001"), ROUND_HALF_UP)
            if (lowest <= sent <= highest) != right:
                assert not right, typed
                assert (
                    0.02 < abs(float(typed) / question.answer - 1) < 0.02 + 1e-4 / question.answer
                )
            if ours and ours.mistake:
                assert ours.mistake.name in html.unescape(found.findtext("feedback/text"))
            verdicts.append(right)
    assert min(verdicts.count(True), verdicts.count(False)) > 300


def test_options_are_marked_as_in_practice(quiz, exported):
    choices = [each for each in exported if not isinstance(each[0], Calculation)]
    read = parse_string(moodle_xml(quiz))["multichoice"]
    for (question, _, canvas), moodle in zip(choices, read, strict=True):
        assert question.prompt in moodle.text_pre_parse
        labels = qti2latex.get_choices(canvas)
        shown = zip(question.options.items(), moodle.options, labels, strict=True)
        for (letter, text), option, (name, label) in shown:
            ours = mark(question, letter)
            assert option.answer == html.unescape(label)
            assert option.answer == f"<p>{text}</p>"
            assert option.score_fraction == 100 * ours.right
            # qti2latex takes any option that has feedback for a correct one.
            assert (canvas_rule(canvas).findtext("{*}varequal") == name) == ours.right
            if not ours.right:
                why = canvas.findtext(f"{{*}}itemfeedback[@ident='{name}_fb']//{{*}}mattext")
                assert ours.mistake.name in option.feedback
                assert html.unescape(why).strip() == option.feedback


def test_a_question_states_its_unit_and_its_solution_has_formulas_for_mathjax(exported):
    for question, moodle, canvas in exported:
        kind = "numerical" if isinstance(question, Calculation) else "multiple_choice"
        assert qti2latex.get_qti_metadata(canvas)["question_type"] == f"{kind}_question"
        assert question.prompt in html.unescape(qti2latex.get_item_stem(canvas))
        solution = moodle.findtext("generalfeedback/text")
        assert solution == canvas.findtext("{*}itemfeedback[@ident='general_fb']//{*}mattext")
        assert not re.search(r"[$\\]|\*\*", re.sub(r"(?s)\$\$.*?\$\$|\\\(.*?\\\)", "", solution))
        if isinstance(question, Calculation):
            assert r"$$\begin{aligned}" in solution
            unit = "not a percentage" if question.quantity is Quantity.SHARE else "whole number"
            assert unit in moodle.findtext("questiontext/text")
            assert unit in canvas.findtext("{*}presentation//{*}mattext")


def test_each_picture_is_in_the_file_that_shows_it(quiz, exported):
    archive, manifest, _ = canvas_package(quiz)
    listed = {file.get("href") for file in manifest.findall(".//{*}file")}
    assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
    pictured = [each for each in exported if each[0].picture]
    assert len(pictured) == len(listed) - 1 > 0
    for _, moodle, canvas in pictured:
        file = moodle.find("questiontext/file")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in moodle.findtext("questiontext/text")
        address = re.search('src="(.*?)"', canvas.findtext("{*}presentation//{*}mattext"))[1]
        drawing = archive.read(unquote(address).removeprefix("$IMS-CC-FILEBASE$/"))
        assert drawing == base64.b64decode(file.text)
        assert ElementTree.fromstring(drawing).tag == "{http://www.w3.org/2000/svg}svg"


def test_a_pool_has_different_variants_and_a_student_gets_one():
    quiz = quiz_of(deal(["growth_count", "rectangle_size"], 120, SECRET))
    groups = canvas_package(quiz)[2].findall("{*}section/{*}section")
    prompts = [
        [item.findtext("{*}presentation//{*}mattext") for item in group.findall("{*}item")]
        for group in groups
    ]
    assert [len(set(each)) for each in prompts] == list(map(len, prompts)) == [32, MOST_VARIANTS]
    assert [group.findtext(".//{*}selection_number") for group in groups] == ["1", "1"]
    kinds = [item.get("type") for item in ElementTree.fromstring(moodle_xml(quiz))]
    assert kinds == ["category", *["numerical"] * 32, "category", *["numerical"] * MOST_VARIANTS]


def test_a_title_stays_text():
    quiz = replace(quiz_of(deal(["markov"], 1, SECRET)), title='<b>"A" & B/C]]>')
    assert canvas_package(quiz)[2].get("title") == quiz.title
    category = ElementTree.fromstring(moodle_xml(quiz)).findtext("question/category/text")
    assert category == '$course$/top/<b>"A" & B//C]]>/Markov\'s inequality'


def test_the_page_gives_the_files_of_its_link():
    viewer = Viewer(f"lectures?topic=homework&kinds=markov;dkw_band&students=3&secret={SECRET}")
    quiz = quiz_of(deal(["markov", "dkw_band"], 3, SECRET))
    assert viewer.download("Download Moodle XML") == moodle_xml(quiz)
    assert viewer.download("Download QTI for Canvas") == qti_zip(quiz)
    assert SECRET not in moodle_xml(quiz)
