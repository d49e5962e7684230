"""Homework as two files: the sheets for the students, and the key for the teacher."""

import csv
import io
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context
from html import escape

from ui.browser.assets import asset
from ui.course.practice.question import Calculation, Question
from ui.teaching.homework.sheets import Homework, Sheet
from ui.teaching.homework.svg import svg
from ui.text.formats import decimal, without_noise

_COLUMNS = ("set", "sheet", "question", "kind", "answer", "lowest", "highest", "rule", "prompt")


def sheets_html(homework: Homework) -> str:
    """It has no script, no link and no secret, so students may be given the file itself."""
    pages = (_page(sheet, number, homework.code) for number, sheet in enumerate(homework.sheets, 1))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Homework {homework.code}</title><style>{asset('sheets.css')}</style></head>"
        f"<body>{''.join(pages)}</body></html>\n"
    )


def _page(sheet: Sheet, number: int, code: str) -> str:
    return (
        f"\n<section><header><h1>Homework sheet {number}</h1><span>Set {code}</span>"
        f'<span class="blank">Name:</span></header><ol>{"".join(map(_item, sheet))}</ol></section>'
    )


def _item(question: Question) -> str:
    figure = ""
    if picture := question.picture:
        caption = f"<figcaption>{escape(str(picture.title))}</figcaption>"
        figure = f"<figure>{caption}{svg(picture)}</figure>"
    prompt = _unbroken(question.prompt)
    if isinstance(question, Calculation):
        blank = f'<span class="blank">Answer:</span> <i>{escape(question.quantity.value)}</i>'
        return f'<li>{figure}<p>{prompt}</p><p class="answer">{blank}</p></li>'
    options = "".join(f"<li>{_unbroken(text)}</li>" for text in question.options.values())
    return f'<li>{figure}<p>{prompt} <i>Circle one.</i></p><ol type="A">{options}</ol></li>'


def _unbroken(text: str) -> str:
    """Keeps "ε = 0.1" on one line."""
    return escape(text).replace(" = ", "\u00a0=\u00a0")


def key_csv(homework: Homework) -> str:
    """One row for each question of each sheet."""
    file = io.StringIO()
    file.write("\ufeff")  # without this mark, Excel garbles ε and δ
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for number, sheet in enumerate(homework.sheets, start=1):
        for place, (kind, question) in enumerate(zip(homework.kinds, sheet, strict=True), start=1):
            writer.writerow([homework.code, number, place, kind, *_key(question), question.prompt])
    return file.getvalue()


def _key(question: Question) -> tuple[str, str, str, str]:
    """The answer, the lowest and highest that count, and the rule in words."""
    if not isinstance(question, Calculation):
        letter = next(key for key, text in question.options.items() if text == question.answer)
        return letter.upper(), "", "", f"The correct option is: {question.answer}"
    lowest, highest = question.quantity.accepted(question.answer)
    return (
        _digits(question.answer, ROUND_HALF_EVEN),
        _digits(lowest, ROUND_CEILING),  # rounded inwards, so that both limits count
        _digits(highest, ROUND_FLOOR),
        question.quantity.value,
    )


def _digits(value: float, rounding: str) -> str:
    """A whole number in full, and any other to six significant digits."""
    if value == int(value):
        return str(int(value))
    return f"{Context(6, rounding).create_decimal(decimal(without_noise(value))):f}"
