"""The practice page's settings. A link is read with an answer, but written without one."""

from typing import NamedTuple

from ui.course.practice.catalogue import CHAPTERS, KINDS, kinds_in
from ui.course.practice.question import Question, draw
from ui.scene.contents import TITLES
from ui.settings.common import SEED
from ui.settings.kinds import Choice, Flag, Setting, Several, TypedText
from ui.settings.values import Values
from ui.text.numerals import UnreadableError


class Attempt(NamedTuple):
    """A question. Once answered, it has a result, and an id by which it is recorded only once."""

    kind: str
    seed: int
    result: str = ""
    id: str = ""


class _AttemptSetting(Setting[Attempt]):
    @property
    def allowed(self) -> str:
        return "a kind and a seed, such as bin_size:7"

    def read(self, text: str) -> Attempt:
        kind, seed, result, id_, *_ = f"{text}:::".split(":")
        if kind not in KINDS:
            raise UnreadableError("names no kind of question")
        return Attempt(kind, SEED.read(seed), result, id_)

    def write(self, value: Attempt) -> str:
        return ":".join(map(str, value)).rstrip(":")


def _attempts(name: str, label: str) -> Several[Attempt]:
    each = _AttemptSetting(name, label, Attempt("", 0))
    return Several(name, label, (), each, range(len(KINDS) + 1), "some questions", private=True)


_TITLES = TITLES | {"all": "The whole course", "guarantee": "The PAC guarantee"}

CHAPTER = Choice("chapter", "Chapter", "all", {name: _TITLES[name] for name in ("all", *CHAPTERS)})
KIND = Choice("kind", "Kind of question", "first", {name: name for name in ("first", *KINDS)})
ANSWER = TypedText("answer", "Your answer", "", private=True)
REVEALED = Flag("revealed", "Revealed", False, private=True)
SUMMARY = Flag("summary", "Summary", False)
RETRY = _attempts("retry", "The missed questions that are being tried again")
HANDED_IN = _attempts("handed_in", "The latest answers")
SETTINGS = (CHAPTER, KIND, SEED, ANSWER, REVEALED, SUMMARY, RETRY, HANDED_IN)


def kind_of(values: Values) -> str:
    return kinds_in(values[CHAPTER])[0] if values[KIND] == KIND.default else values[KIND]


def question_of(values: Values) -> Question:
    return draw(KINDS[kind_of(values)], values[SEED])
