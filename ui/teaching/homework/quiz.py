"""What the files for Moodle and for Canvas share: pools of questions, and their HTML."""

from dataclasses import dataclass
from html import escape
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ui.course.practice.catalogue import KIND_TITLES
from ui.course.practice.feedback import explained, worked_solution
from ui.course.practice.question import Calculation, Mistake, MultipleChoice, Quantity, Question
from ui.teaching.homework.sheets import Homework
from ui.text.formats import decimal, without_noise

MOST_VARIANTS = 100  # of one kind. Every variant is a row in the teacher's question bank

# Neither system reads a percent sign, and a comma's meaning depends on the student's language.
_NO_SEPARATORS = "Type only digits, with no commas or spaces."
_HOW_TO_ANSWER = {
    Quantity.COUNT: f"{Quantity.COUNT.value} {_NO_SEPARATORS}",
    Quantity.SIZE: f"{Quantity.SIZE.value} {_NO_SEPARATORS}",
    Quantity.SHARE: "Give a decimal number with three significant digits, and not a percentage: "
    "for 5.12%, type 0.0512 (or 0,0512, if this site writes numbers with a decimal comma). "
    "An answer within 2% of the value counts.",
}


@dataclass(frozen=True)
class Variant:
    name: str  # of its item and of its picture's file
    title: str
    question: Question


@dataclass(frozen=True)
class Pool:
    """Each student gets one of its variants."""

    name: str
    title: str
    variants: tuple[Variant, ...]


@dataclass(frozen=True)
class Quiz:
    name: str
    title: str
    pools: tuple[Pool, ...]


def quiz_of(homework: Homework) -> Quiz:
    """The different questions on the sheets, by kind."""
    # Canvas replaces an earlier import that has the same identifiers, so each holds the set code.
    name, pools = f"pac_lab_{homework.code}", []
    for place, kind in enumerate(homework.kinds):
        questions = {sheet[place].prompt: sheet[place] for sheet in homework.sheets}
        variants = tuple(
            Variant(f"{name}_{kind}_{number}", f"{KIND_TITLES[kind]}, variant {number}", question)
            for number, question in enumerate(list(questions.values())[:MOST_VARIANTS], start=1)
        )
        pools.append(Pool(f"{name}_{kind}", KIND_TITLES[kind], variants))
    return Quiz(name, f"PAC Lab homework {homework.code}", tuple(pools))


def _formula(latex: str, options: dict[str, Any]) -> str:
    """Both systems typeset what is between these marks, with MathJax."""
    start, end = ("$$", "$$") if options["display_mode"] else (r"\(", r"\)")
    return f"{start}{escape(latex.strip())}{end}"


_MARKDOWN = MarkdownIt("js-default").use(dollarmath_plugin, allow_labels=False, renderer=_formula)


def paragraph(text: str) -> str:
    return f"<p>{escape(text, quote=False)}</p>"


def prompt_html(question: Question, picture_address: str) -> str:
    html = paragraph(question.prompt)
    if picture := question.picture:
        html += paragraph(f"{picture.title}:")
        html += f'<p><img src="{picture_address}" alt="{escape(str(picture.finding))}"></p>'
    if isinstance(question, Calculation):
        html += f"<p><em>{_HOW_TO_ANSWER[question.quantity]}</em></p>"
    return html


def solution_html(question: Question) -> str:
    return str(_MARKDOWN.render(worked_solution(question)))


def mistake_html(mistake: Mistake) -> str:
    return str(_MARKDOWN.render(explained(mistake)))


def options(question: MultipleChoice) -> list[tuple[str, Mistake | None]]:
    """Each option's HTML, and the mistake behind it. The correct option has none."""
    mistakes = {text: mistake for mistake, text in question.wrong.items()}
    return [(paragraph(text), mistakes.get(text)) for text in question.options.values()]


def number(value: float) -> str:
    return decimal(without_noise(value))


def add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """New elements, one inside another, such as "name/text". The last is filled and returned."""
    for name in path.split("/"):
        parent = SubElement(parent, name)
    parent.text, parent.attrib = text, attributes
    return parent


def xml(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
