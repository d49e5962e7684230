"""Choosing a table and its columns. An upload is kept in its viewer's session, and nowhere else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st

from ui.data.dataset import Dataset
from ui.data.reader import (
    LONGEST_NAME,
    MOST_COLUMNS,
    MOST_MEGABYTES,
    MOST_ROWS,
    UnreadableTableError,
    read_table,
)
from ui.frame.controls import bind
from ui.state.page_state import Edit, PageState
from ui.state.settings import Setting, squashed
from ui.text.formats import counted, quoted
from ui.text.numerals import UnreadableError
from ui.text.printable import printable

_WIDGET, _TABLE, _REFUSAL = "upload-widget", "uploaded-table", "upload-refusal"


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


def uploaded() -> Dataset | None:
    """This viewer's table, on whichever page it was uploaded."""
    table: Dataset | None = st.session_state.get(_TABLE)
    return table


def upload_control(state: PageState) -> None:
    """For a scene on the viewer's own file, which no link can carry."""
    state.shown.not_in_link = "your file"
    with st.container(key="fixed-upload"):
        _uploader()


def _uploader() -> None:
    """Streamlit forgets a widget that is out of sight, so the table is kept apart from it."""
    st.file_uploader(
        f"A CSV file with a header row, at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns",
        type=["csv", "tsv", "txt"],
        max_upload_size=MOST_MEGABYTES,
        key=_WIDGET,
        on_change=_keep_upload,
    )
    if st.session_state[_WIDGET] is not None and (refusal := st.session_state.get(_REFUSAL)):
        st.error(refusal)
    if table := uploaded():
        if table.notes:
            more = f"The same holds for {counted(len(table.notes) - 3, 'more column')}."
            st.warning("\n\n".join([*table.notes[:3], *([more] if table.notes[3:] else [])]))
        if st.session_state[_WIDGET] is None:
            st.button(f"Remove {quoted(table.name)}", on_click=_forget_upload)


def _forget_upload() -> None:
    st.session_state[_TABLE] = st.session_state[_REFUSAL] = None


def _keep_upload() -> None:
    _forget_upload()
    if (file := st.session_state[_WIDGET]) is not None:
        try:
            st.session_state[_TABLE] = read_table(file.name, file.getvalue())
        except UnreadableTableError as cause:
            st.session_state[_REFUSAL] = f"{quoted(file.name)} cannot be used. {cause}"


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
