"""A number with its check: `[[176 = ceil(40 * ln(80))]]` is shown as 176, if that is right."""

import math
import re

from scipy.special import bdtr
from simpleeval import InvalidExpression, simple_eval

from ui.teaching.lessons.lesson import LessonError, Line
from ui.text.formats import quoted

CALCULATION = re.compile(r"\[\[(.+?)=(.+?)\]\]")
_NUMBER = re.compile(r"(-?[\d,]*\.?\d+)(%?)")
_FUNCTIONS = {
    "ln": math.log,
    "log2": math.log2,
    "exp": math.exp,
    "sqrt": math.sqrt,
    "ceil": math.ceil,
    "floor": math.floor,
    "comb": math.comb,
    "factorial": math.factorial,
    "binomial_cdf": bdtr,
}


def checked(text: str, line: Line) -> str:
    """One line of text, with each calculation replaced by its result."""

    def result(calculation: re.Match[str]) -> str:
        written, formula = (part.strip() for part in calculation.groups())
        if not (number := _NUMBER.fullmatch(re.sub(r"[\\{}]", "", written).replace("−", "-"))):
            raise LessonError(line, f"{quoted(written)} must be a number, such as 176 or 28.2%.")
        try:
            formula_in_python = formula.replace("^", "**")
            value = float(simple_eval(formula_in_python, functions=_FUNCTIONS, names={"e": math.e}))
        except (InvalidExpression, SyntaxError, ArithmeticError, TypeError, ValueError):
            raise LessonError(line, f"{quoted(formula)} cannot be calculated.") from None
        value *= 100 if number[2] else 1
        digits = number[1].replace(",", "")
        half_unit = 0.5 * 10.0 ** -len(digits.partition(".")[2])
        if not abs(value - float(digits)) <= half_unit * (1 + 1e-9):
            raise LessonError(line, f"{quoted(formula)} is {value:.8g}{number[2]}, not {written}.")
        return written

    if "[[" in (text := CALCULATION.sub(result, text)):
        raise LessonError(line, "Write a checked number on one line, as `[[4 = 2 + 2]]`.")
    return text
