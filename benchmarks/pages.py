"""How long the server takes to open each scene for one viewer, and how large its tables are."""

import asyncio
from collections.abc import Iterator

from benchmarks.links import LABS, Page, Plan
from benchmarks.report import Row, ms
from benchmarks.server import Server, serve
from benchmarks.viewer import open_link


def measure(plan: Plan) -> Iterator[Row]:
    with serve() as server:
        for page in plan.pages:
            # This pays for the imports, on a seed that is not measured.
            asyncio.run(open_link(server, page.link("seed=999" if page.seeded else "")))
            states = page.states[: 1 if plan.quick else None]
            yield _slowest(server, page, "defaults", {each: page.link(each) for each in states})
            yield _slowest(server, page, "limits", {each: page.largest(0, each) for each in states})
            if page in LABS:
                size = asyncio.run(open_link(server, page.link())).table_bytes / 1000
                what, met = "Tables at the defaults, as sent", 0 < size <= 400
                yield Row(page.route, what, f"{size:.0f} KB", "at most 400 KB", met)


def _slowest(server: Server, page: Page, setting: str, links: dict[str, str]) -> Row:
    openings = {state: asyncio.run(open_link(server, link)) for state, link in links.items()}
    numbers = _longest({state: opening.numbers for state, opening in openings.items()})
    whole = _longest({state: opening.whole for state, opening in openings.items()})
    what = f"Slowest scene at the {setting}: to the current numbers; to whole tables"
    return Row(page.route, what, f"{numbers}; {whole}")


def _longest(seconds: dict[str, float]) -> str:
    state = max(seconds, key=seconds.__getitem__)
    return f"{ms(seconds[state])} (`{state or 'first screen'}`)"
