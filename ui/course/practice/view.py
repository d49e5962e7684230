"""The parts of the practice page."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from ui.charts.chart import chart
from ui.course.practice import sequence
from ui.course.practice.catalogue import CHAPTER_OF, KINDS
from ui.course.practice.marking import Mark, mark
from ui.course.practice.progress import record
from ui.course.practice.question import Calculation, MultipleChoice, Question, draw
from ui.course.practice.settings import ANSWER, CHAPTER, KIND, REVEALED, SUMMARY, kind_of
from ui.frame.controls import bind
from ui.frame.page import link_to, side_by_side
from ui.frame.scroll import scroll_to
from ui.settings.common import SEED
from ui.settings.values import Values
from ui.text.formats import quoted
from ui.text.numerals import UnreadableError


def chapter_menu(values: Values) -> None:
    def edit(chapter: str) -> Edit:
        return Edit({CHAPTER.name: chapter, KIND.name: KIND.default, SUMMARY.name: False})

    st.selectbox(
        CHAPTER.label,
        list(CHAPTER.options),
        index=list(CHAPTER.options).index(values[CHAPTER]),
        format_func=CHAPTER.options.__getitem__,
        filter_mode=None,  # or a phone would raise its keyboard
        label_visibility="collapsed",
        width=260,
        **bind(values, "menu-chapter", values[CHAPTER], edit),
    )


def place(values: Values) -> str:
    """Such as "Intervals · question 2 of 4"."""
    if values[SUMMARY]:
        return "Select a question in the summary to open it."
    kind, kinds = kind_of(values), sequence.current_kinds(values)
    title = CHAPTER.options[CHAPTER_OF[kind]]
    noun = "missed question" if sequence.retrying(values) else "question"
    return f"{title} · {noun} {kinds.index(kind) + 1} of {len(kinds)}" if kind in kinds else title


def question_and_feedback(values: Values) -> None:
    question = draw(KINDS[kind_of(values)], values[SEED])
    with side_by_side("equal-practice"):
        with st.container():
            st.markdown(_unbroken(question.prompt))
            if question.picture:
                chart(values, "question", question.picture, height=180)
            _answer_form(values, question)
        with st.container(key="feedback"):
            for warning in values.warnings_beside(ANSWER):
                st.container(key="no-answer").warning(warning)
            marked = _verdict(question, values[ANSWER]) if values[ANSWER] else None
            if marked or values[REVEALED]:
                _solution(question)


def _unbroken(text: str) -> str:
    """Keeps "ε = 0.1" on one line."""
    return text.replace(" = ", "\u00a0=\u00a0")


def _answer_form(values: Values, question: Question) -> None:
    """A form, so that neither an arrow key nor leaving the box hands an answer in."""
    kind, seed = kind_of(values), values[SEED]
    key = f"answer-{kind}-{seed}"

    def hand_in(reveal: bool) -> None:
        text = ANSWER.read(st.session_state.get(key) or "")
        if text or reveal:
            values.update({ANSWER: text, REVEALED: reveal})
            if (right := _is_right(question, text)) is not None or reveal:
                record(values, kind, seed, right=bool(right))
        else:
            values.report(Edit({ANSWER.name: ""}, "Give an answer first.", box=ANSWER.name))
        scroll_to(values, "feedback")  # on a phone it may be below the screen

    with st.form("answer", border=False):
        if isinstance(question, MultipleChoice):
            _options(question, key, values[ANSWER].lower())
        else:
            _show(key, values[ANSWER])
            st.text_input(ANSWER.label, values[ANSWER], key=key, autocomplete="off", width=320)
            st.caption(question.quantity.value)
        with st.container(horizontal=True):
            st.form_submit_button("Check", type="primary", on_click=hand_in, args=(False,))
            st.form_submit_button("Show the solution", on_click=hand_in, args=(True,))


def _is_right(question: Question, text: str) -> bool | None:
    """None for an answer that is not marked."""
    with suppress(UnreadableError):
        return mark(question, text).right
    return None


def _options(question: MultipleChoice, key: str, chosen: str) -> None:
    labels = {letter: f"**{letter.upper()}.** {text}" for letter, text in question.options.items()}
    _show(key, chosen if chosen in labels else None)
    st.radio(
        ANSWER.label,
        list(labels),
        index=list(labels).index(chosen) if chosen in labels else None,
        format_func=labels.__getitem__,
        key=key,
        label_visibility="collapsed",
    )


def _show(key: str, answer: str | None) -> None:
    """Fill the widget from the page's state, as after Back."""
    if st.session_state.get(key) != answer:
        st.session_state[key] = answer


def _verdict(question: Question, text: str) -> Mark | None:
    """Says how the answer did. It has no mark if it has to be given again."""
    try:
        result = mark(question, text)
    except UnreadableError as why:
        st.info(f"**Not marked yet.** {quoted(text)} {why}. Please give your answer again.")
        return None
    if result.right:
        st.success(f"**{result.read_as} is correct.**", icon=":material/check:")
    else:
        mistake = result.mistake
        cause = "Compare your work with the solution below."
        if mistake:
            cause = f"**Common mistake:** {mistake.name}. {mistake.why}"
        st.error(f"**{result.read_as} is not correct.**\n\n{cause}", icon=":material/close:")
    return result


def _solution(question: Question) -> None:
    words = _unbroken(question.solution)
    if isinstance(question, Calculation):
        st.markdown(f"**Solution.** {words}\n\n$$\n{_working(question)}\n$$")
    else:
        letter = next(key for key, text in question.options.items() if text == question.answer)
        st.markdown(f"**Solution: the answer is {letter.upper()}.** {words}")
    link_to(question.link.route, question.link.label, **question.link.parameters)


def _working(question: Calculation) -> str:
    """One step to a line, which fits a phone."""
    sought, *steps = question.working
    shown = question.quantity.show(question.answer).replace(",", "{,}")
    exact = abs(float(shown.replace("{,}", "")) - question.answer) < 1e-12
    lines = [f"&= {step}" for step in steps]
    lines.append(("&= " if exact else r"&\approx ") + rf"\mathbf{{{shown}}}")
    return rf"\begin{{aligned}} {sought} " + r" \\[2pt] ".join(lines) + r" \end{aligned}"


def onward_buttons(values: Values) -> None:
    def button(label: str, action: Callable[[], None], *, disabled: bool = False) -> None:
        def go() -> None:
            action()
            scroll_to(values, "heading")

        st.button(label, on_click=go, disabled=disabled)

    back, onward = sequence.previous_question(values), sequence.next_question(values)
    with st.container(horizontal=True):
        button("Previous", values.setter(back), disabled=not back)
        if values[SUMMARY]:
            button("Start again with new numbers", lambda: sequence.start_again(values))
        else:
            button("Next question" if KIND in onward else "See the summary", values.setter(onward))
            button("Same question, new numbers", lambda: sequence.new_numbers(values))
