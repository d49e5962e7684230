"""Every kind of question over many seeds, and the marking of answers."""

import hashlib
import math
import re
from collections import Counter
from functools import cache

import pytest

from tests.arithmetic import evaluated_latex
from tests.ui import practice_oracles
from tests.ui.test_link_reference import RELEASED
from ui.course.practice import mistakes
from ui.course.practice.catalogue import CHAPTERS, KIND_TITLES, KINDS, kinds_in
from ui.course.practice.marking import mark
from ui.course.practice.question import Calculation, Link, MultipleChoice, Quantity, draw
from ui.course.practice.sequence import fresh_seed
from ui.text.formats import without_noise
from ui.text.numerals import UnreadableError

SEEDS = (*range(40), 10**15)
every_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def questions(kind):
    return [draw(KINDS[kind], seed) for seed in SEEDS]


@every_kind
@pytest.mark.slow
def test_answers_agree_with_an_independent_route(kind):
    for question in questions(kind):
        given = practice_oracles.numbers(question.prompt)
        expected = getattr(practice_oracles, kind)(question, *given)
        if isinstance(question, Calculation):
            assert question.answer == pytest.approx(expected, rel=1e-9)
            assert evaluated_latex(question.working[-1]) == pytest.approx(expected, rel=1e-9)


@every_kind
def test_the_answer_is_right_and_each_mistake_is_named(kind):
    for question in questions(kind):
        assert len(question.wrong) >= 2
        for mistake, value in {None: question.answer, **question.wrong}.items():
            if isinstance(question, MultipleChoice):
                (typed,) = [letter for letter, text in question.options.items() if text == value]
            else:
                typed = question.quantity.show(value)
            result = mark(question, typed)
            assert (result.right, result.mistake) == (mistake is None, mistake)


@every_kind
def test_a_seed_fixes_a_question_and_other_seeds_vary_it(kind):
    assert draw(KINDS[kind], SEEDS[3]).prompt == questions(kind)[3].prompt
    assert len({question.prompt for question in questions(kind)}) >= 10
    for question in questions(kind):
        assert not re.search(r"\b(nan|inf)\b|\d{13}", question.prompt + question.solution)


def test_the_right_option_has_no_favourite_place():
    with_three = [q for kind in KINDS for q in questions(kind) if isinstance(q, MultipleChoice)]
    places = Counter(
        list(q.options.values()).index(q.answer) for q in with_three if len(q.options) == 3
    )
    assert min(places[place] for place in range(3)) > 0.25 * places.total()


def test_the_whole_course_asks_each_kind_once():
    assert len(KINDS) == sum(map(len, CHAPTERS.values())) >= 20
    assert sorted(kinds_in("all")) == sorted(KINDS)


def test_chapters_follow_the_lessons_and_every_kind_has_a_title():
    assert list(CHAPTERS)[1:5] == ["marble_bin", "inequalities", "many_hypotheses", "intervals"]
    assert list(KIND_TITLES) == list(KINDS)


@every_kind
@pytest.mark.slow
def test_a_fresh_seed_gives_other_numbers(kind):
    for seed, question in list(zip(SEEDS, questions(kind), strict=True))[-10:]:
        assert draw(KINDS[kind], fresh_seed(kind, seed)).prompt != question.prompt


def test_links_give_the_numbers_and_the_order_of_options_that_were_released():
    def fingerprint(q):
        values = [q.answer, *q.wrong.values()]
        if isinstance(q, MultipleChoice):
            return [values.index(text) for text in q.options.values()]
        return [f"{without_noise(value):.6g}" for value in values]

    (released,) = [setting["options"] for setting in RELEASED if setting["name"] == "kind"]
    kinds = sorted(set(released) - {"first"})
    everything = repr([fingerprint(q) for kind in kinds for q in questions(kind)])
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "0bbffcfd9048dce7"


@pytest.mark.parametrize("noise", [-1e-15, 0, 1e-15])
@pytest.mark.parametrize(
    ("value", "shown"), [(3 / 32, "0.0938"), (1 / 32, "0.0313"), (0.1125, "0.113"), (0.9995, "1")]
)
def test_a_half_is_rounded_up_as_a_student_does_it(value, shown, noise):
    assert Quantity.SHARE.show(value * (1 + noise)) == shown


def test_the_answer_about_a_vacuous_bound_is_true_where_most_runs_fail():
    question = draw(KINDS["bound_above_one"], 104)
    assert "at N = 88 is 50.5%" in question.solution
    practice_oracles.bound_above_one(question, *practice_oracles.numbers(question.prompt))


def calculation(quantity, answer, wrong):
    return Calculation(
        prompt="",
        quantity=quantity,
        answer=answer,
        wrong={mistakes.ONE_TAIL: wrong},
        solution="",
        working=(),
        link=Link("start", ""),
    )


SHARE = calculation(Quantity.SHARE, 0.05, 1.25)
TINY = calculation(Quantity.SHARE, 0.001, 0.5)
LARGE = calculation(Quantity.SIZE, 26_492, 23_026)
SMALL = calculation(Quantity.SIZE, 185, 150)
COUNT = calculation(Quantity.COUNT, 56, 55)


@pytest.mark.parametrize(
    ("question", "texts"),
    [
        (
            SHARE,
            ["0.05", "5%", "5 %", "0,05", ".05", "1/20", "5e-2", "ε = 0.05", "≈0.051", "0.05."],
        ),
        (SHARE, ["≤ 0.05", "<=5%", "at most 0.05", "P[X ≥ a] ≤ 0.05", "p < 0.05", "5% or less"]),
        (TINY, ["1e-3", "0.1%", "0,001", "10^-3"]),
        (LARGE, ["26,492", "26.492", "26 492", "26492", "26.5k", "2.65e4", "N ≥ 26,492 examples"]),
        (SMALL, ["185", "185 or more", "186", "185.0", "about 185", "N=185", "N >= 185"]),
        (COUNT, ["56", " 56 labellings"]),
    ],
)
def test_an_answer_is_read_as_people_type_it(question, texts):
    assert [text for text in texts if not mark(question, text).right] == []


@pytest.mark.parametrize(
    ("question", "text"), [(SHARE, "0.0512"), (LARGE, "26,800"), (SMALL, "183"), (COUNT, "57")]
)
def test_just_outside_the_stated_tolerance_is_wrong(question, text):
    result = mark(question, text)
    assert (result.right, result.mistake) == (False, None)


@pytest.mark.parametrize(
    ("question", "text", "why"),
    [
        (SHARE, "5", "could mean 5 or 5%"),
        (SHARE, "40", "could mean 40 or 40%"),
        (TINY, "0.1", "could mean 0.1 or 0.1%"),
        (SHARE, "1,250", "could mean 1.25 or 1250"),
        (SMALL, "184.444", "could mean 184444 or 184.444"),
        (SMALL, "184.4", "not a whole number.*round up"),
        (SMALL, "18500%", "is a percentage"),
        (SHARE, "-0.05", "out of range"),
        (SHARE, "five", "not a number"),
        (SHARE, "nan", "not a number"),
        (SMALL, "1e999", "out of range"),
    ],
)
def test_a_doubtful_answer_is_asked_for_again(question, text, why):
    with pytest.raises(UnreadableError, match=why):
        mark(question, text)


@pytest.mark.parametrize(
    ("question", "text", "mistake"),
    [
        (calculation(Quantity.SIZE, 302, 100), "299", mistakes.TOO_FEW),
        (SMALL, "184", mistakes.TOO_FEW),
        (SMALL, "369", mistakes.DOUBLE),
        (SMALL, "93", mistakes.HALF),
        (SMALL, "267", mistakes.BASE_TWO),
        (SHARE, "95%", mistakes.COMPLEMENT),
    ],
)
def test_a_common_slip_is_named(question, text, mistake):
    result = mark(question, text)
    assert (result.right, result.mistake) == (False, mistake)


def test_slips_in_the_formula_are_named():
    question = draw(KINDS["interval_size"], 7)
    eps, confidence = practice_oracles.numbers(question.prompt)
    delta = 1 - (confidence / 100 if confidence > 1 else confidence)
    for size, mistake in (
        (2 / eps * math.log(1 / delta), mistakes.TWO_IN_LOGARITHM),
        (2 / eps * math.log10(2 / delta), mistakes.BASE_TEN),
    ):
        assert mark(question, str(math.ceil(size))).mistake == mistake


@every_kind
def test_no_size_below_the_bounds_is_right_and_base_ten_is_always_named(kind):
    for question in questions(kind):
        if isinstance(question, Calculation) and question.quantity is Quantity.SIZE:
            assert not mark(question, str(question.answer - 1)).right
            assert mark(question, str(math.ceil(question.answer / math.log(10)))).mistake
