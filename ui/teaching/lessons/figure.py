"""A step's figure: some parts of another page's scene, at the link that the step names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qs

from ui.charts.palette import TARGET
from ui.instrument.tables import PANELS
from ui.scene.blocks import Block, Blocks, Details, Fold, Group, Readouts, Row, Text, Theorem
from ui.scene.contents import page_at
from ui.scene.controls import Action, Control, Sliders, control_of, new_sample_button
from ui.scene.figures import Chart, ClassRuns, Figure, Instrument
from ui.scene.page import Scene, projected
from ui.settings.common import (
    ANSWERED,
    CLASS_SIZE,
    CLASS_VIEW,
    DELTA,
    EPS,
    PRESENT,
    SEED,
    STEP,
    TABS,
    N,
)
from ui.settings.kinds import Number, Setting, squashed
from ui.settings.links import PageSettings
from ui.settings.values import Values
from ui.teaching.lessons.lesson import FigureLink, LessonError
from ui.teaching.slides.stepping import SLIDE_SETTINGS
from ui.text.formats import quoted

LATER = "after-prediction"  # the key of what waits for the student's prediction
_PLACEHOLDER = Text(
    "The figure appears after your prediction.", in_question=True, key="before-prediction"
)
_HANDLES = "handles"  # the part that lets a student drag the target
_FIXED = {*TABS, STEP.name, CLASS_VIEW.name, CLASS_SIZE.name}  # only the step's link sets these


@lru_cache(maxsize=256)
def opening_values(figure: FigureLink) -> Values:
    """Raises `LessonError` for whatever would be a warning in a link."""
    page = page_at(figure.route)
    query = parse_qs(figure.link.partition("?")[2], keep_blank_values=True)
    values = page.settle(Values.read(page.with_settings(PRESENT, *SLIDE_SETTINGS), query), None)
    if values.warnings:
        raise LessonError(figure.line, values.warnings[0].markdown)
    return values


def adjustable(figure: FigureLink) -> PageSettings:
    """The settings that a step takes over. Their defaults are the values in its link."""
    page, values = page_at(figure.route), opening_values(figure)
    own = {each.name: each.but(default=values[each]) for each in page.settings}
    return PageSettings({n: s for n, s in own.items() if n not in _FIXED}, values.settings.orders)


def own_values(figure: FigureLink, values: Values) -> Values:
    """The step's values, as the figure's page reads them."""
    opening = opening_values(figure)
    shared = {each.name for each in page_at(figure.route).settings} - _FIXED | {ANSWERED.name}
    by_name = opening.by_name | {name: values.by_name[name] for name in shared}
    at_rest = values.before_drag and own_values(figure, values.before_drag)
    return replace(opening, by_name=by_name, before_drag=at_rest, upload=values.upload)


def settled(figure: FigureLink, values: Values, before: Values | None) -> Values:
    own = page_at(figure.route).settle(
        own_values(figure, values), before and own_values(figure, before)
    )
    shared = {name: own.by_name[name] for name in adjustable(figure).by_name}
    return replace(values, by_name=values.by_name | shared, warnings=values.warnings + own.warnings)


def shown_blocks(figure: FigureLink, values: Values, *, with_later: bool = True) -> list[Block]:
    """The controls, then the other parts in the order of their names. Raises `LessonError`."""
    scene = page_at(figure.route).scene(values)
    parts, instrument = _parts(scene, values), scene.first(Instrument)
    first = figure.show or tuple(parts)[:1]
    later = figure.reveal if with_later else ()
    if any(squashed(name) not in parts for name in (*first, *figure.reveal)):
        _check_names(figure)
    has_handles = _HANDLES in (*first, *later)

    def blocks(names: tuple[str, ...], key: str) -> list[Block]:
        found = [part for name in dict.fromkeys(names) for part in parts.get(squashed(name), ())]
        sliders = [each for each in found if isinstance(each, Number)]
        controls = [each for each in found if isinstance(each, Action | Control)]
        others = [b for b in found if isinstance(b, Block) and not isinstance(b, Action | Control)]
        if "all" in names:  # the scene's own order
            controls, others = [], [each for each in found if isinstance(each, Block)]
        row = Row([Sliders(sliders) if sliders else None, *controls], key=key)
        return [row, *(each if has_handles else _with_fixed_target(each) for each in others)]

    controls, *shown = blocks(first, "step-controls")
    if instrument and (panels := [name for name in (*first, *later) if name in PANELS]):
        waiting = [name for name in later if name in PANELS and name not in first]
        named = {squashed(name) for name in (*first, *later)}
        held = [each for each in (EPS, DELTA, N) if not named & {each.name, "all"}]
        chosen = replace(instrument, panels=panels, later_panels=waiting, held=held)
        shown.append(chosen if has_handles else _with_fixed_target(chosen))
    if first == ("none",) and figure.reveal:
        shown.append(_PLACEHOLDER)
    later_controls, *later_parts = blocks(later, "step-controls-later")
    return [controls, later_controls, *shown, Group(later_parts, key=LATER)]


def _check_names(figure: FigureLink) -> None:
    """At the step's own link only, since a part may go away later, as when a game ends."""
    values = opening_values(figure)
    parts = _parts(page_at(figure.route).scene(values), values)
    for names, line in zip((figure.show, figure.reveal), figure.lines_of_parts, strict=False):
        if unknown := [name for name in names if squashed(name) not in parts]:
            why = f"{quoted(unknown[0])} is not a part of this scene. It has {', '.join(parts)}."
            raise LessonError(line, why)


def _with_fixed_target(block: Block) -> Block:
    """A step's text is about one target. The gestures of a game or a puzzle stay."""
    if isinstance(block, Chart) and block.gestures and block.gestures.colour == TARGET:
        return replace(block, gestures=None)
    return block


def _parts(scene: Scene, values: Values) -> dict[str, list[Block | Setting[Any]]]:
    """By the names that `show:` takes. The first is what a step shows if it names none."""
    blocks, instrument = list(projected(scene.blocks)), scene.first(Instrument)
    parts: dict[str, list[Block | Setting[Any]]] = {name: [] for name in PANELS if instrument}
    parts |= {squashed(each.key): [each] for each in blocks if isinstance(each, Figure)}
    parts["all"] = list(_without_prose(scene.blocks))
    parts["text"] = [each for each in blocks if isinstance(each, Text)]
    parts.setdefault("readouts", [each for each in blocks if isinstance(each, Readouts)])
    for setting in (each for each in values.settings if each not in (PRESENT, *SLIDE_SETTINGS)):
        has_slider = isinstance(setting, Number) and setting.stops
        parts.setdefault(squashed(setting.name), [setting if has_slider else control_of(setting)])
    for block in (each for each in blocks if each.key and not isinstance(each, Chart)):
        if isinstance(block, Control) or squashed(block.key) not in parts:
            parts[squashed(block.key)] = [block]
    parts |= {"newsample": [new_sample_button(values)]} if SEED in values else {}
    parts |= {_HANDLES: [], "none": []}
    return {name: part for name, part in parts.items() if name not in _FIXED}


def _without_prose(blocks: Blocks) -> Iterator[Block]:
    for block in filter(None, blocks):
        is_fixed = isinstance(block, Control) and block.setting.name in _FIXED
        if not is_fixed and not isinstance(block, Details | Fold | Theorem | ClassRuns):
            yield block
