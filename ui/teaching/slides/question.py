"""A slide before Reveal. Nothing that could answer its question is sent to the browser."""

from dataclasses import replace

from ui.charts.picture import Picture
from ui.scene.blocks import Blocks, Columns, Text, computed
from ui.scene.controls import Sliders
from ui.scene.figures import Chart, Figure, Instrument
from ui.scene.page import Scene, projected
from ui.teaching.slides.slide import Slide

_INVITATION = "Decide on your answer. Then press **Reveal**, or the → key."


def as_question(scene: Scene, slide: Slide) -> Scene:
    chart = scene.first(Chart)
    if isinstance(chart, Instrument) and "run" not in chart.panels:
        chart = None  # a lesson's step may be holding that picture back
    blocks: Blocks = [Text(_INVITATION, in_question=True, key="slide-alone")]
    if slide.opening == "picture" and chart:
        given = [
            b.markdown for b in projected(scene.blocks) if isinstance(b, Text) and b.in_question
        ]
        words = "\n\n".join([scene.story, *given, _INVITATION])
        picture = Figure(
            "question",
            lambda: _without_words(chart),
            height=480,
            also_uses=[*scene.controlled, *chart.also_uses],
            ignores=chart.ignores,
        )
        story = Text(words, in_question=True, key="slide-story")
        blocks = [scene.first(Sliders), Columns([picture, story], equal=True)]
    return replace(scene, blocks=[*blocks, scene.class_runs])


def _without_words(chart: Chart) -> Picture:
    assert isinstance(chart, Figure | Instrument)
    picture = computed(chart.picture)
    animation = picture.animation and picture.animation | {"caption": ""}
    finding = "The picture that this slide asks about."
    return replace(picture, title="", caption="", finding=finding, animation=animation)
