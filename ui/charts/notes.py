"""What a saved chart says about its scene, so that it can be understood away from the page."""

from collections.abc import Collection
from typing import Any

from core import Bound
from ui.charts.hiding import if_bound
from ui.state.page_state import PageState
from ui.state.settings import DELTA, EPS, LAB, RUNS, SEED, Choice, Flag, N, Setting
from ui.text.formulas import in_plain_text
from ui.text.printable import printable

_TABS = ("topic", "view")
_OF_A_STUDY = {setting.name for setting in (EPS, DELTA, N, RUNS, SEED)}
_OF_THE_SCREEN = {*_TABS, "guess", "vote", "pins", "lecture", "slide"}
_NO_PART_OF_THE_PROBLEM = ({setting.name for setting in LAB} - _OF_A_STUDY) | _OF_THE_SCREEN
_SYMBOLS = {
    "|H|": "|H| is the number of hypotheses",
    "M": "M is the number of hypotheses",
    "σ²": "σ² is the variance of one value",
    "Φ": "Φ(N) is Sauer's bound on the number of labellings of N points",
}


def scene_notes(state: PageState, *, has_study: bool, unused: Collection[str] = ()) -> list[str]:
    """The problem, and the settings that the lesson has read so far. A study gives its own."""
    settings = state.table.settings
    tabs = [tab.options[state[tab]] for tab in map(settings.get, _TABS) if isinstance(tab, Choice)]
    place = ", ".join([state.route.replace("_", " ").capitalize(), *tabs])
    left_out = _NO_PART_OF_THE_PROBLEM | set(unused) | (_OF_A_STUDY if has_study else set())
    named = [
        _named(setting, state[setting])
        for name, setting in settings.items()
        if name in state.shown.read - left_out
        and not isinstance(setting, Flag)
        and state[setting] not in ((), "")
    ]
    return [f"{printable(state.shown.question)} (PAC Lab: {place})", "; ".join(named)]


def bound_note(bound: Bound, remark: str = "") -> str:
    formula = in_plain_text(bound.formula)
    meanings = "".join(f", where {words}" for sign, words in _SYMBOLS.items() if sign in formula)
    return if_bound(f"{bound.name}{remark}: P[failure] ≤ {formula}{meanings}")


def _named(setting: Setting[Any], value: Any) -> str:
    shown = setting.options[value] if isinstance(setting, Choice) else setting.show(value)
    symbol, _, meaning = setting.label.partition(" · ")
    if not meaning:
        return f"{setting.label}: {shown}"
    return f"{symbol} = {shown}" + ("" if setting.name in _OF_A_STUDY else f" ({meaning})")
