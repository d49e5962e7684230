"""Which scenes the site has, the names of their files, and where its links lead."""

import re
from dataclasses import dataclass
from functools import cached_property
from html import escape, unescape
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from ui.scene.contents import CONTENTS, HOME, PAGES, path_to
from ui.teaching.lessons.catalogue import lessons
from ui.teaching.lessons.step_scene import NOTES

ROUTES = (HOME, *CONTENTS["Labs"], "revision")
_ANCHOR = re.compile(r'<a href="([^"]*)"([^>]*)>(.*?)</a>', re.DOTALL)  # as we write them


def chapters() -> dict[str, dict[str, str]]:
    """The name of each scene's file by its link, in groups that share their simulations."""
    found = {}
    for name, lesson in lessons().items():
        steps = [*range(1, len(lesson.steps) + 1), NOTES]
        found[f"lesson {name}"] = {
            f"learn?{urlencode({'lesson': name, 'step': step})}": f"learn-{name}-{step}.html"
            for step in steps
        }
    return found | {
        route: {route: "index.html" if route == HOME else f"{route}.html"} for route in ROUTES
    }


@dataclass(frozen=True)
class Addresses:
    app: str = ""  # of the live app, with no slash at its end

    @cached_property
    def _files(self) -> dict[str, str]:
        return {link: file for each in chapters().values() for link, file in each.items()}

    def in_app(self, link: str) -> str:
        route, mark, query = link.partition("?")
        return self.app and f"{self.app}/{path_to(route)}{mark}{query}"

    def relinked(self, html: str) -> str:
        """A link to a scene leads to its file, or else to the live app, or else is left out."""
        return _ANCHOR.sub(self._anchor, html)

    def _anchor(self, anchor: re.Match[str]) -> str:
        written, attributes, label = anchor.groups()
        url = urlsplit(unescape(written))
        route = url.path.removeprefix(".").strip("/") or HOME
        if url.scheme or url.netloc or written.startswith("#") or route not in PAGES:
            return anchor[0]
        if address := self._file(route, url.query) or self.in_app(f"{route}?{url.query}"):
            return f'<a href="{escape(address.removesuffix("?"))}"{attributes}>{label}</a>'
        return "" if "pac-button" in attributes else label

    def _file(self, route: str, query: str) -> str:
        asked = {name: text for name, text in parse_qsl(query) if (name, text) != ("present", "0")}
        if route == "learn":
            asked = {"lesson": next(iter(lessons())), "step": "1"} | asked
        return quote(self._files.get(f"{route}?{urlencode(asked)}".removesuffix("?"), ""))
