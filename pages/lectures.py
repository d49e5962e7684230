"""Our three lectures, a teacher's own, and homework."""

from ui.frame.guide import Guide
from ui.frame.page import show_page
from ui.frame.slides.lectures import LECTURES
from ui.frame.slides.stepping import OWN
from ui.state.page_state import PageState
from ui.state.settings import topic_choice
from ui.teaching.homework import worked_problems
from ui.teaching.lecture_list import our_lecture, own_lecture
from ui.teaching.sheet_maker import SHEET_SETTINGS, put_secret_away, sheet_maker

TOPIC = topic_choice(
    **{str(number): f"Lecture {number}" for number in range(1, len(LECTURES) + 1)},
    **{OWN: "Make a lecture"},
    homework="Homework",
)
GUIDE = Guide(
    story="This page is for teachers. It has three lectures of 75 minutes, a tool to make your "
    "own, and homework. Each slide is a page of this app with a question for the class."
)


def lesson(state: PageState) -> None:
    if state[TOPIC] == "homework":
        sheet_maker(state)
        worked_problems()
        return
    put_secret_away(state)
    if state[TOPIC] == OWN:
        own_lecture(state)
    else:
        our_lecture(state, int(state[TOPIC]))


show_page("lectures", "Lectures and homework", lesson, (TOPIC, *SHEET_SETTINGS), guide=GUIDE)
