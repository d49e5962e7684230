"""A prediction to make before looking: how many examples are enough once one thing changes?"""

from dataclasses import dataclass

import streamlit as st

from core import Experiment
from ui.controls import typed
from ui.scene import Changes, Scene
from ui.settings import DELTA, EPS, PRESENT, N, Several
from ui.study import enough_for

PREDICTION = Several[int](
    "prediction", "How many are enough now? Type a number, and press Enter.", (), N, {1}, "one"
)
_CLOSE = 1.2  # a guess within this factor of the answer


@dataclass(frozen=True)
class Prediction:
    before: Experiment  # the lab at its defaults
    after: Experiment
    changes: Changes  # the settings that turn the one into the other
    story: str  # of the change. {enough} stands for the N that was enough before it
    reason: str


def prediction_panel(scene: Scene, prediction: Prediction, key: str) -> None:
    """It asks about a set-up that is not on the screen, so the page gives nothing away."""
    eps, delta = (prediction.changes.get(limit, limit.default) for limit in (EPS, DELTA))
    st.markdown(
        prediction.story.format(enough=enough_for(prediction.before, EPS.default, DELTA.default))
    )
    typed(scene, PREDICTION)
    if not scene[PREDICTION]:
        return
    (guess,), answer = scene[PREDICTION], enough_for(prediction.after, eps, delta)
    assert answer is not None
    asked = prediction.after.bound.n_for(eps, delta)
    st.markdown(
        "| Your guess | Really enough | The theorem |\n|--:|--:|--:|\n"
        f"| {guess:,} | **{answer:,}** | {asked:,} |\n\n"
        f"{_judgement(guess, answer)} {prediction.reason}"
    )

    def show() -> None:
        settings = scene.table.settings.values()
        defaults = {s: s.default for s in settings if s not in (PRESENT, PREDICTION)}
        scene.update({**defaults, **prediction.changes, N: answer})
        st.session_state[key] = False

    st.button("Show me", type="primary", on_click=show)


def _judgement(guess: int, answer: int) -> str:
    if guess == answer:
        return "Exactly right."
    if 1 / _CLOSE <= guess / answer <= _CLOSE:
        return "That is close."
    return "It takes more than you thought." if guess < answer else "Fewer will do."
