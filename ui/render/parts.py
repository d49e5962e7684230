"""The data from which the browser's scripts draw the sliders, a figure and the instrument."""

from dataclasses import replace
from typing import Any

from ui.charts.hiding import encoded
from ui.charts.notes import bound_note
from ui.charts.palette import TO_DARK
from ui.frame.visit import Visit
from ui.instrument.readouts import HELP
from ui.instrument.tables import as_json, other_pictures
from ui.render.notes import scene_notes
from ui.scene.blocks import computed
from ui.scene.controls import Sliders
from ui.scene.figures import Chart, Figure, Instrument
from ui.settings.common import CURVES, RUN, TABS
from ui.settings.kinds import Number
from ui.settings.values import Values


def sliders(values: Values, block: Sliders) -> list[dict[str, Any]]:
    return [slider(values.own(each), values.stops(each)) for each in block.settings]


def slider(setting: Number[Any], stops: tuple[Any, ...]) -> dict[str, Any]:
    return {
        "name": setting.name,
        "label": setting.label,
        "help": setting.help,
        "stops": [setting.write(stop) for stop in stops],
        "shown": [setting.show(stop) for stop in stops],
    }


def figure(visit: Visit, block: Figure) -> str:
    """As text, in which the browser swaps the colours for a dark page."""
    about_scene = scene_notes(visit, block, has_study=bool(block.notes))
    data = {
        "picture": computed(block.picture),
        "look": look(visit),
        "key": block.key,
        "notes": [*about_scene, *block.notes, *map(bound_note, block.bounds)],
        "gestures": _gestures(block),
    }
    return encoded(data, visit.values.hidden)


def instrument(visit: Visit, block: Instrument) -> dict[str, Any]:
    """The current numbers come at once. The tables for every stop follow, under their name."""
    tables, study = block.tables(visit.values), block.with_pins(visit.values)
    is_late_run = study.run > max(tables.other_runs, default=study.run)
    return instrument_without_numbers(visit, block) | {
        "now": as_json(replace(tables, sweep=study.sweep, other_runs=())),
        "tables": tables.name,
        "runs": tables.name_of_runs,
        "lateRun": is_late_run and other_pictures(replace(tables, other_runs=(study.run,))),
    }


def instrument_without_numbers(visit: Visit, block: Instrument) -> dict[str, Any]:
    values, study = visit.values, block.study
    hidden = [
        [f"Reveal the {name}", each.name] for each, name in CURVES.items() if not values[each]
    ]
    return {
        "followsRun": block.shows_run and RUN in values,
        "maxN": study.max_n,
        "against": study.against,
        "panels": [each for each in block.panels if not (each == "run" and block.run_figure)],
        "laterPanels": block.later_panels,
        "link": values.link,
        "look": look(visit),
        "gestures": _gestures(block),
        "help": HELP,
        "notes": [*scene_notes(visit, block, has_study=True), block.note],
        "reveal": hidden[0] if hidden else None,
    }


def look(visit: Visit) -> dict[str, Any]:
    """What every chart of a scene is told. When the identity changes, it forgets its zoom."""
    tabs = (visit.values.by_name.get(name, "") for name in (*TABS, "step", "experiment"))
    return {
        "route": visit.route,
        "identity": "/".join(tabs),
        "large": visit.values.presenting,
        "toDark": TO_DARK,
    }


def _gestures(chart: Chart) -> dict[str, Any] | None:
    if not chart.gestures:
        return None
    return {
        "key": chart.key,
        "sides": chart.gestures.sides,
        "row": chart.gestures.row,
        "line": chart.gestures.line,
        "draws": chart.gestures.draws,
        "colour": [*chart.gestures.colour],
    }
