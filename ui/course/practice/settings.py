"""The practice page's settings. They hold all that it knows about a student."""

from dataclasses import dataclass

from ui.course.practice.catalogue import CHAPTERS, KINDS, kinds_in
from ui.navigation import TITLES
from ui.scene import Changes, Scene
from ui.settings import REVEALED, SEED, Choice, Setting


@dataclass(frozen=True, eq=False)
class _Text(Setting[str]):
    """Kept as it was typed, since only the question knows how to read it."""

    @property
    def allowed(self) -> str:
        return "any text"

    def read(self, text: str) -> str:
        return text.strip()[:100]


_TITLES = TITLES | {"all": "The whole course", "guarantee": "The PAC guarantee"}

CHAPTER = Choice("chapter", "Chapter", "all", {name: _TITLES[name] for name in ("all", *CHAPTERS)})
KIND = Choice("kind", "Kind of question", "first", {name: name for name in ("first", *KINDS)})
ANSWER = _Text("answer", "Your answer", "")
SETTINGS = (CHAPTER, KIND, SEED, ANSWER, REVEALED)


def kind_of(scene: Scene) -> str:
    return kinds_in(scene[CHAPTER])[0] if scene[KIND] == KIND.default else scene[KIND]


def new_numbers(scene: Scene) -> Changes:
    return {SEED: (scene[SEED] + 1) % (SEED.high + 1)}


def next_question(scene: Scene) -> Changes:
    """After its last kind, a chapter starts again with new numbers."""
    kinds, kind = kinds_in(scene[CHAPTER]), kind_of(scene)
    if kind in kinds[:-1]:
        return {KIND: kinds[kinds.index(kind) + 1]}
    return {KIND: kinds[0], **new_numbers(scene)}


def forget_stale_answer(scene: Scene) -> None:
    """An answer belongs to one question, whichever control has since changed that."""
    asked = (kind_of(scene), scene[SEED])
    if scene.memory.get("asked", asked) != asked and not scene.from_link:
        scene.amend({ANSWER: "", REVEALED: False})
    scene.memory["asked"] = asked
