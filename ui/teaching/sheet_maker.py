"""The controls that make homework sheets. The link holds the choice and a secret seed."""

import re
import secrets
from dataclasses import dataclass, replace
from functools import lru_cache

import streamlit as st

from ui.course.practice.catalogue import CHAPTER_OF, KIND_TITLES
from ui.course.practice.settings import CHAPTER
from ui.frame.controls import bind, typed
from ui.frame.page import fixed
from ui.settings.kinds import Choice, Number, Setting, Several
from ui.settings.values import Values
from ui.teaching.sheet_files import key_csv, sheets_html
from ui.teaching.sheets import TooFewSheetsError, deal
from ui.text.formats import counted
from ui.text.numerals import UnreadableError

MOST_QUESTIONS = 6  # that fit on a page
_SECRET_DIGITS = 20


@dataclass(frozen=True, eq=False)
class _Secret(Setting[str]):
    """Too long to guess. It has no default, since every student could open that one's key."""

    @property
    def allowed(self) -> str:
        return f"the {_SECRET_DIGITS} characters that this page wrote, or you get other sheets"

    def read(self, text: str) -> str:
        secret = text.strip().lower()
        if secret and not re.fullmatch(f"[0-9a-f]{{{_SECRET_DIGITS}}}", secret):
            raise UnreadableError("is cut off or changed")
        return secret

    def show(self, value: str) -> str:
        return value or "a new secret"


@dataclass(frozen=True, eq=False)
class _Kinds(Several[str]):
    @property
    def allowed(self) -> str:
        return f"{self.how_many} of the practice page's kinds, with semicolons between them"

    def read(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(super().read(text)))


KINDS = _Kinds(
    "kinds",
    "Kinds of question",
    (),
    Choice("kind", "Kind of question", "", KIND_TITLES),
    range(1, MOST_QUESTIONS + 1),
    f"up to {MOST_QUESTIONS}",
)
STUDENTS = Number("students", "Number of students", 30, 1, 500)
SECRET = _Secret("secret", "Secret that fixes the numbers on the sheets", "")
SHEET_SETTINGS = (KINDS, STUDENTS, SECRET)


@dataclass(frozen=True)
class _Files:
    code: str
    sheets: str
    key: str
    preview: str
    repeating: tuple[str, ...]  # the kinds with fewer questions than there are students


def sheet_maker(values: Values) -> None:
    fixed(
        values,
        f"Choose up to {MOST_QUESTIONS} kinds of question. Each student gets a different sheet of "
        "one page, and you get a separate answer key.",
    )
    _kinds_menu(values)
    with st.container(width=320):
        typed(values, STUDENTS)
    if not values[KINDS]:
        put_secret_away(values)
        return
    if not values[SECRET]:
        earlier = None if values.from_link else values.memory.get("secret")
        values.amend({SECRET: earlier or _new_secret()})
    try:
        with st.spinner("Making the sheets"):
            files = _files(values[KINDS], values[STUDENTS], values[SECRET])
    except TooFewSheetsError as error:
        st.error(
            f"Your choice of questions gives only {error.most} different sheets, and you have "
            f"{values[STUDENTS]} students. Add another kind of question."
        )
    else:
        _downloads(values, files)


def put_secret_away(values: Values) -> None:
    """Keeps it out of the link of another tab, which a teacher may well share with the class."""
    if values[SECRET]:
        values.memory["secret"] = values[SECRET]
        values.amend({SECRET: ""})


def _new_secret() -> str:
    return secrets.token_hex(_SECRET_DIGITS // 2)


def _kinds_menu(values: Values) -> None:
    st.multiselect(
        KINDS.label,
        list(KIND_TITLES),
        default=values[KINDS],
        format_func=lambda kind: f"{KIND_TITLES[kind]} ({CHAPTER.options[CHAPTER_OF[kind]]})",
        max_selections=MOST_QUESTIONS,
        placeholder="Choose, or type to search",
        **bind(values, "kinds", list(values[KINDS]), lambda new: Edit({KINDS.name: tuple(new)})),
    )


@lru_cache(maxsize=2)  # 500 sheets with pictures take megabytes
def _files(kinds: tuple[str, ...], students: int, secret: str) -> _Files:
    homework = deal(kinds, students, secret)
    first = replace(homework, sheets=homework.sheets[:1])
    repeating = tuple(
        kind
        for place, kind in enumerate(kinds)
        if len({sheet[place].prompt for sheet in homework.sheets}) < students
    )
    return _Files(
        homework.code, sheets_html(homework), key_csv(homework), sheets_html(first), repeating
    )


def _downloads(values: Values, files: _Files) -> None:
    name, sheets = f"homework-{files.code}", counted(values[STUDENTS], "sheet")
    with st.container(horizontal=True):
        st.download_button(
            f"Download {sheets}",
            files.sheets,
            f"{name}-sheets.html",
            "text/html",
            type="primary",
            on_click="ignore",
        )
        st.download_button(
            "Download the key", files.key, f"{name}-key.csv", "text/csv", on_click="ignore"
        )
        st.button("New numbers", on_click=lambda: values.update({SECRET: _new_secret()}))
    fixed(
        values,
        "Open the sheets in a browser to print them. To make the same sheets again, save the link "
        "under **Share**. **Keep that link private**, because it also gives the key.",
    )
    if files.repeating:
        titles = "; ".join(KIND_TITLES[kind] for kind in files.repeating)
        st.info(f"No two sheets are alike, but some questions repeat in these kinds: {titles}.")
    st.iframe(files.preview, height="content")
