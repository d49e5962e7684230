"""The controls that make homework sheets. The link holds the choice and a secret seed."""

import re
import secrets
from dataclasses import dataclass, replace
from functools import lru_cache

from ui.course.practice.catalogue import CHAPTER_OF, KIND_TITLES
from ui.course.practice.settings import CHAPTER
from ui.scene.blocks import Blocks, Fold, Preview, Row, Text
from ui.scene.controls import Button, Control, Download
from ui.settings.kinds import Choice, Number, Setting, Several
from ui.settings.values import Changes, Values
from ui.teaching.homework.canvas import qti_zip
from ui.teaching.homework.moodle import moodle_xml
from ui.teaching.homework.quiz import Quiz, quiz_of
from ui.teaching.homework.sheet_files import key_csv, sheets_html
from ui.teaching.homework.sheets import TooFewSheetsError, deal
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
_PUT_AWAY = _Secret("earlier_secret", "The secret while no sheets are shown", "", private=True)
SHEET_SETTINGS = (KINDS, STUDENTS, SECRET, _PUT_AWAY)


@dataclass(frozen=True)
class _Files:
    code: str
    sheets: str
    key: str
    preview: str
    quiz: Quiz
    repeating: tuple[str, ...]  # the kinds with fewer questions than there are students


def with_secret(values: Values, before: Values | None, *, shows_sheets: bool) -> Values:
    """It stays out of the link of another tab, which a teacher may well share with the class."""
    if not (shows_sheets and values[KINDS]):
        return values.but({SECRET: "", _PUT_AWAY: values[SECRET] or values[_PUT_AWAY]})
    earlier = values[_PUT_AWAY] if before else ""
    return values.but({SECRET: values[SECRET] or earlier or _new_secret()})


def _new_secret() -> str:
    return secrets.token_hex(_SECRET_DIGITS // 2)


def kinds_menu(values: Values) -> Blocks:
    """A menu that adds a kind, and a button that removes each chosen one."""
    chosen = values[KINDS]

    def add(kind: str) -> Changes:
        return values.typed(KINDS, ";".join([*chosen, kind]))

    others = {kind: _title(kind) for kind in KIND_TITLES if kind not in chosen}
    options = {"": "Add a kind of question"} | others
    menu = Control(KINDS, read=add, options=options, shown="", style="menu")
    buttons = [
        Button(f"Remove: {_title(kind)}", {KINDS: tuple(each for each in chosen if each != kind)})
        for kind in chosen
    ]
    return [menu if len(chosen) < MOST_QUESTIONS else None, Row(buttons)]


def _title(kind: str) -> str:
    return f"{KIND_TITLES[kind]} ({CHAPTER.options[CHAPTER_OF[kind]]})"


@lru_cache(maxsize=2)  # 500 sheets with pictures take megabytes
def _files(kinds: tuple[str, ...], students: int, secret: str) -> _Files:
    homework = deal(kinds, students, secret)
    first = replace(homework, sheets=homework.sheets[:1])
    repeating = tuple(
        kind
        for place, kind in enumerate(kinds)
        if len({sheet[place].prompt for sheet in homework.sheets}) < students
    )
    printed, key = sheets_html(homework), key_csv(homework)
    return _Files(homework.code, printed, key, sheets_html(first), quiz_of(homework), repeating)


def sheets(values: Values) -> Blocks:
    """The files, and the first sheet."""
    if not values[KINDS]:
        return []
    try:
        files = _files(values[KINDS], values[STUDENTS], values[SECRET])
    except TooFewSheetsError as error:
        why = (
            f"Your choice of questions gives only {error.most} different sheets, and you have "
            f"{values[STUDENTS]} students. Add another kind of question."
        )
        return [Text(why, "error")]
    name, label = f"homework-{files.code}", f"Download {counted(values[STUDENTS], 'sheet')}"
    buttons = [
        Download(label, f"{name}-sheets.html", lambda: files.sheets, primary=True, key="sheets"),
        Download("Download the key", f"{name}-key.csv", lambda: files.key),
        Button("New numbers", lambda: {SECRET: _new_secret()}),
    ]
    titles = "; ".join(KIND_TITLES[kind] for kind in files.repeating)
    repeats = f"No two sheets are alike, but some questions repeat in these kinds: {titles}."
    return [
        Row(buttons),
        Text(
            "Open the sheets in a browser to print them. To make the same sheets again, save the "
            "link under **Share**. **Keep that link private**, because it also gives the key."
        ),
        Text(repeats, "info") if titles else None,
        _course_systems(name, files.quiz),
        Preview("The first sheet", files.preview),
    ]


def _course_systems(name: str, quiz: Quiz) -> Fold:
    buttons = [
        Download("Download Moodle XML", f"{name}-moodle.xml", lambda: moodle_xml(quiz)),
        Download("Download QTI for Canvas", f"{name}-canvas.zip", lambda: qti_zip(quiz)),
    ]
    words = (
        "Each file has a pool of variants for each kind of question, with the answers and worked "
        "solutions, so **do not give it to students**. After you import it, preview the quiz.\n\n"
        "- **Moodle:** import the file into the question bank. Then add one random question from "
        "each new category to a quiz.\n"
        "- **Canvas:** import it as course content of the type “QTI .zip file”. The new quiz "
        "gives each student one variant of each kind."
    )
    return Fold([Row(buttons), Text(words)], title="Use these questions in Moodle or Canvas")
