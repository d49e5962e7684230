"""How long the server takes to answer one viewer, at a page's defaults and at its limits."""

import asyncio
import statistics
from collections.abc import Iterator

from benchmarks.links import Page
from benchmarks.report import Row, ms
from benchmarks.server import Server, serve
from benchmarks.viewer import visit


def measure(page: Page, quick: bool) -> Iterator[Row]:
    links = {"Defaults": page.route} | {
        f"Limits, `{setup}`" if setup else "Limits": page.largest(number)
        for number, setup in enumerate(page.setups[: 1 if quick else None])
    }
    with serve() as server:
        asyncio.run(_warm_up(server, page))
        for what, link in links.items():
            yield Row(
                page.route, what, asyncio.run(_answers(server, page, link, 3 if quick else 15))
            )


async def _warm_up(server: Server, page: Page) -> None:
    """Pays for the imports, on a seed that is not measured."""
    async with visit(server, f"{page.route}?seed=999" if page.seeded else page.route) as viewer:
        await viewer.load()


async def _answers(server: Server, page: Page, link: str, moves: int) -> str:
    loads, parts = [], []
    for slider in page.sliders:
        # A fresh visit for each slider leaves the other settings where the link put them.
        async with visit(server, link) as viewer:
            loads.append(await viewer.load())
            waits = [await viewer.move(slider) for _ in range(moves)]
        parts.append(f"{slider} {ms(statistics.median(waits))} (worst {ms(max(waits))})")
    return "; ".join([f"opens in {ms(loads[0])}", *parts])
