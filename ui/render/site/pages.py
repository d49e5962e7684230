"""The files of the site: one page for each scene, and what the pages share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape

from ui.browser.assets import STATIC, asset, styles
from ui.frame.screen import navigation
from ui.frame.visit import Visit
from ui.render.site.addresses import ROUTES, Addresses
from ui.render.site.writer import SiteWriter
from ui.render.standalone import page_data, script
from ui.scene.blocks import Block, Blocks, Columns, Group, Heading, Row, Text, walk
from ui.scene.contents import HOME, PAGES
from ui.scene.page import Scene, staged
from ui.teaching.lessons.catalogue import lesson_on
from ui.teaching.lessons.course_map import begin_link, course_map
from ui.teaching.lessons.figure import opening_values, shown_blocks
from ui.teaching.lessons.lesson import FigureLink, Line
from ui.teaching.lessons.step_scene import step_link
from ui.text.printable import printable

Files = dict[str, bytes]  # by their paths in the site

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · PAC Lab</title>
<link rel="icon" href="assets/mark.svg">
<link rel="stylesheet" href="assets/site.css">
{preloads}
<body data-libraries="assets">
<main class="pac-page pac-site">{main}</main>
<footer>Made with PAC Lab. <a href="credits.html">Licences and credits</a></footer>
{data}
{scripts}
</html>
"""
_FOR_FORMULAS = """\
<link rel="preload" as="script" href="assets/katex.min.js">
<link rel="preload" as="style" href="assets/katex.min.css">"""
_FIRST_FIGURE = FigureLink("rectangles", Line("", 0), show=("n", "run", "pile"))
_FIRST_WORDS = """
In one **run**, a learner sees N random points. Each is labelled as inside (●) or outside (×) a
hidden rectangle, and the learner guesses that rectangle. The run **fails** if the guess labels too
much of the square wrongly.

Press **1 run** to watch the learner. Then move **N**, and see how many runs still fail.
"""
_MOST_NAMED = 4


def scene_files(scenes: Mapping[str, str], addresses: Addresses) -> Files:
    """`scenes` has the name of each file by its link."""
    files: Files = {}
    for link, name in scenes.items():
        visit = Visit.of(_FIRST_FIGURE.link if link == HOME else link)
        scene = _start() if link == HOME else visit.scene
        files |= _page(name, visit, scene, addresses, addresses.in_app(link))
    return files


def shared_files(addresses: Addresses, licence: str, notices: str) -> Files:
    libraries = (path for path in STATIC.rglob("*") if path.suffix in (".js", ".css", ".woff2"))
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in libraries}
    ours = {"site.js": script(), "site.css": styles("site"), "mark.svg": asset("mark.svg")}
    files |= {name: text.encode() for name, text in (ours | {"LICENSE.txt": licence}).items()}
    words = notices.partition("\n")[2].replace("](LICENSE)", "](assets/LICENSE.txt)")
    credits = Scene(
        question="Licences and credits", story="", blocks=[Text(words, key="credits")], tools=[]
    )
    return {
        **{f"assets/{name}": data for name, data in files.items()},
        **_page("credits.html", Visit.of(HOME), credits, addresses, ""),
        ".nojekyll": b"",  # GitHub Pages then serves the files as they are
    }


def _start() -> Scene:
    """The app's first game needs a server. A run and the pile take its place."""
    words = Group([Text(_FIRST_WORDS, in_question=True), Row([begin_link()])])
    figure = Group(shown_blocks(_FIRST_FIGURE, opening_values(_FIRST_FIGURE)), key="step-figure")
    opening = Columns([Group([words], key="step-text"), figure], key="step")
    return replace(Visit.of(HOME).scene, blocks=[Group([opening], key="opening"), course_map()])


def _page(name: str, visit: Visit, scene: Scene, addresses: Addresses, live: str) -> Files:
    writer = SiteWriter(visit)
    writer.prepare(scene.blocks)
    tools, left_out = scene.tools, writer.left_out
    if tools is None:
        lesson = lesson_on(visit.route, visit.values)
        tools = [step_link("Lesson", lesson, 1)] if lesson else []
        tabs = visit.values.settings.tabs
        left_out = ["“Set-up”", *(["the other tabs"] if tabs else []), *left_out]
    body = _with_note(staged(scene.blocks), _note(left_out, live, bool(writer.stops)))
    html = writer.write(
        [
            navigation(PAGES if addresses.app else ROUTES),
            Row([Heading(scene.question), Row(tools, key="toolbar")], key="heading"),
            Group([Text(scene.story, in_question=True, key="story"), *body], key="body"),
        ]
    )
    packed = {f"assets/tables/{each.name}.js": each.script.encode() for each in writer.packed()}
    scripts = (f'<script defer src="{path}"></script>' for path in ("assets/site.js", *packed))
    page = _PAGE.format(
        title=escape(printable(scene.question)),
        preloads=_FOR_FORMULAS if "data-latex" in html else "",
        main=addresses.relinked(html),
        data=page_data(writer.link, writer.parts),
        scripts="\n".join(scripts),
    )
    return {name: page.encode(), **packed}


def _note(left_out: Sequence[str], live: str, has_sliders: bool) -> Text | None:
    if not left_out:
        return None
    *others, last = left_out
    if len(left_out) > _MOST_NAMED:
        others, last = others[: _MOST_NAMED - 1], "some other controls"
    names = f"{', '.join(others)} and {last}" if others else last
    words = f"This copy of the course works without a server, so it does not offer {names}."
    if not has_sliders:
        words += " You see the results for the starting values."
    if live:
        words += f" [Open this page in the live app](<{live}>)."
    return Text(words, "caption", in_question=True, key="needs-server")


def _with_note(blocks: Blocks, note: Text | None) -> Blocks:
    """Above a step's figure, or under a lab's instrument, or else at the top."""
    if not note:
        return blocks
    if any(block.key == "step-figure" for block in walk(blocks)):
        return [block and _above_figure(block, note) for block in blocks]
    place = int(any(block and block.key == "stage" for block in blocks))
    return [*blocks[:place], note, *blocks[place:]]


def _above_figure(block: Block, note: Text) -> Block:
    if not isinstance(block, Group):
        return block
    inside = [_above_figure(each, note) for each in block.blocks]
    return replace(block, content=[note if block.key == "step-figure" else None, *inside])
