"""Reads a lesson's Markdown. A line such as "figure: …" starts a section, and "## " a step."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from ui.course.practice.catalogue import CHAPTERS
from ui.scene.blocks import Option, Prediction
from ui.scene.contents import HOME, PAGES
from ui.teaching.lessons.calculations import checked
from ui.teaching.lessons.lesson import FigureLink, Lesson, LessonError, LessonStep, Line
from ui.text.formats import quoted

_OF_A_LESSON = ("summary", "labs")
_OF_A_STEP = ("figure", "show", "predict", "reveal", "hint", "solution", "practice", "notes")
_ON_ONE_LINE = ("summary", "labs", "figure", "show", "reveal", "practice")
_KEYWORD = re.compile(r"([A-Za-z]+) ?:\s*(.*)")
_OPTION = re.compile(r"[-*+]\s+(?:\[([ xX]?)\]\s*)?(.*)")
_FORMULA_OR_SIGN = re.compile(
    r"(?s)(\$\$.*?\$\$|\$.*?\$|`.*?`)|(?<=[\w)])(?!\n>)[ \n]([=≈≤≥<>−])[ \n](?=[\w−])"
)


def _unbroken(text: str) -> str:
    """So that "N = 50" stays on one line. Formulas and code are left alone."""
    return _FORMULA_OR_SIGN.sub(lambda found: found[1] or f"\u00a0{found[2]}\u00a0", text)


@dataclass
class _Part:
    """The lesson's top, or one step: its lines, by the keyword that they follow."""

    title: str
    line: Line
    sections: dict[str, list[tuple[Line, str]]] = field(default_factory=dict)

    def text(self, keyword: str) -> str:
        text = "\n".join(words for _, words in self.sections.get(keyword, ())).strip()
        return text if keyword in _ON_ONE_LINE else _unbroken(text)

    def names(self, keyword: str) -> tuple[str, ...]:
        return tuple(filter(None, re.split(r"\s*[,;]\s*", self.text(keyword).casefold())))

    def start(self, keyword: str) -> Line:
        return self.sections[keyword][0][0]


def read_lesson(file: str, markdown: str, name: str, number: int | None) -> Lesson:
    """Raises `LessonError`."""
    top, *parts = _parts(file, markdown)
    if not parts:
        raise LessonError(top.line, "A lesson needs a step, which starts with `## ` and its title.")
    steps = tuple(map(_step, parts))
    for place, step in enumerate(steps):
        if step.name in [earlier.name for earlier in steps[:place]]:
            raise LessonError(step.line, "An earlier step has the same title.")
    return Lesson(
        name=name,
        number=number,
        title=top.title,
        summary=top.text("summary"),
        labs=tuple(_link(each, top.start("labs")) for each in top.names("labs")),
        introduction=top.text(""),
        steps=steps,
    )


def _parts(file: str, markdown: str) -> list[_Part]:
    parts: list[_Part] = []
    section = ""
    code_start: Line | None = None
    for number, words in enumerate(markdown.splitlines(), start=1):
        line = Line(file, number)
        if words.startswith("```"):
            code_start = None if code_start else line
        is_code = code_start is not None
        words = words.rstrip() if is_code else checked(words.rstrip(), line)
        if not is_code and (title := re.match(r"##? *([^#].*)", words)):
            if words.startswith("##") != bool(parts):
                raise LessonError(line, "The lesson's title follows `# `, and a step's `## `.")
            parts.append(_Part(title[1].strip(" #"), line))
            section = ""
        elif not parts:
            if words:
                raise LessonError(line, "A lesson starts with `# ` and its title.")
        elif not is_code and (keyword := _keyword(words, line, is_step=len(parts) > 1)):
            section = _begin(parts[-1], *keyword, line, section)
        else:
            parts[-1].sections.setdefault(section, []).append((line, words))
    if code_start:
        raise LessonError(code_start, "This block of code has no end.")
    return parts or [_Part("", Line(file, 1))]


def _keyword(words: str, line: Line, *, is_step: bool) -> tuple[str, str] | None:
    if not (found := _KEYWORD.fullmatch(words)):
        return None
    keyword, known = found[1].casefold(), _OF_A_STEP if is_step else _OF_A_LESSON
    if keyword in known:
        return keyword, found[2] or ""
    if found[1] in (*_OF_A_STEP, *_OF_A_LESSON):
        place = "before the first step" if is_step else "in a step, which starts with `## `"
        raise LessonError(line, f"`{keyword}:` belongs {place}.")
    if found[1].islower() and (alike := get_close_matches(keyword, known, 1, 0.8)):
        raise LessonError(line, f"`{keyword}:` is not known. Did you mean `{alike[0]}:`?")
    return None


def _begin(part: _Part, keyword: str, rest: str, line: Line, section: str) -> str:
    """Returns the section to which the next lines belong."""
    if keyword == "hint":
        keyword += str(sum(name.startswith("hint") for name in part.sections))
    if keyword in part.sections:
        raise LessonError(line, f"`{keyword}:` may be given only once in a step.")
    if keyword == "figure" and (both := re.fullmatch(r"(?i)(.*?)\s*\|\s*show ?:\s*(.*)", rest)):
        rest, part.sections["show"] = both[1], [(line, both[2])]
    part.sections[keyword] = [(line, rest)]
    if keyword == "reveal":
        return "outcome"
    return section if keyword in _ON_ONE_LINE else keyword


def _step(part: _Part) -> LessonStep:
    for keyword, needed in (("show", "figure"), ("reveal", "predict"), ("hint0", "solution")):
        if keyword in part.sections and needed not in part.sections:
            why = f"A step with `{keyword.rstrip('0')}:` also needs `{needed}:`."
            raise LessonError(part.start(keyword), why)
    if part.names("reveal") and "figure" not in part.sections:
        why = "`reveal:` names parts of a figure, and this step has none. Text goes below it."
        raise LessonError(part.start("reveal"), why)
    chapter = part.text("practice").casefold()
    if chapter and chapter not in CHAPTERS:
        why = f"{quoted(chapter)} is not a chapter. The chapters are {', '.join(CHAPTERS)}."
        raise LessonError(part.start("practice"), why)
    figure = None
    if "figure" in part.sections:
        line = part.start("figure")
        link = _link(part.text("figure"), line)
        lines = (part.start(name) if name in part.sections else line for name in ("show", "reveal"))
        figure = FigureLink(link, line, part.names("show"), part.names("reveal"), tuple(lines))
    return LessonStep(
        title=part.title,
        line=part.line,
        text=part.text(""),
        figure=figure,
        prediction=_prediction(part.sections["predict"]) if "predict" in part.sections else None,
        outcome=part.text("outcome"),
        hints=tuple(part.text(name) for name in part.sections if name.startswith("hint")),
        solution=part.text("solution"),
        practice=chapter,
        notes=part.text("notes"),
    )


def _link(text: str, line: Line) -> str:
    """Without the app's address, which is there if the link was copied from Share."""
    path, mark, query = text.strip("<> ").partition("?")
    route = re.sub(r"^\w+://[^/]*", "", path).rstrip("/").rpartition("/")[2].casefold() or HOME
    if route not in PAGES or route in ("learn", "lectures"):
        raise LessonError(line, f"There is no page {quoted(route)} to take a figure from.")
    return route + mark + query


def _prediction(lines: list[tuple[Line, str]]) -> Prediction:
    question, written = "", list[tuple[Line, bool, str]]()
    for (line, words), (_, before) in zip(lines, [lines[0], *lines], strict=False):
        if option := _OPTION.fullmatch(words):
            written.append((line, option[1] in ("x", "X"), option[2]))
        elif not written:
            question += f" {words}"
        elif words and not before:
            raise LessonError(line, "Put a line `reveal:` before the text after the options.")
        else:
            written[-1] = (*written[-1][:2], f"{written[-1][2]} {words.strip()}")
    options = []
    for line, is_right, words in written:
        label, _, feedback = _unbroken(words).partition(" | ")
        if not feedback.strip():
            raise LessonError(line, "An option needs ` | ` and then its feedback.")
        options.append(Option(label.strip(), feedback.strip(), is_right))
    if len(options) < 2 or sum(each.is_right for each in options) != 1:
        why = "A prediction needs two options or more, and `[x]` before exactly one."
        raise LessonError(lines[0][0], why)
    return Prediction(_unbroken(question.strip()), tuple(options))
