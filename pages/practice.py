"""Questions on the whole course, with fresh numbers from the seed."""

from functools import partial

from ui.course.practice import sequence
from ui.course.practice.feedback import feedback, unbroken
from ui.course.practice.progress import hand_in, progress
from ui.course.practice.question import MultipleChoice, Question
from ui.course.practice.settings import (
    ANSWER,
    CHAPTER,
    KIND,
    REVEALED,
    SETTINGS,
    SUMMARY,
    kind_of,
    question_of,
)
from ui.scene.blocks import Block, Columns, Group, Row, Text
from ui.scene.controls import Button, Control, Form
from ui.scene.figures import Figure
from ui.scene.page import Page, Scene
from ui.settings.common import SEED
from ui.settings.values import Values


def scene(values: Values) -> Scene:
    menu = Control(CHAPTER, read=sequence.open_chapter, style="menu", hide_label=True)
    return Scene(
        question="Can you answer these questions?",
        story="Choose a chapter, answer each question and press **Check** to see a worked "
        "solution. You will need a calculator. A **run** draws one sample of N examples. It "
        "**fails** if its error is above ε, and δ is the largest probability of failure that we "
        "accept.",
        blocks=[
            Row([menu, Text(sequence.place(values), "caption")]),
            None if values[SUMMARY] else question_and_feedback(values),
            onward_buttons(values),
            progress(values),
        ],
        on_reveal={} if values[SUMMARY] else {REVEALED: True},
    )


def question_and_feedback(values: Values) -> Block:
    question = question_of(values)
    asked = [
        Text(unbroken(question.prompt), in_question=True),
        Figure("question", question.picture, height=180, also_uses=[KIND, SEED], ignores=[CHAPTER])
        if question.picture
        else None,
        answer_form(values, question),
    ]
    marked = feedback(question, values[ANSWER], revealed=values[REVEALED])
    return Columns([Group(asked), Group(marked, key="feedback")], equal=True, key="practice")


def answer_form(values: Values, question: Question) -> Form:
    if isinstance(question, MultipleChoice):
        options = {key: f"**{key.upper()}.** {text}" for key, text in question.options.items()}
        chosen, hint = values[ANSWER].lower(), ""
        control = Control(ANSWER, options=options, shown=chosen, style="list", hide_label=True)
    else:
        # The placeholder lets practice.css see whether the box is empty.
        control, hint = Control(ANSWER, placeholder=" "), question.quantity.value
    buttons = {
        "Check": partial(hand_in, values, reveal=False),
        "Show the solution": partial(hand_in, values, reveal=True),
    }
    # Each question has its own form, so that what was typed for one never reaches the next.
    key = f"answer-{kind_of(values)}-{values[SEED]}"
    return Form(control, buttons, hint, shows="feedback", key=key)


def onward_buttons(values: Values) -> Row:
    button = partial(Button, shows="heading")
    back, onward = sequence.previous_question(values), sequence.next_question(values)
    previous = button("Previous", back, disabled=not back)
    if values[SUMMARY]:
        again = button("Start again with new numbers", lambda: sequence.start_again(values))
        return Row([previous, again])
    following = button("Next question" if KIND in onward else "See the summary", onward, key="next")
    same = button("Same question, new numbers", lambda: sequence.new_numbers(values))
    return Row([previous, following, same])


def settle(values: Values, before: Values | None) -> Values:
    """An answer belongs to one question, whichever control has since changed that."""
    if before and (kind_of(values), values[SEED]) != (kind_of(before), before[SEED]):
        return values.but({ANSWER: "", REVEALED: False})
    return values


PAGE = Page(scene, SETTINGS, settle=settle)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
