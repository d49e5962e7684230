"""Choosing a table and its columns. An upload is kept in its viewer's session, and nowhere else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st

from ui.data.dataset import Dataset
from ui.data.reader import LONGEST_NAME
from ui.data.table_choices import TableChoices
from ui.frame.controls import bind
from ui.frame.navigation import uploaded
from ui.state import browser
from ui.state.page_state import Edit, PageState
from ui.settings.kinds import Setting, squashed
from ui.text.formats import counted, quoted
from ui.text.numerals import UnreadableError
from ui.text.printable import printable


@dataclass(frozen=True, eq=False)
class Name(Setting[str]):
    """A column of a table, or a value in one. Only `pick` knows which names there are."""

    @property
    def allowed(self) -> str:
        return "a name from the table"

    def read(self, text: str) -> str:
        if len(text) > LONGEST_NAME:
            raise UnreadableError(f"is longer than {LONGEST_NAME} characters")
        return printable(text)


def upload_control(state: PageState) -> None:
    """For a scene on the viewer's own file, which no link can carry. The browser draws it."""
    state.shown.not_in_link = "your file"
    browser.show("upload", "upload-control", {})


def follow_edit(state: PageState, choices: TableChoices) -> None:
    """Call it before the page reads its table's settings."""
    key = f"before-edit-{state.route}"
    visit, before = st.session_state.get(key, (None, None))
    before = before if visit == state.visit else state.values  # opening a link is no edit
    after = choices.after_edit(before, state.values, uploaded())
    if changes := {state.table.settings[n]: x for n, x in after.items() if x != state.values[n]}:
        state.amend(changes)
    # An edit makes a new dict, so this one ends as the values that the page has shown.
    st.session_state[key] = state.visit, state.values


def chosen(state: PageState, setting: Name, names: Sequence[str], fallback: int = 0) -> str:
    """The setting's value if it is among the names, then its default, then `names[fallback]`."""
    asked, default = state[setting], state.own(setting).default
    if asked in names:
        return asked
    alike = [name for name in names if squashed(name) == squashed(asked)]
    used = alike[0] if alike else default if default in names else names[fallback]
    if state.from_link and not alike and asked != default:
        state.warnings.append(
            f"**{setting.name}**: {quoted(asked)} is not among the choices that this table "
            f"offers. Using {quoted(used)}."
        )
    state.amend({setting: used})
    return used


def pick(
    state: PageState,
    setting: Name,
    names: Sequence[str],
    label: Callable[[str], str] = str,
    fallback: int = 0,
) -> str:
    """A menu of names, of which there must be at least one. Returns the one that is `chosen`."""
    name, own = chosen(state, setting, names, fallback), state.own(setting)
    binding = bind(state, f"pick-{setting.name}", name, lambda new: Edit({setting.name: new}))
    st.selectbox(own.label, names, names.index(name), label, help=own.help or None, **binding)
    return name


def _rows_in_words(table: Dataset, left_out: int) -> str:
    """In Markdown: which rows make up the distribution, and whose data they are."""
    source = quoted(table.name) if table.private else "the table"
    words = f"Examples are drawn with replacement from {counted(table.rows - left_out, 'row')}"
    words += f" of {source}."
    if left_out:
        verb = "is" if left_out == 1 else "are"
        words += f" {counted(left_out, 'row')} with a missing or infinite value {verb} left out."
    return f"{words} {table.credit}".strip()


def rows_line(state: PageState, table: Dataset, left_out: int) -> None:
    words = _rows_in_words(table, left_out)
    st.container(key="fixed-rows").caption(words)
    # A saved page and a slide show the story, and must credit the data too.
    state.shown.story += f" {words}"
