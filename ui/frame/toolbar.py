"""The buttons beside a page's question."""

from collections.abc import Iterator
from functools import partial

from ui.frame.share import SavePage, share_panel
from ui.frame.visit import Visit
from ui.scene.blocks import Block, Popover, Row
from ui.scene.controls import Button, Link, control_of, new_sample_button
from ui.scene.failing_run import failing_run_button
from ui.scene.figures import Instrument
from ui.settings.common import (
    ANSWERED,
    CLASS_SIZE,
    CURVES,
    N_SCALE,
    PREDICTION,
    PRESENT,
    RUN,
    RUNS,
    SCALE,
    SEED,
)
from ui.settings.values import Changes
from ui.teaching.lessons.catalogue import lesson_on
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.stepping import SLIDE, step_controls

_KEPT = {PRESENT.name, CLASS_SIZE.name, SLIDE.name, LECTURE.name}


def toolbar(visit: Visit, save: SavePage) -> Row:
    values, buttons = visit.values, list[Block]()
    if visit.place:
        buttons += step_controls(values, visit.place, visit.scene.on_reveal)
    tools = visit.scene.tools
    buttons += filter(None, _usual_tools(visit) if tools is None else tools)
    buttons.append(Popover(partial(share_panel, visit, save), title="Share"))
    if values.presenting:
        buttons.append(Button("Stop presenting", {PRESENT: False}))
    return Row(buttons, key="toolbar")


def _usual_tools(visit: Visit) -> Iterator[Block]:
    values = visit.values
    if SEED in values:
        yield new_sample_button(values, primary=not visit.place)
    if not values.presenting and not visit.place and (lesson := lesson_on(visit.route, values)):
        yield Link("Lesson", "learn", {"lesson": lesson.name, "step": 1})
    reset = Button("Reset", partial(_reset, visit), starts_afresh=True)
    if visit.scene.setup or RUNS in values or values.presenting:
        yield Popover(lambda: [*_behind_set_up(visit), reset], title="Set-up")
    else:
        yield reset


def _behind_set_up(visit: Visit) -> list[Block]:
    values, own = visit.values, [*visit.scene.setup_controls, *_of_the_instrument(visit)]
    curves = [control_of(each) for each in CURVES if each in values]
    shared = [control_of(each) for each in (RUNS, SEED, SCALE, N_SCALE) if each in values]
    if not values.presenting:
        return [*own, *shared, *curves]
    # A projector has no room for tabs, and a teacher needs the curves' switches at hand.
    tabs = values.settings.tabs
    return [*curves, *([control_of(tabs)] if tabs else []), *own, *shared]


def _of_the_instrument(visit: Visit) -> Iterator[Block]:
    values, instrument = visit.values, visit.scene.first(Instrument)
    if not instrument:
        return
    for number, (label, changes) in enumerate(
        instrument.pins.choices(values) if instrument.pins else ()
    ):
        yield Button(label, changes, disabled=not changes, key=f"pin-{number}")
    if instrument.shows_run and RUN in values:
        yield failing_run_button(values, instrument.study)
    if PREDICTION in values and PREDICTION not in visit.scene.controlled:
        yield control_of(PREDICTION)


def _reset(visit: Visit) -> Changes:
    """To the page's defaults, or to the slide as it opens. The lecture goes on."""
    values = visit.values
    changes = {each: each.default for each in values.settings}
    if visit.place:
        changes |= values.opening({k: [text] for k, text in visit.place.slide.parameters.items()})
        changes[ANSWERED] = False
    return {each: value for each, value in changes.items() if each.name not in _KEPT}
