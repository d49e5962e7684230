"""The practice page's settings. A link is read with an answer, but written without one."""

from dataclasses import dataclass

from ui.course.practice.catalogue import CHAPTERS, KINDS, kinds_in
from ui.scene.contents import TITLES
from ui.settings.common import SEED
from ui.settings.kinds import Choice, Flag, Setting
from ui.settings.values import Values


@dataclass(frozen=True, eq=False)
class _Text(Setting[str]):
    """Kept as it was typed, since only the question knows how to read it."""

    @property
    def allowed(self) -> str:
        return "any text"

    def read(self, text: str) -> str:
        return text.strip()[:100]

    def write(self, value: str) -> str:
        return ""


@dataclass(frozen=True, eq=False)
class _UnsharedFlag(Flag):
    def write(self, value: bool) -> str:
        return super().write(self.default)


_TITLES = TITLES | {"all": "The whole course", "guarantee": "The PAC guarantee"}

CHAPTER = Choice("chapter", "Chapter", "all", {name: _TITLES[name] for name in ("all", *CHAPTERS)})
KIND = Choice("kind", "Kind of question", "first", {name: name for name in ("first", *KINDS)})
ANSWER = _Text("answer", "Your answer", "")
REVEALED = _UnsharedFlag("revealed", "Revealed", False)
SUMMARY = Flag("summary", "Summary", False)
SETTINGS = (CHAPTER, KIND, SEED, ANSWER, REVEALED, SUMMARY)


def kind_of(values: Values) -> str:
    return kinds_in(values[CHAPTER])[0] if values[KIND] == KIND.default else values[KIND]


def match_answer_to_question(values: Values) -> None:
    """An answer belongs to one question, whichever control or link has since changed that."""
    asked = (kind_of(values), values[SEED])
    before, handed_in = values.memory.get("asked", (asked, {}))
    if before != asked and not values.from_link:
        values.amend({ANSWER: "", REVEALED: False})
    elif before == asked and values.from_link and not (values[ANSWER] or values[REVEALED]):
        values.values |= handed_in  # after Back, since the address holds no answer
    values.memory["asked"] = asked, {ANSWER.name: values[ANSWER], REVEALED.name: values[REVEALED]}
