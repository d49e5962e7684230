"""Writes docs/link-parameters.md from the pages' settings: `make docs`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from ui.frame.visit import settings_of
from ui.scene.contents import TITLES
from ui.settings.kinds import Choice, Number, Setting, squashed
from ui.settings.links import PageSettings

_SHARED_FROM = 4  # pages, so that what the labs have in common is listed once
_OPENING = """\
# Link parameters

Every parameter of every page. [Links](links.md) says how values are read.
A choice can also be given by its label, which is shown in brackets where it differs.

`make docs` writes this page from the settings, so make changes there.

## Shared parameters

Each page below names those that it takes. A page with its own limits or default has its own row.
"""
# Its values depend on the folder of lessons, which a teacher may change.
_LEARN = """\
`/learn` takes the parameters below, and those of the page that the step's figure comes from.

| Parameter | Meaning | Values | Default | Aliases |
|---|---|---|---|---|
| `lesson` | Lesson | its file's name without the number, such as `rectangles` | the first |  |
| `step` | Step | a number from 1, or `notes` for the whole lesson on one page | `1` |  |
"""


def reference() -> str:
    return "\n".join(_lines())


def _lines() -> Iterator[str]:
    rows = {route: _rows(settings_of(route)) for route in TITLES}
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
        if route == "learn":
            yield _LEARN
            continue
        yield f"`/{route}` takes the shared parameters {', '.join(map(_code, taken))}.\n"
        if own := [row for name, row in of_page.items() if name not in taken]:
            yield _markdown_table(own)


def _rows(settings: PageSettings) -> dict[str, str]:
    rows = {}
    for setting in (each for each in settings if not each.private):
        name = setting.name
        caps = [order.larger.name for order in settings.orders if order.smaller.name == name]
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
