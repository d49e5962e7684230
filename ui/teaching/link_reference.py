"""Writes docs/link-parameters.md from the pages' settings: `make docs`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from inspect import signature
from pathlib import Path
from runpy import run_path
from typing import Any
from unittest.mock import patch

from ui.frame import page
from ui.scene.contents import TITLES
from ui.settings.common import PRESENT, RUN, RUNS
from ui.settings.kinds import Choice, Number, Order, Setting, squashed
from ui.settings.links import Table
from ui.teaching.slides.stepping import SLIDE_SETTINGS

_PAGES = Path(__file__).resolve().parents[2] / "pages"
_SHARED_FROM = 4  # pages, so that what the four labs have in common is listed once
_OPENING = """\
# Link parameters

Every parameter of every page. [Links](links.md) says how values are read, and which view uses what.
A choice can also be given by its label, which is shown in brackets where it differs.

`make docs` writes this page from the settings, so make changes there.

## Shared parameters

Each page below names those that it takes. A page with its own limits or default has its own row.
"""


@cache
def page_arguments(route: str) -> dict[str, Any]:
    """What a page passes to `show_page`, by name, found without showing the page."""
    with patch.object(page, "show_page") as show_page:
        run_path(str(_PAGES / f"{route}.py"))
    call = signature(page.show_page).bind(*show_page.call_args.args, **show_page.call_args.kwargs)
    call.apply_defaults()
    return call.arguments


def table_of(route: str) -> Table:
    """A page's own settings, and those that `show_page` adds."""
    given = page_arguments(route)
    settings = (*given["settings"], *given["setup"], PRESENT, *SLIDE_SETTINGS)
    by_name = {setting.name: setting for setting in settings}
    run_cap = [Order(RUN, RUNS, caps=True)] if RUN.name in by_name else []
    return Table(by_name, [*given["orders"], *run_cap])


def reference() -> str:
    return "\n".join(_lines())


def _lines() -> Iterator[str]:
    rows = {route: _rows(table_of(route)) for route in TITLES}
    uses = Counter(pair for of_page in rows.values() for pair in of_page.items())
    shared: dict[str, str] = {}
    for (name, row), pages in uses.most_common():
        if pages >= _SHARED_FROM:
            shared.setdefault(name, row)

    yield _OPENING
    yield _markdown_table(shared[name] for name in sorted(shared))
    for route, of_page in rows.items():
        taken = sorted(name for name, row in of_page.items() if shared.get(name) == row)
        yield f"## {TITLES[route]}\n"
        yield f"`/{route}` takes the shared parameters {', '.join(map(_code, taken))}.\n"
        if own := [row for name, row in of_page.items() if name not in taken]:
            yield _markdown_table(own)


def _rows(table: Table) -> dict[str, str]:
    rows = {}
    for name, setting in table.settings.items():
        caps = [order.larger.name for order in table.orders if order.smaller.name == name]
        values = ", at most ".join([_values(setting), *map(_code, caps)])
        default = _code(setting.write(setting.default))
        aliases = ", ".join(map(_code, setting.aliases))
        cells = (_code(name), setting.label, values, default, aliases)
        rows[name] = f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |"
    return rows


def _values(setting: Setting[Any]) -> str:
    if isinstance(setting, Choice):
        return ", ".join(
            _code(option) if squashed(option) == squashed(label) else f"{_code(option)} ({label})"
            for option, label in setting.options.items()
        )
    if isinstance(setting, Number) and setting.unit not in ("", "%"):
        return f"{setting.allowed} ({setting.unit})"
    return setting.allowed


def _markdown_table(rows: Iterable[str]) -> str:
    heading = ("| Parameter | Meaning | Values | Default | Aliases |", "|---|---|---|---|---|")
    return "\n".join((*heading, *rows, ""))


def _code(text: str) -> str:
    return f"`{text}`" if text else "empty"


if __name__ == "__main__":
    print(reference(), end="")
