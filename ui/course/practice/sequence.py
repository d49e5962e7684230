"""Which question comes next: in a chapter, or among the missed ones that are being tried again."""

from collections.abc import Mapping

from ui.course.practice.catalogue import CHAPTER_OF, KINDS, kinds_in
from ui.course.practice.question import draw
from ui.course.practice.settings import CHAPTER, KIND, RETRY, SUMMARY, Attempt, kind_of
from ui.settings.common import SEED
from ui.settings.values import Changes, Values


def fresh_seed(kind: str, seed: int) -> int:
    """The next seed with other numbers. Some kinds have few, so neighbours can be alike."""
    prompt = draw(KINDS[kind], seed).prompt
    later = ((seed + step) % (SEED.high + 1) for step in range(1, 1000))
    return next(each for each in later if draw(KINDS[kind], each).prompt != prompt)


def retrying(values: Values) -> dict[str, int]:
    """The missed kinds with their fresh seeds, while one of them is on screen."""
    seeds = {each.kind: each.seed for each in values[RETRY]}
    return seeds if seeds.get(kind_of(values)) == values[SEED] else {}


def current_kinds(values: Values) -> list[str]:
    return list(retrying(values)) or kinds_in(values[CHAPTER])


def _question(values: Values, kind: str) -> Changes:
    return {KIND: kind, SEED: retrying(values).get(kind, values[SEED]), SUMMARY: False}


def next_question(values: Values) -> Changes:
    """The summary follows the last kind. A kind from another chapter leads to the first."""
    kinds, kind = current_kinds(values), kind_of(values)
    if kind == kinds[-1]:
        return {SUMMARY: True}
    return _question(values, kinds[kinds.index(kind) + 1 if kind in kinds else 0])


def previous_question(values: Values) -> Changes:
    """Empty at the first question."""
    if values[SUMMARY]:
        return {SUMMARY: False}
    kinds, kind = current_kinds(values), kind_of(values)
    return _question(values, kinds[kinds.index(kind) - 1]) if kind in kinds[1:] else {}


def place(values: Values) -> str:
    """Such as "Intervals · question 2 of 4"."""
    if values[SUMMARY]:
        return "Select a question in the summary to open it."
    kind, kinds = kind_of(values), current_kinds(values)
    title = CHAPTER.options[CHAPTER_OF[kind]]
    noun = "missed question" if retrying(values) else "question"
    return f"{title} · {noun} {kinds.index(kind) + 1} of {len(kinds)}" if kind in kinds else title


def new_numbers(values: Values) -> Changes:
    kind, seeds = kind_of(values), retrying(values)
    seed = fresh_seed(kind, values[SEED])
    return {SEED: seed, RETRY: _round(seeds and seeds | {kind: seed})}


def open_chapter(chapter: str) -> Changes:
    return {CHAPTER: CHAPTER.read(chapter), KIND: KIND.default, SUMMARY: False, RETRY: ()}


def start_again(values: Values) -> Changes:
    return open_kind(values, kinds_in(values[CHAPTER])[0], values[SEED])


def open_kind(values: Values, kind: str, used_seed: object = None) -> Changes:
    """With other numbers than those of `used_seed`, if it is given."""
    seed = fresh_seed(kind, used_seed) if isinstance(used_seed, int) else values[SEED]
    return {KIND: kind, SEED: seed, SUMMARY: False, RETRY: ()}


def retry(values: Values, missed: Mapping[str, object]) -> Changes:
    """`missed` comes from the browser's storage: each kind, with the seed that was missed."""
    seeds = {
        kind: fresh_seed(kind, seed)
        for kind in kinds_in(values[CHAPTER])
        if isinstance(seed := missed.get(kind), int)
    }
    first = next(iter(seeds), None)
    return {KIND: first, SEED: seeds[first], SUMMARY: False, RETRY: _round(seeds)} if first else {}


def _round(seeds: Mapping[str, int]) -> tuple[Attempt, ...]:
    return tuple(Attempt(kind, seed) for kind, seed in seeds.items())
