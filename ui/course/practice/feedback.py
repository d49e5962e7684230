"""What follows an answer: its mark, the mistake behind it, and the worked solution."""

from ui.course.practice.marking import Mark, mark
from ui.course.practice.question import Calculation, Mistake, Question
from ui.scene.blocks import Blocks, Text
from ui.scene.controls import Link
from ui.text.formats import quoted
from ui.text.numerals import UnreadableError


def feedback(question: Question, answer: str, *, revealed: bool) -> Blocks:
    """An answer that has to be given again does not give the solution away."""
    try:
        result = mark(question, answer) if answer else None
    except UnreadableError as why:
        again = f"**Not marked yet.** {quoted(answer)} {why}. Please give your answer again."
        result, verdict = None, [Text(again, "info")]
    else:
        verdict = [_verdict(result)] if result else []
    return [*verdict, *_solution(question)] if result or revealed else verdict


def unbroken(text: str) -> str:
    """Keeps "ε = 0.1" on one line."""
    return text.replace(" = ", "\u00a0=\u00a0")


def _verdict(result: Mark) -> Text:
    if result.right:
        return Text(f"✓ **{result.read_as} is correct.**", "success")
    cause = "Compare your work with the solution below."
    if mistake := result.mistake:
        cause = explained(mistake)
    return Text(f"✗ **{result.read_as} is not correct.**\n\n{cause}", "error")


def explained(mistake: Mistake) -> str:
    return f"**Common mistake:** {mistake.name}. {mistake.why}"


def _solution(question: Question) -> Blocks:
    link = question.link
    text = worked_solution(question, by_letter=True)
    return [Text(text), Link(link.label, link.route, link.parameters)]


def worked_solution(question: Question, *, by_letter: bool = False) -> str:
    """In Markdown. `by_letter` is for options that are shown with their letters."""
    words = unbroken(question.solution)
    if isinstance(question, Calculation):
        return f"**Solution.** {words}\n\n$$\n{_working(question)}\n$$"
    if not by_letter:
        return f"**Solution.** {words}"
    letter = next(key for key, text in question.options.items() if text == question.answer)
    return f"**Solution: the answer is {letter.upper()}.** {words}"


def _working(question: Calculation) -> str:
    """One step to a line, which fits a phone."""
    sought, *steps = question.working
    shown = question.quantity.show(question.answer).replace(",", "{,}")
    exact = abs(float(shown.replace("{,}", "")) - question.answer) < 1e-12
    lines = [f"&= {step}" for step in steps]
    lines.append(("&= " if exact else r"&\approx ") + rf"\mathbf{{{shown}}}")
    return rf"\begin{{aligned}} {sought} " + r" \\[2pt] ".join(lines) + r" \end{aligned}"
