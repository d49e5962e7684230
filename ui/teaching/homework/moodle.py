"""A quiz as Moodle XML: a category of the question bank for each pool."""

from base64 import b64encode
from collections.abc import Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element

from ui.course.practice.marking import known_mistakes
from ui.course.practice.mistakes import COMPLEMENT, TOO_FEW
from ui.course.practice.question import Calculation, Mistake, MultipleChoice, Quantity
from ui.teaching.homework.quiz import (
    Quiz,
    Variant,
    add,
    mistake_html,
    number,
    options,
    prompt_html,
    solution_html,
    xml,
)
from ui.teaching.homework.svg import svg_file


def moodle_xml(quiz: Quiz) -> str:
    root = Element("quiz")
    for pool in quiz.pools:
        # One slash would begin a subcategory.
        path = "/".join(title.replace("/", "//") for title in (quiz.title, pool.title))
        add(add(root, "question", type="category"), "category/text", f"$course$/top/{path}")
        for variant in pool.variants:
            _add_question(root, variant)
    return xml(root)


def _add_question(root: Element, variant: Variant) -> None:
    question, file = variant.question, f"{variant.name}.svg"
    kind = "numerical" if isinstance(question, Calculation) else "multichoice"
    item = add(root, "question", type=kind)
    add(item, "name/text", variant.title)
    prompt = _add_html(item, "questiontext", prompt_html(question, f"@@PLUGINFILE@@/{file}"))
    if question.picture:
        drawing = b64encode(svg_file(question.picture).encode()).decode()
        add(prompt, "file", drawing, name=file, path="/", encoding="base64")
    _add_html(item, "generalfeedback", solution_html(question))
    add(item, "defaultgrade", "1")
    if isinstance(question, Calculation):
        _add_numbers(item, question)
    else:
        _add_options(item, question)


def _add_html(parent: Element, name: str, html: str, **attributes: str) -> Element:
    field = add(parent, name, format="html", **attributes)
    add(field, "text", html)
    return field


def _add_options(item: Element, question: MultipleChoice) -> None:
    add(item, "single", "true")
    add(item, "shuffleanswers", "false")  # each variant has its own order already
    add(item, "answernumbering", "ABCD")
    for html, mistake in options(question):
        answer = _add_html(item, "answer", html, fraction="0" if mistake else "100")
        _add_html(answer, "feedback", mistake_html(mistake) if mistake else "")


def _add_numbers(item: Element, question: Calculation) -> None:
    for middle, tolerance, mistake in _ranges(question):
        answer = add(item, "answer", fraction="0" if mistake else "100")
        add(answer, "text", number(middle))
        add(answer, "tolerance", _written_tolerance(middle, tolerance))
        _add_html(answer, "feedback", mistake_html(mistake) if mistake else "")


def _written_tolerance(middle: float, tolerance: float) -> str:
    """It reaches both limits from the middle as rounded: 0.56 is exactly 2% below 4/7."""
    low, written, high = (Decimal(number(middle + side * tolerance)) for side in (-1, 0, 1))
    return f"{max(written - low, high - written):f}"


def _ranges(question: Calculation) -> Iterator[tuple[float, float, Mistake | None]]:
    """Moodle uses the first that holds the typed number, and shows the very first as correct."""
    quantity, answer = question.quantity, question.answer
    slack = quantity.tolerance(answer)
    if quantity is Quantity.SIZE:  # it may be too large only, and a tolerance goes both ways
        lowest, highest = quantity.accepted(answer)
        yield answer, 0, None
        yield (lowest + highest) / 2, (highest - lowest) / 2, None
        yield answer - slack / 2, slack / 2, TOO_FEW
    else:
        yield answer, slack, None
    for mistake, value in known_mistakes(question):
        yield value, quantity.tolerance(value), mistake
    if quantity is Quantity.SHARE:
        yield 1 - answer, slack, COMPLEMENT
