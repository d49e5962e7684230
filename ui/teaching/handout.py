"""Writes docs/teaching.md from the lectures' data: `make teaching`."""

from collections.abc import Iterator
from urllib.parse import urlencode

from ui.teaching.homework.problems import HOMEWORK
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.stepping import OURS

_SERVER = "http://127.0.0.1:8501"
_OPENING = f"""\
# Teaching

Three 75-minute lectures, and eight homework problems. In the app they are under **Tools →
Lectures**. The links here are for `make run`; on another server, replace `{_SERVER}`.

Each slide opens as a question. Take a vote, then press **Reveal**. → and PageDown reveal and
then go on, and ← and PageUp go back, so a clicker works. A slide keeps the changes that you make to
it. For your own lectures, votes, figures and homework, see [the teacher's tools](tools.md).

Students can prepare with the lessons, which begin on the first page. **Share** adds any step of a
lesson to a lecture of your own, and you can [edit the lessons](lessons.md).

`make docs` writes this page from the slides and problems in the source.
"""


def handout() -> str:
    return "\n".join(_lines()) + "\n"


def _lines() -> Iterator[str]:
    yield _OPENING
    for number, lecture in enumerate(LECTURES, start=1):
        yield f"## Lecture {number}: {lecture.title}\n"
        yield "| Minutes | Ask | The class will see |\n|--:|---|---|"
        for place, slide in enumerate(lecture.slides, start=1):
            link = _url(slide.route, OURS[f"{number}.{place}"].parameters())
            row = (str(slide.minutes), f"[{slide.question}]({link})", slide.answer)
            yield f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |"
        yield ""
    yield "## Homework\n"
    for number, problem in enumerate(HOMEWORK, start=1):
        yield f"{number}. {problem.question}"
    yield "\n### Answers\n"
    for number, problem in enumerate(HOMEWORK, start=1):
        yield f"{number}. {problem.answer} [See it]({_url(problem.route, problem.parameters)})"


def _url(route: str, parameters: dict[str, str]) -> str:
    return f"{_SERVER}/{route.removeprefix('start')}?{urlencode(parameters)}"


if __name__ == "__main__":
    print(handout(), end="")
