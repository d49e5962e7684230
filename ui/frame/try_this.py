"""The "Try this" section. A task that needs the sliders moves to the top of the page."""

from collections.abc import Callable
from functools import partial
from urllib.parse import parse_qs

import streamlit as st

from ui.frame.guide import Adjust, Choose, Estimate, Task
from ui.frame.scroll import scroll_to
from ui.state.links import Values
from ui.state.page_state import Edit, PageState
from ui.state.settings import N_SCALE, PREDICTION, PRESENT, RUN, RUNS, SCALE, SEED
from ui.text.formats import percent, quoted
from ui.text.numerals import UnreadableError, read_number

SECTION = "fixed-tasks"
_CLOSE = 1.2  # an estimate within this factor of the answer meets its task
_NEVER_MATTERS = {setting.name for setting in (RUN, RUNS, SEED, SCALE, N_SCALE, PRESENT)}


def task_cards(state: PageState, tasks: tuple[Task, ...]) -> None:
    with st.container(key=SECTION):
        st.header("Try this", anchor=False)
        for number, task in enumerate(tasks, start=1):
            with st.container(border=True, gap="xsmall"):
                _card(state, number, task)


def task_in_progress(state: PageState, tasks: tuple[Task, ...]) -> bool:
    """Shows the task that the student has started, if there is one, and how it stands."""
    number, visit = state.memory.get("task", (0, None))
    if visit != state.visit:  # a link or Reset ends it
        return False
    task = tasks[number - 1]
    assert isinstance(task, Adjust)
    if changed := changed_by_mistake(state, task):
        status = f"**Not yet.** This task needs “{changed[0]}” as it was at the start."
    elif task.met(state):
        state.memory[f"met-{number}"] = True
        status = f":green[**Done.**] {task.lesson}"
    else:
        status = "**Not yet.**"
    with st.container(key="task", horizontal=True, vertical_alignment="center"):
        st.markdown(f"**Task {number}.** {task.question} {status}")
        st.button("Back to the tasks", on_click=_leave, args=(state,))
    return True


def changed_by_mistake(state: PageState, task: Adjust) -> list[str]:
    """The labels of the settings that the task holds fixed, and that have been changed."""
    start, solution = _values(state, task.start), _values(state, task.solution)
    return [
        setting.label
        for name, setting in state.table.settings.items()
        if start[name] == solution[name] != state.values[name] and name not in _NEVER_MATTERS
    ]


def judge_estimate(text: str, answer: float) -> tuple[bool, str]:
    """Whether it is close, and the answer in words. Raises `UnreadableError`."""
    if isinstance(answer, int):
        guess, shown = read_number(text, low=0, high=1e15, whole=True), f"{answer:,}"
        right = guess == answer
    else:
        # The box asks for a percentage, so the sign may be left out.
        guess = read_number(text.replace("%", ""), low=0, high=100, whole=False) / 100
        if 0 < guess < 0.01 and "%" not in text:
            raise UnreadableError(f"could mean {100 * guess:g}% or {10_000 * guess:g}%")
        shown = percent(answer)
        right = percent(guess) == shown  # nobody can type every digit
    if answer / _CLOSE <= guess <= answer * _CLOSE:
        return True, f"**{'Right' if right else 'Close'}.** The answer is {shown}."
    return False, f"**Too {'low' if guess < answer else 'high'}.** The answer is {shown}."


def _card(state: PageState, number: int, task: Task) -> None:
    question, key = f"**{number}.** {task.question}", f"task-{number}-{state.route}"
    if isinstance(task, Adjust):
        st.markdown(question)
        if state.memory.get(f"met-{number}"):
            st.success(f"**Done.** {task.lesson}")
        with st.container(horizontal=True):
            st.button("Start", key=key, on_click=_start, args=(state, number, task.start))
            st.button(
                "Show me", key=f"show-{key}", on_click=_start, args=(state, number, task.solution)
            )
        return
    if number == 1 and state.from_link and PREDICTION in state and state[PREDICTION]:
        st.session_state[key] = PREDICTION.write(state[PREDICTION])
    show_reply = partial(scroll_to, state, f"reply-{key}", "nearest")
    if verdict := _predict(task, question, key, show_reply):
        met, words = verdict
        with st.container(key=f"reply-{key}"):
            (st.success if met else st.info)(f"{words} {task.lesson}")
        st.button("Show me", key=f"show-{key}", on_click=partial(_open, state, task.solution))


def _predict(
    task: Estimate | Choose, question: str, key: str, on_answer: Callable[[], None]
) -> tuple[bool, str] | None:
    given = st.session_state.get(key)  # as the default too, for the reason that `bind` gives
    if isinstance(task, Choose):
        chosen = st.pills(
            question,
            task.options,
            default=given,
            key=key,
            on_change=on_answer,
            wrap=True,
            persist_state="session",
        )
        if chosen == task.answer:
            return True, "**Right.**"
        return (False, f"**Not right.** The answer is “{task.answer}”.") if chosen else None
    hint = "Type your guess, and press Enter"
    text = st.text_input(
        question,
        given or "",
        key=key,
        on_change=on_answer,
        placeholder=hint,
        autocomplete="off",
        persist_state="session",
    )
    if not text.strip() or (answer := task.answer()) is None:
        return None
    try:
        return judge_estimate(text, answer)
    except UnreadableError as why:
        st.container(key=f"reply-{key}").warning(f"{quoted(text)} {why}. Please type it again.")
        return None


def _values(state: PageState, query: str) -> Values:
    return state.table.read(parse_qs(query, keep_blank_values=True))[0]


def _open(state: PageState, query: str) -> None:
    state.reset()
    state.report(Edit(_values(state, query)))
    scroll_to(state, "heading")


def _start(state: PageState, number: int, query: str) -> None:
    _open(state, query)
    state.memory["task"] = number, state.visit


def _leave(state: PageState) -> None:
    state.memory.pop("task", None)
    scroll_to(state, SECTION)
