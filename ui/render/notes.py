"""What a saved chart says about its scene, so that it can be understood away from the page."""

from typing import Any

from ui.frame.visit import Visit
from ui.scene.figures import Chart
from ui.settings.common import DELTA, EPS, LAB, RUNS, SEED, TABS, N
from ui.settings.kinds import Choice, Flag, Setting
from ui.text.printable import printable

_OF_A_STUDY = {setting.name for setting in (EPS, DELTA, N, RUNS, SEED)}
_OF_THE_SCREEN = {*TABS, "guess", "vote", "pins", "lecture", "slide"}
_NO_PART_OF_THE_PROBLEM = ({setting.name for setting in LAB} - _OF_A_STUDY) | _OF_THE_SCREEN


def scene_notes(visit: Visit, chart: Chart, *, has_study: bool) -> list[str]:
    """The problem, and the settings that make it. A study gives its own ε, δ, N, runs and seed."""
    values, scene = visit.values, visit.scene
    tabs = values.settings.tabs
    place = [
        visit.route.replace("_", " ").capitalize(),
        *([tabs.options[values[tabs]]] if tabs else []),
    ]
    used = {each.name for each in (*scene.controlled, *chart.also_uses)} - _NO_PART_OF_THE_PROBLEM
    used -= {each.name for each in chart.ignores} | (_OF_A_STUDY if has_study else set())
    named = [
        _named(each, values[each])
        for each in values.settings
        if each.name in used and not isinstance(each, Flag) and values[each] not in ((), "", None)
    ]
    return [f"{printable(scene.question)} (PAC Lab: {', '.join(place)})", "; ".join(named)]


def _named(setting: Setting[Any], value: Any) -> str:
    shown = setting.options[value] if isinstance(setting, Choice) else setting.show(value)
    symbol, _, meaning = setting.label.partition(" · ")
    if not meaning:
        return f"{setting.label}: {shown}"
    return f"{symbol} = {shown}" + ("" if setting.name in _OF_A_STUDY else f" ({meaning})")
