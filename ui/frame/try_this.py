"""The "Try this" section. A task that needs the sliders moves to the top of the page."""

from functools import partial
from typing import Any
from urllib.parse import parse_qs

from ui.scene.blocks import Block, Blocks, Group, Row, Text
from ui.scene.controls import Button, Control
from ui.scene.guide import Adjust, Choose, Estimate, Task
from ui.settings.common import N_SCALE, PREDICTION, PRESENT, RUN, RUNS, SCALE, SEED
from ui.settings.kinds import Number, Setting, Several, TypedText
from ui.settings.values import Changes, Values
from ui.text.formats import percent, quoted
from ui.text.numerals import UnreadableError, read_number

SECTION = "tasks"
_MOST_TASKS = 7
_CLOSE = 1.2  # an estimate within this factor of the answer meets its task
_NEVER_MATTERS = {setting.name for setting in (RUN, RUNS, SEED, SCALE, N_SCALE, PRESENT)}

_TASK = Number("task", "The task in progress", 0, 0, _MOST_TASKS, private=True)
_MET = Several[int]("tasks_met", "", (), _TASK, range(_MOST_TASKS + 1), "some", private=True)
_ANSWERS = [TypedText(f"task_{place + 1}", "", "", private=True) for place in range(_MOST_TASKS)]
KEPT_BY_RESET: tuple[Setting[Any], ...] = (_MET, *_ANSWERS)
TASK_SETTINGS: tuple[Setting[Any], ...] = (_TASK, *KEPT_BY_RESET)


def task_cards(values: Values, tasks: tuple[Task, ...]) -> Block:
    cards = [Group(_card(values, number, task)) for number, task in enumerate(tasks, start=1)]
    return Group([Text("## Try this"), *cards], key=SECTION)


def task_in_progress(values: Values, tasks: tuple[Task, ...]) -> Block | None:
    """The task that the student has started, if there is one, and how it stands."""
    if (task := _started(values, tasks)) is None:
        return None
    if changed := changed_by_mistake(values, task):
        status = f"**Not yet.** This task needs “{changed[0]}” as it was at the start."
    else:
        status = f"**Done.** {task.lesson}" if task.met(values) else "**Not yet.**"
    words = Text(f"**Task {values[_TASK]}.** {task.question} {status}")
    return Row([words, Button("Back to the tasks", {_TASK: 0}, shows=SECTION)], key="task")


def note_met_task(values: Values, tasks: tuple[Task, ...]) -> Values:
    """A task stays met, even if the sliders move on."""
    task = _started(values, tasks)
    if task is None or changed_by_mistake(values, task) or not task.met(values):
        return values
    return values.but({_MET: tuple(sorted({*values[_MET], values[_TASK]}))})


def changed_by_mistake(values: Values, task: Adjust) -> list[str]:
    """The labels of the settings that the task holds fixed, and that have been changed."""
    start, solution = _opening(values, task.start), _opening(values, task.solution)
    return [
        each.label
        for each in start
        if start[each] == solution[each] != values[each] and each.name not in _NEVER_MATTERS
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


def _started(values: Values, tasks: tuple[Task, ...]) -> Adjust | None:
    task = dict(enumerate(tasks, start=1)).get(values[_TASK]) if tasks else None
    return task if isinstance(task, Adjust) else None


def _card(values: Values, number: int, task: Task) -> Blocks:
    def button(label: str, query: str, in_progress: int) -> Button:
        sets = partial(_opening, values, query, {_TASK: in_progress})
        return Button(label, sets, shows="heading", starts_afresh=True, key=f"{label} {number}")

    question = f"**{number}.** {task.question}"
    if isinstance(task, Adjust):
        done = Text(f"**Done.** {task.lesson}", "success") if number in values[_MET] else None
        buttons = [button("Start", task.start, number), button("Show me", task.solution, number)]
        return [Text(question), done, Row(buttons)]

    answer, reply_key = _ANSWERS[number - 1], f"reply-{number}"
    given = values[answer]
    if number == 1 and not given and PREDICTION in values:
        given = PREDICTION.write(values[PREDICTION])
    entry = Control(
        answer,
        options={each: each for each in task.options} if isinstance(task, Choose) else None,
        shown=given,
        label=question,
        placeholder="Type your guess, and press Enter",
        read=partial(values.typed, answer),
        shows=reply_key,
    )
    try:
        verdict = _verdict(task, given) if given else None
    except UnreadableError as why:
        return [
            entry,
            Text(f"{quoted(given)} {why}. Please type it again.", "warning", key=reply_key),
        ]
    if verdict is None:
        return [entry]
    met, words = verdict
    reply = Text(f"{words} {task.lesson}", "success" if met else "info", key=reply_key)
    return [entry, reply, Row([button("Show me", task.solution, 0)])]


def _verdict(task: Estimate | Choose, given: str) -> tuple[bool, str] | None:
    if isinstance(task, Estimate):
        answer = task.answer()
        return None if answer is None else judge_estimate(given, answer)
    right = given == task.answer
    return right, "**Right.**" if right else f"**Not right.** The answer is “{task.answer}”."


def _opening(values: Values, query: str, more: Changes | None = None) -> Changes:
    return {**values.opening(parse_qs(query, keep_blank_values=True)), **(more or {})}
