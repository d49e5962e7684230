"""Our three lectures, a teacher's own, and homework."""

from ui.frame.page import show_page

from ui.scene.guide import Guide
from ui.settings.common import topic_choice
from ui.settings.values import Values
from ui.teaching.homework import worked_problems
from ui.teaching.lecture_list import our_lecture, own_lecture
from ui.teaching.sheet_maker import SHEET_SETTINGS, put_secret_away, sheet_maker
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.stepping import OWN

TOPIC = topic_choice(
    **{str(number): f"Lecture {number}" for number in range(1, len(LECTURES) + 1)},
    **{OWN: "Make a lecture"},
    homework="Homework",
)
GUIDE = Guide(
    story="This page is for teachers. It has three lectures of 75 minutes, a tool to make your "
    "own, and homework. Each slide is a page of this app with a question for the class."
)


def lesson(values: Values) -> None:
    if values[TOPIC] == "homework":
        sheet_maker(values)
        worked_problems()
        return
    put_secret_away(values)
    if values[TOPIC] == OWN:
        own_lecture(values)
    else:
        our_lecture(values, int(values[TOPIC]))


show_page("lectures", "Lectures and homework", lesson, (TOPIC, *SHEET_SETTINGS), guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
