"""How long the server takes to answer one viewer, at a page's defaults and at its limits."""

import asyncio
from collections.abc import Iterator

from benchmarks.links import Page
from benchmarks.report import Row, ms
from benchmarks.server import Server, serve
from benchmarks.viewer import visit


def measure(page: Page, quick: bool) -> Iterator[Row]:
    scenes, moves = page.scenes[: 1 if quick else None], 1 if quick else 4
    with serve() as server:
        # This pays for the imports, on a seed that is not measured.
        asyncio.run(_waits(server, page.link("seed=999" * page.seeded), moves=0))
        for what, links, limit in (
            ("at the defaults", [page.link(scene) for scene in scenes], 0.5),
            ("at the limits", [page.largest(0, scene) for scene in scenes], 2),
        ):
            waits = [asyncio.run(_waits(server, link, moves)) for link in links]
            for name, times in zip(("opening", "move"), zip(*waits, strict=True), strict=True):
                seconds, scene = max(zip(times, scenes, strict=True))
                measured = f"{ms(seconds)} (`{scene or 'first screen'}`)"
                target = f"at most {limit} s" if name == "move" else ""
                met = not target or seconds <= limit
                yield Row(page.route, f"Slowest {name} {what}", measured, target, met)


async def _waits(server: Server, link: str, moves: int) -> tuple[float, float]:
    """The time to open the link, and the longest for a move of any of its sliders."""
    async with visit(server, link) as viewer:
        opening, sliders, waits = await viewer.load(), viewer.sliders, [0.0]
    for slider in sliders * bool(moves):
        # A fresh visit for each slider leaves the other settings where the link put them.
        async with visit(server, link) as viewer:
            await viewer.load()
            waits += [await viewer.move(slider) for _ in range(moves)]
    return opening, max(waits)
