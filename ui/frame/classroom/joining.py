"""The link that takes a phone to its own run, or the reason why a scene has none."""

from ui.scene.blocks import Text
from ui.scene.page import Scene
from ui.settings.common import CLASS_VIEW, DELTA, EPS, LAB, PRESENT, VIEW, N
from ui.settings.values import Values
from ui.teaching.slides.stepping import scene_link

# These change no run. Leaving them out makes a QR code coarser, so that it scans from further away.
_LEFT_OUT = {each.name for each in (*LAB, PRESENT)} - {each.name for each in (EPS, DELTA, N, VIEW)}


def phone_query(values: Values) -> dict[str, str]:
    kept = {name: text for name, text in scene_link(values).items() if name not in _LEFT_OUT}
    return {name: text for name, text in kept.items() if text} | {CLASS_VIEW.name: "join"}


def why_no_experiment(scene: Scene) -> Text:
    why = "This scene has no class experiment. Choose a tab with a chart of failed runs."
    if scene.not_in_link:
        why = f"Phones cannot run this scene: a link cannot carry {scene.not_in_link}."
    return Text(why, "warning")
