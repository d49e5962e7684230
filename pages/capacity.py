"""Why some infinite classes can be learned, and others cannot."""

from ui.frame.page import prose, show_page

from ui.course.capacity import explanations
from ui.course.capacity.anything import any_labels
from ui.course.capacity.effort import running_time
from ui.course.capacity.growth import growth
from ui.course.capacity.guide import GUIDE
from ui.course.capacity.lower import leave_default_delta, lower_and_upper
from ui.course.capacity.settings import FLIPS, OF_TOPICS, TOPIC
from ui.course.capacity.shatter import shatter
from ui.course.capacity.signs import random_signs
from ui.settings.common import DELTA, EPS, RUN, RUNS, SEED, SHOW_BOUND, SHOW_EXACT
from ui.settings.values import Values

TOPICS = {
    "shatter": (shatter, explanations.SHATTERING),
    "growth": (growth, explanations.GROWTH),
    "lower": (lower_and_upper, explanations.LOWER),
    "rademacher": (random_signs, explanations.RADEMACHER),
    "anything": (any_labels, explanations.ANYTHING),
    "time": (running_time, explanations.TIME),
}


def lesson(values: Values) -> None:
    if values.has_changed("relabelled", SEED):  # a new seed clears the relabelled points
        values.amend({FLIPS: ()})
    if values.has_changed("topic", TOPIC) and values[TOPIC] == "lower":
        leave_default_delta(values)
    show, words = TOPICS[values[TOPIC]]
    show(values)
    prose(values, words)


question = "Which infinite classes can be learned?"
settings = (*OF_TOPICS, EPS, DELTA, RUNS, SEED, SHOW_EXACT, SHOW_BOUND)
show_page("capacity", question, lesson, settings, setup=(RUN,), guide=GUIDE)

if __name__ == "__main__":
    from ui.render.streamlit_page import restart_at_app

    restart_at_app()
