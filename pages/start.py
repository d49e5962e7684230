"""What "probably approximately correct" means, and the way into each lab."""

import streamlit as st

from ui.chart import chart
from ui.controls import dials
from ui.navigation import TITLES
from ui.page import link_to, prose, show_page, side_by_side
from ui.scene import Scene
from ui.settings import EPS, SEED, N
from ui.tiles import MAX_N, tiles

MEANING = """
Each tile is one **run**: a learner sees N random points, each marked inside or outside a hidden
rectangle, and guesses the rectangle. Red is what it missed.

**Approximately correct.** No guess is perfect. We accept one whose error is at most **ε**.

**Probably.** A sample can be unlucky. We accept that a share **δ** of the runs fail.

**PAC learning** asks how large N must be for both. Move N, and watch the crosses go.
"""
LABS = {
    "marble_bin": "What does a handful say about the whole bin?",
    "intervals": "At which temperatures does a phone work?",
    "rectangles": "How many examples pin down a rectangle?",
    "conjunctions": "How many examples reveal a logical rule?",
}


def lesson(scene: Scene) -> None:
    dials(scene, EPS, N)
    with side_by_side("equal-start"):
        chart(scene, "tiles", tiles(scene[N], scene[EPS], scene[SEED]), height=480)
        with st.container(gap="xsmall"):
            prose(scene, f"{MEANING}\n## The four labs")
            for route, question in LABS.items():
                link_to(route, f"**{TITLES[route]}.** {question}")


show_page("start", "How many examples does a learner need?", lesson, (EPS, N.but(high=MAX_N), SEED))
